//! Finding lines and going through them, which is how the engines read and edit single cells.

use alloc::vec::Vec;
use core::ops::Range;

use super::shape::{Line, Shape, pieces};
use super::{Grid, Site};
use crate::bits::{Strip, TILE_HEIGHT, TILE_WIDTH};
use crate::field::{Position, Span};
use crate::tile_set::TileSet;

impl Grid {
    /// The line that holds a cell, and its bit there.
    #[inline(always)]
    pub(crate) fn line_at(&self, (x, y): Position) -> (Line, u32) {
        (self.shape.line_at((x, y)), x % TILE_WIDTH as u32)
    }

    /// One of a tile's lines, which must not lie below the field.
    #[inline(always)]
    pub(crate) fn line(&self, tile: usize, row: usize) -> Line {
        let Site { columns: [_, column, _], rows: [_, top, _], .. } = self.sites[tile];
        let (x, y) = (usize::from(column) * TILE_WIDTH, usize::from(top) * TILE_HEIGHT + row);
        Line { tile, row, ..self.line_at((x as u32, y as u32)).0 }
    }

    #[inline(always)]
    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }

    /// The lines that a span touches, each with the bits that it covers there.
    pub(crate) fn lines_under(&self, span: Span) -> impl Iterator<Item = (Line, u32)> + use<> {
        let width = TILE_WIDTH as u32;
        let shape = self.shape;
        pieces(span, width).map(move |(piece, cells)| (shape.line_at((piece * width, span.y)), cells as u32))
    }

    /// Every line, in reading order.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        let (shape, mut next) = (self.shape, (0, 0));
        core::iter::from_fn(move || {
            let (x, y) = next;
            next = if x + (TILE_WIDTH as u32) < shape.field.width { (x + TILE_WIDTH as u32, y) } else { (0, y + 1) };
            (y < shape.field.height).then(|| shape.line_at((x, y)))
        })
    }

    /// Visits in reading order the lines of some tiles in which `select` picks any cell, each with those cells.
    #[inline(never)]
    pub(crate) fn each_line_in(
        &self,
        tiles: &TileSet,
        select: &dyn Fn(usize) -> Strip,
        visit: &mut dyn FnMut(Line, u32),
    ) {
        let mut selected = Vec::new();
        for (rows, row_of_tiles) in self.rows_with(tiles) {
            selected.clear();
            for tile in tiles.runs_in(row_of_tiles).flatten() {
                selected.push((tile, select(tile)));
            }
            for row in 0..rows.len() {
                for (tile, strip) in selected.iter().filter(|(_, strip)| strip[row] != 0) {
                    visit(self.line(*tile, row), strip[row]);
                }
            }
        }
    }

    /// The rows of tiles that hold one of some tiles, each as its rows of cells and all of its tiles.
    pub(super) fn rows_with(&self, tiles: &TileSet) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
        let mut next = 0;
        core::iter::from_fn(move || {
            let row = tiles.first_from(next)? / self.shape.across;
            next = (row + 1) * self.shape.across;
            let bottom = (self.shape.field.height as usize).min((row + 1) * TILE_HEIGHT);
            Some((row * TILE_HEIGHT..bottom, next - self.shape.across..next))
        })
    }
}
