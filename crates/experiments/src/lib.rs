//! The experiments: each one's settings, starts, legend, explanations and cell records.
//!
//! An experiment implements the trait in `experiment.rs`. [`Rules`] and [`World`] then hide which one it is, so that
//! the layers above work with any. Nothing here knows of JSON, pixels or searches.
//!
//! ```
//! use pastlife_core::Automaton;
//! use pastlife_experiments::{Configuration, ExperimentId, Key, SettingId};
//!
//! let configuration = Configuration::default_for(ExperimentId::Rewind).with_typed(Key::Rule(SettingId::Duration), "4")?;
//! let mut world = configuration.build()?;
//! world.step(100);
//! println!("{}", world.explain((80, 80)).reason);
//! # Ok::<(), pastlife_experiments::Error>(())
//! ```

mod anchor;
mod checkpoint;
mod classics;
mod clip;
mod clipping;
mod color;
pub mod columns;
mod composition;
mod configuration;
mod description;
mod dice;
mod error;
mod experiment;
mod explanation;
mod key;
pub mod numbers;
mod orientation;
mod overwrite;
mod preset;
mod region;
mod registry;
mod rewind;
mod rule_text;
mod rules;
mod scale;
mod setting;
mod start;
mod trace;
pub mod typed;
mod value;
mod wander;
pub mod words;
mod world;

pub use anchor::Anchor;
pub use clip::{Clip, Lane};
pub use color::Color;
pub use composition::Composition;
pub use configuration::{Configuration, FIELD_PROFILES, topology_key, topology_name};
pub use description::{Class, Description, Ending, PaintTool, Series, View, ViewId};
pub use dice::Dice;
pub use error::{Error, ErrorKind, Result};
pub use experiment::{Group, Identity};
pub use explanation::{Arrow, Explanation, Fact, HistoryStrip, Swatch};
pub use key::Key;
pub use orientation::Orientation;
pub use overwrite::{Overwrite, PastedCell};
pub use preset::Preset;
pub use region::Region;
pub use registry::{Checkpoint, ExperimentId, Inspection, Patch, Rules, World};
pub use scale::{Gauge, Reach, Scale, ScaleFigures};
pub use setting::{Setting, SettingId, Slot};
pub use start::Start;
pub use trace::Trace;
pub use value::Value;
