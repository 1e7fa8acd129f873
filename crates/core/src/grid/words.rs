//! Words, which is how other crates read cells.

use alloc::vec::Vec;
use core::ops::Range;

use super::Grid;
use super::shape::{Line, pieces};
use crate::bits::{TILE_HEIGHT, TILE_WIDTH, low_bits};
use crate::field::{Field, Position, Span};
use crate::tile_set::TileSet;

impl Grid {
    #[inline]
    pub fn field(&self) -> Field {
        self.shape.field
    }

    /// The number of words in the field.
    pub fn words(&self) -> usize {
        self.words_in_row() * self.shape.field.height as usize
    }

    /// The bits of a word that stand for cells.
    #[inline]
    pub fn inside(&self, word: usize) -> u64 {
        low_bits((self.shape.field.width - self.position(word, 0).0).min(64))
    }

    /// The word that holds a cell, and its bit there. The cells to its right follow it.
    #[inline]
    pub fn locate(&self, (x, y): Position) -> (usize, u32) {
        (y as usize * self.words_in_row() + x as usize / 64, x % 64)
    }

    /// The cell that a bit stands for.
    #[inline]
    pub fn position(&self, word: usize, bit: u32) -> Position {
        let (word, in_row) = (word as u32, self.words_in_row() as u32);
        (word % in_row * 64 + bit, word / in_row)
    }

    /// The words that a span touches, each with the bits that it covers there.
    pub fn cover(&self, span: Span) -> impl Iterator<Item = (usize, u64)> + use<> {
        let first = self.locate((0, span.y)).0;
        pieces(span, 64).map(move |(piece, cells)| (first + piece as usize, cells))
    }

    #[inline(always)]
    fn words_in_row(&self) -> usize {
        self.shape.across.div_ceil(2)
    }

    /// Makes a word of each of several sets of cells, from what `of_line` gives for its two lines.
    #[inline(always)]
    pub(crate) fn join<const N: usize>(&self, word: usize, mut of_line: impl FnMut(Line) -> [u32; N]) -> [u64; N] {
        let (left, inside) = (self.line_at(self.position(word, 0)).0, self.inside(word));
        let lower = of_line(left);
        let upper = if inside >> TILE_WIDTH != 0 { of_line(left.next((inside >> TILE_WIDTH) as u32)) } else { [0; N] };
        let mut words = [0; N];
        for (set, word) in words.iter_mut().enumerate() {
            *word = (u64::from(lower[set]) | u64::from(upper[set]) << TILE_WIDTH) & inside;
        }
        words
    }

    /// The words that have a line in one of some tiles, as ordered ranges.
    #[inline(never)]
    pub(crate) fn words_of(&self, tiles: &TileSet) -> Vec<Range<usize>> {
        let (mut ranges, mut in_row) = (Vec::with_capacity(4 * TILE_HEIGHT), Vec::new());
        let extend = |ranges: &mut Vec<Range<usize>>, next: Range<usize>| match ranges.last_mut() {
            Some(last) if last.end >= next.start => last.end = next.end,
            _ => ranges.push(next),
        };
        for (rows, row_of_tiles) in self.rows_with(tiles) {
            let first = row_of_tiles.start;
            in_row.clear();
            for run in tiles.runs_in(row_of_tiles) {
                extend(&mut in_row, (run.start - first) / 2..(run.end - first).div_ceil(2));
            }
            for first in rows.map(|y| y * self.words_in_row()) {
                in_row.iter().for_each(|words| extend(&mut ranges, first + words.start..first + words.end));
            }
        }
        ranges
    }
}
