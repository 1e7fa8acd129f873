//! A location in a snapshot. Saved files depend on this layout. A vacant location is all zeroes.
//!
//! | Bytes | What |
//! | --- | --- |
//! | 0 | from bit 0 up: occupied, alive, mobile, clockwise, latched, then two bits for the cause's place in [`CAUSES`] |
//! | 1 | the compass in bits 0 to 2, and the heading in bits 3 to 5 (0 while settled), with north as 0 |
//! | 2 | the action's place in [`ACTIONS`] |
//! | 3 to 5 | the origin's x and y, each xor the location's, as `x + 4096 y`, little-endian |
//! | 6 to 10 | the origin's generation, little-endian |
//! | 11 to 18 | the history, little-endian, with the newest record in bit 0 |
//! | 19 to 23 | from version 2: the age that a pasted entity had when it got its identity, little-endian |

use pastlife_core::wander::{Action, Cause, Entity, Origin, Rules, Wander};
use pastlife_core::{Automaton, Direction, Field, Position, RestoreError};

use crate::Result;
use crate::columns::{ColumnReader, ColumnWriter};

pub(super) const VERSION_1_BYTES: usize = 19;
pub(super) const BYTES: usize = 24;

const CAUSES: [Option<Cause>; 4] =
    [None, Some(Cause::Repetition), Some(Cause::MobilityCode), Some(Cause::SettlementCode)];
const ACTIONS: [Action; 10] = [
    Action::None,
    Action::Born,
    Action::StayedDead,
    Action::Revived,
    Action::Died,
    Action::Survived,
    Action::Edge,
    Action::Blocked,
    Action::Contested,
    Action::Moved,
];

pub(super) fn save(engine: &Wander, columns: &mut ColumnWriter) {
    let width = engine.grid().field().width;
    engine.each_entity(&mut |(x, y), entity| {
        let Entity { origin, alive, heading, clockwise, latched, .. } = entity;
        let cause = CAUSES.iter().take_while(|&&cause| cause != entity.cause).count() as u8;
        let flags = u8::from(alive) << 1 | u8::from(heading.is_some()) << 2 | u8::from(clockwise) << 3;
        let origin_xor_position = (origin.position.0 ^ x) | (origin.position.1 ^ y) << 12;
        let mut record = [0; BYTES];
        record[0] = 1 | flags | u8::from(latched) << 4 | cause << 5;
        record[1] = entity.compass as u8 | heading.map_or(0, |heading| heading as u8) << 3;
        record[2] = ACTIONS.iter().take_while(|&&action| action != entity.action).count() as u8;
        record[3..11].copy_from_slice(&(origin.generation << 24 | u64::from(origin_xor_position)).to_le_bytes());
        record[11..19].copy_from_slice(&entity.history.to_le_bytes());
        record[19..].copy_from_slice(&entity.head_start(engine.generation()).to_le_bytes()[..5]);
        columns.put((y * width + x) as usize, record);
    });
}

pub(super) fn restore(
    field: Field,
    seed: u32,
    rules: Rules,
    generation: u64,
    columns: &mut ColumnReader,
) -> Result<Wander> {
    Ok(Wander::restore(field, seed, rules, generation, &mut || {
        let (cell, record) = columns.next_nonzero_record()?;
        let position = (cell as u32 % field.width, cell as u32 / field.width);
        let entity = entity(&record, position, generation).ok_or(RestoreError::Impossible(position));
        Some(entity.map(|entity| (position, entity)))
    })?)
}

fn entity(record: &[u8; BYTES], (x, y): Position, generation: u64) -> Option<Entity> {
    let [flags, directions, action, ..] = *record;
    let flag = |bit: u8| flags >> bit & 1 == 1;
    if !flag(0) || directions >> if flag(2) { 6 } else { 3 } != 0 {
        return None;
    }
    let identity = u64::from_le_bytes(*record[3..].first_chunk()?);
    let position = (identity as u32 & 0xfff ^ x, (identity as u32 >> 12) & 0xfff ^ y);
    let head_start = u64::from_le_bytes(*record.last_chunk()?) >> 24;
    Some(Entity {
        origin: Origin { generation: identity >> 24, position },
        alive: flag(1),
        age: generation.checked_sub(identity >> 24)? + head_start,
        history: u64::from_le_bytes(*record[11..].first_chunk()?),
        compass: Direction::from_bits(directions.into()),
        clockwise: flag(3),
        heading: flag(2).then(|| Direction::from_bits((directions >> 3).into())),
        latched: flag(4),
        action: *ACTIONS.get(usize::from(action))?,
        cause: *CAUSES.get(usize::from(flags >> 5))?,
    })
}
