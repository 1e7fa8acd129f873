//! What the next Step will do, found by running the rule on one word without storing the result.

use super::cell::Event;
use super::decide::{Decider, Decision};
use super::engine::Rewind;
use super::layout::{STACK, classify};
use crate::automaton::class_of;
use crate::bits::{STRIP, has_bit};
use crate::counter::value_at;
use crate::field::Position;
use crate::lanes::Scalar;
use crate::neighbors::CountTable;

/// What the next Step will do to a cell, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// Its living neighbors now.
    pub neighbors: u8,
    /// What ordinary Life would give.
    pub life_result: bool,
    /// Whether it will be alive.
    pub alive: bool,
    pub event: Event,
    /// The number of its [`Legend`](super::Legend) class afterwards.
    pub class: usize,
}

impl Rewind {
    pub fn forecast(&self, position: Position) -> Forecast {
        let (word, bit) = self.grid.locate(position);
        let decision = self.decide(word);
        Forecast {
            neighbors: value_at(&decision.count.0, bit),
            life_result: has_bit(decision.life_result, bit),
            alive: has_bit(decision.alive, bit),
            event: Event::ALL[usize::from(value_at(&decision.event(), bit))],
            class: class_of(classify(u64::MAX, decision.alive, decision.event(), decision.exposes_dead()), bit),
        }
    }

    /// The cells of a word whose next state is not what ordinary Life would give: first those that will be alive, then
    /// those that will be dead. There are none outside the words in use.
    pub fn overruled(&self, word: usize) -> [u64; 2] {
        if !self.tiles.in_use().contains(word / STRIP) {
            return [0; 2];
        }
        let decision = self.decide(word);
        let differs = (decision.alive ^ decision.life_result) & self.grid.inside(word);
        [differs & decision.alive, differs & !decision.alive]
    }

    /// The forward cells of a word that the next Step will leave rewinding and alive.
    pub fn about_to_rewind(&self, word: usize) -> u64 {
        let decision = self.decide(word);
        let [odd, second, released] = decision.event();
        second & !odd & !released & decision.alive & self.grid.inside(word)
    }

    #[inline(never)]
    fn decide(&self, word: usize) -> Decision<u64> {
        let (board, tile) = (self.alive.surroundings(word / STRIP), self.tiles.get(word / STRIP));
        Decider::new(Scalar, &self.rules).decide(
            Scalar,
            &board,
            &mut CountTable::new(Scalar),
            tile,
            STACK,
            word % STRIP,
        )
    }
}
