//! What each entity's history matches.
//!
//! A history is read as its newest record, which is the entity's life state, and its *changes*: change `k` says
//! whether the record `k` Steps back differs from the one before it. Whether the history is long enough is tested
//! apart from this, with the clocks.

use fearless_simd::{prelude::*, u32x16};

use super::history::TileChanges;
use super::rules::Repetition;
use crate::code::Code;
use crate::lanes::Vector;

/// Tests the histories of one tile.
pub(super) struct Matcher<'a, S: Simd> {
    pub lanes: Vector<S>,
    pub changes: TileChanges<'a>,
}

impl<S: Simd> Matcher<'_, S> {
    #[inline(always)]
    fn change(&self, back: usize) -> u32x16<S> {
        self.lanes.strip(self.changes.strip(back))
    }

    /// The entities whose history does not end with `code`.
    #[inline(always)]
    pub fn lacking_code(&self, code: Code, alive: u32x16<S>) -> u32x16<S> {
        let (mut changes, length) = (code.digits() ^ code.digits() >> 1, usize::from(code.length()) - 1);
        let (mut differs, mut back) = (alive ^ self.lanes.filled_strip(code.digits()), 0);
        loop {
            let end = length.min(back + 8);
            while back < end {
                differs |= self.change(back) ^ self.lanes.filled_strip(changes);
                (back, changes) = (back + 1, changes >> 1);
            }
            // A long code usually fails for the whole tile within a few digits.
            if back == length || differs.to_bytes().simd_eq(u8::MAX).all_true() {
                return differs;
            }
        }
    }

    /// The entities whose history does not repeat. A history is copies of one segment if its changes are copies too,
    /// and one segment has an even number of changes.
    #[inline(always)]
    pub fn not_repeating(&self, repetition: Repetition) -> u32x16<S> {
        if !repetition.enabled {
            return self.lanes.filled_strip(1);
        }
        let segment = usize::from(repetition.segment_length);
        let (mut unbalanced, mut differs) = (self.lanes.filled_strip(0), self.lanes.filled_strip(0));
        for first in 0..segment {
            let (change, mut back) = (self.change(first), first + segment);
            unbalanced ^= change;
            while back < repetition.span() as usize - 1 {
                differs |= self.change(back) ^ change;
                back += segment;
            }
        }
        unbalanced | differs
    }
}
