//! Where each cell is: in which tile for the engines, and in which word for whoever reads them.
//!
//! The field is cut into tiles of 32 × 16 cells, numbered in reading order. They are nearly square so that a small
//! object touches few of them. A *line* is one row of one tile, with its leftmost cell in bit 0. Tiles along the right
//! and bottom edges may overhang the field, and their spare bits stand for no cell.
//!
//! Nothing outside this crate knows of tiles. It reads *words*, each of which is two lines side by side. Words too are
//! numbered in reading order, and every row begins a new one.
//!
//! ```text
//! A field of 80 × 20:
//!
//!  x   0          32         64    80
//! y 0  ┌──────────┬──────────┬─────┬┄┄┄┄┐        row 0    │ word 0              │ word 1
//!      │ tile 0   │ tile 1   │ 2   │    ┆        row 1    │ word 2              │ word 3
//!  16  ├──────────┼──────────┼─────┤┄┄┄┄┤        ...
//!  20  ├─3────────┼─4────────┼─5───┘    ┆        row 19   │ word 38             │ word 39
//!      └┄┄┄┄┄┄┄┄┄┄┴┄┄┄┄┄┄┄┄┄┄┴┄┄┄┄┄┄┄┄┄┄┘
//! ```

use alloc::vec::Vec;
use core::ops::Range;

use crate::bits::{Strip, TILE_HEIGHT, TILE_WIDTH, low_bits, set_bits, union};
use crate::field::{Field, Position, Span, Topology};
use crate::storage::{OutOfMemory, reserved};
use crate::tile_set::TileSet;

/// The number of lines that a halo plane has for each tile.
pub(crate) const BLOCK: usize = TILE_HEIGHT + 2;

/// Converts between positions and the bits of words. Every engine has one.
///
/// ```
/// use pastlife_core::rewind::{Rewind, Rules};
/// use pastlife_core::{Automaton, Field, Span, Tool, Topology, set_bits};
///
/// let field = Field { width: 100, height: 100, topology: Topology::Bounded };
/// let mut engine = Rewind::new(field, Rules::default()).unwrap();
/// engine.paint(Tool::Alive, &[Span { x: 70, y: 40, length: 2 }]);
///
/// let mut living = Vec::new();
/// for word in engine.words_in_use().into_iter().flatten() {
///     living.extend(set_bits(engine.alive(word)).map(|bit| engine.grid().position(word, bit)));
/// }
/// assert_eq!(living, [(70, 40), (71, 40)]);
/// ```
#[derive(Debug)]
pub struct Grid {
    shape: Shape,
    sites: Vec<Site>,
    /// The bits that stand for cells in a whole tile, and in one at the right edge, at the bottom edge, and at both.
    insides: [Strip; 4],
}

/// All that it takes to find a line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    field: Field,
    /// The number of tiles in a row of them.
    across: usize,
    /// The number of rows of tiles.
    down: usize,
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

/// Where a tile lies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Site {
    /// The place of its first line in a halo plane.
    pub place: u32,
    /// The columns of tiles to its left, at it and to its right. They wrap on a torus. Where a bounded field ends, the
    /// tile's own stands in.
    columns: [u8; 3],
    /// Likewise, the rows of tiles above it, at it and below it.
    rows: [u8; 3],
    /// The edges of the field that it touches.
    pub edges: u8,
}

impl Site {
    pub const RIGHT: u8 = 1;
    pub const BOTTOM: u8 = 2;
    pub const LEFT: u8 = 4;
    pub const TOP: u8 = 8;

    #[inline(always)]
    pub fn touches(&self, edge: u8) -> bool {
        self.edges & edge != 0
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
    start: Position,
}

impl Line {
    #[inline(always)]
    pub fn position(&self, bit: u32) -> Position {
        (self.start.0 + bit, self.start.1)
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

/// Words.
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
        let ((x, y), mut words) = (self.position(word, 0), [0; N]);
        for shift in [0, TILE_WIDTH as u32] {
            if x + shift < self.shape.field.width {
                let line = self.line_at((x + shift, y)).0;
                for (word, cells) in words.iter_mut().zip(of_line(line)) {
                    *word |= u64::from(cells & line.inside) << shift;
                }
            }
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

/// Lines.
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
    fn rows_with(&self, tiles: &TileSet) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
        let mut next = 0;
        core::iter::from_fn(move || {
            let row = tiles.first_from(next)? / self.shape.across;
            next = (row + 1) * self.shape.across;
            let bottom = (self.shape.field.height as usize).min((row + 1) * TILE_HEIGHT);
            Some((row * TILE_HEIGHT..bottom, next - self.shape.across..next))
        })
    }
}

/// Tiles.
impl Grid {
    pub(crate) fn new(field: Field) -> Result<Self, OutOfMemory> {
        assert!(Field::SIDES.contains(&field.width) && Field::SIDES.contains(&field.height));
        let (width, height) = (field.width as usize, field.height as usize);
        let (across, down) = (width.div_ceil(TILE_WIDTH), height.div_ceil(TILE_HEIGHT));
        let inside = |columns: usize, rows: usize| {
            core::array::from_fn(|row| if row < rows { low_bits(columns as u32) as u32 } else { 0 })
        };
        let (columns, rows) = (width - (across - 1) * TILE_WIDTH, height - (down - 1) * TILE_HEIGHT);
        let shape = Shape { field, across, down };
        let mut grid = Self {
            shape,
            sites: reserved(across * down)?,
            insides: [
                inside(TILE_WIDTH, TILE_HEIGHT),
                inside(columns, TILE_HEIGHT),
                inside(TILE_WIDTH, rows),
                inside(columns, rows),
            ],
        };

        let wraps = field.topology == Topology::Toroidal;
        // Along one axis: the tiles before, at and after one, and the edges that it touches.
        let along = |at: usize, count: usize, [first_edge, last_edge]: [u8; 2]| {
            let (before, first_edge) =
                if at > 0 { (at - 1, 0) } else { (if wraps { count - 1 } else { at }, first_edge) };
            let (after, last_edge) = if at + 1 < count { (at + 1, 0) } else { (if wraps { 0 } else { at }, last_edge) };
            ([before as u8, at as u8, after as u8], first_edge | last_edge)
        };
        for row in 0..down {
            let (rows, top_or_bottom) = along(row, down, [Site::TOP, Site::BOTTOM]);
            for column in 0..across {
                let (columns, side) = along(column, across, [Site::LEFT, Site::RIGHT]);
                let place = shape.line_at(((column * TILE_WIDTH) as u32, (row * TILE_HEIGHT) as u32)).place as u32;
                grid.sites.push(Site { place, columns, rows, edges: top_or_bottom | side });
            }
        }
        Ok(grid)
    }

    pub(crate) fn memory_bytes(&self) -> usize {
        size_of_val(self.sites.as_slice())
    }

    #[inline(always)]
    pub(crate) fn tiles(&self) -> usize {
        self.sites.len()
    }

    #[inline(always)]
    pub(crate) fn across(&self) -> usize {
        self.shape.across
    }

    #[inline(always)]
    pub(crate) fn down(&self) -> usize {
        self.shape.down
    }

    /// The number of lines that a halo plane has for each row of tiles.
    #[inline(always)]
    pub(crate) fn pitch(&self) -> usize {
        (self.shape.across + 2) * BLOCK
    }

    #[inline(always)]
    pub(crate) fn site(&self, tile: usize) -> &Site {
        &self.sites[tile]
    }

    /// The bits of a tile that stand for cells.
    #[inline(always)]
    pub(crate) fn inside_strip(&self, tile: usize) -> &Strip {
        &self.insides[usize::from(self.sites[tile].edges & (Site::RIGHT | Site::BOTTOM))]
    }

    /// Visits every other tile that holds a neighbor of one of a tile's `cells`. It may visit a tile several times, and
    /// may visit this one.
    #[inline(always)]
    pub(crate) fn each_tile_beside(&self, tile: usize, cells: &Strip, mut visit: impl FnMut(usize)) {
        let site = self.site(tile);
        let last_bit =
            if site.touches(Site::RIGHT) { self.shape.field.width - 1 } else { u32::MAX } % TILE_WIDTH as u32;
        let last_row =
            if site.touches(Site::BOTTOM) { self.shape.field.height - 1 } else { u32::MAX } as usize % TILE_HEIGHT;
        // One bit for each of the nine tiles around, in three rows of four.
        let reach = |line: u32| line & 1 | u32::from(line != 0) << 1 | (line >> last_bit) << 2;
        let reached = reach(cells[0]) | (reach(union(cells)) & 0b101) << 4 | reach(cells[last_row]) << 8;
        for place in set_bits(reached.into()).map(|place| place as usize) {
            visit(usize::from(site.rows[place / 4]) * self.shape.across + usize::from(site.columns[place % 4]));
        }
    }

    /// The tiles that have a line in one of some rows.
    pub(crate) fn tiles_of(&self, rows: &Range<usize>) -> Range<usize> {
        let tiles = rows.start / TILE_HEIGHT * self.shape.across..rows.end.div_ceil(TILE_HEIGHT) * self.shape.across;
        if rows.is_empty() { 0..0 } else { tiles }
    }
}

/// Cuts a span at every multiple of `width`. It gives the number of each piece in its row, and the bits covered there.
#[inline]
fn pieces(span: Span, width: u32) -> impl Iterator<Item = (u32, u64)> {
    let end = span.x + span.length;
    (span.x / width..end.div_ceil(width)).map(move |piece| {
        let up_to = |x: u32| low_bits(x.saturating_sub(piece * width).min(width));
        (piece, up_to(end) & !up_to(span.x))
    })
}
