//! The order in which a large field is stepped, so that its state stays in cache.
//!
//! The field is cut into bands, each one row of tiles or more. A band can take a Step once it and both its neighbors
//! have taken the one before, so several Steps travel down the field together, each one band behind the last. Each Step
//! also starts one band further down and wraps around, which makes the torus's seam no special case. The same condition
//! means that two halo planes are enough: nobody still needs the part of the older one that is overwritten.

use core::ops::Range;

use crate::grid::Grid;

/// A field of up to this many tiles (410 kB) is in cache anyway, and is one band.
pub(super) const CACHED_TILES: usize = 128;
/// In tiles.
const SMALLEST_BAND: usize = 8;
/// With bands of up to this many tiles, 8 Steps under way stay in the processor's second cache.
const SHORT_BAND: usize = 32;

pub(super) struct Wavefront {
    tiles: usize,
    band_tiles: usize,
    bands: usize,
}

impl Wavefront {
    pub fn new(grid: &Grid) -> Self {
        let (tiles, across) = (grid.tiles(), grid.across());
        let band_tiles = if tiles <= CACHED_TILES { tiles } else { SMALLEST_BAND.next_multiple_of(across) };
        Self { tiles, band_tiles, bands: tiles / band_tiles }
    }

    /// The most Steps that should travel together. It is even, since Steps go in pairs. Long bands fit only in the last
    /// cache anyway, so they take more Steps for each trip to memory.
    pub fn depth(&self) -> u64 {
        if self.band_tiles <= SHORT_BAND { 8 } else { 16 }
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
