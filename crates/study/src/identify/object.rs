//! One thing whose whole state repeats: a still life, an oscillator or a spaceship.

use pastlife_experiments::Result;
use serde::{Deserialize, Serialize};

use super::code::{code, needs_memory};
use super::cycle::Cycle;
use super::orbit::Orbit;
use super::points::Bounds;
use super::specimen::Specimen;

/// The most remarkable kinds come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ObjectKind {
    /// It stays, and sends out spaceships.
    Gun,
    /// It moves, and leaves things or sends them out.
    Puffer,
    Spaceship,
    Oscillator,
    StillLife,
    /// Objects that never meet, and do not repeat as one.
    Several,
    Dies,
    Unknown,
}

impl ObjectKind {
    pub(crate) fn of(orbit: &Orbit) -> Self {
        match orbit.period() {
            _ if orbit.is_lifeless() => Self::Dies,
            _ if orbit.moves() => Self::Spaceship,
            1 => Self::StillLife,
            _ => Self::Oscillator,
        }
    }
}

/// It is in the phase and orientation in which it was found.
#[derive(Debug)]
pub(crate) struct Object {
    pub cycle: Cycle,
    /// It is `Dies` for dead entities, and for ground that stays unlike the rest.
    pub kind: ObjectKind,
    pub code: String,
    pub needs_memory: bool,
    /// A rectangle that moves along with it, and holds all that could affect a passer-by. This is its place at Step 0.
    pub extent: Bounds,
}

impl Object {
    /// `start` is the specimen that `cycle` came from.
    pub fn new(start: &Specimen, cycle: Cycle) -> Result<Self> {
        let (orbit, kind) = (&cycle.orbit, ObjectKind::of(&cycle.orbit));
        let remembering = start.heeds_memory().then(|| start.bounds());
        let extent = orbit.extent().into_iter().chain(remembering).reduce(Bounds::with).unwrap_or_default();
        let (code, needs_memory) = match kind {
            ObjectKind::Dies => (String::new(), false),
            _ => (code(&cycle)?, needs_memory(&cycle.settled, orbit.period())?),
        };
        Ok(Self { cycle, kind, code, needs_memory, extent })
    }
}
