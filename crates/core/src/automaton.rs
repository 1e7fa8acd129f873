//! What every experiment's engine can do.

use alloc::vec::Vec;
use core::ops::Range;

use crate::fingerprint::Fingerprint;
use crate::{Grid, Position, Scatter, Span};

/// The last generation that a run can reach. An identity holds its generation in 40 bits.
pub const MAX_GENERATION: u64 = (1 << 40) - 1;

/// What a paint stroke leaves behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Alive,
    Dead,
    /// Vacates a location. Where nothing can be vacant, it is the same as `Dead`.
    Erase,
}

/// For the 64 cells of one word, which of them belong to each legend class. Class 0 is the background.
pub type Classes = [u64; 8];

/// A field of cells that advances in synchronous Steps.
///
/// Cells are read 64 at a time, by the word numbers of [`Grid`]. Bits that stand for no cell read as 0.
pub trait Automaton {
    fn grid(&self) -> &Grid;

    fn generation(&self) -> u64;

    /// Takes `steps` Steps. The caller keeps the generation within [`MAX_GENERATION`].
    fn step(&mut self, steps: u64);

    /// Fills a new, empty field with a random start.
    fn scatter(&mut self, scatter: Scatter);

    /// Paints spans, which must lie inside the field.
    fn paint(&mut self, tool: Tool, spans: &[Span]);

    fn alive(&self, word: usize) -> u64;

    fn classes(&self, word: usize) -> Classes;

    /// The number of cells in each class.
    fn class_counts(&self) -> [u32; 8];

    /// The number of living cells.
    fn population(&self) -> u32;

    /// The memory that the state takes, in bytes.
    fn memory_bytes(&self) -> usize;

    /// Ordered ranges of words, outside which every cell is dead and of class 0.
    fn words_in_use(&self) -> Vec<Range<usize>> {
        core::iter::once(0..self.grid().words()).collect()
    }

    /// A hash of which cells are alive.
    fn picture_fingerprint(&self) -> u64 {
        let mut fingerprint = Fingerprint::default();
        (0..self.grid().words()).for_each(|word| fingerprint.add(&[self.alive(word)]));
        fingerprint.finish() as u64
    }

    fn class_at(&self, position: Position) -> usize {
        let (word, bit) = self.grid().locate(position);
        class_of(self.classes(word), bit)
    }

    fn is_alive(&self, position: Position) -> bool {
        let (word, bit) = self.grid().locate(position);
        self.alive(word) >> bit & 1 == 1
    }
}

pub(crate) fn class_of(classes: Classes, bit: u32) -> usize {
    classes.iter().position(|class| class >> bit & 1 == 1).unwrap_or(0)
}

/// The number of cells in each of the sets that `sets` gives for a word.
#[inline(always)]
pub fn count_cells<const N: usize>(grid: &Grid, sets: impl Fn(usize) -> [u64; N]) -> [u32; N] {
    let mut counts = [0; N];
    // Processors that have wide vectors also have an instruction that counts bits.
    fearless_simd::dispatch!(crate::lanes::widest(), _ => {
        for word in 0..grid.words() {
            for (count, cells) in counts.iter_mut().zip(sets(word)) {
                *count += cells.count_ones();
            }
        }
    });
    counts
}
