//! Random squares of cells.

use pastlife_core::rewind::{PenRows, Tray};
use pastlife_core::{Position, set_bits};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::options::CensusOptions;
use crate::identify::points::scrambled;

/// A random square. It depends only on the options and its number. Published counts depend on these draws.
pub(super) struct Soup {
    pub side: u32,
    /// The living cells of each row, with the leftmost in bit 0. Rows past the side are empty.
    pub rows: [u32; CensusOptions::MAX_SIDE as usize],
}

impl Soup {
    pub fn new(options: &CensusOptions, number: u64) -> Self {
        let mut random = Pcg32::seed_from_u64(scrambled(options.seed.into()).wrapping_add(number));
        let alive_below = (options.density * 4_294_967_296.0 / 100.0) as u64;
        let mut soup = Self { side: options.side, rows: Default::default() };
        for row in &mut soup.rows[..options.side as usize] {
            for x in 0..options.side {
                *row |= u32::from(u64::from(random.next_u32()) < alive_below) << x;
            }
        }
        soup
    }

    pub fn living(&self) -> impl Iterator<Item = Position> {
        (0..).zip(self.rows).flat_map(|(y, row)| set_bits(row.into()).map(move |x| (x, y)))
    }

    /// The soup in the middle of a pen, if it fits inside the fence.
    pub fn in_pen(&self) -> Option<PenRows> {
        let margin = (Tray::PEN_SIDE - self.side as usize) / 2;
        let row = |y: usize| y.checked_sub(margin).map_or(0, |y| self.rows[y] << margin);
        (margin > 0).then(|| std::array::from_fn(row))
    }
}
