//! Long jobs that ask questions of the rules. Each is a [`Job`], so the command and the page run it the same way.

pub mod census;
pub mod collide;
pub mod identify;
mod job;
pub mod library;
pub mod search;
pub mod sweep;

pub use job::{Job, Schedule, Shard};
