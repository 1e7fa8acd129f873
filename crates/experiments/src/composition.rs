//! A named configuration that shows something worth watching.

use serde::Serialize;

use crate::{SettingId, Value};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Composition {
    pub id: &'static str,
    pub name: &'static str,
    /// What there is to see in it.
    pub caption: &'static str,
    /// How it differs from the experiment's default.
    #[serde(skip)]
    pub(crate) changes: &'static [Change],
    /// The Step that its thumbnail shows.
    #[serde(skip)]
    pub thumbnail_step: u64,
}

#[derive(Clone, Copy)]
pub(crate) enum Change {
    /// A square field of this side.
    Side(u32),
    /// A start with this ID.
    Preset(&'static str),
    /// A start that is given as RLE.
    Pattern(&'static str),
    Random {
        density_percent: f64,
        dead_percent: f64,
    },
    Rule(SettingId, Value),
}
