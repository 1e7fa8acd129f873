//! What the next Step will do to one location, found by running the kernel on a copy of its tile.

use fearless_simd::dispatch;

use super::clocks::Clocks;
use super::layout::*;
use super::rule::{Decider, Frozen, note};
use super::{Action, Cause, Fate, Forecast, Matches, Wander};
use crate::counter::value_at;
use crate::lanes::{Vector, widest};
use crate::planes::STRIP;
use crate::{Direction, Position};

/// One location's bit from each plane of the decided tile, and from each note.
struct Verdict {
    record: u64,
    notes: u64,
}

impl Verdict {
    fn has(&self, plane: usize) -> bool {
        self.record >> plane & 1 == 1
    }

    fn noted(&self, plane: usize) -> bool {
        self.notes >> plane & 1 == 1
    }

    fn heading(&self) -> Direction {
        Direction::from_bits(self.record >> HEADING)
    }
}

impl Wander {
    pub fn forecast(&self, position: Position) -> Forecast {
        let (field, (word, bit)) = (self.grid.field(), self.grid.locate(position));
        let verdict = self.verdict(position);
        let fate = if self.occupied(word) >> bit & 1 == 1 {
            let heading = verdict.has(MOBILE).then(|| verdict.heading());
            let alive = verdict.noted(note::ALIVE);
            let action = match heading.map(|heading| (heading, field.beside(position, heading))) {
                None => Action::settled(alive != verdict.noted(note::CHANGED), alive),
                Some((_, Some(target))) if verdict.has(CONTESTED) => {
                    if self.claims_on(target).0 == 1 {
                        Action::Moved
                    } else {
                        Action::Contested
                    }
                }
                Some((heading, _)) => Action::stopped(field, position, heading),
            };
            let matches = Matches {
                mobility: verdict.noted(note::MOBILITY_MATCH),
                settlement: verdict.noted(note::SETTLEMENT_MATCH),
                repetition: verdict.noted(note::REPEATS),
            };
            let cause = Cause::of(verdict.has(SWITCHED), verdict.has(FLIPPED), heading.is_some());
            Fate::Acts { action, cause, heading, matches }
        } else {
            match self.claims_on(position) {
                (1, from) => Fate::Arrival { from },
                (claims, _) if verdict.has(BORN) => Fate::Birth { claims, mobile: verdict.has(MOBILE) },
                (claims, _) => Fate::Vacant { claims },
            }
        };
        Forecast { neighbors: value_at(&self.alive.count(word).0, bit), fate }
    }

    /// How many entities will claim a location, and where one of them is.
    fn claims_on(&self, target: Position) -> (u8, Position) {
        let field = self.grid.field();
        let claimants = field.around(target).filter(|&from| {
            let verdict = self.verdict(from);
            verdict.has(CONTESTED) && field.beside(from, verdict.heading()) == Some(target)
        });
        claimants.fold((0, target), |(claims, _), from| (claims + 1, from))
    }

    #[inline(never)]
    fn verdict(&self, position: Position) -> Verdict {
        let Self { grid, rules, alive, occupied, memory, .. } = self;
        let alarms = &Clocks::new(rules).alarms(self.generation + 1);
        let frozen = Frozen { grid, rules, alarms, alive, occupied, memory };
        let (word, bit) = grid.locate(position);
        let mut tile = self.wound(word / STRIP);
        let notes = dispatch!(widest(), simd => {
            let mut decider = Decider::new(Vector(simd), rules);
            decider.decide(&frozen, word / STRIP, &mut tile);
            decider.notes.record(word % STRIP, bit)
        });
        Verdict { record: tile.record(word % STRIP, bit), notes }
    }
}
