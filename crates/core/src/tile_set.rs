//! A set of tiles, which lets the engines skip the parts of a field where nothing is going on.

use alloc::vec::Vec;
use core::ops::Range;

use crate::bits::{Strip, TILE_HEIGHT, has_bit, set_bits};
use crate::lanes::widest;
use crate::storage::{OutOfMemory, filled};

/// Some of the numbers below `limit`. Going through a small set is quick, however high the limit is.
#[derive(Debug)]
pub(crate) struct TileSet {
    /// One bit for each tile.
    bits: Vec<u64>,
    /// One bit for each word of `bits`, which is set if that word is not 0.
    summary: Vec<u64>,
    limit: usize,
    len: usize,
}

impl TileSet {
    pub fn new(limit: usize) -> Result<Self, OutOfMemory> {
        Ok(Self { bits: filled(0, limit.div_ceil(64))?, summary: filled(0, limit.div_ceil(64 * 64))?, limit, len: 0 })
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.len == self.limit
    }

    #[inline(always)]
    pub fn contains(&self, tile: usize) -> bool {
        has_bit(self.bits[tile / 64], tile as u32 % 64)
    }

    #[inline(always)]
    pub fn insert(&mut self, tile: usize) {
        self.len += usize::from(!self.contains(tile));
        self.bits[tile / 64] |= 1 << (tile % 64);
        self.summary[tile / 64 / 64] |= 1 << (tile / 64 % 64);
    }

    pub fn remove(&mut self, tile: usize) {
        self.len -= usize::from(self.contains(tile));
        self.bits[tile / 64] &= !(1 << (tile % 64));
        if self.bits[tile / 64] == 0 {
            self.summary[tile / 64 / 64] &= !(1 << (tile / 64 % 64));
        }
    }

    #[inline(never)]
    pub fn clear(&mut self) {
        self.len = 0;
        for (words, summary) in self.bits.chunks_mut(64).zip(&mut self.summary) {
            set_bits(core::mem::take(summary)).for_each(|place| words[place as usize] = 0);
        }
    }

    /// The lowest member that is no lower than `tile`.
    #[inline(never)]
    pub fn first_from(&self, tile: usize) -> Option<usize> {
        first_bit(&self.bits, true, tile..tile.next_multiple_of(64)).or_else(|| {
            let word = first_bit(&self.summary, true, tile.div_ceil(64)..self.bits.len())?;
            Some(word * 64 + self.bits[word].trailing_zeros() as usize)
        })
    }

    /// Returns the first run of consecutive members within a range, and moves the start of the range past it.
    #[inline(always)]
    pub fn take_run(&self, within: &mut Range<usize>) -> Option<Range<usize>> {
        if within.start >= within.end {
            None
        } else if self.is_full() {
            Some(core::mem::replace(within, within.end..within.end))
        } else {
            self.search_for_run(within)
        }
    }

    #[inline(never)]
    fn search_for_run(&self, within: &mut Range<usize>) -> Option<Range<usize>> {
        let start = self.first_from(within.start)?;
        within.start = first_bit(&self.bits, false, start..within.end).unwrap_or(within.end);
        (start < within.end).then_some(start..within.start)
    }

    /// The runs of consecutive members, in order.
    pub fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        self.runs_in(0..self.limit)
    }

    pub fn runs_in(&self, mut within: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        core::iter::from_fn(move || self.take_run(&mut within))
    }

    /// The members, in order.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.runs().flatten()
    }

    /// Counts the members' cells in each of several sets. `sets` makes those from 64 cells of each of the `strips`.
    #[inline(always)]
    pub fn count_cells<'a, const M: usize, const N: usize>(
        &self,
        strips: impl Fn(usize) -> [&'a Strip; M],
        sets: impl Fn([u64; M]) -> [u64; N],
    ) -> [u32; N] {
        let mut counts = [0; N];
        // Processors that have wide vectors also have an instruction that counts bits.
        fearless_simd::dispatch!(widest(), _ => {
            for tile in self.iter() {
                let strips = strips(tile).map(|strip| bytemuck::cast::<_, [u64; TILE_HEIGHT / 2]>(*strip));
                for pairs in (0..TILE_HEIGHT / 2).map(|pair| core::array::from_fn(|at| strips[at][pair])) {
                    for (count, cells) in counts.iter_mut().zip(sets(pairs)) {
                        *count += cells.count_ones();
                    }
                }
            }
        });
        counts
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
