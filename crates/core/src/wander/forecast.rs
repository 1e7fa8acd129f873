//! What the next Step will do to one location, found by running the rule on a copy of its tile.

use fearless_simd::dispatch;

use super::claims::{Claim, Demand, read_claims};
use super::clocks::Clocks;
use super::decide::{Decider, Frozen, note};
use super::engine::Wander;
use super::entity::{Action, Cause};
use super::layout::*;
use crate::bits::has_bit;
use crate::counter::value_at;
use crate::field::{Direction, Position};
use crate::lanes::{Vector, widest};
use crate::planes::record;

/// What the next Step will do to a location.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// Its living neighbors now.
    pub neighbors: u8,
    pub fate: Fate,
}

/// What happens at a location in a Step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The location stays vacant, though several entities may claim it.
    Vacant { claims: u8 },
    /// An entity is born, because no single claim is made on the location.
    Birth { claims: u8, mobile: bool },
    /// An entity moves here.
    Arrival { from: Position },
    /// The entity that is there acts. It has a `heading` if it is mobile in that Step.
    Acts { action: Action, cause: Option<Cause>, heading: Option<Direction>, matches: Matches },
}

/// What an entity's history matches, whether or not that changes its mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matches {
    pub mobility: bool,
    pub settlement: bool,
    pub repetition: bool,
}

/// What the rule decides for one location, before any claim is settled.
struct Decision {
    record: u64,
    /// Its bit from each plane of the decider's notes.
    notes: u64,
    claim: Option<Claim>,
}

impl Decision {
    fn has(&self, plane: usize) -> bool {
        has_bit(self.record, plane as u32)
    }

    fn noted(&self, plane: usize) -> bool {
        has_bit(self.notes, plane as u32)
    }
}

impl Wander {
    pub fn forecast(&self, position: Position) -> Forecast {
        let (line, bit) = self.grid.line_at(position);
        let decision = self.decision_at(position);
        let fate = if has_bit(self.occupied.line(line), bit) {
            self.fate_of_entity(position, &decision)
        } else {
            match self.settle_claims_on(position) {
                (_, Some(from)) => Fate::Arrival { from },
                (claims, None) if decision.has(BORN) => Fate::Birth { claims, mobile: decision.has(MOBILE) },
                (claims, None) => Fate::Vacant { claims },
            }
        };
        Forecast { neighbors: value_at(&self.alive.count(&self.grid, line).0, bit), fate }
    }

    fn fate_of_entity(&self, position: Position, decision: &Decision) -> Fate {
        let heading = decision.has(MOBILE).then(|| Direction::from_bits(decision.record >> HEADING));
        let alive = decision.noted(note::ALIVE);
        let action = match (heading, decision.claim) {
            (None, _) => Action::settled(alive != decision.noted(note::CHANGED), alive),
            (Some(heading), None) => Action::stopped(self.grid.field(), position, heading),
            (Some(_), Some(claim)) => {
                let (_, mover) = self.settle_claims_on(claim.to.position());
                if mover.is_some() { Action::Moved } else { Action::Contested }
            }
        };
        let matches = Matches {
            mobility: decision.noted(note::MOBILITY_MATCH),
            settlement: decision.noted(note::SETTLEMENT_MATCH),
            repetition: decision.noted(note::REPEATS),
        };
        let cause = Cause::of(decision.has(SWITCHED), decision.has(BY_REPETITION), heading.is_some());
        Fate::Acts { action, cause, heading, matches }
    }

    /// How many entities will claim a location, and where the one that moves there comes from.
    fn settle_claims_on(&self, target: Position) -> (u8, Option<Position>) {
        let (mut demand, mut claims, mut last) = (Demand::default(), 0, None);
        for from in self.grid.field().around(target) {
            let claim = self.decision_at(from).claim;
            if let Some(claim) = claim.filter(|claim| claim.to.position() == target) {
                demand.add(claim);
                (claims, last) = (claims + 1, Some((from, claim)));
            }
        }
        (claims, last.filter(|&(_, claim)| demand.take(claim.to.bit())).map(|(from, _)| from))
    }

    #[inline(never)]
    fn decision_at(&self, position: Position) -> Decision {
        let Self { grid, rules, alive, occupied, .. } = self;
        let age_tests = &Clocks::new(rules).age_tests(self.generation + 1);
        let frozen = Frozen { grid, rules, age_tests, alive, occupied };
        let (line, bit) = grid.line_at(position);
        let mut tile = self.tile_with_current_clocks(line.tile);
        let notes = dispatch!(widest(), simd => {
            let mut decider = Decider::new(Vector(simd), rules);
            decider.decide(&frozen, line.tile, self.tiles.histories.of(self.tiles.slot(line.tile)), &mut tile);
            record(&decider.notes.0, line.row, bit)
        });
        let mut claim = None;
        read_claims(grid, &tile, line, 1 << bit, |found| claim = Some(found));
        Decision { record: record(&tile.0, line.row, bit), notes, claim }
    }
}
