//! A run is its opening state plus a log of edits, and every change goes through that log.
//!
//! Seeking, undo, links to a Step and saving all derive from it. Checkpoints are only a cache.

mod checkpoints;
mod log;
mod timeline;
mod undo;

pub use self::checkpoints::BUDGET;
pub use self::log::{Edit, Log, Opening, Stamped, merged};
pub use self::timeline::Timeline;
pub use self::undo::{Change, UndoStack};
