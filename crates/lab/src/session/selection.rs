//! The inspected cell, and its past.

use pastlife_core::Position;
use serde::Serialize;

use crate::experiments::{Explanation, Identity, Swatch, World};
use crate::run::Timeline;
use crate::{Result, Simulation};

/// The Steps that a cell's life looks back over.
const SPAN: u64 = 240;
/// The most cell updates to spend on replaying it: under half a second.
const MOST_WORK: u64 = 900_000_000;

/// The cells that Find compares, and the Steps for which it watches them.
const CANDIDATES: usize = 100;
const LOOK_AHEAD: u32 = 6;

pub struct Selection {
    pub position: Position,
    pub follows: bool,
    /// Counts the times that the person chose a cell.
    pub choices: u32,
    followed: Option<Identity>,
    /// The position is meant for the end of the seek that is under way.
    is_early: bool,
}

/// The inspector.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Card {
    pub step: u64,
    pub position: [u32; 2],
    /// The cell and its neighbors, row by row. There is nothing outside a bounded field.
    pub around: Vec<Option<Swatch>>,
    pub neighbors: usize,
    pub explanation: Explanation,
}

/// A cell's, or an entity's, last few hundred Steps.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Biography {
    /// The generation of the first entry.
    pub first: u64,
    /// Its place in the full legend at each Step. It is empty if the field is too large to replay.
    pub classes: Vec<usize>,
    /// The depth of its history at each Step, in experiments where that varies.
    pub depths: Vec<u8>,
    /// The different squares that it has been on, in order.
    #[serde(skip)]
    pub path: Vec<Position>,
}

impl Selection {
    pub fn new(position: Position) -> Self {
        Self { position, follows: true, choices: 0, followed: None, is_early: false }
    }

    pub fn choose(&mut self, world: &dyn World, position: Position) {
        (self.position, self.is_early) = (position, false);
        self.followed = world.identity(position).filter(|_| self.follows);
    }

    /// Chooses what will be at a position when the run has been replayed.
    pub fn choose_on_arrival(&mut self, position: Position) {
        *self = Self { position, followed: None, is_early: true, choices: self.choices + 1, ..*self };
    }

    /// Keeps up with the followed entity. Returns whether it moved.
    pub fn keep_up(&mut self, world: &dyn World, seeks: bool) -> bool {
        if self.is_early && !seeks {
            self.choose(world, self.position);
        }
        let found = self.followed.and_then(|identity| world.locate(identity, self.position));
        let moved = found.is_some_and(|position| position != self.position);
        self.position = found.unwrap_or(self.position);
        moved
    }

    /// Of the noteworthy cells after the selected one, that which carries on longest in the next Steps, and changes
    /// its look most often. Asking again finds another.
    pub fn find(&self, simulation: &Simulation) -> Result<Option<Position>> {
        let (world, grid) = (simulation.world(), simulation.world().grid());
        let after = grid.locate(self.position).0 + 1;
        let words = (after..grid.words()).chain(0..after).filter(|&word| world.noteworthy(word) != 0);
        let places = words.take(CANDIDATES).map(|word| grid.position(word, world.noteworthy(word).trailing_zeros()));
        // A cell that is well inside the field can be shown in the middle of the screen.
        let field = grid.field();
        let roominess = |(x, y): Position| x.min(y).min(field.width - x).min(field.height - y).min(15) / 3;
        let mut candidates: Vec<_> =
            places.map(|place| (roominess(place), place, place, world.identity(place))).collect();

        let mut ahead = simulation.fork()?;
        for _ in 0..LOOK_AHEAD {
            let looks: Vec<usize> = candidates.iter().map(|&(_, _, now, _)| ahead.world().class_at(now)).collect();
            ahead.step(1)?;
            for ((merit, _, now, identity), look) in candidates.iter_mut().zip(looks) {
                *now = identity.and_then(|identity| ahead.world().locate(identity, *now)).unwrap_or(*now);
                *merit +=
                    10 * u32::from(ahead.world().is_at_it(*now)) + u32::from(ahead.world().class_at(*now) != look);
            }
        }
        Ok(candidates.into_iter().max_by_key(|&(merit, ..)| merit).map(|(_, place, ..)| place))
    }

    pub fn card(&self, world: &dyn World) -> Card {
        let (field, legend) = (world.grid().field(), world.rules().experiment().views[0].legend);
        let swatch = |position| Swatch::new(&legend[world.class_at(position)], world.is_alive(position));
        Card {
            step: world.generation(),
            position: self.position.into(),
            around: (0..9)
                .map(|place| field.offset(self.position, (place % 3 - 1, place / 3 - 1)).map(swatch))
                .collect(),
            neighbors: field.around(self.position).filter(|&neighbor| world.is_alive(neighbor)).count(),
            explanation: world.explain(self.position),
        }
    }

    /// Replays the last Steps on a copy of the run.
    pub fn biography(&self, timeline: &Timeline) -> Biography {
        let (world, now) = (timeline.world(), timeline.generation());
        let entity = world.identity(self.position);
        let first =
            now.saturating_sub(SPAN - 1).max(timeline.log().first()).max(entity.map_or(0, |entity| entity.generation));
        let work = (timeline.distance_to(first) + now - first).saturating_mul(world.grid().field().cells() as u64);
        let (mut life, mut position) = (Biography { first, ..Biography::default() }, self.position);
        if work <= MOST_WORK {
            // Without the memory for a copy it stays empty, like one that would take too long.
            _ = timeline.revisit(first, &mut |world| {
                position = entity.and_then(|entity| world.locate(entity, position)).unwrap_or(position);
                life.classes.push(world.class_at(position));
                life.depths.extend(world.depth(position));
                life.path.extend(Some(position).filter(|position| life.path.last() != Some(position)));
            });
        }
        life
    }
}
