//! Pictures of a run, and the catalog that the site is built from.

mod catalog;
mod picture;

pub use self::catalog::{Entry, Portrait, catalog, portrait, schema};
pub use self::picture::{Film, MAX_FRAMES, PictureOptions, png};
