//! Taking back the latest strokes and pastes in place, which spares undo a replay.

use pastlife_core::{Automaton, Position};
use pastlife_experiments::{Patch, Result};

use crate::Edit;
use crate::state::State;
use crate::traced::Traced;

/// The most painted cells that are kept. In 027 they take 13 MB.
const MAX_CELLS: usize = 200_000;

/// What one edit, or one piece of a stroke, wrote over.
pub(crate) struct Reversal {
    patch: Patch,
    /// The numbers in the trace there, apart from zeroes.
    numbers: Vec<(Position, u64)>,
    cells: usize,
}

impl Reversal {
    /// Call it before the edit is made. Only paint and pastes can be reversed, and only on a board with no twin.
    pub fn of(edit: &Edit, state: &State) -> Option<Self> {
        let (world, field) = (state.world(), state.world().field());
        let spans = match edit {
            _ if state.twin.is_some() => return None,
            Edit::Paste { clip, corner } => {
                clip.unpack().ok()?.region_at(*corner, field).ok()?.spans(field).map(|(_, span)| span).collect()
            }
            _ => edit.painted_spans(world)?.1,
        };
        let cells = spans.iter().map(|span| span.length as usize).sum();
        if cells > MAX_CELLS {
            return None;
        }
        let numbers = state.original.trace.iter().flat_map(|trace| {
            spans
                .iter()
                .flat_map(|span| span.positions())
                .map(|position| (position, trace.number(world.grid(), position)))
        });
        Some(Self {
            patch: world.patch_under(&spans).ok()?,
            numbers: numbers.filter(|&(_, number)| number != 0).collect(),
            cells,
        })
    }
}

/// The way back from one state of a run, through edits that were all made at its generation.
#[derive(Default)]
pub(crate) struct Reversals {
    generation: u64,
    /// The number of edits in the state that it starts from.
    applied: usize,
    /// The number of edits in the earliest state that it reaches.
    earliest: usize,
    /// Oldest first, each with the index of its edit in the log.
    steps: Vec<(usize, Reversal)>,
    cells: usize,
}

impl Reversals {
    /// Notes that the last edit of `state` has just been made, or with `is_extension` made longer.
    pub fn note(&mut self, reversal: Option<Reversal>, state: &State, is_extension: bool) {
        let (generation, applied) = (state.generation(), state.applied);
        let before = if is_extension { applied } else { applied - 1 };
        let has_room = reversal.as_ref().is_some_and(|reversal| self.cells + reversal.cells <= MAX_CELLS);
        if (self.generation, self.applied) != (generation, before) || !has_room {
            let earliest = if reversal.is_some() { before } else { applied };
            *self = Self { generation, earliest, ..Self::default() };
        }
        self.applied = applied;
        if let Some(reversal) = reversal {
            self.cells += reversal.cells;
            self.steps.push((applied - 1, reversal));
        }
    }

    /// Takes `state` back to its first `kept` edits, if it can. Putting cells back needs no memory, since the
    /// engine has held them before.
    pub fn take_back(&mut self, state: &mut State, kept: usize) -> Result<()> {
        if (self.generation, self.applied) != (state.generation(), state.applied)
            || !(self.earliest..self.applied).contains(&kept)
        {
            return Ok(());
        }
        while let Some((_, reversal)) = self.steps.pop_if(|(index, _)| *index >= kept) {
            self.cells -= reversal.cells;
            let Traced { world, trace } = &mut state.original;
            world.put_back(&reversal.patch)?;
            if let Some(trace) = trace {
                reversal
                    .numbers
                    .iter()
                    .try_for_each(|&(position, number)| trace.set_number(world.grid(), position, number))?;
            }
        }
        (self.applied, state.applied) = (kept, kept);
        Ok(())
    }

    /// Notes that the log has changed after its first `kept` edits.
    pub fn forget_from(&mut self, kept: usize) {
        if self.applied > kept {
            *self = Self::default();
        }
    }
}
