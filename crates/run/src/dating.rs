//! Finding the very Step at which a run's living cells began to repeat.
//!
//! A watch has seen the picture only once in each stride. Those pictures show the stride in which the repeating began,
//! and a working copy then replays the Steps around it one by one, and the same Steps one period later.

use std::collections::VecDeque;

use pastlife_core::Automaton;
use pastlife_experiments::Result;

use crate::Timeline;
use crate::state::State;

/// Steps are fastest in batches, so a run is looked at only this far apart.
pub(crate) const STRIDE: u64 = 32;

/// The most pictures that are kept, at 8 bytes each. An end that came before the oldest is dated no earlier than it.
const MAX_PICTURES: usize = 1 << 19;

/// The fingerprints of a run's living cells, at each multiple of [`STRIDE`] from `first` on.
pub(crate) struct Pictures {
    first: u64,
    fingerprints: VecDeque<u64>,
}

impl Pictures {
    pub fn starting_at(generation: u64) -> Self {
        Self { first: generation.next_multiple_of(STRIDE), fingerprints: VecDeque::new() }
    }

    /// The generation of the picture that it lacks next.
    pub fn next_generation(&self) -> u64 {
        self.first + STRIDE * self.fingerprints.len() as u64
    }

    pub fn push(&mut self, fingerprint: u64) {
        if self.fingerprints.len() == MAX_PICTURES {
            self.fingerprints.pop_front();
            self.first += STRIDE;
        }
        self.fingerprints.push_back(fingerprint);
    }

    /// The earliest generation from which each picture equals the one `distance` later, if it has any such pair.
    fn repeating_since(&self, distance: u64) -> Option<u64> {
        let apart = usize::try_from(distance / STRIDE).ok()?;
        let pairs = self.fingerprints.len().checked_sub(apart)?;
        let differs = |&index: &usize| self.fingerprints[index] != self.fingerprints[index + apart];
        Some(self.first + STRIDE * (0..pairs).rfind(differs).map_or(0, |index| index as u64 + 1))
    }
}

/// What is known of an end before it is dated.
#[derive(Clone, Copy)]
pub(crate) struct Repetition {
    pub period: u64,
    /// A multiple of both the period and the stride.
    pub distance: u64,
    /// A generation by which the repeating had begun.
    pub begun_by: u64,
}

pub(crate) struct Dating {
    repetition: Repetition,
    /// The generation of the run's last edit, before which nothing counts.
    earliest: u64,
    pictures: Pictures,
    replay: Option<Replay>,
}

/// A working copy on its way through some generations, with the fingerprint of each that it has passed.
struct Replay {
    state: State,
    purpose: Purpose,
    generations: Vec<u64>,
    fingerprints: Vec<u64>,
}

enum Purpose {
    /// It fills in the pictures from before the watch began.
    EarlierPictures,
    /// It compares each of these Steps with the one a period later.
    CloseLook(std::ops::RangeInclusive<u64>),
}

impl Dating {
    pub fn new(repetition: Repetition, pictures: Pictures, earliest: u64) -> Self {
        Self { repetition, earliest, pictures, replay: None }
    }

    /// The best date so far.
    pub fn begun_by(&self) -> u64 {
        let Repetition { distance, begun_by, .. } = self.repetition;
        self.pictures.repeating_since(distance).map_or(begun_by, |since| since.min(begun_by))
    }

    /// Replays up to `steps` Steps. When it is done, it returns the date and whether that is exact.
    pub fn work(&mut self, timeline: &Timeline, steps: u64) -> Result<Option<(u64, bool)>> {
        let mut replay = match self.replay.take() {
            Some(replay) => replay,
            None => self.next_replay(timeline)?,
        };
        if !replay.advance(timeline, steps)? {
            self.replay = Some(replay);
            return Ok(None);
        }
        match &replay.purpose {
            Purpose::EarlierPictures => {
                replay.fingerprints.iter().rev().for_each(|&earlier| self.pictures.fingerprints.push_front(earlier));
                self.pictures.first = replay.generations[0];
                Ok(None)
            }
            Purpose::CloseLook(window) => {
                let differs = |&step: &u64| replay.picture_at(step) != replay.picture_at(step + self.repetition.period);
                Ok(Some(match window.clone().rfind(differs) {
                    Some(last_different) => (last_different + 1, true),
                    None => (*window.start(), *window.start() == self.earliest),
                }))
            }
        }
    }

    fn next_replay(&self, timeline: &Timeline) -> Result<Replay> {
        let begun_by = self.begun_by();
        let unseen = self.earliest.next_multiple_of(STRIDE)..self.pictures.first;
        let needs_unseen =
            begun_by == unseen.end && (1..MAX_PICTURES as u64).contains(&((unseen.end - unseen.start) / STRIDE));
        let (purpose, generations): (_, Vec<u64>) = if needs_unseen {
            (Purpose::EarlierPictures, unseen.step_by(STRIDE as usize).collect())
        } else {
            // Cells that rewind can come back between two pictures that agree, so it looks on past the date.
            let window = begun_by.saturating_sub(STRIDE).max(self.earliest)..=begun_by + 2 * STRIDE;
            let later = window.clone().map(|step| step + self.repetition.period).filter(|step| step > window.end());
            (Purpose::CloseLook(window.clone()), window.clone().chain(later).collect())
        };
        let state = timeline.copy_of_state_by(timeline.past_edits().len(), generations[0], false)?;
        Ok(Replay { state, purpose, generations, fingerprints: Vec::new() })
    }
}

impl Replay {
    /// Makes one edit, or takes up to `steps` Steps. Returns whether it has passed all of its generations.
    fn advance(&mut self, timeline: &Timeline, steps: u64) -> Result<bool> {
        let (edits, wanted) = (timeline.past_edits(), self.generations[self.fingerprints.len()]);
        self.state.replay_piece(edits, wanted.min(self.state.generation().saturating_add(steps)))?;
        if self.state.generation() == wanted && !self.state.has_edit_due(edits) {
            self.fingerprints.push(self.state.world().picture_fingerprint());
        }
        Ok(self.fingerprints.len() == self.generations.len())
    }

    fn picture_at(&self, generation: u64) -> u64 {
        self.fingerprints[self.generations.partition_point(|&passed| passed < generation)]
    }
}
