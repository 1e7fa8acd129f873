//! Reading entities out of the planes.

use alloc::vec::Vec;

use super::engine::Wander;
use super::entity::{Action, Cause, Entity, MAX_RECORDS, Origin};
use super::history;
use super::layout::*;
use crate::bits::{TILE_WIDTH, has_bit, set_bits};
use crate::field::{Direction, Position, Span};
use crate::grid::Line;
use crate::planes::{record, records};
use crate::storage::{OutOfMemory, try_push};

/// With more entities than this in a line, it is faster to read all its locations at once.
const FEW: u32 = 3;

impl Wander {
    pub fn entity(&self, position: Position) -> Option<Entity> {
        let (line, bit) = self.grid.line_at(position);
        has_bit(self.occupied.line(line), bit).then(|| self.entity_at(line, bit))
    }

    /// Visits every entity, row by row.
    pub fn each_entity(&self, visit: &mut dyn FnMut(Position, Entity)) {
        let entities = |tile: usize| self.occupied.cells(&self.grid, tile);
        self.grid.each_line_in(self.tiles.in_use(), &entities, &mut |line, occupied| {
            let (planes, history) =
                (self.tiles.planes.get(line.tile), self.tiles.histories.of(self.tiles.slot(line.tile)));
            let all = (occupied.count_ones() > FEW).then(|| (records(&planes.0, line.row), history.of_line(line.row)));
            for bit in set_bits(occupied.into()) {
                let entity = match &all {
                    Some((records, changes)) => self.unpack(line, bit, records[bit as usize], changes[bit as usize]),
                    None => self.entity_at(line, bit),
                };
                visit(line.position(bit), entity);
            }
        });
    }

    /// Where an entity is. It is found at once if it is at or next to `hint`, and otherwise by a scan.
    pub fn locate(&self, origin: Origin, hint: Position) -> Option<Position> {
        let field = self.grid.field();
        if origin.generation > self.generation || !field.contains(origin.position) || !field.contains(hint) {
            return None;
        }
        let near = field.around(hint).chain([hint]).find(|&position| self.is_at(origin, position));
        near.or_else(|| self.find_identity(|identity| identity == origin.pack()))
    }

    /// Whether any entity has a [head start](Entity::head_start).
    pub fn has_head_starts(&self) -> bool {
        !self.head_starts.is_empty() && self.find_identity(|identity| self.head_starts.of(identity) > 0).is_some()
    }

    /// The locations that painting `spans` could change, with what they hold: those under the spans, and the neighbors
    /// that would choose their mode again. Giving them to [`Self::set_entities`] afterwards undoes the paint.
    pub fn entities_under(&self, spans: &[Span]) -> Result<Vec<(Position, Option<Entity>)>, OutOfMemory> {
        let (mut found, mut result) = (Vec::new(), Ok(()));
        let mut add = |line: Line, cells: u32| {
            let mut positions = set_bits(cells.into()).map(|bit| line.position(bit));
            result = result.and_then(|()| positions.try_for_each(|at| try_push(&mut found, (at, self.entity(at)))));
        };
        for &span in spans {
            self.grid.lines_under(span).for_each(|(line, cells)| add(line, cells));
            self.grid.field().each_span_around(span, &mut |around| {
                if around != span {
                    self.grid.lines_under(around).for_each(|(line, cells)| add(line, self.newly_placed(line, cells)));
                }
            });
        }
        result.map(|()| found)
    }

    /// Whether the entity with this identity is at a position.
    pub(super) fn is_at(&self, origin: Origin, position: Position) -> bool {
        let (line, bit) = self.grid.line_at(position);
        has_bit(self.occupied.line(line), bit) && self.identity_at(line, bit) == origin.pack()
    }

    /// Where there is an entity whose packed identity passes a test.
    fn find_identity(&self, test: impl Fn(u64) -> bool) -> Option<Position> {
        for tile in self.tiles.in_use().iter() {
            let origins = self.tiles.origins[self.tiles.slot(tile)].as_chunks::<TILE_WIDTH>().0;
            for (row, (occupied, origins)) in self.occupied.cells(&self.grid, tile).into_iter().zip(origins).enumerate()
            {
                if let Some(bit) = set_bits(occupied.into()).find(|&bit| test(origins[bit as usize])) {
                    return Some(self.grid.line(tile, row).position(bit));
                }
            }
        }
        None
    }

    fn entity_at(&self, line: Line, bit: u32) -> Entity {
        let (planes, history) = (self.tiles.planes.get(line.tile), self.tiles.histories.of(self.tiles.slot(line.tile)));
        let record = record(&planes.0, line.row, bit);
        let changes = if has_bit(record, HAS_CHANGES as u32) { history.of_cell(line.row, bit) } else { 0 };
        self.unpack(line, bit, record, changes)
    }

    #[inline(never)]
    fn unpack(&self, line: Line, bit: u32, record: u64, changes: u64) -> Entity {
        let has = |plane: usize| has_bit(record, plane as u32);
        let origin = Origin::unpack(self.identity_at(line, bit));
        let (age, alive) = (self.age_at(line, bit), has_bit(self.alive.line(line), bit));
        let heading = has(MOBILE).then(|| Direction::from_bits(record >> HEADING));
        let action = match heading {
            _ if has(BORN) => Action::Born,
            _ if origin.generation == self.generation => Action::None,
            None => Action::settled(alive != (changes & 1 == 1), alive),
            Some(_) if has(MOVED) => Action::Moved,
            Some(_) if has(CONTESTED) => Action::Contested,
            Some(heading) => Action::stopped(self.grid.field(), line.position(bit), heading),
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
