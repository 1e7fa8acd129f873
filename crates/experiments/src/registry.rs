//! The list of experiments. This is the one place where their types are erased: each enum has a variant for each.

use pastlife_core::Position;
use serde::Serialize;

use crate::experiment::Experiment;
use crate::words::{listed, quoted};
use crate::{Description, Error, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ExperimentId {
    #[default]
    Rewind,
    Wander,
}

/// The rules of any one experiment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Rewind(pastlife_core::rewind::Rules),
    Wander(pastlife_core::wander::Rules),
}

/// A field of any one experiment, with all that its cells remember.
#[derive(Debug)]
pub enum World {
    Rewind(Box<pastlife_core::rewind::Rewind>),
    Wander(Box<pastlife_core::wander::Wander>),
}

/// A compact copy of a [`World`], to go back to.
#[derive(Debug)]
pub enum Checkpoint {
    Rewind(pastlife_core::rewind::Checkpoint),
    Wander(pastlife_core::wander::Checkpoint),
}

/// Some whole cells of a [`World`], to put back.
#[derive(Debug)]
pub enum Patch {
    Rewind(Vec<(Position, pastlife_core::rewind::Cell)>),
    Wander(Vec<(Position, Option<pastlife_core::wander::Entity>)>),
}

/// One cell of any one experiment, for programs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Inspection {
    Rewind(crate::rewind::RewindInspection),
    Wander(crate::wander::WanderInspection),
}

/// Matches one or more of the enums above, once for each experiment.
///
/// In the body, `E` is the experiment, and `variant!(Rules)` is that experiment's variant of an enum. With
/// several enums, the `else` is for when they are not all of the same experiment.
macro_rules! for_experiment {
    ($($kind:ident $(($inner:pat))? = $value:expr),+ => $body:expr $(, else $mismatch:expr)?) => {
        match ($($value,)+) {
            ($($kind::Rewind $(($inner))?,)+) => $crate::registry::for_experiment!(@in rewind::RewindLife, Rewind, $body),
            ($($kind::Wander $(($inner))?,)+) => $crate::registry::for_experiment!(@in wander::WanderingMemory, Wander, $body),
            $(_ => $mismatch,)?
        }
    };
    (@in $module:ident::$experiment:ident, $variant:ident, $body:expr) => {{
        #[allow(dead_code, reason = "not every body names the experiment")]
        type E = $crate::$module::$experiment;
        #[allow(unused_macros, reason = "not every body makes a variant")]
        macro_rules! variant {
            ($wrapper:ident) => {
                $wrapper::$variant
            };
        }
        $body
    }};
}
pub(crate) use for_experiment;

impl ExperimentId {
    pub const ALL: [Self; 2] = [Self::Rewind, Self::Wander];

    /// The experiment with this ID, with or without its leading zeroes.
    pub fn named(name: &str) -> Result<Self> {
        let is_named = |id: &str| name == id || name == id.trim_start_matches('0');
        let found = Self::ALL.into_iter().find(|experiment| is_named(experiment.description().id));
        found.ok_or_else(|| Error::must_be(&Self::ids_in_words(), &quoted(name)).at("experiment"))
    }

    /// `"015" or "027"`
    pub fn ids_in_words() -> String {
        listed(&Self::ALL.map(|experiment| quoted(experiment.description().id)), "or")
    }

    pub fn description(self) -> &'static Description {
        for_experiment!(Self = self => E::description())
    }
}
