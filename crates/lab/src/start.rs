//! The board that Reset builds.

use std::sync::Arc;

use pastlife_core::{Field, Scatter, Tool};

use crate::error::refuse;
use crate::experiments::{Experiment, Preset, World};
use crate::formats::json::Json;
use crate::formats::node::Node;
use crate::formats::pattern::Pattern;
use crate::{Result, words};

#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    Random {
        density_percent: f64,
        dead_percent: f64,
    },
    Preset(&'static Preset),
    /// Text in any pattern format.
    Pattern(Arc<str>),
}

impl Start {
    /// Reads `node`. What it leaves out comes from `base` if that is of the same kind, or else from the defaults.
    pub(crate) fn read(node: &Node, experiment: &'static Experiment, base: &Self) -> Result<Self> {
        let kind = match node.get("kind")? {
            Some(kind) => kind.choice(&["random", "preset", "pattern"])?,
            None if node.has("id") => "preset",
            None if node.has("text") => "pattern",
            None if node.has("densityPercent") || node.has("deadPercent") => "random",
            None => base.kind(),
        };
        match kind {
            "random" => {
                node.allow(&["kind", "densityPercent", "deadPercent"][..2 + usize::from(experiment.has_entities)])?;
                let (density, dead) = match *base {
                    Self::Random { density_percent, dead_percent } => (density_percent, dead_percent),
                    _ => (experiment.density_percent, 0.0),
                };
                let percent = |key, default| node.get(key)?.map_or(Ok(default), |node| node.percent());
                let (density_percent, dead_percent) =
                    (percent("densityPercent", density)?, percent("deadPercent", dead)?);
                // Decimals that add up to 100 can exceed it in binary, by far less than one cell's chance.
                if density_percent + dead_percent > 100.0 + 1e-9 {
                    refuse!("start.densityPercent and start.deadPercent must add up to 100 at most.");
                }
                Ok(Self::Random { density_percent, dead_percent })
            }
            "preset" => {
                node.allow(&["kind", "id"])?;
                if let (Self::Preset(_), false) = (base, node.has("id")) {
                    return Ok(base.clone());
                }
                let ids: Vec<&str> = experiment.presets().map(|preset| preset.id).collect();
                let id = node.need("id")?.choice(&ids)?;
                Ok(Self::Preset(experiment.presets().find(|preset| preset.id == id).expect("it is one of the ids")))
            }
            _ => {
                node.allow(&["kind", "text"])?;
                Ok(Self::Pattern(node.need("text")?.text("a pattern, as a string")?.into()))
            }
        }
    }

    #[cfg(feature = "tools")]
    pub(crate) fn fills_any_field(&self) -> bool {
        match self {
            Self::Random { .. } => true,
            Self::Preset(preset) => matches!(preset.source, crate::experiments::PresetSource::Generated(_)),
            Self::Pattern(_) => false,
        }
    }

    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Random { .. } => "random",
            Self::Preset(_) => "preset",
            Self::Pattern(_) => "pattern",
        }
    }

    pub(crate) fn write(&self, experiment: &Experiment) -> Json<'_> {
        let mut json = Json::object([("kind", self.kind().into())]);
        match self {
            Self::Random { density_percent, dead_percent } => {
                json.insert("densityPercent", Json::Number(*density_percent));
                if experiment.has_entities {
                    json.insert("deadPercent", Json::Number(*dead_percent));
                }
            }
            Self::Preset(preset) => json.insert("id", preset.id.into()),
            Self::Pattern(text) => json.insert("text", (**text).into()),
        }
        json
    }

    /// Puts this start on the empty world that `create` makes, once it is known to fit.
    pub(crate) fn build(
        &self,
        experiment: &Experiment,
        field: Field,
        seed: u32,
        create: &dyn Fn() -> Result<Box<dyn World>>,
    ) -> Result<Box<dyn World>> {
        let cells = match self {
            &Self::Random { density_percent, dead_percent } => {
                let mut world = create()?;
                world.scatter(Scatter::new(seed, density_percent, dead_percent));
                return Ok(world);
            }
            Self::Preset(preset) => preset.cells(field, seed)?,
            Self::Pattern(text) => {
                let pattern = Pattern::read_saved(text, experiment.has_entities);
                let pattern = pattern.map_err(|error| crate::Error(format!("start.text: {error}")))?;
                let (width, height) = pattern.size();
                let Some(cells) = pattern.place(field) else {
                    refuse!(
                        "The pattern in start.text is {width} × {height}, but the field is only {}.",
                        words::size(field)
                    );
                };
                cells
            }
        };
        let mut world = create()?;
        world.paint(Tool::Dead, &cells.dead);
        world.paint(Tool::Alive, &cells.alive);
        Ok(world)
    }
}
