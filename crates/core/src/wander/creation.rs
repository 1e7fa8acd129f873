//! New entities, from a birth, a random start or paint.

use core::ops::Range;

use super::decide::StartingMode;
use super::engine::Wander;
use super::entity::Origin;
use super::layout::*;
use super::worklist::Worklist;
use crate::automaton::Tool;
use crate::bits::{STRIP, has_bit, set_bits};
use crate::field::Span;
use crate::lanes::{Lanes, Scalar, Word};
use crate::neighbors::CountTable;
use crate::scatter::Scatter;

impl Wander {
    /// Creates the entities whose birth is due in the `ready` words. Returns whether any birth was due there.
    #[inline(never)]
    pub(super) fn give_birth(&mut self, births: &mut Worklist, ready: &Range<usize>) -> bool {
        let (clocks, due) = (self.clocks.record(0, self.generation), births.len());
        births.retain(|word| {
            let is_ready = ready.contains(&word);
            if is_ready {
                let born = self.planes.word(BORN, word);
                self.create(word, born, born, clocks);
            }
            !is_ready
        });
        births.len() < due
    }

    /// Fills a vacant field with a random start.
    pub(super) fn populate(&mut self, mut scatter: Scatter) {
        let clocks = self.clocks.record(0, self.generation);
        for tile in 0..self.grid.tiles() {
            for word in tile * STRIP..(tile + 1) * STRIP {
                let (alive, occupied) = scatter.draw(self.grid.inside(word));
                if occupied != 0 {
                    self.create(word, occupied, alive, clocks);
                }
            }
            self.finish_edit(tile);
        }
        (0..self.grid.words()).for_each(|word| self.choose_modes(word, self.occupied(word)));
    }

    pub(super) fn apply_paint(&mut self, tool: Tool, spans: &[Span]) {
        let clocks = self.clocks.record(0, self.generation);
        for &span in spans {
            for (word, cells) in self.grid.cover(span) {
                self.vacate(word, cells);
                if tool != Tool::Erase {
                    self.create(word, cells, Scalar.splat(tool == Tool::Alive), clocks);
                    // An entity that was pasted here in this generation had the same identity.
                    set_bits(cells).for_each(|bit| self.head_starts.update(self.origins[word * 64 + bit as usize], 0));
                }
                self.finish_edit(word / STRIP);
            }
        }
        for &span in spans {
            self.grid.field().each_span_around(span, &mut |span| {
                for (word, cells) in self.grid.cover(span) {
                    self.choose_modes(word, self.newly_placed(word, cells));
                }
            });
        }
    }

    fn vacate(&mut self, word: usize, cells: u64) {
        if self.planes.word(HAS_CHANGES, word) & cells != 0 {
            self.histories.forget(word, cells);
        }
        (MOVED..PLANES).for_each(|plane| self.planes.set(plane, word, cells, 0));
        self.alive.set(word, cells, 0);
        self.occupied.set(word, cells, 0);
    }

    /// Puts new entities in vacant `cells`, leaving their mode to the caller. `clocks` is the part of their
    /// records that follows from their age.
    fn create(&mut self, word: usize, cells: u64, alive: u64, clocks: u64) {
        let (mut compass, mut counterclockwise) = ([0; 3], 0);
        for bit in set_bits(cells) {
            let origin = Origin { generation: self.generation, position: self.grid.position(word, bit) };
            self.origins[word * 64 + bit as usize] = origin.pack();
            let (direction, percentile) = origin.draw(self.seed, self.grid.field().width);
            for (place, plane) in compass.iter_mut().enumerate() {
                *plane |= (direction as u64 >> place & 1) << bit;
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
        (OLD_ENOUGH..self.clocks.planes().end)
            .for_each(|plane| set(plane, Scalar.splat(has_bit(clocks, plane as u32))));
        self.alive.set(word, cells, alive);
        self.occupied.set(word, cells, cells);
    }

    /// Those of `cells` that hold an entity which Reset or paint placed, and which has never taken a Step. Paint next
    /// to such an entity makes it choose its mode again.
    pub(super) fn newly_placed(&self, word: usize, cells: u64) -> u64 {
        let not_born = cells & self.occupied(word) & !self.planes.word(BORN, word);
        set_bits(not_born).filter(|&bit| self.age_at(word, bit) == 0).fold(0, |found, bit| found | 1 << bit)
    }

    /// Gives the entities in `cells` their starting mode, by the board as it is now.
    #[inline(never)]
    fn choose_modes(&mut self, word: usize, cells: u64) {
        if cells != 0 {
            let mut counts = CountTable::new(Scalar);
            counts.set(self.alive.count(word));
            self.planes.set(MOBILE, word, cells, StartingMode::new(Scalar, &self.rules).mobile(&counts));
        }
    }
}
