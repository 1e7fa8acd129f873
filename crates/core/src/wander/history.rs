//! Every entity's history, as a ring of planes that never shifts.
//!
//! The plane of a generation says which entities changed their life state in the Step that led to it. Keeping changes
//! rather than states makes travel cheap: a vacant location holds only zeroes, and so does an entity that has never
//! died or revived, so most travelers have nothing to carry.

use alloc::vec::Vec;

use super::entity::MAX_RECORDS;
use crate::bits::{STRIP, Strip, low_bits, set_bits, transposed};
use crate::grid::Grid;
use crate::lanes::Word;
use crate::planes::Tile;
use crate::storage::{OutOfMemory, filled};

/// The number of planes in the ring.
const RING: usize = MAX_RECORDS as usize;

pub(super) type TileHistory = [Strip; RING];

pub(super) const NO_CHANGES: TileHistory = [[0; STRIP]; RING];

/// The ring. Its methods name a plane by `back`: how many Steps before the newest it is.
#[derive(Debug)]
pub(super) struct Histories {
    /// These are stored plane after plane, not tile after tile, since a Step reads only a few planes.
    strips: Vec<Tile<1>>,
    /// The number of strips from one plane to the next. It is odd, so that the planes do not compete for the same cache sets.
    pitch: usize,
    /// The place of the newest plane in the ring.
    newest: usize,
}

impl Histories {
    pub fn new(grid: &Grid) -> Result<Self, OutOfMemory> {
        let pitch = grid.tiles() | 1;
        Ok(Self { strips: filled(Tile::EMPTY, pitch * RING)?, pitch, newest: 0 })
    }

    pub fn memory_bytes(&self) -> usize {
        size_of_val(self.strips.as_slice())
    }

    #[inline(always)]
    fn index(&self, back: usize, tile: usize) -> usize {
        (self.newest + back) % RING * self.pitch + tile
    }

    #[inline(always)]
    pub fn of_tile(&self, tile: usize) -> TileChanges<'_> {
        TileChanges { strips: &self.strips[tile..], pitch: self.pitch, newest: self.newest }
    }

    /// Writes the changes of the Step under way over the oldest ones, which no rule reads.
    #[inline(always)]
    pub fn record(&mut self, tile: usize, changes: &Strip) {
        let strip = self.index(RING - 1, tile);
        self.strips[strip].0[0] = *changes;
    }

    /// Turns the ring by some Steps, which may be negative. After one, the changes just recorded are the newest.
    pub fn turn(&mut self, steps: i64) {
        self.newest = self.newest.wrapping_sub(steps as usize) % RING;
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

    /// Gives each of a word's `cells` its entry of `changes`.
    pub fn set_changes(&mut self, word: usize, cells: u64, changes: &[u64; 64]) {
        for (back, bits) in transposed(*changes).into_iter().enumerate() {
            let target = self.word_mut(back, word);
            *target = cells.pick(bits, *target);
        }
    }

    /// A copy of a tile's changes, newest first.
    pub fn get_tile(&self, tile: usize) -> TileHistory {
        core::array::from_fn(|back| *self.of_tile(tile).strip(back))
    }

    #[inline(never)]
    pub fn set_tile(&mut self, tile: usize, changes: &TileHistory) {
        for (back, strip) in changes.iter().enumerate() {
            let index = self.index(back, tile);
            self.strips[index].0[0] = *strip;
        }
    }

    /// Clears the changes of a word's `cells`.
    pub fn forget(&mut self, word: usize, cells: u64) {
        (0..RING).for_each(|back| *self.word_mut(back, word) &= !cells);
    }

    /// Moves an entity's changes, the one just recorded included, from one bit index to another that is vacant. The
    /// entity is no older than `age`. Returns whether it had any changes.
    #[inline(never)]
    pub fn carry(&mut self, from: usize, to: usize, age: u64) -> bool {
        let (start, span) = ((self.newest + RING - 1) % RING, age.min(RING as u64) as usize);
        let (tile, at, cell) = (from / 64 / STRIP, from / 64 % STRIP, 1 << (from % 64));
        // Each plane's bit is gathered in the cell's own place, and the word is rotated to make room for the next.
        let mut found = 0u64;
        let (strips, pitch) = (self.strips.as_mut_slice(), self.pitch);
        for back in 0..span {
            found = (found | strips[(start + back) % RING * pitch + tile].0[0][at] & cell).rotate_right(1);
        }
        let changes = found.rotate_left((span + 64 - from % 64) as u32);
        for back in set_bits(changes) {
            let plane = (start + back as usize) % RING * pitch;
            for index in [from, to] {
                strips[plane + index / 64 / STRIP].0[0][index / 64 % STRIP] ^= 1 << (index % 64);
            }
        }
        changes != 0
    }
}

/// One tile's changes. It holds copies, so that a loop over it need not read [`Histories`] again after each store.
#[derive(Clone, Copy)]
pub(super) struct TileChanges<'a> {
    strips: &'a [Tile<1>],
    pitch: usize,
    newest: usize,
}

impl<'a> TileChanges<'a> {
    /// Stands in for a tile that has none.
    pub const NONE: Self = Self { strips: &[Tile::EMPTY], pitch: 0, newest: 0 };

    #[inline(always)]
    pub fn strip(self, back: usize) -> &'a Strip {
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
