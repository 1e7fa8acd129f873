//! Taking Steps: over the awake tiles while they are few, and over the whole field otherwise.

use core::ops::Range;

use fearless_simd::{Simd, dispatch};

use super::cell::{Cell, MAX_DEPTH};
use super::engine::Rewind;
use super::kernel::{Kernel, Turn};
use super::layout::{EVENT, Tile, same_memory};
use super::tiles::Rest;
use super::wavefront::{CACHED_TILES, Wavefront};
use crate::bits::{Strip, difference, is_empty};
use crate::grid::Grid;
use crate::halo_plane::HaloPlane;
use crate::lanes::{Vector, widest};

/// How many Steps sweep a busy field before it is looked at again.
const SWEEPS: u64 = 64;
/// One tile in this many is tested, to estimate whether a busy field has calmed down. It is a prime, so that the sample
/// does not follow a column.
const SAMPLE_SPACING: usize = 17;

impl Rewind {
    pub(super) fn take_steps(&mut self, steps: u64) {
        dispatch!(widest(), simd => {
            let mut kernel = Kernel::new(Vector(simd), &self.rules);
            self.run(&mut kernel, steps);
        });
    }

    #[inline(never)]
    fn run<S: Simd>(&mut self, kernel: &mut Kernel<S>, mut remaining: u64) {
        while remaining > 0 {
            if self.sweeps_left == 0 {
                self.let_tiles_rest(kernel, remaining.min(2) as u8);
            }
            let steps = remaining.min(if self.sweeps_left == 0 { 2 } else { Wavefront::new(&self.grid).depth() });
            remaining -= steps;
            if self.sweeps_left == 0 {
                self.step_awake_tiles(kernel, steps, remaining == 0);
            } else {
                self.sweep(kernel, steps, remaining == 0);
            }
            if steps % 2 == 1 {
                core::mem::swap(&mut self.alive, &mut self.spare);
            }
        }
    }

    /// Before `steps` Steps, puts to rest the tiles that are due and can rest. If most tiles are still awake after
    /// that, it starts a series of sweeps.
    #[inline(always)]
    fn let_tiles_rest<S: Simd>(&mut self, kernel: &mut Kernel<S>, steps: u8) {
        let Self { grid, alive, spare, tiles, .. } = self;
        let can_be_untouched = self.rules.keeps_empty_ground_empty() && self.generation + 1 >= MAX_DEPTH.into();
        let mut test = RestTest { kernel, grid, alive, spare, can_be_untouched };
        let count = tiles.count();
        // Keeping track adds a third to the cost of a tile. On a large field it also loses the sweep's use of the cache.
        let is_busy = |awake: usize| if count <= CACHED_TILES { awake * 4 > count * 3 } else { awake * 2 > count };

        let mut countdown = Some(steps);
        if is_busy(tiles.awake().len()) {
            // Testing a tile costs several Steps, so all of them are tested only if most of a sample can rest.
            let first = (self.generation / SWEEPS) as usize % SAMPLE_SPACING.min(count);
            let sample = (first..count).step_by(SAMPLE_SPACING);
            let resting = sample.clone().filter(|&tile| test.apply(tile, &mut tiles.get(tile).clone()).is_some());
            countdown = (resting.count() * 2 > sample.len()).then_some(u8::MAX);
        }
        if let Some(steps) = countdown {
            tiles.count_down(steps, |number, tile| test.apply(number, tile));
        }
        if is_busy(tiles.awake().len()) {
            tiles.wake_all();
            self.sweeps_left = SWEEPS;
        }
    }

    /// Takes one Step or a pair. `last` says that no more follow in this call.
    #[inline(always)]
    fn step_awake_tiles<S: Simd>(&mut self, kernel: &mut Kernel<S>, steps: u64, last: bool) {
        if steps == 1 {
            self.tiles.wake_blinking();
        }
        // A tile that the first Step wakes must take the second, so it joins the list and takes the first as well.
        // One that the second Step wakes has rested through the whole pair, and waits for the next.
        self.step_listed(kernel, Turn { second: false, last: steps == 1 }, usize::MAX);
        self.advance_generation(steps);
        if steps == 2 {
            self.step_listed(kernel, Turn { second: true, last }, self.tiles.awake().len());
        }
    }

    /// Takes one Step on the first `limit` awake tiles.
    #[inline(never)]
    fn step_listed<S: Simd>(&mut self, kernel: &mut Kernel<S>, turn: Turn, limit: usize) {
        let Self { grid, tiles, alive, spare, .. } = self;
        let (frozen, next) = if turn.second { (spare, alive) } else { (alive, spare) };
        kernel.lanes().with_instruction_set(
            #[inline(always)]
            || {
                for place in 0..limit {
                    let Some(tile) = tiles.awake().get(place).map(|&tile| tile as usize) else { break };
                    let alive = kernel.step(turn, &frozen.surroundings(grid, tile), tiles.get_mut(tile));
                    tiles.write_alive(grid, next, tile, &alive);
                }
            },
        );
    }

    /// Takes up to [`Wavefront::depth`] Steps on every tile. `last` says that no more follow in this call.
    #[inline(always)]
    fn sweep<S: Simd>(&mut self, kernel: &mut Kernel<S>, steps: u64, last: bool) {
        Wavefront::new(&self.grid).each(steps as usize, |step, band| {
            self.step_band(kernel, Turn { second: step % 2 == 1, last: last && step as u64 + 1 == steps }, band);
        });
        self.sweeps_left = self.sweeps_left.saturating_sub(steps);
        self.advance_generation(steps);
    }

    #[inline(never)]
    fn step_band<S: Simd>(&mut self, kernel: &mut Kernel<S>, turn: Turn, band: Range<usize>) {
        let Self { grid, tiles, alive, spare, .. } = self;
        let (frozen, next) = if turn.second { (spare, alive) } else { (alive, spare) };
        kernel.lanes().with_instruction_set(
            #[inline(always)]
            || {
                for tile in band {
                    let alive = kernel.step(turn, &frozen.surroundings(grid, tile), tiles.get_mut(tile));
                    next.write(grid, tile, &alive);
                }
            },
        );
    }

    fn advance_generation(&mut self, steps: u64) {
        let before = Cell::untouched(self.generation);
        self.generation += steps;
        if Cell::untouched(self.generation) != before {
            self.tiles.set_ground(self.generation);
        }
    }
}

/// Finds out whether a tile can rest, by stepping a copy of it twice against the two pictures as they are.
struct RestTest<'a, S: Simd> {
    kernel: &'a mut Kernel<S>,
    grid: &'a Grid,
    alive: &'a HaloPlane,
    spare: &'a HaloPlane,
    /// Whether the ground has full histories, and stays as it is under the rules.
    can_be_untouched: bool,
}

impl<S: Simd> RestTest<'_, S> {
    /// A tile that can rest is also given the events that it will show after every pair of Steps from now on.
    #[inline(never)]
    fn apply(&mut self, number: usize, tile: &mut Tile) -> Option<Rest> {
        let (inside, mut copy) = (self.grid.inside_strip(number), *tile);
        let is_on =
            |plane: &HaloPlane, cells: &Strip| is_empty(&difference(plane.strip(self.grid, number), cells, inside));
        let [now, next] = [self.alive, self.spare].map(|plane| plane.surroundings(self.grid, number));

        let between = self.kernel.step(Turn::ALONE, &now, &mut copy);
        if !is_on(self.spare, &between) {
            return None;
        }
        let is_still = is_on(self.alive, &between) && same_memory(&copy, tile, inside);
        let after = self.kernel.step(Turn::ALONE, &next, &mut copy);
        if !is_on(self.alive, &after) || !same_memory(&copy, tile, inside) {
            return None;
        }

        tile.0[EVENT..].copy_from_slice(&copy.0[EVENT..]);
        Some(if !is_still {
            Rest::Blinking
        } else if self.can_be_untouched && now.is_empty() && next.is_empty() {
            Rest::Untouched
        } else {
            Rest::Still
        })
    }
}
