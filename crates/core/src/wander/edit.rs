//! Writing whole entities into the planes: for snapshots, pastes and undo.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;

use super::engine::Wander;
use super::entity::{Action, Cause, Entity, Origin};
use super::history;
use super::layout::*;
use super::rules::Rules;
use crate::bits::{Records, TILE_WIDTH};
use crate::field::{Field, Position};
use crate::grid::Line;
use crate::planes::set_records;
use crate::storage::{RestoreError, reserved, try_push};

/// New contents for some locations of one line.
struct LineOfEntities {
    /// `None` while there are no locations.
    line: Option<Line>,
    locations: u32,
    occupied: u32,
    alive: u32,
    records: Records,
    changes: Records,
}

impl LineOfEntities {
    const NONE: Self =
        Self { line: None, locations: 0, occupied: 0, alive: 0, records: [0; TILE_WIDTH], changes: [0; TILE_WIDTH] };
}

impl Wander {
    /// Rebuilds a field from its entities. `next` gives them row by row and then `None`, or an error for one that it
    /// cannot read.
    pub fn restore(
        field: Field,
        seed: u32,
        rules: Rules,
        generation: u64,
        next: &mut dyn FnMut() -> Option<Result<(Position, Entity), RestoreError>>,
    ) -> Result<Self, RestoreError> {
        let mut this = Self { generation, last_move: generation, ..Self::new(field, seed, rules)? };
        let (mut away_from_origin, mut head_starts, mut new) = (Vec::new(), Vec::new(), LineOfEntities::NONE);
        while let Some((position, entity)) = next().transpose()? {
            this.check(position, Some(&entity), &mut head_starts)?;
            if entity.origin.position != position {
                try_push(&mut away_from_origin, entity.origin.pack())?;
            }
            this.stage(&mut new, position, Some(&entity));
        }
        this.write_staged(&mut new);
        this.head_starts.extend(head_starts)?;
        match this.shared_identity(away_from_origin) {
            Some(origin) => Err(RestoreError::Impossible(origin.position)),
            None => Ok(this),
        }
    }

    /// Replaces what some locations hold. If an entity is impossible or a position is outside the field, nothing
    /// changes. The caller must not leave two entities with one identity. It is fastest row by row.
    pub fn set_entities(&mut self, entities: &[(Position, Option<Entity>)]) -> Result<(), RestoreError> {
        let mut head_starts = Vec::new();
        for (position, entity) in entities {
            self.check(*position, entity.as_ref(), &mut head_starts)?;
        }
        self.head_starts.extend(head_starts)?;

        let mut new = LineOfEntities::NONE;
        for (position, entity) in entities {
            self.stage(&mut new, *position, entity.as_ref());
        }
        self.write_staged(&mut new);
        Ok(())
    }

    /// Puts copies of entities on the field, from any run and any generation. Each gets a new identity and has no last
    /// action, and keeps all that decides its future. If one is impossible, nothing changes.
    ///
    /// ```
    /// # use pastlife_core::wander::{Rules, Wander};
    /// # use pastlife_core::{Automaton, Field, Span, Tool, Topology};
    /// # let field = Field { width: 16, height: 16, topology: Topology::Toroidal };
    /// let [mut old, mut new] = [1, 2].map(|seed| Wander::new(field, seed, Rules::default()).unwrap());
    /// old.paint(Tool::Alive, &[Span::cell((8, 8))]);
    /// old.step(16);
    ///
    /// // The traveler has gone once around the torus.
    /// new.paste_entities(&[((3, 3), old.entity((8, 8)).unwrap())]).unwrap();
    /// let copy = new.entity((3, 3)).unwrap();
    /// assert_eq!((copy.origin.generation, copy.age, copy.history), (0, 16, 0xffff));
    /// ```
    pub fn paste_entities(&mut self, entities: &[(Position, Entity)]) -> Result<(), RestoreError> {
        let mut copies = reserved(entities.len())?;
        for &(position, entity) in entities {
            let origin = Origin { generation: self.generation, position };
            let latched = entity.latched && self.rules.repetition.enabled;
            copies.push((position, Some(Entity { origin, latched, action: Action::None, cause: None, ..entity })));
        }
        self.set_entities(&copies)
    }

    /// Checks that a position is on the field, and that any entity could be there now. If it has a head start, that is
    /// added to `head_starts`.
    #[inline(never)]
    fn check(
        &self,
        at: Position,
        entity: Option<&Entity>,
        head_starts: &mut Vec<(u64, u64)>,
    ) -> Result<(), RestoreError> {
        if !self.grid.field().contains(at) {
            return Err(RestoreError::Impossible(at));
        }
        let Some(entity) = entity else { return Ok(()) };
        let fits_rules = self.rules.repetition.enabled || !entity.latched;
        if !fits_rules || !entity.is_possible(self.grid.field(), at, self.generation) {
            return Err(RestoreError::Impossible(at));
        }
        match entity.head_start(self.generation) {
            0 => Ok(()),
            head_start => Ok(try_push(head_starts, (entity.origin.pack(), head_start))?),
        }
    }

    /// Adds one location to `new`, after writing what that holds if it is for another line. The identity is written at
    /// once.
    #[inline(never)]
    fn stage(&mut self, new: &mut LineOfEntities, position: Position, entity: Option<&Entity>) {
        let (line, bit) = self.grid.line_at(position);
        if !new.line.is_some_and(|staged| staged.holds(position)) {
            self.write_staged(new);
            new.line = Some(line);
        }
        let with_bit = |bits: u32, set: bool| bits & !(1 << bit) | u32::from(set) << bit;
        new.locations = with_bit(new.locations, true);
        new.occupied = with_bit(new.occupied, entity.is_some());
        new.alive = with_bit(new.alive, entity.is_some_and(|entity| entity.alive));
        (new.records[bit as usize], new.changes[bit as usize]) = entity.map_or((0, 0), |entity| self.pack(entity));
        if let Some(entity) = entity {
            let slot = self.tiles.insert(line.tile);
            self.tiles.origins[slot][line.cell(bit)] = entity.origin.pack();
            self.head_starts.update(entity.origin.pack(), entity.head_start(self.generation));
        }
    }

    /// Writes the locations of `new`, and leaves it with none.
    #[inline(never)]
    fn write_staged(&mut self, new: &mut LineOfEntities) {
        let locations = core::mem::take(&mut new.locations);
        // In a tile that is not in use, only vacant locations can have been staged, and they are vacant already.
        let Some(line) = new.line.take().filter(|line| self.tiles.in_use().contains(line.tile)) else { return };
        let (slot, planes) = (self.tiles.slot(line.tile), self.tiles.planes.get_mut(line.tile));
        let had_changes = planes.0[HAS_CHANGES][line.row];
        set_records(&mut planes.0, line.row, locations, &new.records);
        if (had_changes | planes.0[HAS_CHANGES][line.row]) & locations != 0 {
            self.tiles.histories.set_changes(slot, line.row, locations, &new.changes);
        }
        self.alive.set(line, locations, new.alive);
        self.occupied.set(line, locations, new.occupied);
        self.latches_are_off = false;
        self.finish_edit(line.tile);
    }

    /// An identity that two entities have. Two entities cannot both be at its origin, so one of them must be among the
    /// packed identities `away_from_origin`.
    fn shared_identity(&self, away_from_origin: Vec<u64>) -> Option<Origin> {
        let sorted = BinaryHeap::from(away_from_origin).into_sorted_vec();
        let twice_away = sorted.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| Origin::unpack(pair[0]));
        let mut away = sorted.iter().map(|&packed| Origin::unpack(packed));
        twice_away.or_else(|| away.find(|&origin| self.is_at(origin, origin.position)))
    }

    /// An entity's record and its changes.
    fn pack(&self, entity: &Entity) -> (u64, u64) {
        let changes = history::changes(entity.history, entity.records()) | u64::from(entity.action.changes_life());
        let flags = [
            (MOBILE, entity.heading.is_some()),
            (COUNTERCLOCKWISE, !entity.clockwise),
            (LATCHED, entity.latched),
            (SWITCHED, entity.cause.is_some()),
            (BY_REPETITION, entity.cause == Some(Cause::Repetition)),
            (HAS_CHANGES, changes != 0),
            (MOVED, entity.action == Action::Moved),
            (CONTESTED, entity.action == Action::Contested),
            (BORN, entity.action == Action::Born),
        ];
        let heading = entity.heading.unwrap_or(entity.compass);
        let directions = (heading as u64) << HEADING | (entity.compass as u64) << COMPASS;
        let record = flags.iter().fold(directions, |record, &(plane, set)| record | u64::from(set) << plane);
        (record | self.clocks.record(entity.age, self.generation), changes)
    }
}
