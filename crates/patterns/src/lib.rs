//! The Life community's pattern files and rule strings. Content decides the format, never a file's name.
//!
//! There are two ways in. [`Pattern::read_pasted`] is for whatever a person gives us: it finds the pattern among other
//! words, and refuses what is damaged. [`Pattern::read_saved`] is for text inside a configuration, whose cells must
//! never change. They differ in how they choose a format, and share the code that reads its cells.

pub mod apgcode;
mod cells;
mod error;
mod grid_text;
mod pasted;
mod pattern;
mod plot;
mod rle;
pub mod rule_string;
mod rules_comment;
mod saved;
mod write;

pub use cells::Cells;
pub use error::{Error, quoted};
pub use pasted::{Pasted, check_is_text, is_pattern_comment, plain_text, starts_as_pattern_file};
pub use pattern::Pattern;
pub use rule_string::RuleString;
pub use rules_comment::RulesComment;
pub use write::{write_cells, write_cells_to, write_rle};
