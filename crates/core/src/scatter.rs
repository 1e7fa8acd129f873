//! The random start. Saved files depend on these draws, so they never change.

use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::bits::set_bits;

/// A random start, for [`crate::Automaton::scatter`]. It makes one draw for each cell, row by row.
#[derive(Clone, Debug)]
pub struct Scatter {
    random: Pcg32,
    alive_below: u64,
    occupied_below: u64,
}

impl Scatter {
    /// `density_percent` of the cells are alive. In 027, a further `dead_percent` hold a dead entity.
    pub fn new(seed: u32, density_percent: f64, dead_percent: f64) -> Self {
        let threshold = |percent: f64| (percent * 4_294_967_296.0 / 100.0) as u64;
        Self {
            random: Pcg32::new(seed.into(), 0),
            alive_below: threshold(density_percent),
            occupied_below: threshold(density_percent + dead_percent),
        }
    }

    /// Whether it leaves every cell empty, so that the draws can be skipped.
    pub(crate) fn is_empty(&self) -> bool {
        self.occupied_below == 0 && self.alive_below == 0
    }

    /// Draws for the next `cells`. Returns those that are alive, and those that are occupied, alive or dead.
    pub(crate) fn draw(&mut self, cells: u32) -> (u32, u32) {
        set_bits(cells.into()).fold((0, 0), |(alive, occupied), bit| {
            let draw = u64::from(self.random.next_u32());
            (alive | u32::from(draw < self.alive_below) << bit, occupied | u32::from(draw < self.occupied_below) << bit)
        })
    }
}
