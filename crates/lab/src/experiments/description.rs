//! What is fixed about an experiment. The page is drawn from this.

use pastlife_core::{Field, Tool};
use serde::Serialize;

use super::{Rules, classics};
use crate::error::refuse;
use crate::formats::json::Json;
use crate::formats::node::Node;
use crate::formats::pattern::{Cells, Pattern};
use crate::{Configuration, Result};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Experiment {
    pub id: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    /// The inspector's heading.
    pub subject: &'static str,
    /// The label of the button that selects a cell worth inspecting.
    pub find_label: &'static str,
    /// How to read the strip of a cell's life.
    pub life_caption: &'static str,
    /// Whether its locations hold entities, which have an identity, and can be dead as well as absent.
    pub has_entities: bool,
    /// The first is the full legend, in the order of the engine's classes. The second shows only dead and alive.
    pub views: &'static [View],
    /// The last is the one that Clear uses.
    pub tools: &'static [PaintTool],
    pub series: &'static [Series],
    pub compositions: &'static [Composition],
    /// It is also the default seed.
    #[serde(skip)]
    pub number: u32,
    #[serde(skip)]
    pub default_rules: fn() -> Rules,
    /// The default for a random start.
    #[serde(skip)]
    pub density_percent: f64,
    /// The first is the default start. With none, the default is random.
    #[serde(skip)]
    pub own_presets: &'static [Preset],
    /// The bytes for each cell in a snapshot.
    #[serde(skip)]
    pub record_bytes: usize,
}

impl Experiment {
    pub fn is_named(&self, name: &str) -> bool {
        name == self.id || name == self.id.trim_start_matches('0')
    }

    pub fn presets(&self) -> impl Iterator<Item = &'static Preset> + use<> {
        self.own_presets.iter().chain(&classics::PRESETS)
    }

    pub(crate) fn tool_key(&self, tool: Tool) -> Option<&'static str> {
        self.tools.iter().find(|known| known.tool == tool).map(|known| known.key)
    }

    pub(crate) fn tool(&self, node: &Node) -> Result<Tool> {
        let key = node.choice(&self.tools.iter().map(|tool| tool.key).collect::<Vec<_>>())?;
        Ok(self.tools.iter().find(|tool| tool.key == key).map_or(Tool::Alive, |tool| tool.tool))
    }
}

/// `0xRRGGBB`, which crosses into JavaScript as CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub u32);

impl Color {
    pub const BACKGROUND: Self = Self(0x0b0f17);
    pub const LIME: Self = Self(0xb6f25c);

    /// From 0 for black to 1 for white, roughly as the eye has it.
    pub fn luminance(self) -> f64 {
        let [red, green, blue, _] = self.rgba().map(|channel| f64::from(channel) / 255.0);
        0.21 * red * red + 0.72 * green * green + 0.07 * blue * blue
    }

    pub fn rgba(self) -> [u8; 4] {
        (self.0 << 8 | 0xff).to_be_bytes()
    }
}

impl Serialize for Color {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_str(&format!("#{:06x}", self.0))
    }
}

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const COLOR: &str = "export type Color = string;";

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Class {
    pub key: &'static str,
    pub name: &'static str,
    pub meaning: &'static str,
    pub color: Color,
    /// It covers living and dead cells alike, and the dead ones are drawn hollow.
    pub mixed: bool,
}

impl Class {
    pub const fn new(key: &'static str, name: &'static str, meaning: &'static str, color: Color) -> Self {
        Self { key, name, meaning, color, mixed: false }
    }

    pub const fn mixed(self) -> Self {
        Self { mixed: true, ..self }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct View {
    pub name: &'static str,
    /// The colors and their meanings, in a sentence or two.
    pub reading: &'static str,
    pub legend: &'static [Class],
}

impl View {
    pub const SIMPLE: Self = Self {
        name: "Dead and alive",
        reading: "White is alive, and dark is not.",
        legend: &[
            Class::new("dead", "Dead", "Not alive", Color::BACKGROUND),
            Class::new("alive", "Alive", "Alive", Color(0xeef2f7)),
        ],
    };
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PaintTool {
    pub key: &'static str,
    pub name: &'static str,
    #[serde(skip)]
    pub tool: Tool,
}

impl PaintTool {
    pub const ALIVE: Self = Self { key: "alive", name: "Alive", tool: Tool::Alive };
    pub const DEAD: Self = Self { key: "dead", name: "Dead", tool: Tool::Dead };
    pub const ERASE: Self = Self { key: "erase", name: "Erase", tool: Tool::Erase };
}

/// A count that `stats` gives and the chart draws.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Series {
    pub key: &'static str,
    pub name: &'static str,
    pub color: Color,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Composition {
    pub id: &'static str,
    pub name: &'static str,
    /// What to watch.
    pub watch: &'static str,
    /// The keys in which it differs from the experiment's default.
    #[serde(skip)]
    pub json: &'static str,
    /// The Step that its thumbnail shows.
    #[serde(skip)]
    pub portrait_step: u64,
}

impl Composition {
    pub fn configuration(&self, experiment: &'static Experiment) -> Result<Configuration> {
        Configuration::default_for(experiment).patched(&Node::new(&Json::parse(self.json, 0)?, ""))
    }
}

/// A named start. Once published, an ID keeps its board for good.
#[derive(Debug)]
pub struct Preset {
    pub id: &'static str,
    pub name: &'static str,
    pub source: PresetSource,
}

#[derive(Debug)]
pub enum PresetSource {
    /// RLE, to be centered.
    Pattern(&'static str),
    /// Made to fit any field, from the seed.
    Generated(fn(Field, u32) -> Cells),
}

impl PartialEq for Preset {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Preset {
    pub(crate) fn cells(&self, field: Field, seed: u32) -> Result<Cells> {
        match self.source {
            PresetSource::Generated(generate) => Ok(generate(field, seed)),
            PresetSource::Pattern(text) => {
                let pattern = Pattern::read_saved(text, false)?;
                let (width, height) = pattern.size();
                let Some(cells) = pattern.place(field) else {
                    refuse!(
                        "The start \"{}\" is {width} × {height}, but the field is only {}.",
                        self.id,
                        crate::words::size(field)
                    );
                };
                Ok(cells)
            }
        }
    }
}
