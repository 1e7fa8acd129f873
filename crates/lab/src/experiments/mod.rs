//! The experiments: their words, colors, settings and saved form. Nothing outside this folder names one.

mod classics;
mod description;
mod explanation;
pub mod rewind;
mod rules;
pub mod wander;
mod world;

use serde::Serialize;

pub use self::description::{Class, Color, Composition, Experiment, PaintTool, Preset, PresetSource, Series, View};
pub use self::explanation::{Arrow, Explanation, Fact, Strip, Swatch};
pub use self::rules::{Group, RuleSet};
pub use self::world::{Identity, World};

pub static ALL: [&Experiment; 2] = [&rewind::EXPERIMENT, &wander::EXPERIMENT];

/// One experiment's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Rewind(pastlife_core::rewind::Rules),
    Wander(pastlife_core::wander::Rules),
}

impl std::ops::Deref for Rules {
    type Target = dyn RuleSet;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Rewind(rules) => rules,
            Self::Wander(rules) => rules,
        }
    }
}

impl std::ops::DerefMut for Rules {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Rewind(rules) => rules,
            Self::Wander(rules) => rules,
        }
    }
}

/// One cell, for programs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Inspection {
    Rewind(rewind::RewindInspection),
    Wander(wander::WanderInspection),
}

/// The experiment that `name` stands for, with or without its leading zeroes.
pub fn named(name: &str) -> crate::Result<&'static Experiment> {
    let json = crate::formats::json::Json::object([("experiment", name.into())]);
    Ok(crate::Configuration::read(&crate::formats::node::Node::new(&json, ""))?.experiment())
}
