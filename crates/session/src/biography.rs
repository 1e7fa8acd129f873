//! A cell's, or an entity's, last few hundred Steps.

use pastlife_core::{Automaton, Position};
use pastlife_run::Timeline;
use serde::Serialize;

/// The Steps that it looks back over.
const SPAN: u64 = 240;
/// The most cell updates to spend on replaying them: under half a second.
const MAX_WORK: u64 = 900_000_000;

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

impl Biography {
    /// Replays the last Steps on a copy of the run.
    pub(crate) fn of(timeline: &Timeline, mut position: Position) -> Self {
        let entity = timeline.world().identity(position);
        let earliest = timeline.log().first().max(entity.map_or(0, |entity| entity.generation));
        let mut life = Self { first: timeline.generation().saturating_sub(SPAN - 1).max(earliest), ..Self::default() };
        if timeline.work_to_revisit(life.first) <= MAX_WORK {
            // Without the memory for a copy it stays empty, like one that would take too long.
            _ = timeline.revisit(life.first, &mut |world| {
                position = entity.and_then(|entity| world.locate(entity, position)).unwrap_or(position);
                life.classes.push(world.class_at(position));
                life.depths.extend(world.history_depth(position));
                if life.path.last() != Some(&position) {
                    life.path.push(position);
                }
            });
        }
        life
    }
}
