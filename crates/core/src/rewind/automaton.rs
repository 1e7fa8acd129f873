//! Rewind Life as an [`Automaton`].

use alloc::vec::Vec;
use core::ops::Range;

use super::engine::Rewind;
use super::layout::{EVENT, classify};
use crate::automaton::{Automaton, Classes, Tool, with_background};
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
        if !scatter.is_empty() {
            for line in self.grid.lines() {
                self.alive.set(line, line.inside, scatter.draw(line.inside).0);
            }
            for tile in 0..self.grid.tiles() {
                self.alive.refresh_halo(&self.grid, tile);
                self.tiles.wake_around(&self.grid, tile, &self.alive.cells(&self.grid, tile));
            }
        }
    }

    fn paint(&mut self, tool: Tool, spans: &[Span]) {
        let alive = Scalar.splat(tool == Tool::Alive);
        for &span in spans {
            for (line, cells) in self.grid.lines_under(span) {
                // A painted cell has one entry and no event, so its record is 0.
                for strip in self.tiles.planes_to_edit(line.tile) {
                    strip[line.row] &= !cells;
                }
                self.tiles.write_line(&self.grid, &mut self.alive, line, cells, alive);
            }
        }
    }

    #[inline(never)]
    fn alive(&self, word: usize) -> u64 {
        self.grid.join(word, |line| [self.alive.line(line)])[0]
    }

    #[inline(never)]
    fn classes(&self, word: usize) -> Classes {
        classify(self.grid.join(word, |line| {
            let [odd, second, released, exposed_dead] = self.tiles.get(line.tile).load_number(Scalar, EVENT, line.row);
            [line.inside, self.alive.line(line), odd, second, released, exposed_dead]
        }))
    }

    #[inline(never)]
    fn class_counts(&self) -> [u32; 8] {
        let strips = |tile: usize| {
            let (inside, planes) = (self.grid.inside_strip(tile), &self.tiles.get(tile).0[EVENT..]);
            [inside, self.alive.strip(&self.grid, tile), &planes[0], &planes[1], &planes[2], &planes[3]]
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
        self.grid.memory_bytes() + 2 * self.alive.memory_bytes() + self.tiles.memory_bytes()
    }
}
