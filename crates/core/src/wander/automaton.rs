//! Wandering Memory as an [`Automaton`].

use alloc::vec::Vec;
use core::ops::Range;

use super::engine::Wander;
use super::layout::MOBILE;
use crate::automaton::{Automaton, Classes, Tool, with_background};
use crate::field::Span;
use crate::grid::{Grid, Line};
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

    #[inline(never)]
    fn alive(&self, word: usize) -> u64 {
        self.grid.join(word, |line| [self.alive.line(line)])[0]
    }

    #[inline(never)]
    fn classes(&self, word: usize) -> Classes {
        let shown =
            |line: Line| [line.inside, self.alive.line(line), self.occupied.line(line), self.plane(MOBILE, line)];
        classify(self.grid.join(word, shown))
    }

    #[inline(never)]
    fn class_counts(&self) -> [u32; 8] {
        let strips = |tile: usize| {
            let (alive, occupied) = (self.alive.strip(&self.grid, tile), self.occupied.strip(&self.grid, tile));
            [self.grid.inside_strip(tile), alive, occupied, &self.tiles.planes.get(tile).0[MOBILE]]
        };
        with_background(self.grid.field(), self.tiles.in_use().count_cells(strips, classify))
    }

    fn population(&self) -> u32 {
        self.alive.population(&self.grid, self.tiles.in_use())
    }

    fn picture_fingerprint(&self) -> u64 {
        self.alive.fingerprint(&self.grid, self.tiles.in_use())
    }

    fn words_in_use(&self) -> Vec<Range<usize>> {
        self.grid.words_of(self.tiles.in_use())
    }

    fn memory_bytes(&self) -> usize {
        let planes = self.grid.memory_bytes() + 3 * self.alive.memory_bytes();
        planes + self.tiles.memory_bytes() + self.head_starts.memory_bytes() + size_of_val(self.demands.as_slice())
    }
}

/// Sorts `locations` into the classes of the legend.
#[inline(always)]
fn classify([locations, alive, occupied, mobile]: [u64; 4]) -> Classes {
    let (alive, dead) = (locations & alive, locations & occupied & !alive);
    [locations & !occupied, alive & !mobile, alive & mobile, dead & !mobile, dead & mobile, 0, 0, 0]
}
