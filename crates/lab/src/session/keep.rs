//! What to store so that a board survives a reload.

use serde::Serialize;

use super::Session;
use crate::Result;
use crate::formats::document::{run_head, run_tail};
use crate::formats::json::MAX_VALUES;

/// The most cells whose snapshot is quick enough to take during play.
const SMALL_FIELD: usize = 320 * 320;
/// The cell updates that a run may take to replay before a small field is stored as a snapshot instead.
const QUICK_REPLAY: u64 = 3_000_000_000;
/// An edit is fewer JSON values than this, so a log of this many can be read again.
const MOST_EDITS: usize = MAX_VALUES / 32;

/// A document in two pieces, to be joined.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Keepsake {
    /// It is missing if it is the same as in the last keepsake, since it can hold a large snapshot.
    pub head: Option<String>,
    pub tail: String,
    pub experiment: &'static str,
    pub step: u64,
    /// It replaces the last keepsake with this number. Opening a document starts a new one, and so does leaving a
    /// painted run, since Undo does not outlast a reload.
    pub number: u32,
}

impl Session {
    /// The run's log where it can, which keeps the past and costs next to nothing at any size.
    pub fn keepsake(&mut self) -> Result<Keepsake> {
        let (timeline, cells) = (&self.simulation.timeline, self.field().cells());
        let (log, step, experiment) = (timeline.log(), timeline.destination(), self.simulation.experiment().id);
        let number = self.keepsake_number;
        let is_long = cells <= SMALL_FIELD && (step - log.first()) * cells as u64 > QUICK_REPLAY;
        if timeline.goal().is_none() && (is_long || log.edits.len() > MOST_EDITS) {
            self.opening_kept = false;
            return Ok(Keepsake {
                head: Some(self.simulation.future()?),
                tail: String::new(),
                experiment,
                step,
                number,
            });
        }
        let head = (!std::mem::replace(&mut self.opening_kept, true)).then(|| run_head(log));
        Ok(Keepsake { head, tail: run_tail(log, step, None), experiment, step, number })
    }
}
