//! Taking Steps, and finding the tiles that they can skip.

use core::ops::Range;

use fearless_simd::{dispatch, prelude::*};

use super::claims::Demand;
use super::clocks::Clocks;
use super::decide::{Decider, Frozen, note};
use super::engine::{Pending, Wander, add_tiles_near_entities};
use super::layout::{BORN, CONTESTED};
use super::wavefront::{self, Visit, Wavefront};
use crate::bits::{STRIP, intersection, is_empty};
use crate::lanes::{Vector, widest};

/// While the whole field is in use, this many Steps pass between searches for tiles that can rest.
const STEPS_BETWEEN_SEARCHES: u64 = 32;

impl Wander {
    // Inlined into a crate that is built for size, it would copy each strip with a slow call.
    #[inline(never)]
    pub(super) fn take_steps(&mut self, steps: u64) {
        if Clocks::new(&self.rules) != self.clocks {
            for tile in self.in_use.iter() {
                self.planes.tiles[tile] = self.tile_with_current_clocks(tile);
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
            self.in_use.insert_all();
        }
        let (start, tiles_in_use) = (self.generation, self.in_use.len());
        let wavefront = Wavefront::new(&self.grid, tiles_in_use, steps);

        // While a Step is under way, the generation and the boards are already its own. The histories turn at its end.
        self.generation += 1;
        core::mem::swap(&mut self.alive, &mut self.spare);
        wavefront.each(
            #[inline(always)]
            |Visit { step, decide, settle }| {
                self.switch_to_step(start + 1 + step as u64);
                let pending = &mut pending[step];
                for mut tiles in wavefront.wrapped(decide) {
                    while let Some(run) = self.in_use.take_run(&mut tiles) {
                        self.decide(decider, pending, run);
                    }
                }
                self.settle(lanes, pending, &wavefront, settle);
            },
        );
        self.switch_to_step(start + wavefront.steps as u64);
        self.histories.turn(1);

        let search_is_due = start / STEPS_BETWEEN_SEARCHES != self.generation / STEPS_BETWEEN_SEARCHES;
        if tiles_in_use < self.grid.tiles() || search_is_due && !self.is_crowded(self.tiles_with_entities()) {
            self.find_tiles_in_use();
        }
    }

    /// Changes over from one Step under way to another, which leads to `generation`.
    fn switch_to_step(&mut self, generation: u64) {
        let later_by = generation as i64 - self.generation as i64;
        self.generation = generation;
        self.histories.turn(later_by);
        if later_by % 2 != 0 {
            core::mem::swap(&mut self.alive, &mut self.spare);
        }
    }

    #[inline(always)]
    fn decide<S: Simd>(&mut self, decider: &mut Decider<S>, pending: &mut Pending, tiles: Range<usize>) {
        pending.claims.words.make_room(tiles.len());
        pending.births.make_room(tiles.len());
        let age_tests = &self.clocks.age_tests(self.generation);
        let is_sparse = !self.in_use.is_full();
        let Self { grid, rules, spare: alive, occupied, histories, .. } = self;
        let next = &mut self.alive.strips_mut()[tiles.clone()];
        for ((number, tile), next) in tiles.clone().zip(&mut self.planes.tiles[tiles]).zip(next) {
            decider.decide(&Frozen { grid, rules, age_tests, alive, occupied, histories, is_sparse }, number, tile);
            *next = decider.notes.0[note::ALIVE];
            histories.record(number, &decider.notes.0[note::CHANGED]);
            pending.claims.words.add(number, &tile.0[CONTESTED]);
            pending.births.add(number, &tile.0[BORN]);
        }
    }

    /// Makes the moves into a range of the wavefront's tiles and the births there, and tidies up after them.
    #[inline(never)]
    fn settle<S: Simd>(&mut self, lanes: Vector<S>, pending: &mut Pending, wavefront: &Wavefront, tiles: Range<usize>) {
        let mut has_arrivals = false;
        for mut tiles in wavefront.wrapped(tiles.clone()) {
            if !tiles.is_empty() {
                let words = tiles.start * STRIP..tiles.end * STRIP;
                has_arrivals |= self.make_moves(lanes, &mut pending.claims, &words);
                has_arrivals |= self.give_birth(&mut pending.births, &words);
            }
            while let Some(run) = self.in_use.take_run(&mut tiles) {
                self.demands[run.start * STRIP..run.end * STRIP].fill(Demand::default());
            }
        }
        for mut tiles in wavefront.wrapped(wavefront.widened(&tiles)) {
            while let Some(run) = self.in_use.take_run(&mut tiles) {
                self.alive.refresh_halo_of(&self.grid, run.clone());
                if has_arrivals {
                    self.occupied.refresh_halo_of(&self.grid, run);
                }
            }
        }
    }

    /// Finds the tiles that the next Step must decide.
    ///
    /// A tile that an entity has just left is next to that entity, so it stays in use for one more Step. That Step
    /// clears the traces which the entity left on the spare board and in the planes.
    #[inline(never)]
    fn find_tiles_in_use(&mut self) {
        self.next_in_use.clear();
        for tile in self.in_use.iter() {
            add_tiles_near_entities(&self.grid, &self.occupied, tile, &mut self.next_in_use);
        }
        core::mem::swap(&mut self.in_use, &mut self.next_in_use);
        if self.is_crowded(self.in_use.len()) {
            self.in_use.insert_all();
        }
    }

    /// With this many tiles in use, whether it is faster to step them all. That needs no search after each Step, and
    /// lets several Steps go around together.
    fn is_crowded(&self, tiles_in_use: usize) -> bool {
        tiles_in_use * 3 > self.grid.tiles() * 2
    }

    fn tiles_with_entities(&self) -> usize {
        let entities = |tile: usize| intersection(self.occupied.strip(tile), self.grid.inside_strip(tile));
        (0..self.grid.tiles()).filter(|&tile| !is_empty(&entities(tile))).count()
    }
}
