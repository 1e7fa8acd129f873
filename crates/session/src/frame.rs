//! What a session has to show, and to store, after some time has passed.

use pastlife_core::Position;
use pastlife_experiments::{Description, Region, ScaleFigures, ViewId};
use pastlife_render::{Camera, Split};
use pastlife_run::Outcome;
use serde::{Deserialize, Serialize};

use crate::editor::Hand;
use crate::selector::StoredSelection;
use crate::{Card, Panel, Save, Selection, ToolId};

/// When to ask for the next frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Next {
    /// After a command.
    #[default]
    Rest,
    /// With the display's next refresh.
    Refresh,
    Now,
}

/// Each part is there only if it has changed.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Frame {
    pub next: Next,
    /// Whether its picture is held back for a later frame, so as not to flash.
    pub withheld: bool,
    pub experiment: Option<&'static Description>,
    pub panel: Option<Panel>,
    pub status: Option<Status>,
    pub card: Option<Card>,
    pub keep: Option<Keep>,
    /// Why stepping stopped, if it was for lack of memory.
    pub failure: Option<String>,
    /// Whether the canvas was drawn.
    #[serde(skip)]
    pub drawn: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub step: u64,
    /// The opening generation, and the furthest that the run has been to.
    pub first: u64,
    pub last: u64,
    /// During a seek: where it began, and where it is heading.
    pub journey: Option<[u64; 2]>,
    pub playing: bool,
    /// The slider's stop for the chosen speed, and its last, which is as fast as possible.
    pub speed: [usize; 2],
    /// The Steps a second that were chosen, and that were measured.
    pub chosen_rate: Option<u32>,
    pub measured_rate: Option<f64>,
    pub width: u32,
    pub height: u32,
    pub topology: &'static str,
    pub outcome: Option<Outcome>,
    pub pauses_at_outcome: bool,
    pub view: ViewId,
    /// The cells in each class of the view.
    pub class_counts: [u32; 8],
    /// The figures along the scale of a view of time.
    pub scale: Option<ScaleFigures>,
    /// The cells that are in view.
    pub region: Region,
    pub zoomed: bool,
    pub tool: ToolId,
    /// The paint that was chosen last, which Enter uses whatever the tool is.
    pub paint: &'static str,
    pub selection: Option<Selection>,
    /// The brush's size, and the largest.
    pub brush: [u32; 2],
    /// Whether the cursor moves along with the entity that it is on.
    pub cursor_follows: bool,
    /// Whether the view moves along with what is in it.
    pub view_follows: bool,
    /// Whether a cell is marked on the board.
    pub has_chosen_cell: bool,
    /// Counts the times that a cell was chosen.
    pub choices: u32,
    /// Counts edits, and runs that were opened.
    pub revision: u32,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether the configuration alone leads to this board.
    pub reproducible: bool,
    /// Whether anything has been drawn on it, up to this Step.
    pub has_drawing: bool,
    /// How many edits lie ahead, which later Steps will make again.
    pub edits_ahead: usize,
    /// The name that the person gave it.
    pub name: Option<String>,
    pub comparison: Option<Comparison>,
}

/// The twin of a run.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    /// How it differs, in a few words.
    pub variation: String,
    /// The Step at which it begins.
    pub since: u64,
    /// The cells that are alive in only one of the two, if the twin exists at this Step.
    pub differing: Option<u32>,
    /// If none differ, any reason why that is bound to be so.
    pub why_alike: Option<&'static str>,
    #[cfg_attr(feature = "typescript", tsify(type = "\"whole\" | \"sideBySide\" | \"stacked\""))]
    pub split: Split,
}

/// What to store. With it, the effect of every command so far would outlast the page.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Keep {
    /// In the order in which they must be stored.
    pub saves: Vec<Save>,
    /// The ID of the stored board that is open. There is none while the page's default board is untouched.
    pub board: Option<String>,
    pub tab: TabState,
    /// Whether a board could not be put into text, for lack of memory.
    pub has_failed: bool,
}

/// Where one tab is on its board, to come back to after a reload.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TabState {
    pub(crate) step: u64,
    pub(crate) furthest: u64,
    pub(crate) camera: Camera,
    pub(crate) view: ViewId,
    /// Steps a second, or `None` for as fast as possible.
    pub(crate) speed: Option<u32>,
    pub(crate) hand: Hand,
    /// The cell that the person chose.
    pub(crate) cursor: Option<Position>,
    pub(crate) selection: Option<StoredSelection>,
}

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TAB_STATE: &str = "/** The page only stores it, and gives it back. */\nexport type TabState = { step: number };";
