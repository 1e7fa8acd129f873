//! What every experiment's engine can do.

use alloc::vec::Vec;
use core::ops::Range;

use crate::bits::has_bit;
use crate::field::{Field, Position, Span};
use crate::grid::Grid;
use crate::lanes::widest;
use crate::scatter::Scatter;

/// The last generation that a run can reach. An identity holds its generation in 40 bits.
pub const MAX_GENERATION: u64 = (1 << 40) - 1;

/// What a paint stroke leaves behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Alive,
    Dead,
    /// Vacates a location. In 015, where nothing is vacant, it is the same as `Dead`.
    Erase,
}

/// For the 64 cells of one word, which of them belong to each legend class. Class 0 is the background.
pub type Classes = [u64; 8];

/// A field of cells that advances in synchronous Steps.
///
/// Cells are read 64 at a time, by the word numbers of [`Grid`]. Bits that stand for no cell read as 0.
pub trait Automaton {
    fn grid(&self) -> &Grid;

    /// The number of Steps that have been taken.
    fn generation(&self) -> u64;

    /// Takes `steps` Steps. The caller keeps the generation within [`MAX_GENERATION`].
    fn step(&mut self, steps: u64);

    /// Fills a new, empty field with a random start.
    fn scatter(&mut self, scatter: Scatter);

    /// Paints spans, which must lie inside the field.
    fn paint(&mut self, tool: Tool, spans: &[Span]);

    /// The living cells of a word.
    fn alive(&self, word: usize) -> u64;

    /// The cells of a word in each class of the legend.
    fn classes(&self, word: usize) -> Classes;

    /// Ordered ranges of words. Outside them every cell is dead, is of class 0 and has no living neighbor.
    ///
    /// On a nearly empty field they are short, so whatever reads the whole field should read only these.
    fn words_in_use(&self) -> Vec<Range<usize>>;

    /// The memory that the engine takes, in bytes.
    fn memory_bytes(&self) -> usize;

    /// The number of cells in each class.
    fn class_counts(&self) -> [u32; 8];

    /// The number of living cells.
    fn population(&self) -> u32;

    /// A hash of which cells are alive. It is the same on every platform, however the picture came about.
    fn picture_fingerprint(&self) -> u64;

    fn class_at(&self, position: Position) -> usize {
        let (word, bit) = self.grid().locate(position);
        class_of(self.classes(word), bit)
    }

    fn is_alive(&self, position: Position) -> bool {
        let (word, bit) = self.grid().locate(position);
        has_bit(self.alive(word), bit)
    }
}

/// Completes the counts of the tiles in use: every cell that is in no other class is in class 0.
pub(crate) fn with_background(field: Field, mut counts: [u32; 8]) -> [u32; 8] {
    counts[0] = field.cells() as u32 - counts[1..].iter().sum::<u32>();
    counts
}

/// The number of the class that holds one cell of a word.
pub(crate) fn class_of(classes: Classes, bit: u32) -> usize {
    classes.iter().position(|&class| has_bit(class, bit)).unwrap_or(0)
}

/// Counts the cells of the whole field in each of several sets. `sets` gives the cells of one word in each.
#[inline(always)]
pub fn count_cells<const N: usize>(grid: &Grid, sets: impl Fn(usize) -> [u64; N]) -> [u32; N] {
    count_cells_in(core::slice::from_ref(&(0..grid.words())), sets)
}

/// Like [`count_cells`], for some ranges of words only, such as [`Automaton::words_in_use`].
#[inline(always)]
pub fn count_cells_in<const N: usize>(ranges: &[Range<usize>], sets: impl Fn(usize) -> [u64; N]) -> [u32; N] {
    let mut counts = [0; N];
    // Processors that have wide vectors also have an instruction that counts bits.
    fearless_simd::dispatch!(widest(), _ => {
        for word in ranges.iter().cloned().flatten() {
            for (count, cells) in counts.iter_mut().zip(sets(word)) {
                *count += cells.count_ones();
            }
        }
    });
    counts
}
