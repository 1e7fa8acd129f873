//! The text that goes in and out. `docs/formats.md` describes each format.

pub(crate) mod document;
pub mod json;
pub mod link;
pub mod node;
mod replay;
pub(crate) mod snapshot;

pub use document::{Document, MAX_TEXT_BYTES, check_size};
pub use pastlife_patterns::{self as pattern, rule_string};
