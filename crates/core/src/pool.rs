//! The tiles that are in use. They come into being when they are first needed, so an empty field takes no memory.
//!
//! ```text
//! tile        0  1  2  3  4  5
//! its slot    0  2  0  0  1  0
//!
//! slots       │ 0: the blank │ 1: tile 4 │ 2: tile 1 │ reserved, and never touched ...
//! ```
//!
//! Room for every tile is reserved at the start, so that a Step cannot run out of memory. The system gives real memory
//! only to the part that is written.

use alloc::vec::Vec;

use crate::bits::{TILE_CELLS, TILE_WIDTH};
use crate::storage::{OutOfMemory, reserved, zeroed};
use crate::tile_set::TileSet;

/// A `T` for each tile in use, and one more, the *blank*, which stands in for all the others.
#[derive(Debug)]
pub(crate) struct Pool<T> {
    in_use: TileSet,
    slot_of_tile: Vec<u16>,
    slots: Vec<T>,
    free_slots: Vec<u16>,
}

const BLANK: u16 = 0;

/// Where a cell is kept: its tile's slot, and its number within the tile.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot(u32);

impl Spot {
    #[inline(always)]
    pub fn new(slot: u16, cell: usize) -> Self {
        Self(u32::from(slot) * TILE_CELLS as u32 + cell as u32)
    }

    #[inline(always)]
    pub fn slot(self) -> usize {
        self.0 as usize / TILE_CELLS
    }

    #[inline(always)]
    pub fn cell(self) -> usize {
        self.0 as usize % TILE_CELLS
    }

    #[inline(always)]
    pub fn row(self) -> usize {
        self.cell() / TILE_WIDTH
    }

    /// Its byte in a strip.
    #[inline(always)]
    pub fn byte(self) -> usize {
        self.cell() / 8
    }

    /// A line with only this cell set.
    #[inline(always)]
    pub fn bit(self) -> u32 {
        1 << (self.cell() % TILE_WIDTH)
    }
}

impl<T: Copy> Pool<T> {
    pub fn new(tiles: usize, blank: &T) -> Result<Self, OutOfMemory> {
        let mut slots = reserved(tiles + 1)?;
        slots.extend_from_slice(core::slice::from_ref(blank));
        Ok(Self { in_use: TileSet::new(tiles)?, slot_of_tile: zeroed(tiles)?, slots, free_slots: reserved(tiles)? })
    }

    /// The memory that it has reserved, in bytes.
    pub fn memory_bytes(&self) -> usize {
        self.slots.capacity() * (size_of::<T>() + 2 * size_of::<u16>())
    }

    #[inline(always)]
    pub fn in_use(&self) -> &TileSet {
        &self.in_use
    }

    #[inline(always)]
    pub fn slot(&self, tile: usize) -> usize {
        self.slot_of_tile[tile].into()
    }

    /// The number of slots that have been filled so far.
    #[inline(always)]
    pub fn slots(&self) -> usize {
        self.slots.len()
    }

    #[inline(always)]
    pub fn get(&self, tile: usize) -> &T {
        &self.slots[self.slot(tile)]
    }

    /// A tile that must be in use.
    #[inline(always)]
    pub fn get_mut(&mut self, tile: usize) -> &mut T {
        debug_assert!(self.in_use.contains(tile));
        &mut self.slots[usize::from(self.slot_of_tile[tile])]
    }

    pub fn blank_mut(&mut self) -> &mut T {
        &mut self.slots[usize::from(BLANK)]
    }

    /// The slot of each tile, and what the slots hold: for loops that go back and forth between tiles in use.
    #[inline(always)]
    pub fn by_slot(&mut self) -> (&[u16], &mut [T]) {
        (&self.slot_of_tile, &mut self.slots)
    }

    /// Puts a tile in use, as a copy of the blank, unless it is in use already.
    #[inline(always)]
    pub fn insert(&mut self, tile: usize) {
        if self.slot_of_tile[tile] == BLANK {
            self.fill_slot(tile);
        }
    }

    #[inline(never)]
    fn fill_slot(&mut self, tile: usize) {
        self.in_use.insert(tile);
        self.slot_of_tile[tile] = if let Some(slot) = self.free_slots.pop() {
            self.slots.copy_within(..1, slot.into());
            slot
        } else {
            self.slots.extend_from_within(..1);
            (self.slots.len() - 1) as u16
        };
    }

    /// Puts every tile in use.
    #[inline(never)]
    pub fn insert_all(&mut self) {
        if !self.in_use.is_full() {
            (0..self.slot_of_tile.len()).for_each(|tile| self.insert(tile));
        }
    }

    /// Puts just these tiles in use. `tiles` is left with those that were in use before.
    #[inline(never)]
    pub fn use_only(&mut self, tiles: &mut TileSet) {
        core::mem::swap(&mut self.in_use, tiles);
        for tile in tiles.iter().filter(|&tile| !self.in_use.contains(tile)) {
            self.free_slots.push(core::mem::replace(&mut self.slot_of_tile[tile], BLANK));
        }
        let mut rest = 0..self.slot_of_tile.len();
        while let Some(run) = self.in_use.take_run(&mut rest) {
            run.for_each(|tile| self.insert(tile));
        }
    }

    /// Takes a tile out of use, and forgets what it held.
    pub fn remove(&mut self, tile: usize) {
        self.in_use.remove(tile);
        self.free_slots.push(core::mem::replace(&mut self.slot_of_tile[tile], BLANK));
    }

    /// Takes every tile out of use.
    pub fn clear(&mut self) {
        self.in_use.runs().for_each(|run| self.slot_of_tile[run].fill(BLANK));
        self.in_use.clear();
        self.slots.truncate(1);
        self.free_slots.clear();
    }
}
