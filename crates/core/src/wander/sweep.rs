//! The order of a Step.

use fearless_simd::prelude::*;

use super::Wander;
use super::layout::{BORN, CONTESTED};
use super::rule::{Decider, Frozen, note};
use crate::lanes::Vector;

impl Wander {
    #[inline(always)]
    pub(super) fn run<S: Simd>(&mut self, lanes: Vector<S>, steps: u64) {
        let mut decider = Decider::new(lanes, &self.rules);
        for _ in 0..steps {
            self.generation += 1;
            let alarms = self.clocks.alarms(self.generation);
            let Self { grid, rules, alive, occupied, memory, .. } = self;
            for (number, tile) in self.planes.tiles.iter_mut().enumerate() {
                decider.decide(&Frozen { grid, rules, alarms: &alarms, alive, occupied, memory }, number, tile);
                *self.spare.strip_mut(number) = decider.notes.0[note::ALIVE];
                memory.record(number, &decider.notes.0[note::CHANGED]);
                self.claims.words.add(number, &tile.0[CONTESTED]);
                self.fertile.add(number, &tile.0[BORN]);
            }
            self.memory.turn();
            core::mem::swap(&mut self.alive, &mut self.spare);
            self.travel();
            self.give_birth();
            self.mend_halos();
        }
    }
}
