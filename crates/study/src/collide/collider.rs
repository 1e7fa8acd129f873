//! An object that can be put anywhere, in any orientation and phase, with all that its cells remember.

use std::ops::Range;

use pastlife_experiments::words::grouped;
use pastlife_experiments::{Result, refuse};

use crate::identify::cycle::Cycle;
use crate::identify::ground::OpenGround;
use crate::identify::orbit::Orbit;
use crate::identify::part::{Part, Track};
use crate::identify::points::{Bounds, ORIENTATIONS, Point, moved, oriented, shift_between, times};
use crate::identify::specimen::{Content, Specimen, memory};

/// The limits of an object, with its trail of memory: its side, and its cells in all its phases together.
const MAX_SIDE: u32 = 128;
const MAX_CELLS: usize = 250_000;

/// Where an object is at Step 0. It is turned about `(0, 0)`, has taken `age` Steps, and is then moved to `origin`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Placement {
    pub orientation: usize,
    pub age: i64,
    pub origin: Point,
}

impl Placement {
    pub const HOME: Self = Self { orientation: 0, age: 0, origin: (0, 0) };

    /// What it becomes when the whole plane is turned or flipped.
    pub fn oriented(self, turn: usize) -> Self {
        // No two orientations take this point to the same place.
        const PROBE: Point = (1, 2);
        let goal = oriented(oriented(PROBE, self.orientation), turn);
        let orientation = (0..ORIENTATIONS).find(|&both| oriented(PROBE, both) == goal);
        Self { orientation: orientation.expect("two turns make one"), origin: oriented(self.origin, turn), ..self }
    }
}

pub(super) struct Collider {
    /// Its whole state at each Step of one period of that.
    states: Vec<Specimen>,
    /// One for each orientation.
    courses: Vec<Course>,
    /// The first placement that gives the same cells as each orientation does at home.
    aliases: Vec<Placement>,
    /// The codes of the objects that it is made of.
    pub codes: Vec<String>,
}

struct Course {
    /// Its living cells, for one period of its whole state.
    living: Orbit,
    /// A rectangle that moves along with it, and holds its memory too.
    extent: Bounds,
}

impl Collider {
    pub fn new(cycle: &Cycle, parts: &[Part]) -> Result<Self> {
        let Cycle { settled, hidden_period, orbit, .. } = cycle;
        let (side, cells) = (settled.bounds().longer_side(), settled.contents.len().saturating_mul(*hidden_period));
        if side > MAX_SIDE || cells > MAX_CELLS {
            let [cells, most] = [cells, MAX_CELLS].map(|number| grouped(number as u64));
            refuse!(
                OverLimit,
                "One object is {side} cells across, and has {cells} in all its phases. \
                 Collisions take up to {MAX_SIDE} across, and {most} in all."
            );
        }
        let (mut ground, center, mut states) = (OpenGround::new(settled)?, settled.bounds().center(), Vec::new());
        for _ in 0..*hidden_period {
            let contents = ground.specimen().contents.into_iter();
            let that_matter = contents.filter(|(_, content)| settled.heeds_memory() || content.is_alive());
            states.push(settled.with(that_matter.map(|(point, content)| (shift_between(center, point), content))));
            ground.step(1)?;
        }
        let shift = times(orbit.shift, (hidden_period / orbit.period()) as i32);
        let courses = (0..ORIENTATIONS).map(|orientation| Course::new(&states, shift, orientation)).collect();
        let codes = parts.iter().map(|part| part.code().to_owned()).collect();
        let collider = Self { states, courses, aliases: Vec::new(), codes };
        let alias = |orientation| collider.find(&collider.placed(Placement { orientation, ..Placement::HOME }).state());
        let aliases = (0..ORIENTATIONS).map(|orientation| alias(orientation).expect("it is like itself")).collect();
        Ok(Self { aliases, ..collider })
    }

    /// The period of its whole state.
    pub fn period(&self) -> i64 {
        self.states.len() as i64
    }

    /// How far it moves in that period.
    pub fn shift(&self, orientation: usize) -> Point {
        self.courses[orientation].living.shift
    }

    pub fn extent(&self, orientation: usize) -> Bounds {
        self.courses[orientation].extent
    }

    pub fn placed(&self, placement: Placement) -> Placed<'_> {
        Placed { collider: self, placement }
    }

    /// The same cells, by the first orientation that gives them. For a block that is always 0.
    pub fn simplified(&self, Placement { orientation, age, origin }: Placement) -> Placement {
        let alias = self.aliases[orientation];
        Placement { age: age + alias.age, origin: moved(origin, alias.origin), ..alias }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.find(&other.states[0]).is_some()
    }

    /// The first placement in which it has just this state.
    fn find(&self, state: &Specimen) -> Option<Placement> {
        let ages = (0..).zip(&self.states).filter(|(_, own)| own.contents.len() == state.contents.len());
        let placements =
            |orientation| ages.clone().map(move |(age, _)| Placement { orientation, age, ..Placement::HOME });
        (0..ORIENTATIONS).flat_map(placements).find_map(|placement| {
            let own = self.placed(placement).state();
            let origin = shift_between(own.bounds().first, state.bounds().first);
            let is_same = own.contents.iter().zip(&state.contents).all(|pair| match pair {
                (&(from, Content::Cell(a)), &(to, Content::Cell(b))) => {
                    moved(from, origin) == to && memory(a) == memory(b)
                }
                _ => false,
            });
            is_same.then_some(Placement { origin, ..placement })
        })
    }
}

impl Course {
    fn new(states: &[Specimen], shift: Point, orientation: usize) -> Self {
        let orbit = |points_of: fn(&Specimen) -> Vec<Point>| {
            let phase = |state| {
                let mut points: Vec<Point> = points_of(state).into_iter().map(|at| oriented(at, orientation)).collect();
                points.sort_unstable();
                points
            };
            Orbit { phases: states.iter().map(phase).collect(), shift: oriented(shift, orientation) }
        };
        // The margin keeps a graze from being lost to rounding.
        Self { living: orbit(Specimen::bodies), extent: orbit(Specimen::points).extent().unwrap_or_default().padded(1) }
    }
}

/// An object in its place, as it goes on if nothing meets it.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub collider: &'a Collider,
    placement: Placement,
}

impl<'a> Placed<'a> {
    /// The same, with Steps counted from so much later.
    pub fn after(self, steps: i64) -> Self {
        Self { placement: Placement { age: self.placement.age + steps, ..self.placement }, ..self }
    }

    /// Its living cells at a Step, in order.
    pub fn living_at(self, step: i64) -> impl ExactSizeIterator<Item = Point> + Clone + use<'a> {
        self.track().living_at(step)
    }

    /// The Steps outside which the two cannot affect each other. They must not keep pace.
    pub fn steps_near(self, other: Self) -> Option<Range<i64>> {
        let (first, last) = self.track().steps_near(other.track(), i64::MIN)?;
        Some(first.floor() as i64..last.ceil() as i64 + 1)
    }

    /// The whole state of both at Step 0.
    pub fn specimen_with(self, other: Self) -> Specimen {
        self.collider.states[0].with([self, other].into_iter().flat_map(|placed| placed.state().contents))
    }

    pub fn track(self) -> Track<'a> {
        let Placement { orientation, age, origin } = self.placement;
        let Course { living, extent } = &self.collider.courses[orientation];
        let heeds_memory = self.collider.states[0].heeds_memory();
        Track { orbit: living, extent: *extent, origin, since: -age, heeds_memory }
    }

    fn state(self) -> Specimen {
        let (Placement { orientation, age, origin }, period) = (self.placement, self.collider.period());
        let origin = moved(origin, times(self.collider.shift(orientation), age.div_euclid(period) as i32));
        let state = &self.collider.states[age.rem_euclid(period) as usize];
        state.with(state.contents.iter().map(|&(point, it)| (moved(oriented(point, orientation), origin), it)))
    }
}
