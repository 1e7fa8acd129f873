//! The values of a configuration that can be changed one at a time, by a control or by a sweep.

use crate::SettingId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Width,
    Height,
    Topology,
    Seed,
    /// `random`, or the ID of a preset.
    Start,
    /// The living share of a random start.
    Density,
    /// The share of a random start that is dead entities.
    Dead,
    Rule(SettingId),
}

impl Key {
    /// Where its value is in a file.
    pub fn path(self) -> &'static str {
        match self {
            Self::Width => "field.width",
            Self::Height => "field.height",
            Self::Topology => "field.topology",
            Self::Seed => "seed",
            Self::Start => "start.id",
            Self::Density => "start.densityPercent",
            Self::Dead => "start.deadPercent",
            Self::Rule(setting) => setting.path(),
        }
    }
}
