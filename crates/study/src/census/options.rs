//! Which soups a census tries, and when it gives one up.

use pastlife_experiments::Result;
use pastlife_experiments::numbers::{percent, whole};
use serde::{Deserialize, Serialize};

use super::symmetry::Symmetry;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CensusOptions {
    pub seed: u32,
    /// A soup is a square of this side, or one cell wider or taller if its symmetry needs that.
    pub side: u32,
    #[serde(default)]
    pub symmetry: Symmetry,
    /// The percentage of its cells that are alive.
    pub density: f64,
    /// A soup is given up once more cells than this are rewinding.
    pub limit: u32,
}

impl CensusOptions {
    pub const MAX_SIDE: u32 = 32;

    /// Soups of one side, half of whose cells are alive.
    pub fn for_side(side: u32) -> Self {
        Self::symmetric(side, Symmetry::NONE)
    }

    /// The same with a symmetry. Such a soup does everything several times over, so its limit is so many times as high.
    pub fn symmetric(side: u32, symmetry: Symmetry) -> Self {
        let limit = side.saturating_mul(side).max(48).saturating_mul(symmetry.copies());
        Self { seed: 1, side, symmetry, density: 50.0, limit }
    }

    pub(super) fn check(&self) -> Result<()> {
        whole(self.side.into(), 1..=Self::MAX_SIDE.into()).map_err(|error| error.at("The side"))?;
        percent(self.density).map_err(|error| error.at("The density"))?;
        Ok(())
    }
}
