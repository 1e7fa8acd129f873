//! What is fixed about an experiment: its names, legends and tools. The page is drawn from this.

use pastlife_core::Tool;
use serde::{Deserialize, Serialize};

use crate::{Color, Composition, Preset, Result, Scale, classics, typed};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Description {
    /// Three digits, such as "015".
    pub id: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    /// The inspector's heading.
    pub subject: &'static str,
    /// The label of the button that selects a cell worth inspecting.
    pub find_label: &'static str,
    /// How to read a slice through time.
    pub slice_caption: &'static str,
    /// Whether a location can be vacant, as well as dead or alive. Its patterns then have three states, and its random
    /// start has a share of dead cells.
    pub has_vacancies: bool,
    /// Whether what is at a location has an identity, by which it can be located and followed as it moves.
    pub has_identities: bool,
    /// The first is [`ViewId::Color`]. Programs may name a view by its place, so a new one goes last.
    pub views: &'static [View],
    /// The view that its own page opens with.
    pub welcome_view: ViewId,
    /// The last is the one that Clear uses.
    pub tools: &'static [PaintTool],
    pub series: &'static [Series],
    /// The first is the default configuration.
    pub compositions: &'static [Composition],
    /// The number in its ID, which is also its default seed.
    #[serde(skip)]
    pub number: u32,
    /// The default density of a random start.
    #[serde(skip)]
    pub density_percent: f64,
    /// The starts that only this experiment has. The first is the default, and with none the default is random.
    #[serde(skip)]
    pub own_presets: &'static [Preset],
    /// The bytes of a cell's record in a snapshot, for each version from 1 on.
    #[serde(skip)]
    pub record_bytes: &'static [usize],
    #[serde(skip)]
    pub ending: Ending,
    /// How many of the last Steps its [`Trace`](crate::Trace) depends on. It is `u64::MAX` for all of them.
    #[serde(skip)]
    pub trace_steps: u64,
}

/// The way in which a run of an experiment can come to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Its whole state repeats.
    Cycle,
    /// Its entities stop moving. Their ages always grow, so its state never repeats.
    Standstill,
}

impl Description {
    pub fn presets(&self) -> impl Iterator<Item = &'static Preset> + use<> {
        self.own_presets.iter().chain(&classics::PRESETS)
    }

    pub fn preset_named(&self, id: &str) -> Result<&'static Preset> {
        typed::choice(id, &self.presets().collect::<Vec<_>>(), |preset| preset.id)
    }

    /// The view with this ID, or the first if the experiment has no such view.
    pub fn view(&self, id: ViewId) -> &'static View {
        self.views.iter().find(|view| view.id == id).unwrap_or(&self.views[0])
    }

    pub fn has_view(&self, id: ViewId) -> bool {
        self.view(id).id == id
    }

    pub fn view_named(&self, key: &str) -> Result<ViewId> {
        typed::choice(key, &self.views.iter().map(|view| view.id).collect::<Vec<_>>(), ViewId::key)
    }

    pub fn tool_named(&self, key: &str) -> Result<Tool> {
        typed::choice(key, &self.tools.iter().map(|known| known.tool).collect::<Vec<_>>(), PaintTool::key_of)
    }

    /// The tool that leaves a cell as it is on an empty field.
    pub fn clearing_tool(&self) -> Tool {
        self.tools.last().map_or(Tool::Dead, |last| last.tool)
    }
}

/// One entry of a legend.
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ViewId {
    /// The experiment's full legend, in the order of the engine's classes.
    #[default]
    Color,
    DeadAndAlive,
    /// The cells whose next state is not what ordinary Life would give.
    Overruled,
    /// The cells that are alive in only one of a board and its twin.
    Difference,
    /// How far each cell's clock is behind the board's.
    LocalTime,
    /// Where travelers have just been.
    Trails,
}

impl ViewId {
    /// Its name in files and attributes.
    pub fn key(self) -> &'static str {
        match self {
            Self::Color => "color",
            Self::DeadAndAlive => "dead-and-alive",
            Self::Overruled => "overruled",
            Self::Difference => "difference",
            Self::LocalTime => "local-time",
            Self::Trails => "trails",
        }
    }
}

/// One way to color the board.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct View {
    pub id: ViewId,
    pub name: &'static str,
    /// The colors and their meanings, in a sentence or two.
    pub reading: &'static str,
    pub legend: &'static [Class],
    /// A *view of time* has one. It needs a [`Trace`](crate::Trace), and the scale colors the cells of its first class.
    pub scale: Option<&'static Scale>,
}

impl View {
    pub const DEAD_AND_ALIVE: Self = Self {
        id: ViewId::DeadAndAlive,
        name: "Dead and alive",
        reading: "White is alive, and dark is not.",
        legend: &[
            Class::new("dead", "Dead", "Not alive", Color::BACKGROUND),
            Class::new("alive", "Alive", "Alive", Color(0xeef2f7)),
        ],
        scale: None,
    };

    pub const DIFFERENCE: Self = Self {
        id: ViewId::Difference,
        name: "Differences",
        reading: "Orange cells are alive only in the original, blue ones only in the twin, and gray ones in both.",
        legend: &[
            Class::new("dead", "Dead in both", "The boards agree", Color::BACKGROUND),
            Class::new("alive", "Alive in both", "The boards agree", Color(0x46546b)),
            Class::new("original", "Only in the original", "Not alive in the twin", Color(0xffb347)),
            Class::new("twin", "Only in the twin", "Not alive in the original", Color(0x4fa8ff)),
        ],
        scale: None,
    };
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PaintTool {
    #[cfg_attr(feature = "typescript", tsify(type = "\"alive\" | \"dead\" | \"erase\""))]
    pub key: &'static str,
    pub name: &'static str,
    #[serde(skip)]
    pub tool: Tool,
}

impl PaintTool {
    pub const ALIVE: Self = Self { key: "alive", name: "Alive", tool: Tool::Alive };
    pub const DEAD: Self = Self { key: "dead", name: "Dead", tool: Tool::Dead };
    pub const ERASE: Self = Self { key: "erase", name: "Erase", tool: Tool::Erase };

    /// A tool's name in files and programs.
    pub fn key_of(tool: Tool) -> &'static str {
        match tool {
            Tool::Alive => Self::ALIVE.key,
            Tool::Dead => Self::DEAD.key,
            Tool::Erase => Self::ERASE.key,
        }
    }
}

/// A count that `stats` gives and the chart draws.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Series {
    pub key: &'static str,
    pub name: &'static str,
    pub color: Color,
}
