//! Reading entities out of the planes, and putting saved ones back.

use alloc::vec::Vec;

use super::layout::*;
use super::{Action, Cause, Entity, MAX_RECORDS, Origin, Rules, Wander, memory};
use crate::planes::set_bits;
use crate::{Direction, Field, OutOfMemory, Position, RestoreError};

impl Wander {
    pub fn entity(&self, position: Position) -> Option<Entity> {
        let (word, bit) = self.grid.locate(position);
        (self.occupied(word) >> bit & 1 == 1)
            .then(|| self.unpack(word, bit, self.planes.record(word, bit), self.memory.changes(word, bit)))
    }

    /// Visits every entity, row by row.
    pub fn each_entity(&self, visit: &mut dyn FnMut(Position, Entity)) {
        for word in (0..self.grid.words()).filter(|&word| self.occupied(word) != 0) {
            let (records, changes) = (self.planes.records(word), self.memory.all_changes(word));
            for bit in set_bits(self.occupied(word)) {
                let entity = self.unpack(word, bit, records[bit as usize], changes[bit as usize]);
                visit(self.grid.position(word, bit), entity);
            }
        }
    }

    /// Where an entity is. It is found at once if it is at or next to `hint`, and otherwise by a scan.
    pub fn locate(&self, origin: Origin, hint: Position) -> Option<Position> {
        let field = self.grid.field();
        let inside = |(x, y): Position| x < field.width && y < field.height;
        if origin.generation > self.generation || !inside(origin.position) || !inside(hint) {
            return None;
        }
        let near = field.around(hint).chain([hint]).map(|position| self.grid.locate(position));
        let everywhere =
            (0..self.grid.words()).flat_map(|word| set_bits(self.occupied(word)).map(move |bit| (word, bit)));
        let (word, bit) = near.chain(everywhere).find(|&(word, bit)| {
            self.origins[word * 64 + bit as usize] == origin.pack() && self.occupied(word) >> bit & 1 == 1
        })?;
        Some(self.grid.position(word, bit))
    }

    /// Rebuilds a field from what `read` finds at each location, row by row. `Err` is a location that it cannot read.
    pub fn restore(
        field: Field,
        seed: u32,
        rules: Rules,
        generation: u64,
        read: &mut dyn FnMut(Position) -> Result<Option<Entity>, RestoreError>,
    ) -> Result<Self, RestoreError> {
        let mut this = Self { generation, last_move: generation, ..Self::new(field, seed, rules)? };
        let mut abroad = Vec::new();
        for word in 0..this.grid.words() {
            let (mut records, mut changes, mut alive, mut occupied) = ([0; 64], [0; 64], 0, 0);
            for bit in set_bits(this.grid.inside(word)) {
                let position = this.grid.position(word, bit);
                let Some(entity) = read(position)? else { continue };
                if !entity.is_possible(field, position, generation) || entity.latched && !rules.repetition.enabled {
                    return Err(RestoreError::Impossible(position));
                }
                if entity.origin.position != position {
                    abroad.try_reserve(1).map_err(|_| OutOfMemory)?;
                    abroad.push(entity.origin.pack());
                }
                (records[bit as usize], changes[bit as usize]) = this.pack(&entity);
                this.origins[word * 64 + bit as usize] = entity.origin.pack();
                alive |= u64::from(entity.alive) << bit;
                occupied |= 1 << bit;
            }
            this.planes.set_records(word, records);
            this.memory.set_all_changes(word, changes);
            this.alive.set(word, u64::MAX, alive);
            this.occupied.set(word, u64::MAX, occupied);
        }
        this.mend_halos();
        match this.shared_identity(abroad) {
            Some(origin) => Err(RestoreError::Impossible(origin.position)),
            None => Ok(this),
        }
    }

    /// An identity that two entities have. One of the two must be `abroad`: away from where it first appeared.
    fn shared_identity(&self, abroad: Vec<u64>) -> Option<Origin> {
        let abroad = alloc::collections::BinaryHeap::from(abroad).into_sorted_vec();
        let twins = abroad.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| &pair[0]);
        let also_at_home = |&&packed: &&u64| {
            let (word, bit) = self.grid.locate(Origin::unpack(packed).position);
            self.occupied(word) >> bit & 1 == 1 && self.origins[word * 64 + bit as usize] == packed
        };
        twins.or_else(|| abroad.iter().find(also_at_home)).map(|&packed| Origin::unpack(packed))
    }

    /// An entity's record and its changes.
    fn pack(&self, entity: &Entity) -> (u64, u64) {
        let changes = memory::changes(entity.history, entity.records()) | u64::from(entity.action.changes_life());
        let flags = [
            (MOBILE, entity.heading.is_some()),
            (COUNTERCLOCKWISE, !entity.clockwise),
            (LATCHED, entity.latched),
            (SWITCHED, entity.cause.is_some()),
            (FLIPPED, entity.cause == Some(Cause::Repetition)),
            (VARIED, changes != 0),
            (MOVED, entity.action == Action::Moved),
            (CONTESTED, entity.action == Action::Contested),
            (BORN, entity.action == Action::Born),
        ];
        let points = (entity.heading.unwrap_or(entity.compass) as u64) << HEADING | (entity.compass as u64) << COMPASS;
        let record = flags.iter().fold(points, |record, &(plane, set)| record | u64::from(set) << plane);
        (record | self.clocks.record(entity.origin.generation, self.generation), changes)
    }

    fn unpack(&self, word: usize, bit: u32, record: u64, changes: u64) -> Entity {
        let has = |plane: usize| record >> plane & 1 == 1;
        let origin = Origin::unpack(self.origins[word * 64 + bit as usize]);
        let (age, alive) = (self.generation - origin.generation, self.alive.word(word) >> bit & 1 == 1);
        let heading = has(MOBILE).then(|| Direction::from_bits(record >> HEADING));
        let action = match heading {
            _ if has(BORN) => Action::Born,
            _ if age == 0 => Action::None,
            None => Action::settled(alive != (changes & 1 == 1), alive),
            Some(_) if has(MOVED) => Action::Moved,
            Some(_) if has(CONTESTED) => Action::Contested,
            Some(heading) => Action::stopped(self.grid.field(), self.grid.position(word, bit), heading),
        };
        Entity {
            origin,
            alive,
            age,
            history: memory::history(alive, changes, age.min(MAX_RECORDS.into()) as u8),
            compass: Direction::from_bits(record >> COMPASS),
            clockwise: !has(COUNTERCLOCKWISE),
            heading,
            latched: has(LATCHED),
            action,
            cause: Cause::of(has(SWITCHED), has(FLIPPED), has(MOBILE)),
        }
    }
}
