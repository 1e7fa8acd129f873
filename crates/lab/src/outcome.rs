//! Noticing that a run has come to its end.

use serde::Serialize;

use crate::experiments::World;
use crate::words::{counted, grouped};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum OutcomeKind {
    /// Nothing is alive, and nothing can be again.
    DiedOut,
    /// The whole state no longer changes.
    Settled,
    /// The whole state repeats.
    Cycle,
    /// No entity has moved for a while. One may move again.
    Standstill,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Outcome {
    pub kind: OutcomeKind,
    /// The generation of the last move, or one at which the end had been reached.
    pub since: u64,
    pub period: Option<u64>,
    pub sentence: String,
}

impl Outcome {
    pub(crate) fn new(kind: OutcomeKind, since: u64, period: Option<u64>) -> Self {
        let step = grouped(since);
        let sentence = match kind {
            OutcomeKind::DiedOut => format!("Died out by Step {step}"),
            OutcomeKind::Settled => format!("Settled by Step {step}"),
            OutcomeKind::Cycle => format!("Repeats every {} from Step {step}", counted(period.unwrap_or(1), "Step")),
            OutcomeKind::Standstill => format!("Nothing has moved since Step {step}"),
        };
        Self { kind, since, period, sentence }
    }
}

/// Follows one unbroken stretch of a run.
pub trait Watch {
    /// The next generation that it must be shown. It is later than the last that it saw.
    fn appointment(&self) -> u64;

    /// Looks at the world, which has not passed the appointment.
    fn look(&mut self, world: &dyn World) -> Option<Outcome>;
}

/// Steps are fastest in batches, so states are compared only this far apart.
const STRIDE: u64 = 32;

/// Finds a cycle of the whole state by Brent's method: it compares the present with one copy, renewed ever more rarely.
///
/// A match gives a multiple of the period. The period is then the first divisor of that at which the state is back.
pub struct CycleWatch {
    same_state: fn(&dyn World, &dyn World) -> bool,
    copy: Option<Box<dyn World>>,
    appointment: u64,
    /// How old the copy gets before it is renewed.
    patience: u64,
    /// After a match: its generation, and its distance from the copy.
    matched: Option<(u64, u64)>,
    found: Option<Outcome>,
}

impl CycleWatch {
    pub fn new(generation: u64, same_state: fn(&dyn World, &dyn World) -> bool) -> Self {
        Self {
            same_state,
            copy: None,
            appointment: generation + STRIDE,
            patience: STRIDE / 2,
            matched: None,
            found: None,
        }
    }

    fn conclude(&mut self, world: &dyn World, since: u64, period: u64) {
        let kind = match period {
            1 if world.population() == 0 => OutcomeKind::DiedOut,
            1 => OutcomeKind::Settled,
            _ => OutcomeKind::Cycle,
        };
        (self.found, self.copy, self.appointment) = (Some(Outcome::new(kind, since, Some(period))), None, u64::MAX);
    }
}

impl Watch for CycleWatch {
    fn appointment(&self) -> u64 {
        self.appointment
    }

    fn look(&mut self, world: &dyn World) -> Option<Outcome> {
        let now = world.generation();
        if now < self.appointment {
            return self.found.clone();
        }
        let since = self.copy.as_ref().map_or(0, |copy| copy.generation());
        let same = self.copy.as_deref().is_some_and(|copy| (self.same_state)(copy, world));
        match self.matched {
            Some((at, _)) if same => self.conclude(world, since, now - at),
            Some((at, multiple)) => {
                match (now - at + 1..=multiple / 2).find(|&divisor| multiple.is_multiple_of(divisor)) {
                    Some(divisor) => self.appointment = at + divisor,
                    None => self.conclude(world, since, multiple),
                }
            }
            None if same => (self.matched, self.appointment) = (Some((now, now - since)), now + 1),
            None => {
                if self.copy.is_none() || now - since >= self.patience {
                    self.copy = None;
                    self.copy = world.duplicate().ok();
                    self.patience = self.patience.saturating_mul(2);
                }
                self.appointment = now + STRIDE;
            }
        }
        self.found.clone()
    }
}

/// Keeps a [`Watch`] on a timeline, and starts a new one after each edit or jump.
#[derive(Default)]
pub struct Watcher {
    /// The watch, and the timeline's count of breaks when it began.
    watch: Option<(Box<dyn Watch>, u64)>,
    pub outcome: Option<Outcome>,
}

impl Watcher {
    /// Updates the outcome. Returns how many Steps may pass before the next look.
    pub(crate) fn look(&mut self, timeline: &crate::run::Timeline) -> u64 {
        let world = timeline.world();
        self.watch.take_if(|(watch, breaks)| *breaks != timeline.breaks() || watch.appointment() < world.generation());
        let (watch, _) = self.watch.get_or_insert_with(|| (world.watch(), timeline.breaks()));
        self.outcome = watch.look(world);
        watch.appointment() - world.generation()
    }
}
