//! Rewind Life as an [`Automaton`].

use alloc::vec::Vec;
use core::ops::Range;

use super::engine::Rewind;
use super::layout::{EVENT, EXPOSED_DEAD, classify};
use crate::automaton::{Automaton, Classes, Tool, count_classes, count_living};
use crate::bits::STRIP;
use crate::field::Span;
use crate::grid::Grid;
use crate::lanes::{Lanes, Scalar};
use crate::scatter::Scatter;

impl Automaton for Rewind {
    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn generation(&self) -> u64 {
        self.generation
    }

    fn step(&mut self, steps: u64) {
        self.take_steps(steps);
    }

    fn scatter(&mut self, mut scatter: Scatter) {
        for tile in 0..self.grid.tiles() {
            let mut alive = *self.grid.inside_strip(tile);
            for cells in &mut alive {
                *cells = scatter.draw(*cells).0;
            }
            self.tiles.write_alive(&self.grid, &mut self.alive, tile, &alive);
        }
    }

    fn paint(&mut self, tool: Tool, spans: &[Span]) {
        let alive = Scalar.splat(tool == Tool::Alive);
        for &span in spans {
            for (word, cells) in self.grid.cover(span) {
                // A painted cell has one entry and no event, so its record is 0.
                for strip in self.planes_to_edit(word / STRIP) {
                    strip[word % STRIP] &= !cells;
                }
                self.set_alive(word, cells, alive);
            }
        }
    }

    #[inline(always)]
    fn alive(&self, word: usize) -> u64 {
        self.alive.word(word) & self.grid.inside(word)
    }

    #[inline(always)]
    fn classes(&self, word: usize) -> Classes {
        let tile = self.tiles.get(word / STRIP);
        let event = tile.load_number(Scalar, EVENT, word % STRIP);
        classify(self.grid.inside(word), self.alive.word(word), event, tile.load(Scalar, EXPOSED_DEAD, word % STRIP))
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
        self.tiles.in_use().words()
    }

    fn memory_bytes(&self) -> usize {
        self.grid.memory_bytes() + 2 * self.alive.memory_bytes() + self.tiles.memory_bytes()
    }
}
