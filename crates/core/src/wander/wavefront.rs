//! The order in which the parts of a field are stepped, so that each is still in cache when it is needed again.
//!
//! A Step goes once around the field, a band of tiles at a time, and wraps from the last tile to the first. It *decides*
//! a band, and then *settles* the tiles one margin further back: it makes the moves into them, and their births. A
//! *margin* is three rows. That is the distance from a location to the furthest entity that could claim it, or that
//! looks at a location which such a claimant would leave. The first margin is settled last, when the Step comes round.
//!
//! The next Step can decide a tile once everything within a margin of it is settled. So it starts two margins further
//! on, and follows two margins behind:
//!
//! ```text
//! first Step    dddssssssssssssssssssssssddd..........     d: decided   s: settled   .: not yet
//! second Step   ......dddssssssssssddd................
//! third Step    ............dddd......................
//! ```
//!
//! The ranges here count on past the last tile. [`Wavefront::wrapped`] turns them into real tiles.

use core::ops::Range;

use crate::bits::STRIP_BITS;
use crate::grid::Grid;

/// The tiles in use in a band: 120 kB of planes.
const BAND: usize = 64;
/// Up to this many tiles in use stay in cache anyway, and are not cut into bands.
const CACHED_TILES: usize = 128;
/// The most Steps that go around together.
pub(super) const DEPTH: usize = 32;

/// The work of one Step on one band.
pub(super) struct Visit {
    /// The Step's number among those that go around together, from 0.
    pub step: usize,
    pub decide: Range<usize>,
    pub settle: Range<usize>,
}

pub(super) struct Wavefront {
    tiles: usize,
    /// In tiles. It has one to spare, since the last tile of the field may hold hardly any cells.
    margin: usize,
    /// In tiles, whether they are in use or not.
    band: usize,
    /// The number of Steps that go around together.
    pub steps: usize,
}

impl Wavefront {
    /// Plans up to `steps` Steps. It plans only one unless every tile is in use, since each may need other tiles.
    pub fn new(grid: &Grid, tiles_in_use: usize, steps: u64) -> Self {
        let (tiles, margin) = (grid.tiles(), (3 * grid.stride()).div_ceil(STRIP_BITS) + 1);
        let steps = if tiles_in_use == tiles { steps.min(DEPTH as u64) as usize } else { 1 };
        // A band that is longer than any Step's journey makes each Step finish before the next begins.
        let band = if tiles_in_use <= CACHED_TILES { usize::MAX / 2 } else { BAND * (tiles / tiles_in_use) };
        Self { tiles, margin, band, steps }
    }

    /// Makes every visit, in a safe order.
    #[inline(always)]
    pub fn each(&self, mut visit: impl FnMut(Visit)) {
        let (spacing, lag) = (2 * self.margin, 4 * self.margin);
        for wave in (0..self.tiles + lag * (self.steps - 1)).step_by(self.band) {
            for step in 0..self.steps {
                // How many tiles this Step has decided, before and after this visit.
                let [before, after] = [wave, wave + self.band].map(|at| at.saturating_sub(step * lag).min(self.tiles));
                if before < after {
                    let start = step * spacing;
                    let settle = start + self.settled_until(before)..start + self.settled_until(after);
                    visit(Visit { step, decide: start + before..start + after, settle });
                }
            }
        }
    }

    /// How far from its start a Step can settle, once it has decided this many tiles.
    fn settled_until(&self, decided: usize) -> usize {
        if decided == self.tiles { decided + self.margin } else { decided.saturating_sub(self.margin).max(self.margin) }
    }

    /// The tiles that settling `tiles` can change: an entity may come from the row before them or the row after.
    pub fn widened(&self, tiles: &Range<usize>) -> Range<usize> {
        tiles.start - self.margin..tiles.end + self.margin
    }

    /// The real tiles of a range, in two parts of which either may be empty.
    #[inline(always)]
    pub fn wrapped(&self, tiles: Range<usize>) -> [Range<usize>; 2] {
        let start = if tiles.len() < self.tiles { tiles.start % self.tiles } else { 0 };
        let end = start + tiles.len().min(self.tiles);
        [start..end.min(self.tiles), 0..end.saturating_sub(self.tiles)]
    }
}
