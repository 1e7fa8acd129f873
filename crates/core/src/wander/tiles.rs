//! What is kept for each tile in use, apart from the halo planes.
//!
//! A Step reads all of a tile's planes, a few planes of its history, and hardly any identities. So the three are kept
//! apart, each in the order of the pool's slots, and memory is read in long runs.

use alloc::vec::Vec;

use super::history::Histories;
use super::layout::Tile;
use crate::bits::TILE_CELLS;
use crate::pool::Pool;
use crate::storage::{OutOfMemory, reserved};
use crate::tile_set::TileSet;

/// The packed identity of the entity in each cell of a tile. It is undefined where the location is vacant.
pub(super) type Origins = [u64; TILE_CELLS];

#[derive(Debug)]
pub(super) struct Tiles {
    /// Tiles are put in use only through the methods below, which give the other two parts as many slots.
    pub planes: Pool<Tile>,
    pub histories: Histories,
    pub origins: Vec<Origins>,
}

impl Tiles {
    pub fn new(count: usize) -> Result<Self, OutOfMemory> {
        let planes = Pool::new(count, &Tile::EMPTY)?;
        let mut tiles = Self { planes, histories: Histories::new(count + 1)?, origins: reserved(count + 1)? };
        tiles.add_slots();
        Ok(tiles)
    }

    pub fn memory_bytes(&self) -> usize {
        self.planes.memory_bytes() + self.histories.memory_bytes() + self.origins.capacity() * size_of::<Origins>()
    }

    #[inline(always)]
    pub fn in_use(&self) -> &TileSet {
        self.planes.in_use()
    }

    #[inline(always)]
    pub fn slot(&self, tile: usize) -> usize {
        self.planes.slot(tile)
    }

    /// Puts a tile in use, and returns its slot.
    #[inline(always)]
    pub fn insert(&mut self, tile: usize) -> usize {
        if !self.in_use().contains(tile) {
            self.planes.insert(tile);
            self.add_slots();
        }
        self.slot(tile)
    }

    pub fn insert_all(&mut self) {
        self.planes.insert_all();
        self.add_slots();
    }

    /// As [`Pool::use_only`]. The tiles that go out of use must be vacant, so that their slots hold no history.
    pub fn use_only(&mut self, tiles: &mut TileSet) {
        self.planes.use_only(tiles);
        self.add_slots();
    }

    /// Takes every tile out of use. Knowing how many `tiles` will be put in use next spares moving their histories.
    pub fn clear(&mut self, tiles: usize) {
        self.planes.clear();
        self.histories.clear();
        self.histories.grow(tiles + 1);
    }

    #[inline(never)]
    fn add_slots(&mut self) {
        if self.origins.len() < self.planes.slots() {
            self.origins.resize(self.planes.slots(), [0; TILE_CELLS]);
        }
        self.histories.grow(self.planes.slots());
    }
}
