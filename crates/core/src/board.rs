//! A plane that cells read from their neighbors, and so has a halo.
//!
//! The halo is one more cell on every side. It holds the opposite edge of a torus, or a constant around a bounded
//! field, so that the kernels know nothing of edges.

use alloc::vec::Vec;
use core::ops::Range;

use crate::bits::{STRIP, Strip};
use crate::field::Topology;
use crate::grid::Grid;
use crate::lanes::{Lanes, Scalar, Word};
use crate::neighbors::{Count, Neighborhood};
use crate::storage::{OutOfMemory, filled};

/// The bytes of a strip, with one more at each end.
const REACH: usize = STRIP * 8 + 2;

#[derive(Debug)]
pub(crate) struct Board {
    words: Vec<u64>,
    /// The words before the first row and after the last: room for a halo row, and for loads that overhang it.
    margin: usize,
    /// The bytes from one row to the next. With so small a type, the compiler can drop some bounds checks.
    row_bytes: u16,
    /// What lies outside a bounded field.
    outside: bool,
}

impl Board {
    pub fn new(grid: &Grid, outside: bool) -> Result<Self, OutOfMemory> {
        let margin = (grid.stride() / 64 + 2).next_multiple_of(STRIP);
        let words = filled(0, grid.words() + 2 * margin)?;
        let mut board = Self { words, margin, row_bytes: (grid.stride() / 8) as u16, outside };
        board.refresh_halo(grid);
        Ok(board)
    }

    /// Clears every cell, and leaves the halo out of date.
    pub fn clear(&mut self) {
        self.words.fill(0);
    }

    pub fn memory_bytes(&self) -> usize {
        size_of_val(self.words.as_slice())
    }

    /// A word as it is stored, halo and padding included.
    #[inline]
    pub fn word(&self, word: usize) -> u64 {
        self.words[self.margin + word]
    }

    /// The plane as bytes. Like every other change, one made through these leaves the halo to be refreshed.
    #[inline(always)]
    pub fn bytes_mut(&mut self, grid: &Grid) -> &mut [u8] {
        bytemuck::cast_slice_mut(&mut self.words[self.margin..][..grid.words()])
    }

    /// Copies `bits` into a word, for `cells` only.
    #[inline]
    pub fn set(&mut self, word: usize, cells: u64, bits: u64) {
        let target = &mut self.words[self.margin + word];
        *target = cells.pick(bits, *target);
    }

    #[inline(always)]
    pub fn strip(&self, tile: usize) -> &Strip {
        &self.words.as_chunks().0[self.margin / STRIP + tile]
    }

    #[inline(always)]
    pub fn strips_mut(&mut self) -> &mut [Strip] {
        self.words[self.margin..].as_chunks_mut().0
    }

    /// What a kernel needs to find the neighbors of a tile's cells.
    #[inline(always)]
    pub fn surroundings(&self, tile: usize) -> Surroundings<'_> {
        let bytes: &[u8] = bytemuck::cast_slice(&self.words);
        let row_bytes = usize::from(self.row_bytes);
        let rows = &bytes[(self.margin + tile * STRIP) * 8 - 1 - row_bytes..][..2 * row_bytes + REACH];
        let row = |number: usize| rows[number * row_bytes..].first_chunk().expect("the margin covers every load");
        Surroundings([row(0), row(1), row(2)])
    }

    /// For each cell of a word, how many of its neighbors are set.
    pub fn count(&self, word: usize) -> Count<u64> {
        self.surroundings(word / STRIP).neighborhood(Scalar, word % STRIP).count()
    }

    pub fn refresh_halo(&mut self, grid: &Grid) {
        self.refresh_halo_of(grid, 0..grid.tiles());
    }

    /// Brings the halo up to date after a change to `tiles`.
    #[inline(never)]
    pub fn refresh_halo_of(&mut self, grid: &Grid, tiles: Range<usize>) {
        if tiles.len() == 1 && grid.is_interior(tiles.start) {
            return;
        }
        let rows = grid.rows_of(tiles);
        let field = grid.field();
        let (width, height, row_bytes) = (field.width as usize, field.height as usize, usize::from(self.row_bytes));
        let (wraps, outside) = (field.topology == Topology::Toroidal, u8::from(self.outside));
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut self.words);
        let start_of = |y: usize| self.margin * 8 + y * row_bytes;

        let halo_bit = 1 << ((width + 1) % 8);
        for row in bytes[start_of(rows.start)..start_of(rows.end)].chunks_exact_mut(row_bytes) {
            let (left, right) =
                if wraps { (row[width / 8] >> (width % 8) & 1, row[0] >> 1 & 1) } else { (outside, outside) };
            row[0] = row[0] & !1 | left;
            row[row_bytes - 1] = row[row_bytes - 1] & !halo_bit | right.wrapping_neg() & halo_bit;
        }

        if rows.start == 0 || rows.end == height {
            for (halo, opposite) in [(start_of(0) - row_bytes, start_of(height - 1)), (start_of(height), start_of(0))] {
                if wraps {
                    bytes.copy_within(opposite..opposite + row_bytes, halo);
                } else {
                    bytes[halo..halo + row_bytes].fill(outside.wrapping_neg());
                }
            }
        }
    }
}

/// The bytes above, at and below one strip.
pub(crate) struct Surroundings<'a>([&'a [u8; REACH]; 3]);

impl Surroundings<'_> {
    #[inline(always)]
    pub fn neighborhood<L: Lanes>(&self, lanes: L, at: usize) -> Neighborhood<L::Word> {
        let [above, level, below] = self.0;
        let [nw, n, ne] = with_side_neighbors(lanes, &above[at * 8..]);
        let [w, center, e] = with_side_neighbors(lanes, &level[at * 8..]);
        let [sw, s, se] = with_side_neighbors(lanes, &below[at * 8..]);
        Neighborhood { center, around: [n, ne, e, se, s, sw, w, nw] }
    }
}

/// The word that starts at `bytes[1]`, between its western and eastern neighbors. A shift drops a bit at the end of
/// each lane, and the load from one byte over supplies it.
#[inline(always)]
fn with_side_neighbors<L: Lanes>(lanes: L, bytes: &[u8]) -> [L::Word; 3] {
    let (before, here, after) = (lanes.load_bytes(bytes), lanes.load_bytes(&bytes[1..]), lanes.load_bytes(&bytes[2..]));
    [here << 1 | before >> 7, here, here >> 1 | after << 7]
}
