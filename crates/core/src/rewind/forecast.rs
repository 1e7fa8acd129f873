//! What the next Step will do, found by running the rule on one line without storing the result.

use super::cell::Event;
use super::decide::{Decider, Decision};
use super::engine::Rewind;
use super::layout::{STACK, classify};
use crate::automaton::class_of;
use crate::bits::has_bit;
use crate::counter::value_at;
use crate::field::Position;
use crate::grid::Line;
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
        let (line, bit) = self.grid.line_at(position);
        let decision = self.decide(line);
        let [odd, second, released] = decision.event();
        let shown = [line.inside, decision.alive, odd, second, released, decision.exposes_dead()];
        Forecast {
            neighbors: value_at(&decision.count.0, bit),
            life_result: has_bit(decision.life_result, bit),
            alive: has_bit(decision.alive, bit),
            event: Event::ALL[usize::from(value_at(&decision.event(), bit))],
            class: class_of(classify(shown.map(u64::from)), bit),
        }
    }

    /// The cells of a word whose next state is not what ordinary Life would give: first those that will be alive, then
    /// those that will be dead. There are none outside the words in use.
    pub fn overruled(&self, word: usize) -> [u64; 2] {
        self.grid.join(word, |line| {
            if !self.tiles.in_use().contains(line.tile) {
                return [0; 2];
            }
            let Decision { alive, life_result, .. } = self.decide(line);
            [alive & !life_result, life_result & !alive]
        })
    }

    /// The forward cells of a word that the next Step will leave rewinding and alive.
    pub fn about_to_rewind(&self, word: usize) -> u64 {
        self.grid.join(word, |line| {
            let decision = self.decide(line);
            let [odd, second, released] = decision.event();
            [second & !odd & !released & decision.alive]
        })[0]
    }

    #[inline(never)]
    fn decide(&self, line: Line) -> Decision<u32> {
        let (alive, tile) = (self.alive.surroundings(&self.grid, line.tile), self.tiles.get(line.tile));
        Decider::new(Scalar, &self.rules).decide(Scalar, &alive, &mut CountTable::new(Scalar), tile, STACK, line.row)
    }
}
