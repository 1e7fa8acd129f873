//! Moves. Few entities have an open way, so these are paid for one at a time.

use alloc::vec::Vec;

use super::layout::*;
use super::{Origin, Wander};
use crate::counter::value_at;
use crate::planes::{STRIP, ones};
use crate::storage::{OutOfMemory, filled};
use crate::{Grid, Point};

/// Room to settle one Step's claims. It is empty between Steps.
#[derive(Debug)]
pub(super) struct Claims {
    /// The bit index of each claimant, and of its target.
    list: Vec<(u32, u32)>,
    /// For each word, the locations that are claimed at all, and those that are claimed more than once.
    tally: Vec<[u64; 2]>,
}

impl Claims {
    pub fn new(grid: &Grid) -> Result<Self, OutOfMemory> {
        Ok(Self { list: Vec::new(), tally: filled([0; 2], grid.words())? })
    }

    pub fn footprint(&self) -> usize {
        size_of_val(self.tally.as_slice())
    }
}

impl Wander {
    #[inline(never)]
    pub(super) fn travel(&mut self) {
        self.gather_claims();
        let mut list = core::mem::take(&mut self.claims.list);
        for &(from, to) in &list {
            let [_, disputed] = self.claims.tally[to as usize / 64];
            if disputed >> (to % 64) & 1 == 0 {
                self.relocate(from as usize, to as usize);
                self.last_move = self.generation;
            }
        }
        for (_, to) in list.drain(..) {
            self.claims.tally[to as usize / 64] = [0; 2];
        }
        self.claims.list = list;
    }

    fn gather_claims(&mut self) {
        let grid = &self.grid;
        let offsets = Point::ALL.map(Point::offset).map(|(dx, dy)| dy as isize * grid.stride() as isize + dx as isize);
        for (number, tile) in self.planes.tiles.iter().enumerate() {
            for at in ones(tile.nonzero_words(CONTESTED)).map(|at| at as usize) {
                let (word, heading) = (number * STRIP + at, [0, 1, 2].map(|place| tile.0[HEADING + place][at]));
                for bit in ones(tile.0[CONTESTED][at]) {
                    let (from, heading) = (word * 64 + bit as usize, usize::from(value_at(&heading, bit)) % 8);
                    let mut to = from.wrapping_add_signed(offsets[heading]);
                    if !grid.holds(to) {
                        let wrapped = grid.field().beside(grid.position(word, bit), Point::ALL[heading]);
                        to = grid.index(wrapped.expect("the edge of a bounded field blocks the way"));
                    }
                    let [claimed, disputed] = &mut self.claims.tally[to / 64];
                    *disputed |= *claimed & 1 << (to % 64);
                    *claimed |= 1 << (to % 64);
                    self.claims.list.push((from as u32, to as u32));
                }
            }
        }
    }

    fn relocate(&mut self, from: usize, to: usize) {
        let (source, target) = (from / 64, to / 64);
        let (left, arrived) = (1 << (from % 64), 1 << (to % 64));
        let rotation = to.wrapping_sub(from) as u32 % 64;

        let [phase, stamp] = self.clocks.planes();
        for planes in [MOBILE..MOVED, phase, stamp] {
            for plane in planes {
                self.planes.set(plane, target, arrived, self.planes.word(plane, source).rotate_left(rotation));
            }
        }
        *self.planes.word_mut(CONTESTED, source) &= !left;
        *self.planes.word_mut(MOVED, target) |= arrived;
        // An arrival beats a birth.
        *self.planes.word_mut(BORN, target) &= !arrived;
        for board in [&mut self.alive, &mut self.occupied] {
            board.set(target, arrived, board.word(source).rotate_left(rotation));
            board.set(source, left, 0);
        }

        self.origins[to] = self.origins[from];
        if self.planes.word(VARIED, source) & left != 0 {
            *self.planes.word_mut(VARIED, source) &= !left;
            let age = self.generation - Origin::unpack(self.origins[to]).generation;
            if !self.memory.carry(from, to, age) {
                *self.planes.word_mut(VARIED, target) &= !arrived;
            }
        }
    }
}
