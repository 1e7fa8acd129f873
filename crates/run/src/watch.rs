//! Noticing that a run has come to its end.
//!
//! A cycle is found with an [`Anchor`]. Only fingerprints are kept, so the watch needs no copy of the board.

use pastlife_core::Automaton;
use pastlife_experiments::{Anchor, Ending, World};

use crate::dating::{Dating, Pictures, Repetition, STRIDE};
use crate::{Outcome, OutcomeKind, Timeline};

/// A longer rest than any entity's history can span.
const REST: u64 = 64;

/// Follows the stretch of a run that has one number of edits behind it. Going back and forth within that keeps it.
pub(crate) struct Watch {
    edits: usize,
    /// The generation of the last of those edits.
    stretch_start: u64,
    stage: Stage,
    outcome: Option<Outcome>,
}

enum Stage {
    Searching {
        pictures: Pictures,
        anchor: Option<Earlier>,
    },
    /// The state at `matched` was that of the anchor. The period is the first divisor of their distance that fits.
    FindingPeriod {
        pictures: Pictures,
        anchor: Earlier,
        matched: u64,
        divisor: u64,
    },
    Dating(Box<Dating>),
    Done,
}

/// An earlier state's fingerprint, with that of its picture as the glance.
type Earlier = Anchor<Option<u128>>;

fn is_back(anchor: &Earlier, world: &World, picture: u64) -> bool {
    anchor.state_like(picture).is_some_and(|&state| state == world.state_fingerprint())
}

impl Watch {
    pub fn new(timeline: &Timeline) -> Self {
        let edits = timeline.past_edits();
        Self {
            edits: edits.len(),
            stretch_start: edits.last().map_or(timeline.log().first(), |last| last.generation),
            stage: Stage::Searching { pictures: Pictures::starting_at(timeline.generation()), anchor: None },
            outcome: None,
        }
    }

    /// The outcome, once the present is at or past it.
    pub fn outcome(&self, timeline: &Timeline) -> Option<&Outcome> {
        let applies =
            |outcome: &&Outcome| self.edits == timeline.past_edits().len() && outcome.since <= timeline.generation();
        self.outcome.as_ref().filter(applies)
    }

    /// Looks at the present. Returns how many Steps may pass before the next look.
    pub fn look(&mut self, timeline: &Timeline) -> u64 {
        let now = timeline.generation();
        if self.edits != timeline.past_edits().len() || self.next_look() < now {
            *self = Self::new(timeline);
        }
        if self.next_look() == now {
            let stage = std::mem::replace(&mut self.stage, Stage::Done);
            self.stage = self.stage_after(stage, timeline.world());
        }
        self.notice_movement(timeline.world());
        self.next_look() - now
    }

    /// Whether it has found an end, and has yet to find the exact Step of it.
    pub fn is_dating(&self, timeline: &Timeline) -> bool {
        matches!(self.stage, Stage::Dating(_)) && self.edits == timeline.past_edits().len()
    }

    /// Replays up to `steps` Steps towards the exact Step of the end.
    pub fn date(&mut self, timeline: &mut Timeline, steps: u64) {
        let (Stage::Dating(dating), Some(Outcome { kind, since, period, .. })) =
            (&mut self.stage, self.outcome.clone())
        else {
            return;
        };
        timeline.reserve_memory(timeline.world().memory_bytes(), since);
        // Without the memory for a working copy, the rough date stays.
        if let Some((since, is_exact)) = dating.work(timeline, steps).unwrap_or(Some((since, false))) {
            (self.stage, self.outcome) = (Stage::Done, Some(Outcome::new(kind, since, period, is_exact)));
            timeline.release_memory();
        }
    }

    fn next_look(&self) -> u64 {
        match &self.stage {
            Stage::Searching { pictures, .. } => pictures.next_generation(),
            Stage::FindingPeriod { matched, divisor, .. } => matched + divisor,
            Stage::Dating(_) | Stage::Done => u64::MAX,
        }
    }

    fn stage_after(&mut self, stage: Stage, world: &World) -> Stage {
        let (now, picture) = (world.generation(), world.picture_fingerprint());
        match stage {
            Stage::Searching { mut pictures, anchor } => {
                pictures.push(picture);
                match anchor {
                    _ if world.description().ending == Ending::Standstill => self.notice_standstill(pictures, world),
                    Some(anchor) if is_back(&anchor, world, picture) => {
                        Stage::FindingPeriod { pictures, anchor, matched: now, divisor: 1 }
                    }
                    Some(mut anchor) => {
                        anchor.renew_if_old(now, picture, || world.state_fingerprint());
                        Stage::Searching { pictures, anchor: Some(anchor) }
                    }
                    None => Stage::Searching {
                        pictures,
                        anchor: Some(Anchor::new(now, picture, world.state_fingerprint())),
                    },
                }
            }
            Stage::FindingPeriod { pictures, anchor, matched, divisor } => {
                let distance = matched - anchor.step;
                let period = match (divisor + 1..=distance / 2).find(|&next| distance.is_multiple_of(next)) {
                    _ if is_back(&anchor, world, picture) => divisor,
                    Some(divisor) => return Stage::FindingPeriod { pictures, anchor, matched, divisor },
                    None => distance,
                };
                let kind = match period {
                    1 if world.population() == 0 => OutcomeKind::DiedOut,
                    1 => OutcomeKind::Settled,
                    _ => OutcomeKind::Cycle,
                };
                self.conclude(kind, Some(period), Repetition { period, distance, begun_by: anchor.step }, pictures)
            }
            finished => finished,
        }
    }

    fn notice_standstill(&mut self, pictures: Pictures, world: &World) -> Stage {
        let (now, last_move) = (world.generation(), world.last_move().unwrap_or(0));
        // An edit may be about to set things moving, so the rest is counted from the last one too.
        if now - last_move.max(self.stretch_start) >= REST {
            if world.population() == 0 && !world.rules().life().birth.contains(0) {
                let repetition = Repetition { period: 1, distance: STRIDE, begun_by: now };
                return self.conclude(OutcomeKind::DiedOut, None, repetition, pictures);
            }
            self.outcome = Some(Outcome::new(OutcomeKind::Standstill, last_move, None, true));
        }
        Stage::Searching { pictures, anchor: None }
    }

    /// A standstill is over as soon as anything moves.
    fn notice_movement(&mut self, world: &World) {
        self.outcome
            .take_if(|outcome| outcome.kind == OutcomeKind::Standstill && world.last_move() > Some(outcome.since));
    }

    fn conclude(
        &mut self,
        kind: OutcomeKind,
        period: Option<u64>,
        repetition: Repetition,
        pictures: Pictures,
    ) -> Stage {
        let dating = Dating::new(repetition, pictures, self.stretch_start);
        self.outcome = Some(Outcome::new(kind, dating.begun_by(), period, false));
        Stage::Dating(dating.into())
    }
}
