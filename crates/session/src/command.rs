//! Everything that a person can do at a board.

use pastlife_experiments::{SettingId, ViewId};
use serde::{Deserialize, Serialize};

use crate::ToolChoice;
use crate::store::Row;

/// Pixels are device pixels, from the corner of the board's canvas.
///
/// A page that closes writes its last commands to a journal, so a command that is renamed keeps its old name as an alias.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Play,
    Pause,
    TogglePlay,
    Step {
        count: f64,
    },
    StepBack,
    #[serde(alias = "goTo")]
    Seek {
        step: StepNumber,
    },
    /// Goes to the run's first Step, with whatever was drawn there.
    BackToStart,
    /// Chooses a stop of the speed slider.
    SetSpeed {
        #[serde(alias = "place")]
        stop: f64,
    },
    SetPauseAtOutcome {
        on: bool,
    },

    /// `ratio` is the device pixels in a CSS pixel.
    Resize {
        width: f64,
        height: f64,
        ratio: f64,
    },
    /// Zooms, and keeps what is at a pixel there.
    ZoomAt {
        factor: f64,
        x: f64,
        y: f64,
    },
    /// Zooms about the middle of the view.
    Zoom {
        factor: f64,
    },
    Pan {
        dx: f64,
        dy: f64,
    },
    Fit,
    SetView {
        view: ViewId,
    },
    Show(ShowText),

    SetTool {
        tool: ToolChoice,
    },
    SetBrush {
        size: f64,
    },
    /// Uses the tool at a pixel.
    Press {
        x: f64,
        y: f64,
    },
    /// Carries the stroke on to a pixel.
    Drag {
        x: f64,
        y: f64,
    },
    /// Ends a gesture, so that the next edit has an Undo of its own.
    Release,
    /// Moves the cursor by some cells, or with Select the selection.
    MoveCursor {
        dx: f64,
        dy: f64,
    },
    /// With Select, it marks a corner or places what floats.
    PaintAtCursor,
    Select(SelectCommand),

    /// Puts the cursor on a cell that is worth inspecting.
    FindNotableCell,
    /// Whether the cursor moves along with the entity that it is on.
    SetFollowEntity {
        on: bool,
    },

    /// Gives a control the text or number that it now holds.
    SetControl {
        control: ControlId,
        text: String,
    },
    /// Flips one of a control's toggles.
    ToggleControl {
        control: ControlId,
        #[serde(alias = "place")]
        index: f64,
    },
    PressButton {
        control: ControlId,
    },

    /// Gives the board a twin. `variation` is the ID of one of the panel's choices, and `value` what was typed for it.
    Compare {
        variation: String,
        #[cfg_attr(feature = "typescript", tsify(optional))]
        value: Option<String>,
    },
    StopComparing,

    Reset,
    /// Makes the cells on show the start that Reset builds.
    UseAsStart,
    OpenComposition {
        id: String,
    },
    /// Opens something that a study found, and plays it if asked to. Several in a row share one Undo.
    #[serde(alias = "visit")]
    Browse {
        text: String,
        plays: bool,
    },
    Undo,
    Redo,
    /// Puts the open board in My boards, though nobody has edited it.
    KeepBoard,
    /// Stores the open board outside My boards, unless it is stored already, so that the tab can come back to it.
    StoreBoard,
    /// Tells it what the store now has under an ID, which any tab may have changed.
    NoteRow {
        id: String,
        row: Option<Row>,
    },
    /// Tells it that the tab has moved to another entry of its history, without a reload.
    NoteHistoryMove,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum StepNumber {
    Exact(f64),
    Typed(String),
}

/// An action of the Select tool. One that changes the board is one Undo.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SelectCommand {
    All,
    /// Drops what floats, or failing that the selection.
    Dismiss,
    /// Chooses Select, and floats a clip or a Life pattern as a preview.
    Float {
        text: String,
    },
    /// Puts what floats on the board.
    Place,
    /// The same, and keeps a spare copy of a paste, to be placed elsewhere.
    Stamp,
    /// Opens what floats on an empty field, under the board's rules, and follows it. Given the text of a `clip`, it opens
    /// that instead, under the clip's own rules.
    TryAlone {
        #[cfg_attr(feature = "typescript", tsify(optional))]
        clip: Option<String>,
        plays: bool,
    },
    /// Closes in on the selected object, and moves the view along with it.
    Follow,
    /// A quarter turn clockwise.
    Turn,
    TurnBack,
    FlipLeftRight,
    FlipTopBottom,
    /// Takes one Step of the selection alone.
    Advance,
    Fill,
    ClearInside,
    ClearOutside,
}

/// How to show a board, as the element's attributes spell it. A part that is left out stays as it is, and an empty one
/// goes back to its default.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
pub struct ShowText {
    /// `X,Y,WIDTH,HEIGHT`
    pub region: Option<String>,
    pub view: Option<String>,
    /// Steps a second, or `fastest`.
    pub speed: Option<String>,
    /// `on` for the object in the middle of the view, `X,Y` for the entity at that cell, or `off`.
    pub follow: Option<String>,
    /// The Steps after which play goes back to where it is now.
    #[serde(rename = "loop")]
    pub loop_steps: Option<String>,
}

/// A control of the panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ControlId {
    Rule(SettingId),
    /// The number of digits in a code.
    CodeLength(SettingId),
    /// The button that randomizes the numbers of the group that this setting is in.
    RandomizeGroup(SettingId),
    /// All the rules as one word.
    RuleString,
    /// The switch that empties the reverse trigger, and brings it back.
    Rewinding,
    RandomizeRules,
    RestoreDefaults,
    /// The side of a square field.
    Size,
    Topology,
    Width,
    Height,
    Start,
    Seed,
    NewSeed,
    Density,
    Dead,
    Clear,
}
