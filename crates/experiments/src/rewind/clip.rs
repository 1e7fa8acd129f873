//! A cell in a clip. Its record is the same as in a snapshot, read as one little-endian number.

use pastlife_core::rewind::{Cell, Legend, Rewind};
use pastlife_core::{Automaton, Position};

use super::RewindLife;
use super::record::{self, BYTES};
use crate::Result;
use crate::clipping::{Clipping, Record};

impl Clipping for RewindLife {
    const RECORD_BYTES: usize = BYTES;
    /// Blank cells still have a depth. An object that is cut closer than this may not survive on shallower ground.
    const MARGIN: u32 = 2;
    const BLANKS_DIFFER: bool = true;

    fn ground(engine: &Rewind) -> Record {
        record_of(engine.untouched_cell())
    }

    fn read(engine: &Rewind, position: Position) -> Record {
        record_of(engine.cell(position))
    }

    fn write(engine: &mut Rewind, records: &[(Position, Record)]) -> Result<()> {
        let mut cells = Vec::new();
        cells.try_reserve_exact(records.len())?;
        cells.extend(records.iter().filter_map(|&(position, record)| Some((position, cell_of(record)?))));
        Ok(engine.set_cells(&cells)?)
    }

    fn is_possible(record: Record) -> bool {
        cell_of(record).is_some_and(Cell::is_possible)
    }

    fn is_blank(record: Record) -> bool {
        cell_of(record).is_some_and(Cell::is_blank)
    }

    fn is_alive(record: Record) -> bool {
        cell_of(record).is_some_and(Cell::alive)
    }

    fn is_plain_life(engine: &Rewind) -> bool {
        let counts = engine.class_counts();
        let rewinding = Legend::REWINDING;
        engine.rules().reverse.bits() == 0 && rewinding.iter().all(|&class| counts[class as usize] == 0)
    }

    fn will_be_blank(engine: &Rewind, position: Position) -> bool {
        let (history, next) = (engine.cell(position).history, engine.forecast(position));
        let history = if next.event.pops() { history >> 1 } else { history << 1 | u32::from(next.alive) };
        history == 0 && !next.event.leaves_rewinding()
    }
}

fn record_of(cell: Cell) -> Record {
    let mut bytes = [0; size_of::<Record>()];
    bytes[..BYTES].copy_from_slice(&record::encode(cell));
    Record::from_le_bytes(bytes)
}

pub(super) fn cell_of(record: Record) -> Option<Cell> {
    record::decode(*record.to_le_bytes().first_chunk()?)
}
