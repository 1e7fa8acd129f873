//! The tool in a person's hand, and the gesture that they are making with it.

use pastlife_core::{Automaton, Field, Mask, Position, Tool};
use pastlife_experiments::numbers::{whole, widened};
use pastlife_experiments::{Description, Dice, Result, World, refuse};
use pastlife_run::{Point, Stroke};
use serde::{Deserialize, Serialize};

use crate::ControlId;

pub(crate) fn inside(field: Field, (x, y): Point) -> Option<Position> {
    u32::try_from(x).ok().filter(|&x| x < field.width).zip(u32::try_from(y).ok().filter(|&y| y < field.height))
}

/// What a press on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ToolId {
    Inspect,
    /// A stored [`Hand`] may call it by its paint.
    #[serde(alias = "alive", alias = "dead", alias = "erase")]
    Draw,
    Select,
}

/// The names of the paints, which say what Draw does to a cell.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Tool", rename_all = "camelCase")]
enum PaintName {
    Alive,
    Dead,
    Erase,
}

/// A tool, or a paint to draw with.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "ToolId | PaintTool[\"key\"]"))]
#[serde(untagged)]
pub enum ToolChoice {
    Paint(#[serde(with = "PaintName")] Tool),
    Tool(ToolId),
}

/// Changes that follow each other in one gesture share one Undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    Stroke,
    Slider(ControlId),
    /// The edits of one action of Select.
    Selection,
    /// Opening one find of a study after another.
    Browsing,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Hand {
    pub tool: ToolId,
    #[serde(with = "PaintName")]
    pub paint: Tool,
    pub brush: u8,
    /// The cell that the stroke under way has reached.
    pen: Option<Point>,
    /// Whether it was pressed on a living cell and has not moved, so that letting go clears that cell.
    will_clear: bool,
}

pub(crate) struct Editor {
    pub hand: Hand,
    /// It draws New seed and Randomize.
    pub dice: Dice,
    /// The reverse trigger that the Rewinding switch turned off.
    pub switched_off_trigger: Option<Mask>,
    gesture: Option<Gesture>,
}

impl Editor {
    pub fn new(entropy: u32) -> Self {
        Self {
            hand: Hand { tool: ToolId::Inspect, paint: Tool::Alive, brush: 1, pen: None, will_clear: false },
            dice: Dice::new(entropy.into(), 0),
            switched_off_trigger: None,
            gesture: None,
        }
    }

    /// Puts down a paint that the new run's experiment lacks, and lifts the pen.
    pub fn start_run(&mut self, description: &Description) {
        self.hand.pen = None;
        if !has_paint(description, self.hand.paint) {
            self.hand.paint = description.clearing_tool();
        }
    }

    pub fn is_inspecting(&self) -> bool {
        self.hand.tool == ToolId::Inspect
    }

    pub fn is_selecting(&self) -> bool {
        self.hand.tool == ToolId::Select
    }

    pub fn is_drawing(&self) -> bool {
        self.hand.pen.is_some()
    }

    pub fn set_paint(&mut self, paint: Tool, description: &Description) -> Result<()> {
        if !has_paint(description, paint) {
            refuse!(Unavailable, "Experiment {} has no such tool.", description.id);
        }
        self.hand.paint = paint;
        Ok(())
    }

    pub fn set_brush(&mut self, size: f64) -> Result<()> {
        self.hand.brush = whole(size, widened(&Stroke::BRUSHES)).map_err(|error| error.at("The brush size"))? as u8;
        Ok(())
    }

    /// Whether a change of this gesture carries on from the last one. A change with none stands alone.
    pub fn continues(&self, gesture: Option<Gesture>) -> bool {
        gesture.is_some() && gesture == self.gesture
    }

    /// Notes the gesture of the change that was just made, or with `None` that no gesture is under way.
    pub fn set_gesture(&mut self, gesture: Option<Gesture>) {
        self.gesture = gesture;
    }

    /// Ends a stroke or the drag of a slider. Browsing goes on until something else is changed.
    pub fn let_go(&mut self) {
        self.hand.pen = None;
        self.gesture.take_if(|gesture| *gesture != Gesture::Browsing);
    }

    /// Puts the pen down. Returns what that paints.
    pub fn press(&mut self, point: Point, world: &World) -> Option<Stroke> {
        let is_on_life = inside(world.field(), point).is_some_and(|cell| world.is_alive(cell));
        self.hand.will_clear = self.hand.paint == Tool::Alive && self.hand.brush == 1 && is_on_life;
        self.hand.pen = Some(point);
        self.dab(point, world.field()).filter(|_| !self.hand.will_clear)
    }

    /// What one touch of the brush paints.
    pub fn dab(&self, point: Point, field: Field) -> Option<Stroke> {
        self.line(self.hand.paint, point, point, field)
    }

    /// Moves the pen, if it is down. Returns what that paints.
    pub fn drag(&mut self, to: Point, field: Field) -> Option<Stroke> {
        let from = self.hand.pen.filter(|&from| from != to)?;
        (self.hand.pen, self.hand.will_clear) = (Some(to), false);
        self.line(self.hand.paint, from, to, field)
    }

    /// What lifting the pen now would paint: a click with Alive on a living cell clears it.
    pub fn stroke_on_release(&self, world: &World) -> Option<Stroke> {
        let point = self.hand.pen.filter(|_| self.hand.will_clear)?;
        self.line(world.description().clearing_tool(), point, point, world.field())
    }

    /// A line that misses the field is no stroke.
    fn line(&self, tool: Tool, from: Point, to: Point, field: Field) -> Option<Stroke> {
        Some(Stroke::line(tool, self.hand.brush, from, to, field)).filter(|stroke| !stroke.spans(field).is_empty())
    }
}

fn has_paint(description: &Description, paint: Tool) -> bool {
    description.tools.iter().any(|known| known.tool == paint)
}
