//! An engine, with what the rest of the lab needs to know of it.

use std::any::Any;

use pastlife_core::{Automaton, Classes, Position};

use super::{Arrow, Explanation, Inspection, Rules};
use crate::Result;
use crate::formats::snapshot::Columns;
use crate::outcome::Watch;

/// When and where an entity first appeared.
pub type Identity = pastlife_core::wander::Origin;

pub trait World: Automaton + Any {
    fn duplicate(&self) -> Result<Box<dyn World>>;

    fn rules(&self) -> Rules;

    /// A live edit, with rules of this experiment.
    fn adopt(&mut self, rules: Rules);

    /// One count for each of the experiment's series.
    fn counts(&self) -> Vec<u32>;

    fn inspect(&self, position: Position) -> Inspection;

    fn explain(&self, position: Position) -> Explanation;

    /// The cells of a word that a newcomer would learn most from.
    fn noteworthy(&self, word: usize) -> u64;

    /// Whether a cell that was noteworthy is still doing what made it so.
    fn is_at_it(&self, position: Position) -> bool;

    /// Writes each cell's record into columns of zeroes.
    fn save(&self, columns: &mut Columns);

    fn watch(&self) -> Box<dyn Watch>;

    /// The classes of a view after the two that every experiment has.
    fn special_classes(&self, word: usize) -> Classes {
        self.classes(word)
    }

    /// The entries in a cell's history, if that is worth drawing over time.
    fn depth(&self, _position: Position) -> Option<u8> {
        None
    }

    fn arrows(&self, _position: Position) -> Vec<Arrow> {
        Vec::new()
    }

    fn identity(&self, _position: Position) -> Option<Identity> {
        None
    }

    /// `hint` is where the entity was last seen.
    fn locate(&self, _identity: Identity, _hint: Position) -> Option<Position> {
        None
    }
}

impl dyn World {
    pub fn step_until(&mut self, generation: u64) {
        if generation > self.generation() {
            self.step(generation - self.generation());
        }
    }

    /// The cells of a word in each class of a view.
    pub fn classes_in(&self, view: usize, word: usize) -> Classes {
        match view {
            0 => self.classes(word),
            1 => [self.grid().inside(word) & !self.alive(word), self.alive(word), 0, 0, 0, 0, 0, 0],
            _ => self.special_classes(word),
        }
    }

    /// The number of cells in each class of a view.
    pub fn census(&self, view: usize) -> [u32; 8] {
        match view {
            0 => self.class_counts(),
            _ => pastlife_core::count_cells(self.grid(), |word| self.classes_in(view, word)),
        }
    }
}
