//! How a search scores a run.

use pastlife_experiments::{Dice, Start, World};

/// What one run came to.
#[derive(Clone, Debug, Default)]
pub(super) struct Verdict {
    /// From 0 to 1.
    pub score: f64,
    /// What it looks like, as numbers from 0 to 1, for telling finds apart.
    pub traits: [f64; 4],
    pub why: String,
}

pub(super) struct Trials {
    /// The side of the small field on which a candidate is tried first, and the Steps that it takes there.
    pub small_side: u32,
    pub small_steps: u64,
    /// The Steps of the trial at full size.
    pub full_steps: u64,
}

/// An experiment's idea of a good run.
pub(super) trait Judge: Sync {
    fn trials(&self) -> Trials;

    /// The least score that is worth confirming, and keeping.
    fn pass_mark(&self) -> f64;

    /// The start for a candidate that may be anywhere.
    fn start(&self, dice: &mut Dice) -> Start;

    /// Runs a world for `steps`. It gives up with `None` as soon as the run is hopeless.
    fn assess(&self, world: &mut World, steps: u64) -> Option<Verdict>;
}
