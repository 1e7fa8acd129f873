//! What the next Step will do to one location, from the same rule that the kernel runs.

use super::rule::{After, Before, Logic};
use super::{Action, Cause, Fate, Forecast, Matches, Wander, sweep};
use crate::counter::value_at;
use crate::lanes::Scalar;
use crate::planes::STRIP;
use crate::{Point, Position};

/// The rule's verdict on the word that holds one location.
struct Verdict {
    before: Before<u64>,
    after: After<u64>,
    bit: u32,
}

impl Verdict {
    fn has(&self, word: u64) -> bool {
        word >> self.bit & 1 == 1
    }

    fn heading(&self) -> Point {
        Point::from_bits(value_at(&self.after.heading, self.bit).into())
    }
}

impl Wander {
    pub fn forecast(&self, position: Position) -> Forecast {
        let (field, logic) = (self.grid.field(), Logic::new(Scalar, &self.rules));
        let claimants = |target: Position| {
            let logic = &logic;
            field.around(target).filter(move |&from| {
                let verdict = self.verdict(logic, from);
                verdict.has(verdict.after.claims) && field.beside(from, verdict.heading()) == Some(target)
            })
        };

        let verdict = self.verdict(&logic, position);
        let (before, after, has) = (&verdict.before, &verdict.after, |word| verdict.has(word));
        let fate = if has(before.occupied.center) {
            let heading = has(after.mobile).then(|| verdict.heading());
            let action = match heading.map(|heading| (heading, field.beside(position, heading))) {
                None => Action::settled(has(before.alive), has(after.alive)),
                Some((_, Some(target))) if has(after.claims) => {
                    if claimants(target).count() == 1 { Action::Moved } else { Action::Contested }
                }
                Some((heading, _)) => Action::stopped(field, position, heading),
            };
            let matches = Matches {
                mobility: has(after.mobility_match),
                settlement: has(after.settlement_match),
                repetition: has(after.repeats),
            };
            let cause = Cause::of(has(after.switched), has(after.flipped), heading.is_some());
            Fate::Acts { action, cause, heading, matches }
        } else {
            match claimants(position).fold((0, position), |(claims, _), from| (claims + 1, from)) {
                (1, from) => Fate::Arrival { from },
                (claims, _) if has(after.fertile) => Fate::Birth { claims },
                (claims, _) => Fate::Vacant { claims },
            }
        };
        Forecast { neighbors: value_at(&before.count.0, verdict.bit), fate }
    }

    #[inline(never)]
    fn verdict(&self, logic: &Logic<Scalar>, position: Position) -> Verdict {
        let (word, bit) = self.grid.locate(position);
        let (tile, at) = (word / STRIP, word % STRIP);
        let (alive, occupied) = (self.alive.surroundings(tile), self.occupied.surroundings(tile));
        let before = sweep::read(Scalar, &self.planes.tiles[tile], &alive, &occupied, at);
        let after = logic.apply(&before, |back| self.memory.change(Scalar, back, tile, at));
        Verdict { before, after, bit }
    }
}
