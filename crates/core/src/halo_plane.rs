//! A plane that cells read from their neighbors, and so has a halo.
//!
//! The halo is one more cell on every side. It holds the opposite edge of a torus, or a constant around a bounded
//! field, so that the kernels know nothing of edges.
//!
//! Each tile is stored as a *block*: its 16 lines, between copies of the line above it and the line below. A vector
//! holds several lines, so the same load from one line earlier or later gives their neighbors above or below. A shift
//! gives those to the side, and the bit that it lacks comes from the block before or after. Each row of blocks has one
//! more at each end, for the halo.
//!
//! ```text
//! The first row of blocks of a field that is 40 wide. Memory runs down each block in turn.
//!
//!                  tile 0         tile 1
//! │ ...........h │ hhhhhhhhhhhh │ hhhh........ │ ............ │   row -1      c: a cell
//! │ ...........h │ cccccccccccc │ ccch........ │ ............ │   row 0       h: halo
//! ┆              ┆              ┆              ┆              ┆               d: a duplicate
//! │ ...........h │ cccccccccccc │ ccch........ │ ............ │   row 15
//! │ ...........d │ dddddddddddd │ dddd........ │ ............ │   row 16
//! ```

use alloc::vec::Vec;

use crate::bits::{EMPTY_STRIP, Strip, TILE_HEIGHT, TILE_WIDTH, intersection, union};
use crate::field::{Position, Topology};
use crate::fingerprint::Fingerprint;
use crate::grid::{BLOCK, Grid, Line, Site};
use crate::lanes::{Bits, Lanes, Scalar};
use crate::neighbors::{Count, Neighborhood};
use crate::storage::{OutOfMemory, zeroed};
use crate::tile_set::TileSet;

#[derive(Debug)]
pub(crate) struct HaloPlane {
    lines: Vec<u32>,
}

impl HaloPlane {
    /// A plane with no cell set. `outside` is what lies around a bounded field.
    pub fn new(grid: &Grid, outside: bool) -> Result<Self, OutOfMemory> {
        let mut plane = Self { lines: zeroed(grid.down() * grid.pitch())? };
        if outside && grid.field().topology == Topology::Bounded {
            plane.lines.fill(u32::MAX);
            (0..grid.tiles()).for_each(|tile| plane.write(grid, tile, &EMPTY_STRIP));
        }
        Ok(plane)
    }

    pub fn memory_bytes(&self) -> usize {
        size_of_val(self.lines.as_slice())
    }

    /// The cells of a line that are set.
    #[inline(always)]
    pub fn line(&self, line: Line) -> u32 {
        self.lines[line.place] & line.inside
    }

    /// A tile as it is stored. Where it overhangs the field, it holds a part of the halo.
    #[inline(always)]
    pub fn strip(&self, grid: &Grid, tile: usize) -> &Strip {
        self.strip_at(grid.site(tile).place as usize)
    }

    /// The cells of a tile that are set.
    #[inline(always)]
    pub fn cells(&self, grid: &Grid, tile: usize) -> Strip {
        intersection(self.strip(grid, tile), grid.inside_strip(tile))
    }

    /// The number of cells that are set, all of which must be in `tiles`.
    #[inline(never)]
    pub fn population(&self, grid: &Grid, tiles: &TileSet) -> u32 {
        tiles.count_cells(|tile| [self.strip(grid, tile), grid.inside_strip(tile)], |[set, inside]| [set & inside])[0]
    }

    /// A hash of which cells are set, all of which must be in `tiles`.
    #[inline(never)]
    pub fn fingerprint(&self, grid: &Grid, tiles: &TileSet) -> u64 {
        let mut fingerprint = Fingerprint::default();
        tiles.iter().for_each(|tile| fingerprint.add(tile, &self.cells(grid, tile)));
        fingerprint.finish() as u64
    }

    /// The top left and bottom right cells of the box around those that are set, all of which must be in `tiles`.
    #[inline(never)]
    pub fn bounds(&self, grid: &Grid, tiles: &TileSet) -> Option<[Position; 2]> {
        let (mut left, mut top, mut right, mut bottom) = (u32::MAX, u32::MAX, 0, 0);
        for tile in tiles.iter() {
            let cells = self.cells(grid, tile);
            let marks: Strip = core::array::from_fn(|row| if cells[row] != 0 { 1 << row } else { 0 });
            let (columns, rows) = (union(&cells), union(&marks));
            if columns != 0 {
                let (x, y) = grid.line(tile, 0).position(0);
                (left, right) = (left.min(x + columns.trailing_zeros()), right.max(x + columns.ilog2()));
                (top, bottom) = (top.min(y + rows.trailing_zeros()), bottom.max(y + rows.ilog2()));
            }
        }
        (left <= right).then_some([(left, top), (right, bottom)])
    }

    /// Clears the cells of some tiles.
    #[inline(never)]
    pub fn clear(&mut self, grid: &Grid, tiles: &TileSet) {
        tiles.iter().for_each(|tile| self.write(grid, tile, &EMPTY_STRIP));
    }

    /// What a kernel needs to find the neighbors of a tile's cells.
    #[inline(always)]
    pub fn surroundings(&self, grid: &Grid, tile: usize) -> Surroundings<'_> {
        let blocks = self.lines[grid.site(tile).place as usize - 1 - BLOCK..].as_chunks().0;
        Surroundings(blocks.first_chunk().expect("every tile has a block on each side"))
    }

    /// For each cell of a line, how many of its neighbors are set.
    pub fn count(&self, grid: &Grid, line: Line) -> Count<u32> {
        self.surroundings(grid, line.tile).neighborhood(Scalar, line.row).count()
    }

    /// Replaces a tile's cells, and their copies in the halo.
    #[inline(always)]
    pub fn write(&mut self, grid: &Grid, tile: usize, cells: &Strip) {
        self.store(grid, tile, cells);
        self.refresh_halo(grid, tile);
    }

    /// Replaces a tile's cells, and leaves the halo to be refreshed.
    #[inline(always)]
    pub fn store(&mut self, grid: &Grid, tile: usize, cells: &Strip) {
        self.blend(grid.site(tile).place as usize, grid.inside_strip(tile), cells);
    }

    /// Copies `bits` into a line, for `cells` only, and leaves the halo to be refreshed.
    #[inline(always)]
    pub fn set(&mut self, line: Line, cells: u32, bits: u32) {
        self.lines[line.place] = cells.pick(bits, self.lines[line.place]);
    }

    /// Every line, by its place. A change to these leaves the halo to be refreshed.
    #[inline(always)]
    pub fn lines_mut(&mut self) -> &mut [u32] {
        &mut self.lines
    }

    /// After a change to a tile, brings up to date the copies of its cells: in the halo, and in other blocks.
    #[inline(always)]
    pub fn refresh_halo(&mut self, grid: &Grid, tile: usize) {
        let site = grid.site(tile);
        if site.touches(Site::LEFT | Site::RIGHT) && grid.field().topology == Topology::Toroidal {
            self.copy_columns(grid, site);
        }
        self.copy_rows(grid, site.edges, site.place as usize);
    }

    /// Copies the first or the last column of a torus to the halo beyond the opposite edge.
    #[inline(never)]
    fn copy_columns(&mut self, grid: &Grid, site: &Site) {
        let (place, width) = (site.place as usize, grid.field().width as usize);
        if site.touches(Site::LEFT) {
            let (beyond, bit) = (place + width / TILE_WIDTH * BLOCK, width % TILE_WIDTH);
            self.blend(beyond, &[1 << bit; TILE_HEIGHT], &self.strip_at(place).map(|line| line << bit));
            self.copy_rows(grid, site.edges, beyond);
        }
        if site.touches(Site::RIGHT) {
            let (beyond, shift) = (place - grid.across() * BLOCK, grid.across() * TILE_WIDTH - width);
            *self.strip_at_mut(beyond) = self.strip_at(place).map(|line| line << shift);
            self.copy_rows(grid, site.edges, beyond);
        }
    }

    /// Copies the first and last rows of the strip at `place` to the blocks above and below it.
    #[inline(always)]
    fn copy_rows(&mut self, grid: &Grid, edges: u8, place: usize) {
        let (pitch, wraps) = (grid.pitch(), grid.field().topology == Topology::Toroidal);
        let (to_bottom, last_row) = ((grid.down() - 1) * pitch, (grid.field().height as usize - 1) % TILE_HEIGHT);
        if edges & Site::TOP == 0 {
            self.lines[place - pitch + TILE_HEIGHT] = self.lines[place];
        } else if wraps {
            self.lines[place + to_bottom + last_row + 1] = self.lines[place];
        }
        if edges & Site::BOTTOM == 0 {
            self.lines[place + pitch - 1] = self.lines[place + TILE_HEIGHT - 1];
        } else if wraps {
            self.lines[place - to_bottom - 1] = self.lines[place + last_row];
        }
    }

    #[inline(always)]
    fn blend(&mut self, place: usize, among: &Strip, bits: &Strip) {
        let strip = self.strip_at_mut(place);
        *strip = core::array::from_fn(|row| among[row].pick(bits[row], strip[row]));
    }

    #[inline(always)]
    fn strip_at(&self, place: usize) -> &Strip {
        self.lines[place..].first_chunk().expect("every tile is in the plane")
    }

    #[inline(always)]
    fn strip_at_mut(&mut self, place: usize) -> &mut Strip {
        self.lines[place..].first_chunk_mut().expect("every tile is in the plane")
    }
}

/// A tile's block, between those to its west and east.
pub(crate) struct Surroundings<'a>(&'a [[u32; BLOCK]; 3]);

impl Surroundings<'_> {
    /// The lines from `row` down, as many as the lanes hold, with their neighbors.
    #[inline(always)]
    pub fn neighborhood<L: Lanes>(&self, lanes: L, row: usize) -> Neighborhood<L::Bits> {
        let [nw, n, ne] = self.with_side_neighbors(lanes, row);
        let [w, center, e] = self.with_side_neighbors(lanes, row + 1);
        let [sw, s, se] = self.with_side_neighbors(lanes, row + 2);
        Neighborhood { center, around: [n, ne, e, se, s, sw, w, nw] }
    }

    #[inline(always)]
    fn with_side_neighbors<L: Lanes>(&self, lanes: L, first: usize) -> [L::Bits; 3] {
        let [west, here, east] = self.0;
        let (west, here, east) = (lanes.load(&west[first..]), lanes.load(&here[first..]), lanes.load(&east[first..]));
        [here << 1 | west >> 31, here, here >> 1 | east << 31]
    }

    /// Whether no cell of the tile is set, and no neighbor of one.
    pub fn is_empty(&self) -> bool {
        let [west, here, east] = self.0;
        union(west) >> 31 | union(here) | union(east) << 31 == 0
    }
}
