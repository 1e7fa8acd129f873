//! A named configuration that shows something worth watching.

use serde::Serialize;

use crate::Key;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Composition {
    pub id: &'static str,
    pub name: &'static str,
    /// What to watch.
    pub watch: &'static str,
    /// How it differs from the experiment's default, as a person would type each value.
    #[serde(skip)]
    pub(crate) changes: &'static [(Key, &'static str)],
    /// Its start as RLE, if that is none of those that the experiment offers.
    #[serde(skip)]
    pub(crate) pattern: Option<&'static str>,
    /// The Step that its thumbnail shows.
    #[serde(skip)]
    pub thumbnail_step: u64,
}
