//! New entities, from a birth, a random start or paint.

use core::ops::Range;

use super::layout::*;
use super::{Origin, Wander};
use crate::lanes::{Lanes, Scalar, Word};
use crate::neighbors::{Lookup, Tally};
use crate::planes::{STRIP, set_bits};
use crate::{Scatter, Span, Tool, Topology};

impl Wander {
    /// Creates the newborns of the words that are `ripe`.
    #[inline(never)]
    pub(super) fn give_birth(&mut self, ripe: &Range<usize>) {
        let clock = self.clocks.record(self.generation, self.generation);
        let mut fertile = core::mem::take(&mut self.fertile);
        fertile.retain(|word| {
            let is_ripe = ripe.contains(&word);
            if is_ripe {
                let born = self.planes.word(BORN, word);
                self.create(word, born, born, clock);
            }
            !is_ripe
        });
        self.fertile = fertile;
    }

    pub(super) fn populate(&mut self, mut scatter: Scatter) {
        let clock = self.clocks.record(self.generation, self.generation);
        for word in 0..self.grid.words() {
            let (alive, occupied) = scatter.draw(self.grid.inside(word));
            self.create(word, occupied, alive, clock);
        }
        self.mend_halos();
        (0..self.grid.words()).for_each(|word| self.choose_modes(word, u64::MAX));
    }

    pub(super) fn apply_paint(&mut self, tool: Tool, spans: &[Span]) {
        let clock = self.clocks.record(self.generation, self.generation);
        for &span in spans {
            for (word, cells) in self.grid.cover(span) {
                self.vacate(word, cells);
                if tool != Tool::Erase {
                    self.create(word, cells, Scalar.splat(tool == Tool::Alive), clock);
                }
            }
        }
        self.mend_halos();

        let field = self.grid.field();
        for span in spans {
            for (x, y) in (-1..=1).filter_map(|dy| field.offset((span.x, span.y), (0, dy))) {
                // The span with one more cell at each end. On a torus, that may be at the far side.
                let ends = [(x == 0, field.width - 1), (x + span.length == field.width, 0)];
                let wrapped = ends.into_iter().filter(|&(touches, _)| touches && field.topology == Topology::Toroidal);
                let widened = Span { y, x: x.saturating_sub(1), length: span.length + 1 + x.min(1) };
                for piece in wrapped.map(|(_, x)| Span::cell((x, y))).chain([widened]) {
                    for (word, cells) in self.grid.cover(piece) {
                        self.choose_modes(word, self.unstepped(word, cells));
                    }
                }
            }
        }
    }

    fn vacate(&mut self, word: usize, cells: u64) {
        if self.planes.word(VARIED, word) & cells != 0 {
            self.memory.forget(word, cells);
        }
        (MOVED..PLANES).for_each(|plane| self.planes.set(plane, word, cells, 0));
        self.alive.set(word, cells, 0);
        self.occupied.set(word, cells, 0);
    }

    /// Puts new entities in vacant `cells`, leaving their mode to the caller. `clock` is their clocks' record.
    fn create(&mut self, word: usize, cells: u64, alive: u64, clock: u64) {
        let (mut compass, mut counterclockwise) = ([0; 3], 0);
        for bit in set_bits(cells) {
            let origin = Origin { generation: self.generation, position: self.grid.position(word, bit) };
            self.origins[word * 64 + bit as usize] = origin.pack();
            let (point, percentile) = origin.draw(self.seed, self.grid.field().width);
            for (place, plane) in compass.iter_mut().enumerate() {
                *plane |= (point as u64 >> place & 1) << bit;
            }
            counterclockwise |= u64::from(percentile >= self.rules.clockwise_percent) << bit;
        }
        let tile = &mut self.planes.tiles[word / STRIP].0;
        let mut set = |plane: usize, bits| tile[plane][word % STRIP] = cells.pick(bits, tile[plane][word % STRIP]);
        for (place, bits) in compass.into_iter().enumerate() {
            set(COMPASS + place, bits);
            set(HEADING + place, bits);
        }
        set(COUNTERCLOCKWISE, counterclockwise);
        (READY..self.clocks.planes().end).for_each(|plane| set(plane, Scalar.splat(clock >> plane & 1 == 1)));
        self.alive.set(word, cells, alive);
        self.occupied.set(word, cells, cells);
    }

    /// Those of `cells` that hold an entity whose action is `none`.
    fn unstepped(&self, word: usize, cells: u64) -> u64 {
        let placed = cells & self.occupied(word) & !self.planes.word(BORN, word);
        let is_new = |&bit: &u32| Origin::unpack(self.origins[word * 64 + bit as usize]).generation == self.generation;
        set_bits(placed).filter(is_new).fold(0, |found, bit| found | 1 << bit)
    }

    fn choose_modes(&mut self, word: usize, cells: u64) {
        if cells != 0 {
            let mut tally = Tally::new(Scalar);
            tally.set(self.alive.count(word));
            self.planes.set(MOBILE, word, cells, Lookup::new(Scalar, self.rules.lonely()).test(&tally));
        }
    }
}
