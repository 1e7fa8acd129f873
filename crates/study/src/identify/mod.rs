//! Identify: what is this thing? A copy of it runs alone on open ground until it is clear what becomes of it.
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
//!
//! 1. `lift` takes a `specimen` off a board, and `unroll` says where to cut a torus.
//! 2. `fate` runs it on open `ground`. It may come to a `cycle`, become `part`s that never meet, or be a `machine`.
//! 3. `known` and `separate` split cells into `object`s, here and for the census.
//! 4. `review` runs it again, for the Step at which it settled and its `rule_range`.
//! 5. `identification`, `sentence`, `code`, `cut` and `portrait` present what was found.

mod code;
pub(crate) mod cut;
pub(crate) mod cycle;
pub(crate) mod fate;
pub(crate) mod ground;
mod identification;
pub(crate) mod known;
mod landmark;
mod lift;
mod looping;
pub(crate) mod machine;
mod names;
pub(crate) mod object;
pub(crate) mod orbit;
pub(crate) mod part;
pub(crate) mod points;
mod portrait;
mod review;
mod rule_range;
mod scene;
mod sentence;
mod separate;
pub(crate) mod specimen;
mod subject;
mod unroll;

use std::sync::Arc;

use pastlife_core::Automaton;
use pastlife_experiments::words::grouped;
use pastlife_experiments::{Clip, Result, World};

use self::cycle::{Cycle, Patience};
use self::fate::{Fate, fate_of};
pub use self::fate::{MAX_STEPS, USUAL_STEPS};
use self::ground::OpenGround;
pub use self::identification::{Identification, MadeCount, PartCount};
use self::known::KnownGroups;
pub use self::lift::MAX_SIDE;
pub use self::looping::steps_of_a_loop;
pub use self::names::name_of;
use self::object::Object;
pub use self::object::ObjectKind;
pub use self::part::Part;
pub use self::points::Point;
pub use self::portrait::Portrait;
pub use self::review::Caveat;
use self::review::Review;
pub use self::rule_range::RuleRange;
pub use self::specimen::Specimen;
pub(crate) use self::subject::Subject;

/// What a specimen turned out to be.
pub struct Identified {
    pub identification: Identification,
    /// The objects that it settles into. For a gun or puffer, those that it leaves at first and does not go on making.
    pub parts: Vec<Part>,
    subject: Option<Subject>,
}

impl Identified {
    /// The one object that it settles into.
    pub(crate) fn object(&self) -> Option<&Object> {
        match &self.subject {
            Some(Subject::Object(object)) => Some(object),
            _ => None,
        }
    }

    /// What it becomes, such as `a glider and two blocks`.
    pub(crate) fn in_a_few_words(&self) -> String {
        match self.identification.kind {
            ObjectKind::Gun => "a gun".into(),
            ObjectKind::Puffer => "a puffer".into(),
            ObjectKind::Dies => "nothing".into(),
            ObjectKind::Unknown => "something that has not settled".into(),
            _ => sentence::list(&identification::count(self.parts.iter().map(|part| &*part.object))),
        }
    }

    /// The one thing that it settles into, ready to be pasted anywhere.
    pub fn clip(&self) -> Result<Option<Clip>> {
        self.subject.as_ref().map(Subject::clip).transpose()
    }

    /// That thing, for one period of its memory or else of its living cells. Very large ones have none.
    pub fn portrait(&self) -> Result<Option<Portrait>> {
        let (orbit, hidden_period, settled) = match &self.subject {
            Some(Subject::Object(object)) => (&object.cycle.orbit, object.cycle.hidden_period, &object.cycle.settled),
            Some(Subject::Machine(machine)) => (&machine.source, machine.hidden_period, &machine.settled),
            None => return Ok(None),
        };
        if orbit.extent().is_none_or(|extent| extent.longer_side() > Portrait::MAX_SIDE) {
            return Ok(None);
        }
        let steps = if hidden_period <= Portrait::MAX_STEPS { hidden_period } else { orbit.period() };
        let steps = steps.min(Portrait::MAX_STEPS);
        let travelled = |way: i32| way * steps as i32 / orbit.period() as i32;
        Portrait::film(settled, steps, (travelled(orbit.shift.0), travelled(orbit.shift.1))).map(Some)
    }
}

/// Identifies one specimen after another, and is quicker for having seen their objects before. Threads can share one.
#[derive(Default)]
pub struct Identifier {
    known: KnownGroups,
}

pub fn identify(specimen: &Specimen) -> Result<Identified> {
    Identifier::default().identify(specimen, None)
}

impl Identifier {
    /// Without `max_steps` it tries [`USUAL_STEPS`], and fewer for what is very large or explodes.
    pub fn identify(&self, specimen: &Specimen, max_steps: Option<u32>) -> Result<Identified> {
        let (identification, parts, subject) = match fate_of(specimen, max_steps, &self.known)? {
            Fate::Unknown(doubt, steps) => (Identification::unknown(doubt, steps), Vec::new(), None),
            Fate::Repeats(cycle) => {
                let repeats = |ground: &OpenGround| ground.has_exactly(cycle.orbit.at(ground.now as i64));
                let review = Review::of(specimen, cycle.begun_by, cycle.hidden_period, &repeats)?;
                let parts = self.known.parts_of(&cycle.settled, cycle.begun_by + cycle.hidden_period)?;
                let whole = Arc::new(Object::new(specimen, cycle)?);
                let parts = living(parts.unwrap_or_else(|| vec![Part::new(whole.clone(), (0, 0), 0, 0)]));
                let subject = (!parts.is_empty()).then(|| Subject::Object(whole.clone()));
                (Identification::of_object(&whole, &parts, review), parts, subject)
            }
            Fate::Parts(parts, step) => {
                let parts = living(parts);
                let longest = parts.iter().map(|part| part.object.cycle.hidden_period).max().unwrap_or(1);
                let has_parted = |ground: &OpenGround| {
                    ground.has_exactly(parts.iter().flat_map(|part| part.living_at(ground.now as i64)))
                };
                let review = Review::of(specimen, step, longest, &has_parted)?;
                match &parts[..] {
                    [Part { object, .. }] => {
                        let subject = Subject::Object(object.clone());
                        (Identification::of_object(object, &parts, review), parts, Some(subject))
                    }
                    _ => (Identification::of_parts(&parts, review), parts, None),
                }
            }
            Fate::Machine(machine) => {
                let runs = |ground: &OpenGround| machine.source.at(ground.now as i64).all(|at| ground.is_alive(at));
                let review = Review::of(specimen, machine.seen_by, machine.longest_period(), &runs)?;
                let (identification, parts) = (Identification::of_machine(&machine, review), machine.leftovers.clone());
                (identification, parts, Some(Subject::Machine(machine.into())))
            }
        };
        Ok(Identified { identification, parts, subject })
    }
}

fn living(mut parts: Vec<Part>) -> Vec<Part> {
    parts.retain(|part| !part.is_lifeless());
    parts
}

/// A better sentence than "Repeats every `period` Steps from Step `since`" for a field that does so, if there is one. A
/// spaceship's lap of a torus is not its period, and a beehive repeats only in its memory.
pub fn explain_cycle(world: &World, period: u64, since: u64) -> Option<String> {
    const MAX_LIVING: u32 = 1_000;
    let specimen = (world.population() <= MAX_LIVING).then(|| Specimen::lift(world, None, 0).ok())??;
    // What needs the field's edges does something else on open ground, and soon shows it.
    let cycle = Cycle::of(&specimen, Patience { steps: 2_500, room: 32, work: 10_000_000 }).ok()??;
    let is_this_cycle = !cycle.orbit.is_lifeless() && period.is_multiple_of(cycle.hidden_period as u64);
    let says_more = cycle.orbit.period() as u64 != period;
    // Like the sentence that it replaces, it is short and has no full stop.
    let what = sentence::of_cycle(&cycle, &[]);
    (is_this_cycle && says_more).then(|| format!("From Step {}, {}", grouped(since), what.trim_end_matches('.')))
}
