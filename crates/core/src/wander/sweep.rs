//! The order of a Step.
//!
//! Moves and births follow close behind the decisions, while those are in cache. A word is *ripe* for them once every
//! entity that could claim it, or that reads the square a claimant leaves, has decided: three rows later. The first
//! row waits for the end, since on a torus the last row can claim it.

use core::ops::Range;

use fearless_simd::prelude::*;

use super::Wander;
use super::layout::{BORN, CONTESTED};
use super::rule::{Decider, Frozen, note};
use crate::lanes::Vector;
use crate::planes::STRIP;

/// The tiles that are decided at a time: 120 kB.
const BAND: usize = 64;

impl Wander {
    #[inline(always)]
    pub(super) fn run<S: Simd>(&mut self, lanes: Vector<S>, steps: u64) {
        let (mut decider, tiles) = (Decider::new(lanes, &self.rules), self.grid.tiles());
        let row = self.grid.stride().div_ceil(64);
        for _ in 0..steps {
            self.generation += 1;
            core::mem::swap(&mut self.alive, &mut self.spare);
            for first in (0..tiles).step_by(BAND) {
                let end = tiles.min(first + BAND);
                self.decide(&mut decider, first..end);
                let ripe = if end == tiles {
                    0..tiles * STRIP
                } else {
                    row..(end * STRIP).saturating_sub(3 * row + 1).max(row)
                };
                self.travel(lanes, &ripe);
                self.give_birth(&ripe);
            }
            self.claims.clear();
            self.memory.turn();
            self.mend_halos();
        }
    }

    #[inline(always)]
    fn decide<S: Simd>(&mut self, decider: &mut Decider<S>, band: Range<usize>) {
        let alarms = self.clocks.alarms(self.generation);
        let Self { grid, rules, spare: alive, occupied, memory, .. } = self;
        let next = &mut self.alive.strips_mut()[band.clone()];
        for ((number, tile), next) in band.clone().zip(&mut self.planes.tiles[band]).zip(next) {
            decider.decide(&Frozen { grid, rules, alarms: &alarms, alive, occupied, memory }, number, tile);
            *next = decider.notes.0[note::ALIVE];
            memory.record(number, &decider.notes.0[note::CHANGED]);
            self.claims.words.add(number, &tile.0[CONTESTED]);
            self.fertile.add(number, &tile.0[BORN]);
        }
    }
}
