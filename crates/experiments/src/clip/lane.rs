//! The lane that a clip would fly along, if it is a spaceship or a traveler.
//!
//! The clip is run alone until its picture has been repeating for longer than any cell remembers.

use std::ops::RangeInclusive;

use pastlife_core::{Automaton, Field, Position, Topology};

use super::Clip;
use crate::World;

/// The most Steps that a cell of any experiment remembers.
const LONGEST_MEMORY: usize = 64;
const MOST_STEPS: usize = 400;
const MOST_CELLS: u32 = 1000;
const LONGEST_SIDE: u32 = 200;
/// Nothing reaches its edge in that many Steps.
const GROUND: Field = Field { width: 1024, height: 1024, topology: Topology::Toroidal };

/// A cell's column and row, from the corner of the clip.
type Offset = [i32; 2];

/// A straight band of cells, which starts at the middle of a clip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lane {
    /// How far the object goes in one period.
    pub heading: Offset,
    start: Offset,
    /// What [`across`] gives for the cells of the lane.
    breadth: RangeInclusive<i32>,
}

impl Lane {
    /// The axis along which the object goes faster: 0 for x, and 1 for y.
    pub fn axis(&self) -> usize {
        usize::from(self.heading[1].abs() > self.heading[0].abs())
    }

    /// Its cells in the row or column that is `distance` cells ahead, each from the corner of the clip.
    pub fn cells_ahead(&self, distance: u32) -> impl Iterator<Item = Offset> {
        let (axis, heading) = (self.axis(), self.heading);
        let ahead = self.start[axis] + distance as i32 * heading[axis].signum();
        let cell = move |aside| if axis == 0 { [ahead, aside] } else { [aside, ahead] };
        let (base, slope) = (across(cell(0), heading), across(cell(1), heading) - across(cell(0), heading));
        let [one, other] =
            [self.breadth.start(), self.breadth.end()].map(|edge| f64::from(edge - base) / f64::from(slope));
        (one.min(other).ceil() as i32..=one.max(other).floor() as i32).map(cell)
    }
}

/// A number that is the same for all cells on one line with this heading.
fn across([x, y]: Offset, [dx, dy]: Offset) -> i32 {
    x * dy - y * dx
}

/// What shows at one Step. Two are equal if they are the same stage of a flight, wherever that is.
#[derive(PartialEq, Eq)]
struct Phase {
    /// How far its first cell is from that of the Step before.
    shift: Offset,
    /// Each cell that shows, from the first, with its class.
    cells: Vec<(Offset, u8)>,
}

impl World {
    /// The lane of a clip that is alone on this world's ground, under its rules. Only a small clip can have one.
    pub fn lane_of(&self, clip: &Clip) -> Option<Lane> {
        if clip.width.max(clip.height) > LONGEST_SIDE {
            return None;
        }
        let (mut alone, corner) = (self.empty_with_same_ground()?, clip.centered_on(GROUND));
        alone.paste(clip, corner).ok()?;
        let (mut phases, mut firsts) = (Vec::new(), vec![[0, 0]]);
        for _ in 0..MOST_STEPS {
            if alone.class_counts()[1..].iter().sum::<u32>() > MOST_CELLS {
                return None;
            }
            let showing = alone.positions(|word| alone.classes(word)[1..].iter().fold(0, |all, class| all | class));
            let mut showing = showing.peekable();
            let offset = |(x, y): Position| [x as i32 - corner.0 as i32, y as i32 - corner.1 as i32];
            let first = offset(*showing.peek()?);
            let cells = showing.map(|cell| (minus(offset(cell), first), alone.class_at(cell) as u8)).collect();
            phases.push(Phase { shift: minus(first, firsts[firsts.len() - 1]), cells });
            firsts.push(first);
            if let Some(period) = period_of(&phases) {
                let heading = minus(first, firsts[firsts.len() - 1 - period]);
                let last_period = phases.iter().rev().zip(firsts.iter().rev()).take(period);
                let lines = last_period.flat_map(|(phase, &first)| {
                    phase.cells.iter().map(move |&(cell, _)| across(first, heading) + across(cell, heading))
                });
                let (start, breadth) =
                    ([clip.width as i32 / 2, clip.height as i32 / 2], lines.clone().min()?..=lines.max()?);
                return (heading != [0, 0]).then_some(Lane { heading, start, breadth });
            }
            alone.step(1);
        }
        None
    }

    /// Untouched ground remembers how long it has been empty, which can change what an object on it does.
    fn empty_with_same_ground(&self) -> Option<Self> {
        let mut empty = Self::empty(GROUND, 0, self.rules()).ok()?;
        while empty.ground() != self.ground() && empty.generation() < LONGEST_MEMORY as u64 {
            empty.step(1);
        }
        Some(empty)
    }
}

/// The fewest Steps after which the latest phases have come again.
fn period_of(phases: &[Phase]) -> Option<usize> {
    let start = phases.len().checked_sub(LONGEST_MEMORY)?;
    (1..=start).find(|period| phases[start - period..][..LONGEST_MEMORY] == phases[start..])
}

fn minus(a: Offset, b: Offset) -> Offset {
    [a[0] - b[0], a[1] - b[1]]
}
