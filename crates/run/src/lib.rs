//! A run is its opening state plus a log of edits, and every change goes through that log.
//!
//! Seeking, undo, links to a Step and saving all derive from the log. Checkpoints are only a cache. Nothing here knows
//! of file formats or clocks: long work is done in pieces, and the caller decides how many.
//!
//! ```
//! use pastlife_core::{Automaton, Tool};
//! use pastlife_experiments::{Configuration, ExperimentId};
//! use pastlife_run::{Edit, Log, Run, Undo};
//!
//! let mut run = Run::open(Log::of(Configuration::default_for(ExperimentId::Rewind)), 0, 1 << 20)?;
//! run.advance(10)?;
//! run.edit(Edit::Clear, Undo::Alone(()))?;
//! assert_eq!(run.world().population(), 0);
//! run.undo(())?;
//! run.finish_seeking()?;
//! assert!(run.world().population() > 0);
//! # Ok::<(), pastlife_experiments::Error>(())
//! ```

mod boards;
mod chart;
mod checkpoints;
mod chunks;
mod dating;
mod edit;
mod log;
mod outcome;
mod packed;
mod packed_clip;
mod reversal;
mod run;
mod speed;
mod state;
mod stroke;
mod timeline;
mod traced;
mod twin;
mod undo;
mod watch;

pub use boards::Boards;
pub use chart::{Chart, Sample};
pub use checkpoints::CHECKPOINT_BUDGET;
pub use chunks::Chunks;
pub use edit::{Edit, TimedEdit};
pub use log::{Log, MAX_EDITS, Opening};
pub use outcome::{Outcome, OutcomeKind};
pub use packed::PackedWorld;
pub use packed_clip::PackedClip;
pub use run::{Run, Undo};
pub use speed::Speed;
pub use stroke::{Point, Stroke};
pub use timeline::Timeline;
pub use twin::Variation;
