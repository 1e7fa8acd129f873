//! The order of a Step.
//!
//! Tiles are decided from the top of the field down. Moves and births follow close behind, while those tiles are still
//! in cache. A word is *ready* for them once every entity has decided that could claim one of its locations, or that
//! looks at a location which such a claimant would leave. That is three rows later. The first row waits until the end,
//! since on a torus the last row can claim it.

use core::ops::Range;

use fearless_simd::{dispatch, prelude::*};

use super::clocks::{AgeTests, Clocks};
use super::decide::{Decider, Frozen, note};
use super::engine::{Wander, add_tiles_near_entities};
use super::layout::{BORN, CONTESTED};
use crate::bits::STRIP;
use crate::lanes::{Vector, widest};

/// How many tiles are decided before the moves and births catch up: 120 kB of planes.
const BAND: usize = 64;
/// While the whole field is in use, this many Steps pass between searches for tiles that can rest.
const STEPS_BETWEEN_SEARCHES: u64 = 32;

impl Wander {
    pub(super) fn take_steps(&mut self, steps: u64) {
        if Clocks::new(&self.rules) != self.clocks {
            for tile in self.in_use.iter() {
                self.planes.tiles[tile] = self.tile_with_current_clocks(tile);
            }
            self.clocks = Clocks::new(&self.rules);
        }
        self.latches_are_off = false;
        dispatch!(widest(), simd => {
            let mut decider = Decider::new(Vector(simd), &self.rules);
            for _ in 0..steps {
                self.take_step(Vector(simd), &mut decider);
            }
        });
    }

    #[inline(always)]
    fn take_step<S: Simd>(&mut self, lanes: Vector<S>, decider: &mut Decider<S>) {
        if self.rules.life.birth.contains(0) {
            self.in_use.insert_all();
        }
        self.generation += 1;
        core::mem::swap(&mut self.alive, &mut self.spare);

        let (age_tests, row) = (self.clocks.age_tests(self.generation), self.grid.stride().div_ceil(64));
        let (mut decided, mut from) = (0, 0);
        while let Some(run) = self.in_use.next_run(from) {
            from = run.start;
            while from < run.end {
                let band = from..run.end.min(from + BAND - decided % BAND);
                (decided, from) = (decided + band.len(), band.end);
                self.decide(decider, &age_tests, band);
                if decided % BAND == 0 {
                    self.move_and_give_birth(lanes, row..(from * STRIP).saturating_sub(3 * row + 1).max(row));
                }
            }
        }
        self.move_and_give_birth(lanes, 0..self.grid.words());
        self.finish_step(decided);
    }

    #[inline(always)]
    fn decide<S: Simd>(&mut self, decider: &mut Decider<S>, age_tests: &AgeTests, band: Range<usize>) {
        let Self { grid, rules, spare: alive, occupied, histories, .. } = self;
        let next = &mut self.alive.strips_mut()[band.clone()];
        for ((number, tile), next) in band.clone().zip(&mut self.planes.tiles[band]).zip(next) {
            decider.decide(&Frozen { grid, rules, age_tests, alive, occupied, histories }, number, tile);
            *next = decider.notes.0[note::ALIVE];
            histories.record(number, &decider.notes.0[note::CHANGED]);
            self.claims.words.add(number, &tile.0[CONTESTED]);
            self.births.add(number, &tile.0[BORN]);
        }
    }

    #[inline(always)]
    fn move_and_give_birth<S: Simd>(&mut self, lanes: Vector<S>, ready: Range<usize>) {
        self.make_moves(lanes, &ready);
        self.give_birth(&ready);
    }

    /// Tidies up after a Step that decided this many tiles, and finds the tiles that the next must decide.
    ///
    /// A tile that an entity has just left is next to that entity, so it stays in use for one more Step. That Step
    /// clears the traces which the entity left on the spare board and in the planes.
    #[inline(never)]
    fn finish_step(&mut self, decided: usize) {
        let tiles = self.grid.tiles();
        let searches = decided < tiles || self.generation.is_multiple_of(STEPS_BETWEEN_SEARCHES);
        self.histories.turn();
        self.next_in_use.clear();
        for run in self.in_use.runs() {
            self.claims.clear(&run);
            self.alive.refresh_halo_of(&self.grid, run.clone());
            self.occupied.refresh_halo_of(&self.grid, run.clone());
            if searches {
                run.for_each(|tile| add_tiles_near_entities(&self.grid, &self.occupied, tile, &mut self.next_in_use));
            }
        }
        if searches {
            core::mem::swap(&mut self.in_use, &mut self.next_in_use);
            // Searching after every Step would cost more than skipping a few tiles saves.
            let is_crowded = |in_use: usize| in_use * 4 > tiles * 3;
            if is_crowded(decided) && is_crowded(self.in_use.len()) {
                self.in_use.insert_all();
            }
        }
    }
}
