//! The text that goes in and out. `docs/formats.md` describes each format.
//!
//! A [`Document`] is a run with the Step to open it at. `import` makes one from any text, and `file` has the serde
//! types that it is written as.
//!
//! ```
//! use pastlife_formats::{Document, Layout};
//!
//! let document = Document::parse(r#"{ "experiment": "015", "rules": { "duration": 4 } }"#, None)?;
//! assert!(document.to_text(Layout::Readable)?.contains(r#""duration": 4"#));
//! assert!(document.link().is_some_and(|link| link.starts_with("#life=")));
//! # Ok::<(), pastlife_experiments::Error>(())
//! ```

pub mod boards;
mod buffer;
pub mod csv;
mod document;
mod export;
mod file;
mod import;
mod json;
mod limits;
mod link;
mod printer;
#[cfg(feature = "schema")]
mod schema;
mod stored;

pub use buffer::Buffer;
pub use document::{Document, Show};
pub use file::{Found, clip};
pub use import::patched_rules;

pub use limits::{MAX_TEXT_BYTES, check_size};
pub use printer::Layout;
#[cfg(feature = "schema")]
pub use schema::schema;
pub use stored::StoredBoard;
