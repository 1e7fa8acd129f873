//! Copies of past states, so that seeking replays little.

use std::ops::RangeInclusive;

use crate::state::{SavedState, State};

/// The bytes that a run's checkpoints and its one working copy may take. With those of undo, they come to 256 MB.
pub const CHECKPOINT_BUDGET: usize = 224 << 20;

/// Small fields replay so fast that more checkpoints than this would only waste memory.
const MAX_CHECKPOINTS: usize = 192;

/// The fewest and the most Steps between checkpoints.
const INTERVALS: RangeInclusive<usize> = 128..=512;
/// A checkpoint's bytes, times the Steps to the next, stay within this if they can. That is a replay of about 70 ms.
const MAX_REPLAY_BYTES: usize = 1 << 31;

pub(crate) struct Checkpoints {
    /// In order of generation.
    states: Vec<SavedState>,
    budget: usize,
    /// The part of the budget that a working copy is using.
    reserved: usize,
}

impl Checkpoints {
    pub fn new(budget: usize) -> Self {
        Self { states: Vec::new(), budget, reserved: 0 }
    }

    /// The Steps between checkpoints of a state like this one. It is a power of two.
    ///
    /// The time that a Step takes goes with the size of a checkpoint, and saving one costs about as much as 6 Steps.
    pub fn interval(state: &State) -> u64 {
        1 << (MAX_REPLAY_BYTES / state.saved_bytes().max(1)).clamp(*INTERVALS.start(), *INTERVALS.end()).ilog2()
    }

    pub fn budget(&self) -> usize {
        self.budget
    }

    pub fn memory_bytes(&self) -> usize {
        self.states.iter().map(SavedState::memory_bytes).sum()
    }

    /// The latest that is at or before `generation`, and has at most `edits` edits in it. One with no trace must be at
    /// least `steps_to_trace` before it.
    pub fn latest_by(&self, edits: usize, generation: u64, steps_to_trace: u64) -> Option<&SavedState> {
        self.states.iter().rfind(|state| {
            state.precedes(edits, generation) && (state.is_traced || generation - state.generation >= steps_to_trace)
        })
    }

    /// Keeps a copy of `present` if there is room for one, in the budget and in memory. The run opens at `first`.
    pub fn offer(&mut self, present: &State, first: u64) {
        let (now, room) = (present.generation(), self.budget.saturating_sub(self.reserved));
        let bytes = present.saved_bytes();
        let same = self.states.iter().position(|known| known.generation == now);
        if bytes > room || same.is_some_and(|index| self.states[index].is_traced || !present.is_traced()) {
            return;
        }
        // Memory that is freed and asked for again gets fragmented in WebAssembly, so a dropped copy is reused.
        let mut dropped = same.map(|index| self.states.remove(index));
        while self.states.len() >= MAX_CHECKPOINTS || self.memory_bytes() + bytes > room {
            dropped = self.drop_least_useful(first, now);
        }
        if let Ok(copy) = present.save(dropped) {
            self.states.insert(self.states.partition_point(|known| known.generation < now), copy);
        }
    }

    /// Sets aside `bytes` of the budget in place of any earlier amount. Those kept are the nearest to `generation`.
    pub fn reserve(&mut self, bytes: usize, first: u64, generation: u64) {
        self.reserved = bytes;
        self.make_room(bytes, first, generation);
    }

    pub fn release(&mut self) {
        self.reserved = 0;
    }

    /// Drops checkpoints until `bytes` of the budget are free.
    pub fn make_room(&mut self, bytes: usize, first: u64, generation: u64) {
        while self.memory_bytes() > self.budget.saturating_sub(bytes) {
            self.drop_least_useful(first, generation);
        }
    }

    /// Drops the checkpoint whose loss opens the smallest gap. The opening and the last one by `now` go last:
    /// the first is slow to build again, and the second is what a Step back will need once there is a newer one.
    fn drop_least_useful(&mut self, first: u64, now: u64) -> Option<SavedState> {
        let generation_at = |index: usize| self.states.get(index).map(|known| known.generation);
        let passed = self.states.partition_point(|known| known.generation <= now);
        let loss = |&index: &usize| {
            let own = self.states[index].generation;
            let before = index.checked_sub(1).and_then(generation_at).unwrap_or(first);
            let gap = generation_at(index + 1).unwrap_or(own.max(now)) - before;
            (own == first || index + 1 == passed, gap)
        };
        let least = (0..self.states.len()).min_by_key(loss)?;
        Some(self.states.remove(least))
    }

    /// Forgets those that a change to the log after the first `kept` edits, at `generation`, makes wrong.
    pub fn forget_from(&mut self, kept: usize, generation: u64) {
        self.states.retain(|state| state.precedes(kept, generation));
    }
}
