//! A clip's cells as bytes. Saved clips depend on this layout.
//!
//! It is a table of little-endian numbers, stored a column at a time, since like bytes compress better side by side.
//!
//! | Row | Bytes 0 to 2 | The other bytes |
//! | --- | --- | --- |
//! | the first | the size, as `(width - 1) + 4096 (height - 1)` | the record of the ground |
//! | each other | how many cells of ground come before this one, in reading order, since the last | its record |

use super::{Clip, Clipping, Record, check_cell_count, is_blank};
use crate::registry::for_experiment;
use crate::{Result, Rules, refuse};

const NUMBER_BYTES: usize = 3;

impl Clip {
    /// The most bytes that [`Self::to_bytes`] gives.
    pub const MAX_BYTES: usize = (Self::MAX_CELLS + 1) * (NUMBER_BYTES + size_of::<Record>());

    /// Its size and its cells, without its rules.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (rows, columns) = (1 + self.cells.len(), columns(self.rules));
        let mut bytes = vec![0; rows * columns];
        let mut write_row = |row: usize, number: u32, record: Record| {
            let row_bytes = number.to_le_bytes().into_iter().take(NUMBER_BYTES).chain(record.to_le_bytes());
            (0..columns).zip(row_bytes).for_each(|(column, byte)| bytes[column * rows + row] = byte);
        };
        write_row(0, (self.width - 1) | (self.height - 1) << 12, self.ground);
        let mut next_place = 0;
        for (row, &(place, record)) in (1..).zip(&self.cells) {
            write_row(row, place - next_place, record);
            next_place = place + 1;
        }
        bytes
    }

    /// The inverse of [`Self::to_bytes`].
    pub fn from_bytes(rules: Rules, bytes: &[u8]) -> Result<Self> {
        let (rows, columns) = (bytes.len() / columns(rules), columns(rules));
        if rows == 0 || rows * columns != bytes.len() {
            refuse!(Unreadable, "This clip is damaged: it does not hold whole cells.");
        }
        check_cell_count(rows - 1)?;
        let read_row = |row: usize| -> Result<(u32, Record)> {
            let value = |columns: std::ops::Range<usize>| {
                columns.rev().fold(0, |value, column| value << 8 | Record::from(bytes[column * rows + row]))
            };
            let record = value(NUMBER_BYTES..columns);
            if !for_experiment!(Rules(_) = rules => E::is_possible(record)) || row == 0 && !is_blank(rules, record) {
                refuse!(Unreadable, "This clip is damaged: it gives a cell a state that no run can reach.");
            }
            Ok((value(0..NUMBER_BYTES) as u32, record))
        };
        let (size, ground) = read_row(0)?;
        let mut clip = Self { rules, width: (size & 0xfff) + 1, height: (size >> 12) + 1, ground, cells: Vec::new() };
        clip.cells.try_reserve_exact(rows - 1)?;
        let mut next_place = 0;
        for row in 1..rows {
            let (gap, record) = read_row(row)?;
            let place = next_place + gap;
            if place >= clip.width * clip.height {
                refuse!(Unreadable, "This clip is damaged: it has cells outside its own size.");
            }
            if record != ground {
                clip.cells.push((place, record));
            }
            next_place = place + 1;
        }
        Ok(clip)
    }
}

fn columns(rules: Rules) -> usize {
    NUMBER_BYTES + for_experiment!(Rules(_) = rules => E::RECORD_BYTES)
}
