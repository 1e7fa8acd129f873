//! Taking Steps, and finding the tiles that they can skip.

use core::ops::Range;

use fearless_simd::{dispatch, prelude::*};

use super::clocks::Clocks;
use super::decide::{Decider, Frozen, note};
use super::engine::{Pending, Wander, each_tile_near_entities};
use super::layout::{BORN, CONTESTED};
use super::wavefront::{self, Visit, Wavefront};
use crate::bits::is_empty;
use crate::lanes::{Vector, widest};

/// While the whole field is in use, this many Steps pass between searches for tiles that can rest.
const STEPS_BETWEEN_SEARCHES: u64 = 32;

impl Wander {
    // Inlined into a crate that is built for size, it would copy each strip with a slow call.
    #[inline(never)]
    pub(super) fn take_steps(&mut self, steps: u64) {
        if Clocks::new(&self.rules) != self.clocks {
            let mut rest = 0..self.grid.tiles();
            while let Some(run) = self.tiles.in_use().take_run(&mut rest) {
                run.for_each(|tile| *self.tiles.planes.get_mut(tile) = self.tile_with_current_clocks(tile));
            }
            self.clocks = Clocks::new(&self.rules);
        }
        self.latches_are_off = false;

        let (mut pending, end) = (core::mem::take(&mut self.pending), self.generation + steps);
        pending.resize_with(wavefront::DEPTH, Pending::default);
        dispatch!(widest(), simd => {
            let mut decider = Decider::new(Vector(simd), &self.rules);
            while self.generation < end {
                self.go_around(Vector(simd), &mut decider, &mut pending, end - self.generation);
            }
        });
        self.pending = pending;
    }

    /// Goes around the field once, and takes at least one and at most `steps` Steps.
    #[inline(always)]
    fn go_around<S: Simd>(&mut self, lanes: Vector<S>, decider: &mut Decider<S>, pending: &mut [Pending], steps: u64) {
        if self.rules.life.birth.contains(0) {
            self.tiles.insert_all();
        }
        let (start, tiles_in_use) = (self.generation, self.tiles.in_use().len());
        let wavefront = Wavefront::new(&self.grid, tiles_in_use, steps);

        // While a Step is under way, the generation and the halo planes are already its own. The ring turns at its end.
        self.generation += 1;
        core::mem::swap(&mut self.alive, &mut self.spare);
        wavefront.each(
            #[inline(always)]
            |Visit { step, decide, settle }| {
                self.switch_to_step(start + 1 + step as u64);
                let pending = &mut pending[step];
                for mut tiles in wavefront::wrapped(&self.grid, decide).map(|rows| self.grid.tiles_of(&rows)) {
                    while let Some(run) = self.tiles.in_use().take_run(&mut tiles) {
                        self.decide(decider, pending, run);
                    }
                }
                self.settle(lanes, pending, settle);
            },
        );
        self.switch_to_step(start + wavefront.steps as u64);
        self.tiles.histories.turn(1);

        let search_is_due = start / STEPS_BETWEEN_SEARCHES != self.generation / STEPS_BETWEEN_SEARCHES;
        if tiles_in_use < self.grid.tiles() || search_is_due && !self.is_crowded(self.tiles_with_entities()) {
            self.find_tiles_in_use();
        }
    }

    /// Changes over from one Step under way to another, which leads to `generation`.
    fn switch_to_step(&mut self, generation: u64) {
        let later_by = generation as i64 - self.generation as i64;
        self.generation = generation;
        self.tiles.histories.turn(later_by);
        if later_by % 2 != 0 {
            core::mem::swap(&mut self.alive, &mut self.spare);
        }
    }

    #[inline(always)]
    fn decide<S: Simd>(&mut self, decider: &mut Decider<S>, pending: &mut Pending, tiles: Range<usize>) {
        pending.claims.lines.make_room(tiles.len());
        pending.births.make_room(tiles.len());
        let age_tests = &self.clocks.age_tests(self.generation);
        let Self { grid, rules, spare: alive, occupied, .. } = self;
        let frozen = Frozen { grid, rules, age_tests, alive, occupied };
        for number in tiles {
            let (slot, tile) = (self.tiles.slot(number), self.tiles.planes.get_mut(number));
            decider.decide(&frozen, number, self.tiles.histories.of(slot), tile);
            self.alive.store(grid, number, &decider.notes.0[note::ALIVE]);
            self.tiles.histories.record(slot, &decider.notes.0[note::CHANGED]);
            pending.claims.lines.add(number, &tile.0[CONTESTED]);
            pending.births.add(number, &tile.0[BORN]);
        }
    }

    /// Makes the moves into a range of the wavefront's rows and the births there, and tidies up after them.
    #[inline(never)]
    fn settle<S: Simd>(&mut self, lanes: Vector<S>, pending: &mut Pending, rows: Range<usize>) {
        let mut has_arrivals = false;
        for rows in wavefront::wrapped(&self.grid, rows.clone()).into_iter().filter(|rows| !rows.is_empty()) {
            has_arrivals |= self.make_moves(lanes, &mut pending.claims, &rows);
            has_arrivals |= self.give_birth(&mut pending.births, &rows);
        }
        for mut tiles in wavefront::wrapped(&self.grid, wavefront::widened(&rows)).map(|rows| self.grid.tiles_of(&rows))
        {
            while let Some(run) = self.tiles.in_use().take_run(&mut tiles) {
                for tile in run {
                    self.alive.refresh_halo(&self.grid, tile);
                    if has_arrivals {
                        self.occupied.refresh_halo(&self.grid, tile);
                    }
                }
            }
        }
    }

    /// Finds the tiles that the next Step must decide.
    ///
    /// A tile that an entity has just left is next to that entity, so it stays in use for one more Step. That Step
    /// clears the traces which the entity left on the spare halo plane.
    #[inline(never)]
    fn find_tiles_in_use(&mut self) {
        self.next_in_use.clear();
        for tile in self.tiles.in_use().iter() {
            each_tile_near_entities(&self.grid, &self.occupied, tile, |near| self.next_in_use.insert(near));
        }
        self.tiles.use_only(&mut self.next_in_use);
        if self.is_crowded(self.tiles.in_use().len()) {
            self.tiles.insert_all();
        }
    }

    /// With this many tiles in use, whether it is faster to step them all. That needs no search after each Step, and
    /// lets several Steps go around together.
    fn is_crowded(&self, tiles_in_use: usize) -> bool {
        tiles_in_use * 3 > self.grid.tiles() * 2
    }

    pub(super) fn tiles_with_entities(&self) -> usize {
        (0..self.grid.tiles()).filter(|&tile| !is_empty(&self.occupied.cells(&self.grid, tile))).count()
    }
}
