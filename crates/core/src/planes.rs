//! Planes that only a cell's own rule reads, interleaved so that a kernel finds them all side by side.

use alloc::vec::Vec;

use crate::Grid;
use crate::lanes::{Lanes, Word};
use crate::storage::{OutOfMemory, copied, filled};

/// The words in a strip: one cache line, and the widest vector.
pub(crate) const STRIP: usize = 8;

/// The same 512 cells in each of `N` planes.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Tile<const N: usize>(pub [[u64; STRIP]; N]);

impl<const N: usize> Tile<N> {
    pub const EMPTY: Self = Self([[0; STRIP]; N]);

    #[inline(always)]
    pub fn load<L: Lanes>(&self, lanes: L, plane: usize, at: usize) -> L::Word {
        lanes.load(&self.0[plane][at..])
    }

    #[inline(always)]
    pub fn store<L: Lanes>(&mut self, lanes: L, plane: usize, at: usize, word: L::Word) {
        lanes.store(word, &mut self.0[plane][at..]);
    }

    /// One cell's bit from each plane, plane 0 lowest.
    pub fn record(&self, at: usize, bit: u32) -> u64 {
        record(&self.0, at, bit)
    }

    /// `BITS` planes from `first` on: a number for each cell, lowest bit first.
    #[inline(always)]
    pub fn load_number<L: Lanes, const BITS: usize>(&self, lanes: L, first: usize, at: usize) -> [L::Word; BITS] {
        let mut number = [lanes.splat(false); BITS];
        for (place, bit) in number.iter_mut().enumerate() {
            *bit = self.load(lanes, first + place, at);
        }
        number
    }

    #[inline(always)]
    pub fn store_number<L: Lanes, const BITS: usize>(
        &mut self,
        lanes: L,
        first: usize,
        at: usize,
        number: [L::Word; BITS],
    ) {
        for (place, bit) in number.into_iter().enumerate() {
            self.store(lanes, first + place, at, bit);
        }
    }
}

/// Up to 64 planes. A cell's *record* is its bit from each of them, plane 0 lowest.
#[derive(Debug)]
pub(crate) struct Planes<const N: usize> {
    pub tiles: Vec<Tile<N>>,
}

impl<const N: usize> Planes<N> {
    pub fn new(grid: &Grid) -> Result<Self, OutOfMemory> {
        Ok(Self { tiles: filled(Tile::EMPTY, grid.tiles())? })
    }

    pub fn try_clone(&self) -> Result<Self, OutOfMemory> {
        Ok(Self { tiles: copied(&self.tiles)? })
    }

    pub fn memory_bytes(&self) -> usize {
        size_of_val(self.tiles.as_slice())
    }

    #[inline]
    pub fn word(&self, plane: usize, word: usize) -> u64 {
        self.tiles[word / STRIP].0[plane][word % STRIP]
    }

    #[inline]
    pub fn word_mut(&mut self, plane: usize, word: usize) -> &mut u64 {
        &mut self.tiles[word / STRIP].0[plane][word % STRIP]
    }

    /// Copies `bits` into a word, for `cells` only.
    #[inline]
    pub fn set(&mut self, plane: usize, word: usize, cells: u64, bits: u64) {
        let target = self.word_mut(plane, word);
        *target = cells.pick(bits, *target);
    }

    pub fn record(&self, word: usize, bit: u32) -> u64 {
        self.tiles[word / STRIP].record(word % STRIP, bit)
    }

    /// The records of a word's 64 cells.
    pub fn records(&self, word: usize) -> [u64; 64] {
        transposed(core::array::from_fn(|plane| if plane < N { self.word(plane, word) } else { 0 }))
    }

    pub fn set_records(&mut self, word: usize, records: [u64; 64]) {
        for (plane, bits) in transposed(records).into_iter().take(N).enumerate() {
            *self.word_mut(plane, word) = bits;
        }
    }
}

#[inline(never)]
fn record(planes: &[[u64; STRIP]], at: usize, bit: u32) -> u64 {
    planes.iter().rfold(0, |record, strip| record << 1 | strip[at] >> bit & 1)
}

/// Mirrors a square of bits in its diagonal, by swapping ever smaller corner blocks.
#[inline(never)]
pub(crate) fn transposed(mut rows: [u64; 64]) -> [u64; 64] {
    let mut columns = u64::MAX;
    for size in [32, 16, 8, 4, 2, 1] {
        columns ^= columns << size;
        for block in rows.chunks_exact_mut(2 * size) {
            let (upper, lower) = block.split_at_mut(size);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> size ^ *lower) & columns;
                *upper ^= difference << size;
                *lower ^= difference;
            }
        }
    }
    rows
}

/// The places of a word's set bits, lowest first.
#[inline]
pub fn set_bits(mut word: u64) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let place = (word != 0).then_some(word.trailing_zeros())?;
        word &= word - 1;
        Some(place)
    })
}

/// A word with its lowest `count` bits set, for 0 to 64.
#[inline]
pub(crate) fn low_bits(count: u32) -> u64 {
    u64::MAX.checked_shr(64 - count).unwrap_or(0)
}
