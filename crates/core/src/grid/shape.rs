//! From a position to its line, by arithmetic alone.

use crate::bits::{TILE_HEIGHT, TILE_WIDTH, low_bits};
use crate::field::{Field, Position, Span};

/// The number of lines that a halo plane has for each tile.
pub(crate) const BLOCK: usize = TILE_HEIGHT + 2;

/// All that it takes to find a line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub field: Field,
    /// The number of tiles in a row of them.
    pub across: usize,
    /// The number of rows of tiles.
    pub down: usize,
}

impl Shape {
    #[inline(always)]
    pub fn line_at(self, (x, y): Position) -> Line {
        let (left, tiles_above, row) = (x - x % TILE_WIDTH as u32, y as usize / TILE_HEIGHT, y as usize % TILE_HEIGHT);
        let tile = tiles_above * self.across + x as usize / TILE_WIDTH;
        Line {
            tile,
            row,
            place: (tile + 2 * tiles_above + 1) * BLOCK + 1 + row,
            inside: u32::MAX >> (left + TILE_WIDTH as u32).saturating_sub(self.field.width),
            start: (left, y),
        }
    }
}

/// One row of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub tile: usize,
    /// Its place in each of the tile's strips.
    pub row: usize,
    /// Its place in a halo plane.
    pub place: usize,
    /// The bits that stand for cells.
    pub inside: u32,
    /// Its leftmost cell.
    pub(super) start: Position,
}

impl Line {
    #[inline(always)]
    pub fn position(&self, bit: u32) -> Position {
        (self.start.0 + bit, self.start.1)
    }

    /// The line to its right, given which of its bits stand for cells.
    #[inline(always)]
    pub fn next(&self, inside: u32) -> Self {
        Self {
            tile: self.tile + 1,
            place: self.place + BLOCK,
            inside,
            start: self.position(TILE_WIDTH as u32),
            ..*self
        }
    }

    #[inline(always)]
    pub fn holds(&self, (x, y): Position) -> bool {
        (x - x % TILE_WIDTH as u32, y) == self.start
    }

    /// The number of one of its cells within the tile.
    #[inline(always)]
    pub fn cell(&self, bit: u32) -> usize {
        self.row * TILE_WIDTH + bit as usize
    }
}

/// Cuts a span at every multiple of `width`. It gives the number of each piece in its row, and the bits covered there.
#[inline]
pub(super) fn pieces(span: Span, width: u32) -> impl Iterator<Item = (u32, u64)> {
    let end = span.x + span.length;
    (span.x / width..end.div_ceil(width)).map(move |piece| {
        let up_to = |x: u32| low_bits(x.saturating_sub(piece * width).min(width));
        (piece, up_to(end) & !up_to(span.x))
    })
}
