//! Undo and redo. Each entry is the other side of a change, so undoing one turns it into its own redo.

use std::collections::VecDeque;

use super::checkpoints::Checkpoint;
use super::log::Log;
use super::timeline::{Future, Timeline};
use crate::Result;

const DEPTH: usize = 200;
/// The bytes of past states that are kept to make undo quick. Without one, a run is replayed.
const RESUME_BUDGET: usize = 32 << 20;
/// The bytes of snapshots and patterns that entries may hold on to. The newest entry is kept whatever it weighs.
const OPENING_BUDGET: usize = 128 << 20;

pub enum Change {
    /// The log's end was different, and the run was at `step`.
    Edit { future: Future, step: u64 },
    /// Another run was open.
    Run { log: Log, step: u64, resume: Option<Checkpoint> },
}

impl Change {
    pub fn closing(timeline: Timeline) -> Self {
        let (log, step, present) = timeline.close();
        Self::Run { log, step, resume: Some(present) }
    }

    /// Puts the other side of the change in place, and keeps this side.
    fn swap(&mut self, timeline: &mut Timeline) -> Result<()> {
        match self {
            Self::Edit { future, step } => {
                let left_at = timeline.destination();
                timeline.exchange(future, *step)?;
                *step = left_at;
            }
            Self::Run { log, step, resume } => {
                let reopened = Timeline::open(log.clone(), *step, resume.as_ref(), timeline.budget())?;
                *self = Self::closing(std::mem::replace(timeline, reopened));
            }
        }
        Ok(())
    }
}

/// Both lists have their next entry in front.
#[derive(Default)]
pub struct UndoStack {
    done: VecDeque<Change>,
    undone: VecDeque<Change>,
}

impl UndoStack {
    pub fn push(&mut self, change: Change) {
        let is_run = matches!(change, Change::Run { .. });
        self.undone.clear();
        self.done.push_front(change);
        self.done.truncate(DEPTH);
        if is_run {
            trim(&mut self.done);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Returns whether there was anything to undo.
    pub fn undo(&mut self, timeline: &mut Timeline) -> Result<bool> {
        transfer(&mut self.done, &mut self.undone, timeline)
    }

    pub fn redo(&mut self, timeline: &mut Timeline) -> Result<bool> {
        transfer(&mut self.undone, &mut self.done, timeline)
    }
}

fn transfer(from: &mut VecDeque<Change>, to: &mut VecDeque<Change>, timeline: &mut Timeline) -> Result<bool> {
    let Some(change) = from.front_mut() else { return Ok(false) };
    change.swap(timeline)?;
    to.push_front(from.pop_front().expect("it was just swapped"));
    trim(to);
    Ok(true)
}

/// Holds one list to its half of each budget.
fn trim(changes: &mut VecDeque<Change>) {
    let (mut states, mut openings, mut kept) = (0, 0, 0);
    for change in changes.iter_mut() {
        if let Change::Run { log, resume, .. } = change {
            states += resume.as_ref().map_or(0, |checkpoint| checkpoint.world.memory_bytes());
            resume.take_if(|_| states > RESUME_BUDGET / 2);
            if openings > OPENING_BUDGET / 2 {
                break;
            }
            openings += log.opening.weight();
        }
        kept += 1;
    }
    changes.truncate(kept);
}
