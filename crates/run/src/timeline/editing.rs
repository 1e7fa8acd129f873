//! Changing the end of a run: by an edit, or by undo and redo.

use pastlife_experiments::words::grouped;
use pastlife_experiments::{Result, refuse};

use super::Timeline;
use crate::chart::Sample;
use crate::reversal::Reversal;
use crate::{Edit, MAX_EDITS, Stroke, TimedEdit};

/// The end of a run that an edit replaced, or that undo took off.
pub(crate) struct Future {
    /// How many edits come before it.
    pub(super) kept: usize,
    /// The generation at which it parts from the run.
    pub(super) from: u64,
    pub(super) edits: Vec<TimedEdit>,
    pub(super) furthest: u64,
    pub(super) samples: Vec<Sample>,
}

impl Timeline {
    /// Makes an edit now. Returns the future that it replaces.
    pub(crate) fn edit(&mut self, edit: Edit) -> Result<Future> {
        let (kept, now) = (self.present.applied, self.generation());
        check_room_after(kept)?;
        let reversal = Reversal::of(&edit, &self.present);
        self.present.apply(&edit)?;
        self.present.applied += 1;
        let edits = vec![TimedEdit { generation: now, edit }];
        let mut future = Future { kept, from: now, edits, furthest: now, samples: Vec::new() };
        self.swap_future(&mut future);
        self.reversals.note(reversal, &self.present, false);
        self.goal = None;
        Ok(future)
    }

    /// Makes `stroke` part of the last edit, if it carries that on at the same Step. Returns whether it did.
    pub(crate) fn extend_stroke(&mut self, stroke: &Stroke) -> Result<bool> {
        let (now, has_future) = (self.generation(), self.has_future());
        match self.log.edits.last_mut() {
            Some(TimedEdit { generation, edit: Edit::Stroke(last) })
                if !has_future && *generation == now && last.leads_to(stroke) =>
            {
                let extension = Edit::Stroke(stroke.clone());
                let reversal = Reversal::of(&extension, &self.present);
                self.present.apply(&extension)?;
                self.reversals.note(reversal, &self.present, true);
                last.moves.extend(&stroke.moves);
            }
            _ => return Ok(false),
        }
        self.checkpoints.forget_from(self.present.applied - 1, now);
        self.chart.replace_from(now, Vec::new());
        Ok(true)
    }

    /// Swaps the end of the run with `future`, and sets out for `goal` in the new one.
    pub(crate) fn exchange(&mut self, future: &mut Future, goal: u64) -> Result<()> {
        let shared_until = goal.min(future.from);
        if self.generation() == shared_until {
            self.reversals.take_back(&mut self.present, future.kept)?;
        }
        if !self.present.precedes(future.kept, shared_until) {
            self.jump_to_state_by(future.kept, shared_until, self.is_traced())?;
        }
        self.swap_future(future);
        self.goal = Some(goal);
        self.note_arrival();
        Ok(())
    }

    pub(super) fn swap_future(&mut self, future: &mut Future) {
        let replaced = self.log.edits.split_off(future.kept);
        self.log.edits.append(&mut future.edits);
        future.edits = replaced;
        std::mem::swap(&mut self.log.furthest, &mut future.furthest);
        future.samples = self.chart.replace_from(future.from, std::mem::take(&mut future.samples));
        self.checkpoints.forget_from(future.kept, future.from);
        self.reversals.forget_from(future.kept);
    }
}

/// Refuses another edit in a run that has as many as it can hold.
pub(super) fn check_room_after(edits: usize) -> Result<()> {
    if edits >= MAX_EDITS {
        let most = grouped(MAX_EDITS as u64);
        refuse!(OverLimit, "A run holds at most {most} edits. To go on, open a snapshot of it.");
    }
    Ok(())
}
