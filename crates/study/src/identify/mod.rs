//! Identify: what is this thing? A copy of it runs alone on open ground until its whole state repeats, shifted or not.
//!
//! ```
//! use pastlife_experiments::{Configuration, ExperimentId, Start};
//! use pastlife_study::identify::{Specimen, identify};
//!
//! // Under the default rules of 015, a glider does not fly.
//! let start = Start::Pattern("bo$2bo$3o!".into());
//! let world = Configuration { start, ..Configuration::default_for(ExperimentId::Rewind) }.build()?;
//! let found = identify(&Specimen::lift(&world, None, 0)?)?;
//! assert_eq!(found.identification.code.as_deref(), Some("xs4_33"));
//! # Ok::<(), pastlife_experiments::Error>(())
//! ```

mod code;
mod cut;
pub(crate) mod cycle;
pub(crate) mod ground;
mod identification;
mod landmark;
pub(crate) mod points;
mod portrait;
pub(crate) mod specimen;

use pastlife_core::Automaton;
use pastlife_experiments::words::grouped;
use pastlife_experiments::{Clip, Result, World};

use self::cycle::{Cycle, Fate, Patience, fate_of};
use self::identification::NEEDS_MEMORY;
pub use self::identification::{Identification, ObjectKind};
pub use self::portrait::Portrait;
pub use self::specimen::{MAX_SIDE, Specimen};

const PATIENCE: Patience = Patience { steps: 10_000, room: 256, living_cells: 10_000_000 };

/// What a specimen turned out to be.
pub struct Identified {
    pub identification: Identification,
    /// `None` for what dies or is unknown.
    pub(crate) cycle: Option<Cycle>,
}

impl Identified {
    /// What it settles into, ready to be pasted anywhere.
    pub fn clip(&self) -> Result<Option<Clip>> {
        self.cycle.as_ref().map(Cycle::clip).transpose()
    }

    /// What it settles into, for one period of its memory or else of its living cells. Very large objects have none.
    pub fn portrait(&self) -> Result<Option<Portrait>> {
        let Some(cycle) = self.cycle.as_ref().filter(|cycle| cycle.room() <= Portrait::MAX_SIDE) else {
            return Ok(None);
        };
        let period = cycle.phases.len();
        let steps = if cycle.hidden_period <= Portrait::MAX_STEPS { cycle.hidden_period } else { period };
        let steps = steps.min(Portrait::MAX_STEPS);
        let travelled = |way: i32| way * steps as i32 / period as i32;
        Ok(Some(Portrait::film(cycle.replay()?, steps, (travelled(cycle.shift.0), travelled(cycle.shift.1)))))
    }
}

/// A better sentence than "Repeats every `period` Steps from Step `since`" for a field that does so, if there is one. A
/// spaceship's lap of a torus is not its period, and a beehive repeats only in its memory.
pub fn explain_cycle(world: &World, period: u64, since: u64) -> Option<String> {
    const MAX_LIVING: u32 = 1_000;
    let specimen = (world.population() <= MAX_LIVING).then(|| Specimen::lift(world, None, 0).ok())??;
    // What needs the field's edges does something else on open ground, and soon shows it.
    let Fate::Repeats(cycle) = fate_of(&specimen, Patience { steps: 2_500, room: 32, ..PATIENCE }).ok()? else {
        return None;
    };
    let found = Identification::of_cycle(&cycle).ok()?;
    let is_this_cycle = found.steps == 0 && found.hidden_period.is_some_and(|own| period.is_multiple_of(own.into()));
    let says_more = found.period.map(u64::from) != Some(period);
    // Like the sentence that it replaces, it is short and has no full stop.
    let what = found.sentence.trim_end_matches(NEEDS_MEMORY).trim_end_matches('.').strip_prefix('A')?;
    (is_this_cycle && says_more).then(|| format!("From Step {}, a{what}", grouped(since)))
}

pub fn identify(specimen: &Specimen) -> Result<Identified> {
    let fate = fate_of(specimen, PATIENCE)?;
    let identification = Identification::of(&fate)?;
    let cycle = match fate {
        Fate::Repeats(cycle) if !cycle.is_lifeless() => Some(cycle),
        _ => None,
    };
    Ok(Identified { identification, cycle })
}
