//! Keeping a trace, which a view of time needs. It is a cache like the checkpoints: replaying makes it again.

use pastlife_experiments::Result;

use super::Timeline;
use crate::TimedEdit;
use crate::reversal::Reversals;
use crate::state::{SavedState, State};

impl Timeline {
    pub fn is_traced(&self) -> bool {
        self.present.is_traced()
    }

    /// To begin a trace, it goes back as far as that needs, and sets out again for where it was.
    pub(crate) fn set_traced(&mut self, on: bool) -> Result<()> {
        if on == self.is_traced() {
            return Ok(());
        }
        self.reversals = Reversals::default();
        if !on {
            self.present.drop_traces();
        } else if self.present.precedes(0, self.log.first()) {
            self.present.open_traces()?;
            self.keep_opening();
        } else {
            let destination = self.destination();
            self.jump_to_state_by(usize::MAX, destination, true)?;
            self.goal = Some(destination);
            self.note_arrival();
        }
        Ok(())
    }

    /// The best checkpoint from which to reach a state with at most `edits` edits, at `generation`.
    pub(super) fn checkpoint_by(&self, edits: usize, generation: u64, traced: bool) -> Option<&SavedState> {
        self.checkpoints.latest_by(edits, generation, self.steps_to_trace(traced))
    }

    /// The Steps that it takes to make a trace from a checkpoint that has none, if one is wanted.
    pub(super) fn steps_to_trace(&self, traced: bool) -> u64 {
        if traced { self.world().description().trace_steps } else { 0 }
    }
}

/// Gives a state of a run its trace. Unless it is the opening, that takes as many Steps as the trace depends on.
pub(super) fn begin_trace(state: &mut State, is_opening: bool, edits: &[TimedEdit]) -> Result<()> {
    if state.is_traced() {
        return Ok(());
    }
    state.open_traces()?;
    if is_opening { Ok(()) } else { state.replay(edits, state.generation() + state.world().description().trace_steps) }
}
