//! A cell in a snapshot. Saved files depend on this layout.
//!
//! | Bytes | What |
//! | --- | --- |
//! | 0 to 3 | the history, little-endian, with the newest entry in bit 0 |
//! | 4 | the depth |
//! | 5 | the rewind steps |
//! | 6 | the event's place in [`EVENTS`], plus 8 if the Step exposed a dead state |

use pastlife_core::Field;
use pastlife_core::rewind::{Cell, Event, Rewind, Rules};

use crate::Result;
use crate::columns::{ColumnReader, ColumnWriter};

pub(super) const BYTES: usize = 7;

const EVENTS: [Event; 7] =
    [Event::None, Event::Life, Event::Enter, Event::Rewind, Event::Oldest, Event::Condition, Event::Duration];

pub(super) fn save(engine: &Rewind, columns: &mut ColumnWriter) {
    let mut place = 0;
    engine.each_cell(&mut |cell| {
        columns.put(place, encode(cell));
        place += 1;
    });
}

pub(super) fn restore(field: Field, rules: Rules, generation: u64, columns: &mut ColumnReader) -> Result<Rewind> {
    Ok(Rewind::restore(field, rules, generation, &mut || decode(columns.next_record()))?)
}

#[inline]
pub(super) fn encode(cell: Cell) -> [u8; BYTES] {
    let [a, b, c, d] = cell.history.to_le_bytes();
    // These are the places in `EVENTS`. Searching it for each cell would be slow.
    let event = match cell.event {
        Event::None => 0,
        Event::Life => 1,
        Event::Enter => 2,
        Event::Rewind => 3,
        Event::Oldest => 4,
        Event::Condition => 5,
        Event::Duration => 6,
    };
    [a, b, c, d, cell.depth, cell.rewind_steps, event | u8::from(cell.exposed_dead) << 3]
}

#[inline]
pub(super) fn decode([a, b, c, d, depth, rewind_steps, evidence]: [u8; BYTES]) -> Option<Cell> {
    let (history, event) = (u32::from_le_bytes([a, b, c, d]), *EVENTS.get(usize::from(evidence & !8))?);
    Some(Cell { history, depth, rewind_steps, event, exposed_dead: evidence & 8 != 0 })
}
