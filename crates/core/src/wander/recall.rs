//! What each entity's history matches.
//!
//! A history is read as its newest record, which is the entity's life state, and its *changes*: change `k` says
//! whether the record `k` Steps back differs from the one before it. Whether the history is long enough is a matter
//! for [`super::clocks`].

use fearless_simd::{prelude::*, u64x8};

use super::Repetition;
use super::memory::Past;
use crate::Code;
use crate::lanes::Vector;

/// The histories of one tile.
pub(super) struct Histories<'a, S: Simd> {
    pub lanes: Vector<S>,
    pub past: Past<'a>,
}

impl<S: Simd> Histories<'_, S> {
    #[inline(always)]
    fn change(&self, back: usize) -> u64x8<S> {
        self.lanes.strip(self.past.strip(back))
    }

    /// The entities whose history does not end with `code`.
    #[inline(always)]
    pub fn miss(&self, code: Code, alive: u64x8<S>) -> u64x8<S> {
        let (mut changes, length) = (code.digits() ^ code.digits() >> 1, usize::from(code.length()) - 1);
        let (mut differs, mut back) = (alive ^ self.lanes.strip_of(code.digits()), 0);
        loop {
            let end = length.min(back + 8);
            while back < end {
                differs |= self.change(back) ^ self.lanes.strip_of(changes);
                (back, changes) = (back + 1, changes >> 1);
            }
            // Most long codes fail early.
            if back == length || differs.to_bytes().simd_eq(u8::MAX).all_true() {
                return differs;
            }
        }
    }

    /// The entities whose history does not repeat. It is copies of one segment if its changes are, and the changes
    /// across one segment cancel out.
    #[inline(always)]
    pub fn vary(&self, repetition: Repetition) -> u64x8<S> {
        if !repetition.enabled {
            return self.lanes.strip_of(1);
        }
        let segment = usize::from(repetition.segment_length);
        let (mut unbalanced, mut differs) = (self.lanes.strip_of(0), self.lanes.strip_of(0));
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
