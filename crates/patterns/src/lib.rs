//! The Life community's pattern files and rule strings. Content decides the format, never a file's name.

mod cells;
mod error;
mod grid_text;
mod pattern;
mod plot;
mod rle;
pub mod rule_string;
mod write;

pub use cells::Cells;
pub use error::{Error, quoted};
pub use pattern::Pattern;
pub use rule_string::RuleString;
pub use write::{write_cells, write_rle};
