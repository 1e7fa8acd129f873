//! Undo and redo. Each entry is the other side of a change, so undoing one turns it into its own redo.

use std::collections::VecDeque;

use pastlife_experiments::Result;

use crate::Timeline;
use crate::state::SavedState;
use crate::timeline::{ClosedRun, Future};

const MAX_ENTRIES: usize = 200;
/// For each of the two lists: the bytes of snapshots and patterns that it may hold on to. Its newest entry stays whatever its size.
const OPENING_BUDGET: usize = 64 << 20;

pub(crate) enum Change {
    /// The run had another end, and was at `step`.
    Edit { future: Future, step: u64 },
    /// Another run was open.
    Run(Box<ClosedRun>),
}

impl Change {
    /// Puts the other side of the change in place, and keeps this side. If it fails, both are as they were.
    fn swap(&mut self, timeline: &mut Timeline) -> Result<()> {
        match self {
            Self::Edit { future, step } => {
                let left_at = timeline.destination();
                timeline.exchange(future, *step)?;
                *step = left_at;
            }
            Self::Run(closed) => timeline.swap_run(closed)?,
        }
        Ok(())
    }
}

/// `B` is a bookmark: whatever the caller wants back along with each state.
pub(crate) struct UndoStack<B> {
    /// Both lists have their next entry in front.
    done: VecDeque<(Change, B)>,
    undone: VecDeque<(Change, B)>,
}

impl<B> UndoStack<B> {
    pub fn new() -> Self {
        Self { done: VecDeque::new(), undone: VecDeque::new() }
    }

    pub fn push(&mut self, change: Change, bookmark: B) {
        let holds_a_run = matches!(change, Change::Run(_));
        self.undone.clear();
        self.done.push_front((change, bookmark));
        self.done.truncate(MAX_ENTRIES);
        if holds_a_run {
            trim(&mut self.done, 0);
        }
    }

    /// Drops the states that one more of this size would push out. Doing so first lets that one reuse their memory.
    pub fn make_room_for_state(&mut self, bytes: usize) {
        trim(&mut self.done, bytes);
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Whether the next undo would put another run in place of the open one.
    pub fn next_undo_replaces_the_run(&self) -> bool {
        matches!(self.done.front(), Some((Change::Run(_), _)))
    }

    /// Takes the present's bookmark, and returns that of the state that it went to, if there was one to go to.
    pub fn undo(&mut self, timeline: &mut Timeline, bookmark: B) -> Result<Option<B>> {
        transfer(&mut self.done, &mut self.undone, timeline, bookmark)
    }

    pub fn redo(&mut self, timeline: &mut Timeline, bookmark: B) -> Result<Option<B>> {
        transfer(&mut self.undone, &mut self.done, timeline, bookmark)
    }
}

fn transfer<B>(
    from: &mut VecDeque<(Change, B)>,
    to: &mut VecDeque<(Change, B)>,
    timeline: &mut Timeline,
    bookmark: B,
) -> Result<Option<B>> {
    let Some((change, _)) = from.front_mut() else { return Ok(None) };
    change.swap(timeline)?;
    let (change, arrived_at) = from.pop_front().expect("it was just swapped");
    to.push_front((change, bookmark));
    trim(to, 0);
    Ok(Some(arrived_at))
}

/// Holds a list to its budgets, of which `state_bytes` are taken already.
fn trim<B>(entries: &mut VecDeque<(Change, B)>, mut state_bytes: usize) {
    let (mut opening_bytes, mut kept) = (0, 0);
    for (change, _) in entries.iter_mut() {
        if let Change::Run(closed) = change {
            let ClosedRun { log, state, .. } = &mut **closed;
            state_bytes += state.as_ref().map_or(0, SavedState::memory_bytes);
            state.take_if(|_| state_bytes > ClosedRun::STATE_BUDGET);
            if opening_bytes > OPENING_BUDGET {
                break;
            }
            opening_bytes += log.opening.memory_bytes();
        }
        kept += 1;
    }
    entries.truncate(kept);
}
