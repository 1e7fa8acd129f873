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

mod lines;
mod shape;
mod words;

use alloc::vec::Vec;
use core::ops::Range;

pub(crate) use self::shape::{BLOCK, Line, Shape};
use crate::bits::{Strip, TILE_HEIGHT, TILE_WIDTH, low_bits, set_bits, union};
use crate::field::{Field, Topology};
use crate::storage::{OutOfMemory, reserved};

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
