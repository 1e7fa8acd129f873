//! The tiles of a field, and which of them a Step can skip.
//!
//! A tile is in one of four conditions:
//!
//! | Condition | Meaning | A Step |
//! | --- | --- | --- |
//! | untouched | Its cells and their neighbors are dead, and all have the history of empty ground. | skips it |
//! | still | A Step would leave it as it is. | skips it |
//! | blinking | Two Steps would leave it as it is. | skips it if the Step is one of a pair |
//! | awake | Anything else. | steps it |
//!
//! The first three hold only while both halo planes stay as they are next to the tile. So every change to one goes
//! through [`Tiles::write_alive`], which wakes the tiles that can see it.
//!
//! An untouched tile has no planes of its own. One shared tile, the *ground*, stands in for all of them, so that
//! empty ground costs nothing even while its histories still deepen. All other tiles are *in use*.

use alloc::vec::Vec;

use super::cell::Cell;
use super::layout::{SCRATCH, Tile, pack};
use crate::bits::{Strip, TILE_HEIGHT, difference, has_bit, is_empty};
use crate::grid::{Grid, Line};
use crate::halo_plane::HaloPlane;
use crate::lanes::{Bits, Lanes, Scalar};
use crate::pool::Pool;
use crate::storage::{OutOfMemory, reserved, zeroed};
use crate::tile_set::TileSet;

/// How many Steps a tile stays awake before it is tested for rest. The last change to a picture comes two Steps after a
/// cell's last change of state, and 30 Steps later that change has left the cell's history.
const STEPS_BEFORE_TEST: u8 = 30;

/// The ways in which a tile can rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rest {
    Untouched,
    Still,
    Blinking,
}

#[derive(Debug)]
pub(super) struct Tiles {
    /// The tiles in use. Its blank is the ground.
    pool: Pool<Tile>,
    /// The blinking tiles, and perhaps some that have been woken since.
    blinking: TileSet,
    /// The awake tiles, in no order.
    awake: Vec<u32>,
    /// For each tile, the Steps until it is tested for rest. It is 0 unless the tile is awake.
    countdowns: Vec<u8>,
}

impl Tiles {
    /// Untouched tiles at generation 0.
    pub fn new(count: usize) -> Result<Self, OutOfMemory> {
        Ok(Self {
            pool: Pool::new(count, &Tile::EMPTY)?,
            blinking: TileSet::new(count)?,
            awake: reserved(count)?,
            countdowns: zeroed(count)?,
        })
    }

    pub fn memory_bytes(&self) -> usize {
        self.pool.memory_bytes() + self.count() * (size_of::<u32>() + size_of::<u8>())
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.countdowns.len()
    }

    pub fn in_use(&self) -> &TileSet {
        self.pool.in_use()
    }

    #[inline(always)]
    pub fn awake(&self) -> &[u32] {
        &self.awake
    }

    #[inline(always)]
    pub fn get(&self, tile: usize) -> &Tile {
        self.pool.get(tile)
    }

    /// The planes of a tile that is awake.
    #[inline(always)]
    pub fn get_mut(&mut self, tile: usize) -> &mut Tile {
        self.pool.get_mut(tile)
    }

    /// Gives untouched tiles the state that they have at a generation.
    #[inline(never)]
    pub fn set_ground(&mut self, generation: u64) {
        let record = pack(Cell::untouched(generation));
        for (plane, strip) in (0..SCRATCH as u32).zip(&mut self.pool.blank_mut().0) {
            *strip = [Scalar.splat(has_bit(record, plane)); TILE_HEIGHT];
        }
    }

    /// Makes every tile untouched.
    pub fn clear(&mut self) {
        self.pool.clear();
        self.blinking.clear();
        self.awake.drain(..).for_each(|tile| self.countdowns[tile as usize] = 0);
    }

    /// Writes a tile's living cells to one of the two halo planes, and wakes every tile that can see a change.
    #[inline(always)]
    pub fn write_alive(&mut self, grid: &Grid, plane: &mut HaloPlane, tile: usize, alive: &Strip) {
        let changed = difference(plane.strip(grid, tile), alive, grid.inside_strip(tile));
        if !is_empty(&changed) {
            plane.write(grid, tile, alive);
            self.wake_around(grid, tile, &changed);
        }
    }

    /// Like [`Self::write_alive`], for some `cells` of one line.
    #[inline(never)]
    pub fn write_line(&mut self, grid: &Grid, plane: &mut HaloPlane, line: Line, cells: u32, bits: u32) {
        let mut alive = *plane.strip(grid, line.tile);
        alive[line.row] = cells.pick(bits, alive[line.row]);
        self.write_alive(grid, plane, line.tile, &alive);
    }

    /// Wakes every tile that holds one of a tile's `cells`, or a neighbor of one.
    #[inline(always)]
    pub fn wake_around(&mut self, grid: &Grid, tile: usize, cells: &Strip) {
        if !is_empty(cells) {
            self.wake(tile);
            grid.each_tile_beside(tile, cells, |beside| self.wake(beside));
        }
    }

    /// Wakes a tile, and returns the planes of its cells' records.
    #[inline(always)]
    pub fn planes_to_edit(&mut self, tile: usize) -> &mut [Strip] {
        self.wake(tile);
        &mut self.get_mut(tile).0[..SCRATCH]
    }

    /// Makes a tile awake, and starts its countdown again.
    #[inline(always)]
    pub fn wake(&mut self, tile: usize) {
        if core::mem::replace(&mut self.countdowns[tile], STEPS_BEFORE_TEST) == 0 {
            self.add_awake(tile);
        }
    }

    #[inline(never)]
    fn add_awake(&mut self, tile: usize) {
        self.awake.push(tile as u32);
        self.pool.insert(tile);
    }

    #[inline(never)]
    pub fn wake_all(&mut self) {
        if self.awake.len() < self.count() {
            (0..self.count()).for_each(|tile| self.wake(tile));
        }
    }

    pub fn wake_in_use(&mut self) {
        self.wake_members(Self::in_use);
    }

    pub fn wake_blinking(&mut self) {
        self.wake_members(|tiles| &tiles.blinking);
        self.blinking.clear();
    }

    #[inline(never)]
    fn wake_members(&mut self, set: fn(&Self) -> &TileSet) {
        let mut rest = 0..self.count();
        while let Some(run) = set(self).take_run(&mut rest) {
            run.for_each(|tile| self.wake(tile));
        }
    }

    /// Counts `steps` off the countdown of every awake tile, and puts each whose time has come to the `test`. The test
    /// may change the tile's planes, and says whether it can rest.
    #[inline(always)]
    pub fn count_down(&mut self, steps: u8, mut test: impl FnMut(usize, &mut Tile) -> Option<Rest>) {
        let mut place = 0;
        while let Some(&tile) = self.awake.get(place) {
            let (tile, countdown) = (tile as usize, &mut self.countdowns[tile as usize]);
            if *countdown > steps {
                *countdown -= steps;
            } else if let Some(rest) = test(tile, self.pool.get_mut(tile)) {
                *countdown = 0;
                self.awake.swap_remove(place);
                match rest {
                    Rest::Untouched => self.pool.remove(tile),
                    Rest::Still => {}
                    Rest::Blinking => self.blinking.insert(tile),
                }
                continue;
            } else {
                *countdown = STEPS_BEFORE_TEST;
            }
            place += 1;
        }
    }
}
