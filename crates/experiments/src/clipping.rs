//! What an experiment has to provide, so that its cells can be copied and pasted.

use pastlife_core::Position;

use crate::experiment::Experiment;
use crate::{Orientation, Result};

/// All that a clip keeps of one cell. Each experiment's `clip.rs` has the layout.
pub(crate) type Record = u128;

pub(crate) trait Clipping: Experiment {
    /// The bytes of a record that are in use.
    const RECORD_BYTES: usize;
    /// How many blank cells an object needs on each side, to behave elsewhere as it did where it was cut.
    const MARGIN: u32;
    /// Whether one blank cell can differ from another, so that pasting one over another changes something.
    const BLANKS_DIFFER: bool;

    /// The record of every cell that nothing has happened to.
    fn ground(engine: &Self::Engine) -> Record;

    fn read(engine: &Self::Engine, position: Position) -> Record;

    /// Replaces cells, whole. If it fails, nothing has changed.
    fn write(engine: &mut Self::Engine, cells: &[(Position, Record)]) -> Result<()>;

    /// Whether [`Self::read`] could give this record.
    fn is_possible(record: Record) -> bool;

    fn is_blank(record: Record) -> bool;

    fn is_alive(record: Record) -> bool;

    /// Whether a cell will be blank after the next Step, in an experiment whose blank cells can differ.
    fn will_be_blank(_engine: &Self::Engine, _position: Position) -> bool {
        false
    }

    /// Whether nothing that the cells remember will ever make a difference, under the present rules.
    fn is_plain_life(_engine: &Self::Engine) -> bool {
        false
    }

    /// Turns and flips whatever directions a cell holds.
    fn oriented(record: Record, _orientation: Orientation) -> Record {
        record
    }
}
