//! The order in which the parts of a field are stepped, so that each is still in cache when it is needed again.
//!
//! A Step goes once around the field, a band at a time, and wraps from the last row to the first. A band is one *tier*
//! or more, and a tier is a row of tiles. The Step *decides* a band, and then *settles* as many rows, one margin further
//! back: it makes the moves into them, and their births. A *margin* is three rows. That is the distance from a location
//! to the furthest entity that could claim it, or that looks at a location which such a claimant would leave. The first
//! margin is settled last, when the Step comes round.
//!
//! The next Step can decide a tier once everything within a margin of it is settled. So it starts one tier further on,
//! and follows one tier behind:
//!
//! ```text
//! tiers         │        │        │        │        │
//! first Step     ddssssss ssssssss ssssssss ssssssdd ........     d: decided   s: settled   .: not yet
//! second Step    ........ ddssssss ssssssdd ........ ........
//! ```
//!
//! The rows here count on past the last one. [`wrapped`] turns them into real rows.

use core::ops::Range;

use crate::bits::TILE_HEIGHT;
use crate::grid::Grid;

/// In rows.
const MARGIN: usize = 3;
/// The tiles in use in a band: 245 kB of planes.
const BAND: usize = 128;
/// Up to this many tiles in use stay in cache anyway, and are not cut into bands.
const CACHED_TILES: usize = 128;
/// The most Steps that go around together.
pub(super) const DEPTH: usize = 16;
/// The Steps that go around together are one tier apart, and should not span more tiles than this.
const SPREAD: usize = 1024;

/// The work of one Step on one band.
pub(super) struct Visit {
    /// The Step's number among those that go around together, from 0.
    pub step: usize,
    pub decide: Range<usize>,
    pub settle: Range<usize>,
}

pub(super) struct Wavefront {
    height: usize,
    /// A last row of tiles that overhangs the field may be thinner than two margins, so it is part of the tier above.
    tiers: usize,
    /// In tiers.
    band: usize,
    /// The number of Steps that go around together.
    pub steps: usize,
}

impl Wavefront {
    /// Plans up to `steps` Steps. It plans only one unless every tile is in use, since each may need other tiles.
    pub fn new(grid: &Grid, tiles_in_use: usize, steps: u64) -> Self {
        let (tiles, height) = (grid.tiles(), grid.field().height as usize);
        let steps =
            if tiles_in_use == tiles { steps.min(DEPTH.min(SPREAD / grid.across()) as u64) as usize } else { 1 };
        // A band that is longer than any Step's journey makes each Step finish before the next begins.
        let band = match tiles_in_use {
            ..=CACHED_TILES => usize::MAX / 2,
            _ => (BAND * (tiles / tiles_in_use)).div_ceil(grid.across()),
        };
        Self { height, tiers: (height / TILE_HEIGHT).max(1), band, steps }
    }

    /// Makes every visit, in a safe order.
    #[inline(always)]
    pub fn each(&self, mut visit: impl FnMut(Visit)) {
        for wave in (0..self.tiers + 2 * (self.steps - 1)).step_by(self.band) {
            for step in 0..self.steps {
                // How many tiers this Step has decided, before and after this visit.
                let [before, after] = [wave, wave + self.band].map(|at| at.saturating_sub(2 * step).min(self.tiers));
                if before < after {
                    let decide = self.top_of(step + before)..self.top_of(step + after);
                    let start = if before == 0 { decide.start + MARGIN } else { decide.start - MARGIN };
                    let end = if after == self.tiers { decide.end + MARGIN } else { decide.end - MARGIN };
                    visit(Visit { step, decide, settle: start..end });
                }
            }
        }
    }

    /// The first row of a tier.
    fn top_of(&self, tier: usize) -> usize {
        tier / self.tiers * self.height + tier % self.tiers * TILE_HEIGHT
    }
}

/// The rows that settling some can change: an entity may come from the row before them or the row after.
pub(super) fn widened(rows: &Range<usize>) -> Range<usize> {
    rows.start - 1..rows.end + 1
}

/// The real rows of a range, in two parts of which either may be empty.
#[inline(always)]
pub(super) fn wrapped(grid: &Grid, rows: Range<usize>) -> [Range<usize>; 2] {
    let height = grid.field().height as usize;
    let start = if rows.len() < height { rows.start % height } else { 0 };
    let end = start + rows.len().min(height);
    [start..end.min(height), 0..end.saturating_sub(height)]
}
