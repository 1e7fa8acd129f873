//! Wandering Memory as an [`Automaton`].

use alloc::vec::Vec;
use core::ops::Range;

use super::engine::Wander;
use super::layout::MOBILE;
use crate::automaton::{Automaton, Classes, Tool, count_classes, count_living};
use crate::field::Span;
use crate::grid::Grid;
use crate::scatter::Scatter;

impl Automaton for Wander {
    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn generation(&self) -> u64 {
        self.generation
    }

    fn step(&mut self, steps: u64) {
        self.take_steps(steps);
    }

    fn scatter(&mut self, scatter: Scatter) {
        self.populate(scatter);
    }

    fn paint(&mut self, tool: Tool, spans: &[Span]) {
        self.apply_paint(tool, spans);
    }

    #[inline(always)]
    fn alive(&self, word: usize) -> u64 {
        self.alive.word(word) & self.grid.inside(word)
    }

    #[inline(always)]
    fn classes(&self, word: usize) -> Classes {
        let (alive, occupied, mobile) = (self.alive(word), self.occupied(word), self.planes.word(MOBILE, word));
        let dead = occupied & !alive;
        [self.grid.inside(word) & !occupied, alive & !mobile, alive & mobile, dead & !mobile, dead & mobile, 0, 0, 0]
    }

    #[inline(never)]
    fn class_counts(&self) -> [u32; 8] {
        count_classes(self)
    }

    #[inline(never)]
    fn population(&self) -> u32 {
        count_living(self)
    }

    fn words_in_use(&self) -> Vec<Range<usize>> {
        self.in_use.words()
    }

    fn memory_bytes(&self) -> usize {
        let boards = self.grid.memory_bytes() + 3 * self.alive.memory_bytes();
        let identities = size_of_val(self.origins.as_slice()) + self.head_starts.memory_bytes();
        let scratch = size_of_val(self.demands.as_slice());
        boards + self.planes.memory_bytes() + self.histories.memory_bytes() + identities + scratch
    }
}
