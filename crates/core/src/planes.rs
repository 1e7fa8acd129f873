//! The planes that only a cell's own rule reads. They are stored tile by tile, so that a kernel finds all that it needs
//! side by side.

use alloc::vec::Vec;

use crate::bits::{STRIP, Strip, transposed};
use crate::lanes::{Lanes, Word};
use crate::storage::{OutOfMemory, filled};

/// The same 512 cells in each of `N` planes. Its methods take `at`, the place of a word in each strip.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Tile<const N: usize>(pub [Strip; N]);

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

    /// Loads `BITS` planes from `first` on, which together hold a number for each cell, lowest bit first.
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

/// `N` planes of a whole field.
#[derive(Debug)]
pub(crate) struct Planes<const N: usize> {
    pub tiles: Vec<Tile<N>>,
}

impl<const N: usize> Planes<N> {
    pub fn new(tiles: usize) -> Result<Self, OutOfMemory> {
        Ok(Self { tiles: filled(Tile::EMPTY, tiles)? })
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
}

/// One cell's record: its bit from each of up to 64 planes, with the first plane lowest.
#[inline(never)]
pub(crate) fn record(planes: &[Strip], at: usize, bit: u32) -> u64 {
    planes.iter().rfold(0, |record, strip| record << 1 | strip[at] >> bit & 1)
}

/// The records of all 64 cells of a word.
#[inline(never)]
pub(crate) fn records(planes: &[Strip], at: usize) -> [u64; 64] {
    let mut words = [0; 64];
    for (word, strip) in words.iter_mut().zip(planes) {
        *word = strip[at];
    }
    transposed(words)
}

/// Gives each of a word's `cells` its entry of `records`.
#[inline(never)]
pub(crate) fn set_records(planes: &mut [Strip], at: usize, cells: u64, records: &[u64; 64]) {
    for (strip, bits) in planes.iter_mut().zip(transposed(*records)) {
        strip[at] = cells.pick(bits, strip[at]);
    }
}
