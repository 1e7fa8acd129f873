//! The order in which a large field is stepped, so that its state stays in cache.
//!
//! The field is cut into bands. A band can take a Step once it and both its neighbors have taken the one before, so
//! several Steps travel down the field together, each one band behind the last. Each Step also starts one band
//! further down and wraps around, which makes the torus's seam no special case. The same condition means that two
//! boards are enough: nobody still needs the part of the older one that is overwritten.

use core::ops::Range;

use crate::bits::STRIP_BITS;
use crate::grid::Grid;

/// A field of up to this many tiles (370 kB) is in cache anyway, and is one band.
const CACHED_TILES: usize = 128;
/// The most Steps that travel together. It is even, since Steps go in pairs.
pub(super) const DEPTH: u64 = 8;

pub(super) struct Wavefront {
    tiles: usize,
    band_tiles: usize,
    bands: usize,
}

impl Wavefront {
    pub fn new(grid: &Grid) -> Self {
        let tiles = grid.tiles();
        // A cell depends on the row below, and through the halo on the far end of that row. With three rows to a
        // band, all of that lies within the next band.
        let band_tiles = if tiles <= CACHED_TILES { tiles } else { (3 * grid.stride()).div_ceil(STRIP_BITS).max(8) };
        Self { tiles, band_tiles, bands: tiles / band_tiles }
    }

    /// Visits each band once for each Step, with the Step's number (from 0) and the band's tiles.
    pub fn each(&self, steps: usize, mut visit: impl FnMut(usize, Range<usize>)) {
        for wave in 0..self.bands + 2 * (steps - 1) {
            for step in (wave + 2).saturating_sub(self.bands) / 2..steps.min(wave / 2 + 1) {
                visit(step, self.band((wave - step) % self.bands));
            }
        }
    }

    fn band(&self, band: usize) -> Range<usize> {
        let start = band * self.band_tiles;
        start..if band + 1 == self.bands { self.tiles } else { start + self.band_tiles }
    }
}
