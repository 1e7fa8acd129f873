//! Telling the cells that remember something from empty ground.

use alloc::vec::Vec;

use super::cell::Cell;
use super::engine::Rewind;
use super::layout::{EVENT, pack};
use crate::bits::{Strip, has_bit, intersection};
use crate::grid::Line;
use crate::lanes::{Lanes, Scalar};

impl Rewind {
    /// The cells in use whose history or rewind differs from that of `ground`: each word that has any, with their bits.
    ///
    /// ```
    /// # use pastlife_core::rewind::{Rewind, Rules};
    /// # use pastlife_core::{Automaton, Field, Span, Tool, Topology};
    /// # let field = Field { width: 16, height: 16, topology: Topology::Toroidal };
    /// let mut engine = Rewind::new(field, Rules::default()).unwrap();
    /// engine.paint(Tool::Alive, &[Span::cell((8, 8))]);
    /// let (word, bit) = engine.grid().locate((8, 8));
    ///
    /// // The cell dies at once, but it takes 32 Steps to forget that it lived.
    /// engine.step(31);
    /// assert!(engine.words_unlike(engine.untouched_cell()).eq([(word, 1 << bit)]));
    /// engine.step(1);
    /// assert_eq!(engine.words_unlike(engine.untouched_cell()).count(), 0);
    /// ```
    pub fn words_unlike(&self, ground: Cell) -> impl Iterator<Item = (usize, u64)> {
        let mut words: Vec<(usize, u64)> = Vec::new();
        self.each_line_unlike(ground, &mut |line, cells| {
            let (word, bit) = self.grid.locate(line.position(0));
            match words.last_mut() {
                Some((last, bits)) if *last == word => *bits |= u64::from(cells) << bit,
                _ => words.push((word, u64::from(cells) << bit)),
            }
        });
        words.into_iter()
    }

    /// Visits the same cells line by line.
    pub(super) fn each_line_unlike(&self, ground: Cell, visit: &mut dyn FnMut(Line, u32)) {
        self.grid.each_line_in(self.tiles.in_use(), &|tile| self.strip_unlike(ground, tile), visit);
    }

    #[inline(never)]
    fn strip_unlike(&self, ground: Cell, tile: usize) -> Strip {
        let mut differing = self.alive.strip(&self.grid, tile).map(|alive| alive ^ Scalar.splat(ground.alive()));
        for (plane, strip) in (0..).zip(&self.tiles.get(tile).0[..EVENT]) {
            let of_ground = Scalar.splat(has_bit(pack(ground), plane));
            differing = core::array::from_fn(|row| differing[row] | (strip[row] ^ of_ground));
        }
        intersection(&differing, self.grid.inside_strip(tile))
    }
}
