//! The board that Reset builds.

use std::sync::Arc;

use crate::preset::PresetSource;
use crate::{Clip, Description, Preset, Result, refuse};

#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    Random {
        density_percent: f64,
        dead_percent: f64,
    },
    Preset(&'static Preset),
    /// Text in any pattern format.
    Pattern(Arc<str>),
    /// It is pasted at the center of an empty field.
    Clip(Arc<Clip>),
}

impl Start {
    pub fn default_for(description: &Description) -> Self {
        description.own_presets.first().map_or(Self::default_random(description), Self::Preset)
    }

    pub fn default_random(description: &Description) -> Self {
        Self::Random { density_percent: description.density_percent, dead_percent: 0.0 }
    }

    /// A random start with these shares of living and dead entities, if there is room for both.
    pub fn random(density_percent: f64, dead_percent: f64) -> Result<Self> {
        // Decimals that add up to 100 can exceed it in binary, by far less than one cell's chance.
        if density_percent + dead_percent > 100.0 + 1e-9 {
            refuse!(Conflict, "The living and the dead percentages must add up to 100 at most.");
        }
        Ok(Self::Random { density_percent, dead_percent })
    }

    /// A few words for people: `random, 30% alive`.
    pub fn in_words(&self) -> String {
        match self {
            Self::Random { density_percent, dead_percent: 0.0 } => format!("random, {density_percent}% alive"),
            Self::Random { density_percent, dead_percent } => {
                format!("random, {density_percent}% alive and {dead_percent}% dead")
            }
            Self::Preset(preset) => preset.name.into(),
            Self::Pattern(_) | Self::Clip(_) => "your pattern".into(),
        }
    }

    /// Whether it covers a field of any size, as a fixed pattern does not.
    pub fn fills_any_field(&self) -> bool {
        match self {
            Self::Random { .. } => true,
            Self::Preset(preset) => matches!(preset.source, PresetSource::Generated(_)),
            Self::Pattern(_) | Self::Clip(_) => false,
        }
    }
}
