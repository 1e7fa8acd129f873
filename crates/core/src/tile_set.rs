//! A set of tiles, which lets the engines skip the parts of a field where nothing is going on.

use alloc::vec::Vec;
use core::ops::Range;

use crate::bits::{STRIP, has_bit, low_bits};
use crate::storage::{OutOfMemory, filled};

/// Some of the numbers below `limit`, with one bit for each.
#[derive(Debug)]
pub(crate) struct TileSet {
    /// There is always a spare bit after the last tile's, which is never set.
    bits: Vec<u64>,
    limit: usize,
}

impl TileSet {
    pub fn new(limit: usize) -> Result<Self, OutOfMemory> {
        Ok(Self { bits: filled(0, limit / 64 + 1)?, limit })
    }

    pub fn len(&self) -> usize {
        self.bits.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn contains(&self, tile: usize) -> bool {
        has_bit(self.bits[tile / 64], tile as u32 % 64)
    }

    #[inline(always)]
    pub fn insert(&mut self, tile: usize) {
        self.bits[tile / 64] |= 1 << (tile % 64);
    }

    pub fn remove(&mut self, tile: usize) {
        self.bits[tile / 64] &= !(1 << (tile % 64));
    }

    pub fn clear(&mut self) {
        self.bits.fill(0);
    }

    pub fn insert_all(&mut self) {
        self.bits.fill(u64::MAX);
        self.bits[self.limit / 64] = low_bits(self.limit as u32 % 64);
    }

    /// The first run of consecutive members that are `from` or more.
    #[inline(never)]
    pub fn next_run(&self, from: usize) -> Option<Range<usize>> {
        let start = self.next(from, true)?;
        Some(start..self.next(start, false)?)
    }

    /// The runs of consecutive members, in order.
    pub fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        core::iter::successors(self.next_run(0), |run| self.next_run(run.end))
    }

    /// The members, in order.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.runs().flatten()
    }

    /// The words of the members, as ordered ranges.
    pub fn words(&self) -> Vec<Range<usize>> {
        self.runs().map(|run| run.start * STRIP..run.end * STRIP).collect()
    }

    /// The first number that is `from` or more, and is a member or is not.
    #[inline(always)]
    fn next(&self, from: usize, is_member: bool) -> Option<usize> {
        let flip = if is_member { 0 } else { u64::MAX };
        let mut place = from / 64;
        let mut found = (self.bits.get(place)? ^ flip) & u64::MAX << (from % 64);
        while found == 0 {
            place += 1;
            found = self.bits.get(place)? ^ flip;
        }
        Some(place * 64 + found.trailing_zeros() as usize)
    }
}
