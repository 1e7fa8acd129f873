//! A set of tiles, which lets the engines skip the parts of a field where nothing is going on.

use alloc::vec::Vec;
use core::ops::Range;

use crate::bits::{STRIP, has_bit, set_bits};
use crate::storage::{OutOfMemory, filled};

/// Some of the numbers below `limit`. Going through a small set is quick, however high the limit is.
#[derive(Debug)]
pub(crate) struct TileSet {
    /// One bit for each tile.
    bits: Vec<u64>,
    /// One bit for each word of `bits`, which is set if that word is not 0.
    summary: Vec<u64>,
    limit: usize,
    /// Set if every number is known to be a member. It saves a busy field from searching.
    is_full: bool,
}

impl TileSet {
    pub fn new(limit: usize) -> Result<Self, OutOfMemory> {
        Ok(Self {
            bits: filled(0, limit.div_ceil(64))?,
            summary: filled(0, limit.div_ceil(64 * 64))?,
            limit,
            is_full: false,
        })
    }

    #[inline(never)]
    pub fn len(&self) -> usize {
        self.runs().map(|run| run.len()).sum()
    }

    /// Whether it has been filled by [`Self::insert_all`], and has lost no member since.
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.is_full
    }

    #[inline(always)]
    pub fn contains(&self, tile: usize) -> bool {
        has_bit(self.bits[tile / 64], tile as u32 % 64)
    }

    #[inline(always)]
    pub fn insert(&mut self, tile: usize) {
        self.bits[tile / 64] |= 1 << (tile % 64);
        self.summary[tile / 64 / 64] |= 1 << (tile / 64 % 64);
    }

    pub fn remove(&mut self, tile: usize) {
        self.is_full = false;
        self.bits[tile / 64] &= !(1 << (tile % 64));
        if self.bits[tile / 64] == 0 {
            self.summary[tile / 64 / 64] &= !(1 << (tile / 64 % 64));
        }
    }

    #[inline(never)]
    pub fn clear(&mut self) {
        self.is_full = false;
        for (words, summary) in self.bits.chunks_mut(64).zip(&mut self.summary) {
            set_bits(core::mem::take(summary)).for_each(|place| words[place as usize] = 0);
        }
    }

    #[inline(never)]
    pub fn insert_all(&mut self) {
        if !core::mem::replace(&mut self.is_full, true) {
            (0..self.limit).for_each(|tile| self.insert(tile));
        }
    }

    /// Returns the first run of consecutive members within a range, and moves the start of the range past it.
    #[inline(always)]
    pub fn take_run(&self, within: &mut Range<usize>) -> Option<Range<usize>> {
        if within.start >= within.end {
            None
        } else if self.is_full {
            Some(core::mem::replace(within, within.end..within.end))
        } else {
            self.search_for_run(within)
        }
    }

    #[inline(never)]
    fn search_for_run(&self, within: &mut Range<usize>) -> Option<Range<usize>> {
        let start = first_bit(&self.bits, true, within.start..within.start.next_multiple_of(64)).or_else(|| {
            let word = first_bit(&self.summary, true, within.start.div_ceil(64)..self.bits.len())?;
            Some(word * 64 + self.bits[word].trailing_zeros() as usize)
        })?;
        within.start = first_bit(&self.bits, false, start..within.end).unwrap_or(within.end);
        (start < within.end).then_some(start..within.start)
    }

    /// The runs of consecutive members, in order.
    pub fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        let mut rest = 0..self.limit;
        core::iter::from_fn(move || self.take_run(&mut rest))
    }

    /// The members, in order.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.runs().flatten()
    }

    /// The words of the members, as ordered ranges.
    pub fn words(&self) -> Vec<Range<usize>> {
        self.runs().map(|run| run.start * STRIP..run.end * STRIP).collect()
    }
}

/// The first place within a range at which a string of bits has this value.
#[inline(always)]
fn first_bit(words: &[u64], value: bool, within: Range<usize>) -> Option<usize> {
    let mut from = within.start;
    while from < within.end {
        let found = if value { words[from / 64] } else { !words[from / 64] } >> (from % 64);
        if found != 0 {
            return Some(from + found.trailing_zeros() as usize).filter(|&place| place < within.end);
        }
        from = (from + 1).next_multiple_of(64);
    }
    None
}
