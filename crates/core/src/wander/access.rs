//! Reading entities out of the planes.

use alloc::vec::Vec;

use super::engine::Wander;
use super::entity::{Action, Cause, Entity, MAX_RECORDS, Origin};
use super::history;
use super::layout::*;
use crate::bits::{STRIP, has_bit, set_bits};
use crate::field::{Direction, Position, Span};
use crate::planes::{record, records};
use crate::storage::{OutOfMemory, try_push};

/// With more entities than this in a word, it is faster to read all 64 locations at once.
const FEW: u32 = 6;

impl Wander {
    pub fn entity(&self, position: Position) -> Option<Entity> {
        let (word, bit) = self.grid.locate(position);
        has_bit(self.occupied(word), bit).then(|| self.entity_at(word, bit))
    }

    /// Visits every entity, row by row.
    pub fn each_entity(&self, visit: &mut dyn FnMut(Position, Entity)) {
        for word in self.words_with_entities() {
            let occupied = self.occupied(word);
            let all = (occupied.count_ones() > FEW)
                .then(|| (records(&self.planes.tiles[word / STRIP].0, word % STRIP), self.histories.all_changes(word)));
            for bit in set_bits(occupied) {
                let entity = match &all {
                    Some((records, changes)) => self.unpack(word, bit, records[bit as usize], changes[bit as usize]),
                    None => self.entity_at(word, bit),
                };
                visit(self.grid.position(word, bit), entity);
            }
        }
    }

    /// Where an entity is. It is found at once if it is at or next to `hint`, and otherwise by a scan.
    pub fn locate(&self, origin: Origin, hint: Position) -> Option<Position> {
        let field = self.grid.field();
        if origin.generation > self.generation || !field.contains(origin.position) || !field.contains(hint) {
            return None;
        }
        let near = field.around(hint).chain([hint]).find(|&position| self.is_at(origin, position));
        near.or_else(|| {
            self.words_with_entities().find_map(|word| {
                let is_sought = |&bit: &u32| self.origins[word * 64 + bit as usize] == origin.pack();
                Some(self.grid.position(word, set_bits(self.occupied(word)).find(is_sought)?))
            })
        })
    }

    /// Whether any entity has a [head start](Entity::head_start).
    pub fn has_head_starts(&self) -> bool {
        let has_one = |word: usize, bit: u32| self.head_starts.of(self.origins[word * 64 + bit as usize]) > 0;
        !self.head_starts.is_empty()
            && self.words_with_entities().any(|word| set_bits(self.occupied(word)).any(|bit| has_one(word, bit)))
    }

    /// The locations that painting `spans` could change, with what they hold: those under the spans, and the neighbors
    /// that would choose their mode again. Giving them to [`Self::set_entities`] afterwards undoes the paint.
    pub fn entities_under(&self, spans: &[Span]) -> Result<Vec<(Position, Option<Entity>)>, OutOfMemory> {
        let (mut found, mut result) = (Vec::new(), Ok(()));
        let mut add = |word: usize, cells: u64| {
            let mut positions = set_bits(cells).map(|bit| self.grid.position(word, bit));
            result = result.and_then(|()| positions.try_for_each(|at| try_push(&mut found, (at, self.entity(at)))));
        };
        for &span in spans {
            self.grid.cover(span).for_each(|(word, cells)| add(word, cells));
            self.grid.field().each_span_around(span, &mut |around| {
                if around != span {
                    self.grid.cover(around).for_each(|(word, cells)| add(word, self.newly_placed(word, cells)));
                }
            });
        }
        result.map(|()| found)
    }

    /// Whether the entity with this identity is at a position.
    pub(super) fn is_at(&self, origin: Origin, position: Position) -> bool {
        let (word, bit) = self.grid.locate(position);
        has_bit(self.occupied(word), bit) && self.origins[word * 64 + bit as usize] == origin.pack()
    }

    fn words_with_entities(&self) -> impl Iterator<Item = usize> {
        self.in_use.runs().flat_map(|run| run.start * STRIP..run.end * STRIP).filter(|&word| self.occupied(word) != 0)
    }

    fn entity_at(&self, word: usize, bit: u32) -> Entity {
        let record = record(&self.planes.tiles[word / STRIP].0, word % STRIP, bit);
        let changes = if has_bit(record, HAS_CHANGES as u32) { self.histories.changes(word, bit) } else { 0 };
        self.unpack(word, bit, record, changes)
    }

    #[inline(never)]
    fn unpack(&self, word: usize, bit: u32, record: u64, changes: u64) -> Entity {
        let has = |plane: usize| has_bit(record, plane as u32);
        let origin = Origin::unpack(self.origins[word * 64 + bit as usize]);
        let (age, alive) = (self.age_at(word, bit), has_bit(self.alive.word(word), bit));
        let heading = has(MOBILE).then(|| Direction::from_bits(record >> HEADING));
        let action = match heading {
            _ if has(BORN) => Action::Born,
            _ if origin.generation == self.generation => Action::None,
            None => Action::settled(alive != (changes & 1 == 1), alive),
            Some(_) if has(MOVED) => Action::Moved,
            Some(_) if has(CONTESTED) => Action::Contested,
            Some(heading) => Action::stopped(self.grid.field(), self.grid.position(word, bit), heading),
        };
        Entity {
            origin,
            alive,
            age,
            history: history::history(alive, changes, age.min(MAX_RECORDS.into()) as u8),
            compass: Direction::from_bits(record >> COMPASS),
            clockwise: !has(COUNTERCLOCKWISE),
            heading,
            latched: has(LATCHED),
            action,
            cause: Cause::of(has(SWITCHED), has(BY_REPETITION), has(MOBILE)),
        }
    }
}
