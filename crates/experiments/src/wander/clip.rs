//! A location in a clip. Saved clips depend on this layout. A vacant location is 0.
//!
//! | Bits | What |
//! | --- | --- |
//! | 0 to 4 | occupied, alive, mobile, clockwise, latched |
//! | 8 to 10 | the compass, with north as 0 |
//! | 11 to 13 | the heading (0 while settled) |
//! | 16 to 79 | the history, with the newest record lowest |
//! | 80 to 119 | the age |

use pastlife_core::wander::{Action, Entity, Origin, Wander};
use pastlife_core::{Direction, Field, Position, Topology};

use super::WanderingMemory;
use crate::clipping::{Clipping, Record};
use crate::{Orientation, Result};

const VACANT: Record = 0;
/// An entity in a clip has no identity. It gets one when it is pasted.
const NO_ORIGIN: Origin = Origin { generation: 0, position: (0, 0) };

impl Clipping for WanderingMemory {
    const RECORD_BYTES: usize = 15;
    /// Vacant ground is the same everywhere.
    const MARGIN: u32 = 0;
    const BLANKS_DIFFER: bool = false;

    fn ground(_engine: &Wander) -> Record {
        VACANT
    }

    fn read(engine: &Wander, position: Position) -> Record {
        engine.entity(position).map_or(VACANT, record_of)
    }

    fn write(engine: &mut Wander, records: &[(Position, Record)]) -> Result<()> {
        let mut entities = Vec::new();
        entities.try_reserve_exact(records.len())?;
        entities.extend(records.iter().map(|&(position, record)| (position, entity_of(record))));
        Ok(engine.paste_entities(&entities)?)
    }

    fn is_possible(record: Record) -> bool {
        let (entity, any_field) = (entity_of(record), Field { width: 3, height: 3, topology: Topology::Toroidal });
        record == VACANT || record_of(entity) == record && entity.is_possible(any_field, NO_ORIGIN.position, 0)
    }

    fn is_blank(record: Record) -> bool {
        record == VACANT
    }

    fn is_alive(record: Record) -> bool {
        entity_of(record).alive
    }

    fn oriented(record: Record, orientation: Orientation) -> Record {
        let entity = entity_of(record);
        record_of(Entity {
            compass: orientation.direction(entity.compass),
            heading: entity.heading.map(|heading| orientation.direction(heading)),
            clockwise: entity.clockwise != orientation.flip,
            ..entity
        })
    }
}

fn record_of(entity: Entity) -> Record {
    let flags = [true, entity.alive, entity.heading.is_some(), entity.clockwise, entity.latched];
    let flags = flags.into_iter().rev().fold(0, |bits, flag| bits << 1 | Record::from(flag));
    let directions = entity.compass as Record | entity.heading.map_or(0, |heading| heading as Record) << 3;
    flags | directions << 8 | Record::from(entity.history) << 16 | Record::from(entity.age) << 80
}

fn entity_of(record: Record) -> Entity {
    let flag = |bit: u8| record >> bit & 1 == 1;
    Entity {
        origin: NO_ORIGIN,
        alive: flag(1),
        age: (record >> 80) as u64,
        history: (record >> 16) as u64,
        compass: Direction::from_bits((record >> 8) as u64),
        clockwise: flag(3),
        heading: flag(2).then(|| Direction::from_bits((record >> 11) as u64)),
        latched: flag(4),
        action: Action::None,
        cause: None,
    }
}
