//! Where each cell's bit is in a plane.
//!
//! A plane is one flat string of bits. A row is a halo bit, the row's cells, another halo bit, and padding up to a
//! whole byte. So the cells above and below are a whole number of bytes away, and a vector may run from one row into
//! the next: a width of 160 wastes 5%, where rows of whole vectors would waste 37%.

use alloc::vec::Vec;

use crate::planes::{STRIP, low_bits};
use crate::storage::{OutOfMemory, copied, filled};
use crate::{Field, Position, Span};

#[derive(Debug)]
pub struct Grid {
    field: Field,
    /// The bits from one row to the next.
    stride: usize,
    inside: Vec<u64>,
}

impl Grid {
    pub(crate) fn new(field: Field) -> Result<Self, OutOfMemory> {
        assert!(Field::SIDES.contains(&field.width) && Field::SIDES.contains(&field.height));
        let stride = (field.width as usize + 2).next_multiple_of(8);
        let mut inside = filled(0, (stride * field.height as usize).div_ceil(64).next_multiple_of(STRIP))?;
        let grid = Self { field, stride, inside: Vec::new() };
        for (word, cells) in (0..field.height).flat_map(|y| grid.cover(Span { y, x: 0, length: field.width })) {
            inside[word] |= cells;
        }
        Ok(Self { inside, ..grid })
    }

    pub(crate) fn try_clone(&self) -> Result<Self, OutOfMemory> {
        Ok(Self { inside: copied(&self.inside)?, ..*self })
    }

    pub fn field(&self) -> Field {
        self.field
    }

    /// The number of words in a plane.
    pub fn words(&self) -> usize {
        self.inside.len()
    }

    /// The bits of a word that stand for cells.
    #[inline]
    pub fn inside(&self, word: usize) -> u64 {
        self.inside[word]
    }

    /// The word that holds a cell, and its bit there. The cells to its right follow it.
    #[inline]
    pub fn locate(&self, position: Position) -> (usize, u32) {
        let index = self.index(position);
        (index / 64, index as u32 % 64)
    }

    /// The cell that a bit stands for.
    #[inline]
    pub fn position(&self, word: usize, bit: u32) -> Position {
        let index = word * 64 + bit as usize;
        ((index % self.stride - 1) as u32, (index / self.stride) as u32)
    }

    #[inline]
    pub(crate) fn index(&self, (x, y): Position) -> usize {
        y as usize * self.stride + x as usize + 1
    }

    /// Whether any bit index, even one past either end of the plane, stands for a cell.
    #[inline]
    pub(crate) fn holds(&self, index: usize) -> bool {
        self.inside.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    /// The bit index of the cell that a bit of a torus's halo copies. Above the first row, an index has wrapped.
    #[cold]
    #[inline(never)]
    pub(crate) fn behind_halo(&self, index: u32) -> u32 {
        let (Field { width, height, .. }, stride) = (self.field, self.stride as u32);
        let from_top = index.wrapping_add(stride);
        self.index(((from_top % stride + width - 1) % width, (from_top / stride + height - 1) % height)) as u32
    }

    pub(crate) fn stride(&self) -> usize {
        self.stride
    }

    pub(crate) fn tiles(&self) -> usize {
        self.words() / STRIP
    }

    #[inline(always)]
    pub(crate) fn inside_strip(&self, tile: usize) -> &[u64; STRIP] {
        &self.inside.as_chunks().0[tile]
    }

    /// The words that a span touches, each with the bits that it covers there.
    pub(crate) fn cover(&self, span: Span) -> impl Iterator<Item = (usize, u64)> + use<> {
        let start = self.index((span.x, span.y));
        let end = start + span.length as usize;
        (start / 64..end.div_ceil(64)).map(move |word| {
            let up_to = |index: usize| low_bits(index.saturating_sub(word * 64).min(64) as u32);
            (word, up_to(end) & !up_to(start))
        })
    }
}
