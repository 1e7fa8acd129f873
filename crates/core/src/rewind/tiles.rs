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
//! The first three hold only while both boards stay as they are next to the tile. So every change to a board goes
//! through [`Tiles::write_alive`], which wakes the tiles that can see it.
//!
//! An untouched tile's own planes are out of date. One shared tile, the *ground*, stands in for all of them, so that
//! empty ground costs nothing even while its histories still deepen. All other tiles are *in use*.

use alloc::vec::Vec;

use super::cell::Cell;
use super::layout::{PLANES, SCRATCH, Tile, pack};
use crate::bits::{STRIP, Strip, difference, has_bit, is_empty};
use crate::board::Board;
use crate::grid::Grid;
use crate::lanes::{Lanes, Scalar};
use crate::planes::Planes;
use crate::storage::{OutOfMemory, filled, reserved};
use crate::tile_set::TileSet;

/// How many Steps a tile stays awake before it is tested for rest. The last change to a board comes two Steps after a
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
    /// Every tile of the field, and then the ground.
    planes: Planes<PLANES>,
    in_use: TileSet,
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
            planes: Planes::new(count + 1)?,
            in_use: TileSet::new(count)?,
            blinking: TileSet::new(count)?,
            awake: reserved(count)?,
            countdowns: filled(0, count)?,
        })
    }

    pub fn memory_bytes(&self) -> usize {
        self.planes.memory_bytes() + self.count() * (size_of::<u32>() + size_of::<u8>())
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.countdowns.len()
    }

    pub fn in_use(&self) -> &TileSet {
        &self.in_use
    }

    #[inline(always)]
    pub fn awake(&self) -> &[u32] {
        &self.awake
    }

    #[inline(always)]
    pub fn get(&self, tile: usize) -> &Tile {
        &self.planes.tiles[if self.in_use.contains(tile) { tile } else { self.count() }]
    }

    /// The planes of every tile. Only those of awake tiles may be changed.
    #[inline(always)]
    pub fn planes_mut(&mut self) -> &mut [Tile] {
        &mut self.planes.tiles
    }

    /// Gives untouched tiles the state that they have at a generation.
    #[inline(never)]
    pub fn set_ground(&mut self, generation: u64) {
        let (record, ground) = (pack(Cell::untouched(generation)), self.count());
        for (plane, strip) in (0..SCRATCH as u32).zip(&mut self.planes.tiles[ground].0) {
            *strip = [Scalar.splat(has_bit(record, plane)); STRIP];
        }
    }

    /// Makes every tile untouched.
    pub fn clear(&mut self) {
        self.in_use.clear();
        self.blinking.clear();
        self.awake.clear();
        self.countdowns.fill(0);
    }

    /// Writes a tile's living cells to one of the two boards, and wakes every tile that can see a change.
    #[inline(always)]
    pub fn write_alive(&mut self, grid: &Grid, board: &mut Board, tile: usize, alive: &Strip) {
        let changed = difference(board.strip(tile), alive, grid.inside_strip(tile));
        if !is_empty(&changed) {
            self.toggle(grid, board, tile, &changed);
        }
    }

    #[inline(never)]
    fn toggle(&mut self, grid: &Grid, board: &mut Board, tile: usize, changed: &Strip) {
        let strip = &mut board.strips_mut()[tile];
        *strip = core::array::from_fn(|at| strip[at] ^ changed[at]);
        if !is_empty(&grid.on_seam(tile, changed)) {
            board.refresh_halo_of(grid, tile..tile + 1);
        }
        grid.each_tile_near(tile, changed, |near| self.wake(near));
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
        if !self.in_use.contains(tile) {
            self.in_use.insert(tile);
            self.planes.tiles.copy_within(self.countdowns.len().., tile);
        }
    }

    #[inline(never)]
    pub fn wake_all(&mut self) {
        if self.awake.len() < self.count() {
            (0..self.count()).for_each(|tile| self.wake(tile));
        }
    }

    pub fn wake_in_use(&mut self) {
        self.wake_members(|tiles| &tiles.in_use);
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
            } else if let Some(rest) = test(tile, &mut self.planes.tiles[tile]) {
                *countdown = 0;
                self.awake.swap_remove(place);
                match rest {
                    Rest::Untouched => self.in_use.remove(tile),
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
