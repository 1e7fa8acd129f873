//! Every entity's history, as a ring of planes that never shifts.
//!
//! The plane of a generation says which entities changed their life state in the Step that led to it. Keeping changes
//! rather than states makes travel cheap: a vacant location holds only zeroes, and so does an entity that has never
//! died or revived, so most travelers have nothing to carry.

use alloc::vec::Vec;

use super::MAX_RECORDS;
use crate::Grid;
use crate::planes::{STRIP, Tile, low_bits, set_bits, transposed};
use crate::storage::{OutOfMemory, copied, filled};

const RING: usize = MAX_RECORDS as usize;

#[derive(Debug)]
pub(super) struct Memory {
    /// Plane after plane, since a Step reads few of them.
    strips: Vec<Tile<1>>,
    /// The strips in a plane. It is odd, so that the planes do not compete for the same cache sets.
    pitch: usize,
    newest: usize,
}

impl Memory {
    pub fn new(grid: &Grid) -> Result<Self, OutOfMemory> {
        let pitch = grid.tiles() | 1;
        Ok(Self { strips: filled(Tile::EMPTY, pitch * RING)?, pitch, newest: 0 })
    }

    pub fn try_clone(&self) -> Result<Self, OutOfMemory> {
        Ok(Self { strips: copied(&self.strips)?, ..*self })
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.strips.copy_from_slice(&other.strips);
        self.newest = other.newest;
    }

    pub fn memory_bytes(&self) -> usize {
        size_of_val(self.strips.as_slice())
    }

    #[inline(always)]
    fn index(&self, back: usize, tile: usize) -> usize {
        (self.newest + back) % RING * self.pitch + tile
    }

    #[inline(always)]
    pub fn of_tile(&self, tile: usize) -> Past<'_> {
        Past { strips: &self.strips[tile..], pitch: self.pitch, newest: self.newest }
    }

    /// Writes the changes of the Step under way over the oldest ones, which no rule reads.
    #[inline(always)]
    pub fn record(&mut self, tile: usize, changes: &[u64; STRIP]) {
        let strip = self.index(RING - 1, tile);
        self.strips[strip].0[0] = *changes;
    }

    /// Makes the changes that were just recorded the newest.
    pub fn turn(&mut self) {
        self.newest = (self.newest + RING - 1) % RING;
    }

    fn word(&self, back: usize, word: usize) -> u64 {
        self.of_tile(word / STRIP).strip(back)[word % STRIP]
    }

    #[inline]
    fn word_mut(&mut self, back: usize, word: usize) -> &mut u64 {
        let strip = self.index(back, word / STRIP);
        &mut self.strips[strip].0[0][word % STRIP]
    }

    /// One location's changes, the newest in bit 0.
    pub fn changes(&self, word: usize, bit: u32) -> u64 {
        (0..RING).fold(0, |changes, back| changes | (self.word(back, word) >> bit & 1) << back)
    }

    /// The changes of each of a word's locations.
    pub fn all_changes(&self, word: usize) -> [u64; 64] {
        transposed(core::array::from_fn(|back| self.word(back, word)))
    }

    pub fn set_all_changes(&mut self, word: usize, changes: [u64; 64]) {
        for (back, bits) in transposed(changes).into_iter().enumerate() {
            *self.word_mut(back, word) = bits;
        }
    }

    pub fn forget(&mut self, word: usize, cells: u64) {
        (0..RING).for_each(|back| *self.word_mut(back, word) &= !cells);
    }

    /// Moves the changes of an entity of this `age`, the one just recorded included, to a vacant location. Returns
    /// whether there were any.
    #[inline(never)]
    pub fn carry(&mut self, from: usize, to: usize, age: u64) -> bool {
        let (start, span) = ((self.newest + RING - 1) % RING, age.min(RING as u64) as usize);
        let (tile, at, cell) = (from / 64 / STRIP, from / 64 % STRIP, 1 << (from % 64));
        // Each plane's bit is gathered in the cell's own place, and the word is turned to make room for the next.
        let mut found = 0u64;
        for planes in [start..RING.min(start + span), 0..(start + span).saturating_sub(RING)] {
            for strip in self.strips[planes.start * self.pitch..planes.end * self.pitch].chunks_exact(self.pitch) {
                found = (found | strip[tile].0[0][at] & cell).rotate_right(1);
            }
        }
        let changes = found.rotate_left((span + 64 - from % 64) as u32);
        let strips = self.strips.as_mut_slice();
        for back in set_bits(changes) {
            let plane = (start + back as usize) % RING * self.pitch;
            for index in [from, to] {
                strips[plane + index / 64 / STRIP].0[0][index / 64 % STRIP] ^= 1 << (index % 64);
            }
        }
        changes != 0
    }
}

/// One tile's changes. It holds copies, so that a loop over it need not read [`Memory`] again after each store.
#[derive(Clone, Copy)]
pub(super) struct Past<'a> {
    strips: &'a [Tile<1>],
    pitch: usize,
    newest: usize,
}

impl<'a> Past<'a> {
    #[inline(always)]
    pub fn strip(self, back: usize) -> &'a [u64; STRIP] {
        &self.strips[(self.newest + back) % RING * self.pitch].0[0]
    }
}

/// The `records` newest states of an entity, from its present state and its changes.
pub(super) fn history(alive: bool, changes: u64, records: u8) -> u64 {
    let running_xor = [1, 2, 4, 8, 16, 32].iter().fold(changes << 1 | u64::from(alive), |bits, by| bits ^ bits << by);
    running_xor & low_bits(records.into())
}

/// The changes between the records of a history.
pub(super) fn changes(history: u64, records: u8) -> u64 {
    (history ^ history >> 1) & low_bits(records.saturating_sub(1).into())
}
