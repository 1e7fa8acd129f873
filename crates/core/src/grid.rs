//! Where each cell's bit is in a plane.
//!
//! A plane is one flat string of bits. A row is a halo bit, the row's cells, another halo bit, and padding up to a
//! whole byte. So the cells above and below are a whole number of bytes away, and a vector may run from one row into
//! the next: a width of 160 wastes 5%, where rows of whole vectors would waste 37%.
//!
//! ```text
//! A field that is 4 wide, with c for a cell, h for halo and . for padding:
//!
//! bit index   0 1 2 3 4 5 6 7   8 9 10 11 12 13 14 15   16 ...
//! holds       h c c c c h . .   h c c  c  c  h  .  .    h  ...
//!               └row 0┘           └─row 1─┘
//! ```

use alloc::vec::Vec;
use core::ops::Range;

use crate::bits::{STRIP, STRIP_BITS, Strip, difference, extent, has_bit, intersection, is_empty, low_bits, set_bits};
use crate::field::{Field, Position, Span, Topology};
use crate::storage::{OutOfMemory, filled};

/// Converts between positions and the bits of a plane. Every engine has one.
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
    field: Field,
    /// The number of bits from one row to the next.
    stride: usize,
    /// The plane of the bits that stand for cells.
    inside: Vec<u64>,
    /// The plane of the cells along the edges of a torus. It is empty on a bounded field.
    seam: Vec<u64>,
}

impl Grid {
    pub(crate) fn new(field: Field) -> Result<Self, OutOfMemory> {
        let Field { width, height, topology } = field;
        assert!(Field::SIDES.contains(&width) && Field::SIDES.contains(&height));
        let stride = (width as usize + 2).next_multiple_of(8);
        let words = (stride * height as usize).div_ceil(STRIP_BITS) * STRIP;
        let mut grid = Self { field, stride, inside: filled(0, words)?, seam: filled(0, words)? };
        for y in 0..height {
            let row_is_seam = topology == Topology::Toroidal && (y == 0 || y == height - 1);
            for (word, cells) in grid.cover(Span { y, x: 0, length: width }) {
                grid.inside[word] |= cells;
                grid.seam[word] |= if row_is_seam { cells } else { 0 };
            }
            for x in [0, width - 1] {
                let (word, bit) = grid.locate((x, y));
                grid.seam[word] |= u64::from(topology == Topology::Toroidal) << bit;
            }
        }
        Ok(grid)
    }

    pub(crate) fn memory_bytes(&self) -> usize {
        2 * size_of_val(self.inside.as_slice())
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

    /// A cell's *bit index*: the place of its bit in the whole plane.
    #[inline]
    pub(crate) fn index(&self, (x, y): Position) -> usize {
        y as usize * self.stride + x as usize + 1
    }

    /// Whether any bit index, even one past either end of the plane, stands for a cell.
    #[inline]
    pub(crate) fn holds(&self, index: usize) -> bool {
        self.inside.get(index / 64).is_some_and(|&word| has_bit(word, index as u32 % 64))
    }

    /// The bit index of the cell that a bit of a torus's halo is a copy of. The halo above the first row has negative
    /// indexes, which are given here wrapped around.
    #[cold]
    #[inline(never)]
    pub(crate) fn source_of_halo(&self, index: u32) -> u32 {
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
    pub(crate) fn inside_strip(&self, tile: usize) -> &Strip {
        &self.inside.as_chunks().0[tile]
    }

    /// The rows that have a bit in `tiles`.
    pub(crate) fn rows_of(&self, tiles: Range<usize>) -> Range<usize> {
        let end = (tiles.end * STRIP_BITS).div_ceil(self.stride).min(self.field.height as usize);
        tiles.start * STRIP_BITS / self.stride..end
    }

    /// Whether a tile holds no bit of the halo, and no cell that the halo copies.
    #[inline(always)]
    pub(crate) fn is_interior(&self, tile: usize) -> bool {
        const ALL: Strip = [u64::MAX; STRIP];
        is_empty(&difference(self.inside_strip(tile), &ALL, &ALL)) && is_empty(&self.on_seam(tile, &ALL))
    }

    /// Those of a tile's `cells` that are on the seam of a torus.
    #[inline(always)]
    pub(crate) fn on_seam(&self, tile: usize, cells: &Strip) -> Strip {
        intersection(cells, &self.seam.as_chunks().0[tile])
    }

    /// Visits every tile that holds one of a tile's `cells` or a neighbor of one. It may visit a tile several times,
    /// and may visit one that lies between two such tiles.
    #[inline(always)]
    pub(crate) fn each_tile_near(&self, tile: usize, cells: &Strip, mut visit: impl FnMut(usize)) {
        let Some((first, last)) = extent(cells) else { return };
        for row in 0..3 {
            // These indexes are one row too high, so that those of the row above cannot be negative.
            let start = tile * STRIP_BITS + row * self.stride;
            let first = (start + first).saturating_sub(self.stride + 1) / STRIP_BITS;
            let end = (start + last + 2).saturating_sub(self.stride).div_ceil(STRIP_BITS);
            (first..end.min(self.tiles())).for_each(&mut visit);
        }
        let on_seam = self.on_seam(tile, cells);
        if !is_empty(&on_seam) {
            self.each_tile_across_seam(tile, &on_seam, &mut visit);
        }
    }

    #[inline(never)]
    fn each_tile_across_seam(&self, tile: usize, cells: &Strip, visit: &mut dyn FnMut(usize)) {
        for (word, &cells) in (tile * STRIP..).zip(cells) {
            for bit in set_bits(cells) {
                self.field.around(self.position(word, bit)).for_each(|other| visit(self.index(other) / STRIP_BITS));
            }
        }
    }

    /// The words that a span touches, each with the bits that it covers there.
    pub fn cover(&self, span: Span) -> impl Iterator<Item = (usize, u64)> + use<> {
        let start = self.index((span.x, span.y));
        let end = start + span.length as usize;
        (start / 64..end.div_ceil(64)).map(move |word| {
            let up_to = |index: usize| low_bits(index.saturating_sub(word * 64).min(64) as u32);
            (word, up_to(end) & !up_to(start))
        })
    }
}
