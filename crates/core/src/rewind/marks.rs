//! Telling the cells that remember something from empty ground.

use super::engine::Rewind;
use super::layout::{EVENT, pack};
use crate::bits::{STRIP, has_bit};
use crate::lanes::{Lanes, Scalar};

impl Rewind {
    /// The cells of a word whose history or rewind differs from that of an [`Self::untouched_cell`].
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
    /// assert_eq!(engine.marked(word), 1 << bit);
    /// engine.step(1);
    /// assert_eq!(engine.marked(word), 0);
    /// ```
    pub fn marked(&self, word: usize) -> u64 {
        let (ground, mut marked) = (pack(self.untouched_cell()), self.alive.word(word));
        for (plane, strip) in (0..).zip(&self.tiles.get(word / STRIP).0[..EVENT]) {
            marked |= strip[word % STRIP] ^ Scalar.splat(has_bit(ground, plane));
        }
        marked & self.grid.inside(word)
    }
}
