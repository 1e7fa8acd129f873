//! The tool in hand, and what the pointer and the cursor do with it. `selecting.rs` has the rest of Select.

use pastlife_core::Position;
use pastlife_experiments::{Result, refuse};
use pastlife_run::{Edit, Point, Stroke};

use super::Session;
use crate::editor::{Gesture, inside};
use crate::{Reading, ToolChoice, ToolId, finder};

impl Session {
    pub(super) fn choose_tool(&mut self, choice: ToolChoice) -> Result<()> {
        match choice {
            ToolChoice::Tool(tool) => self.set_tool(tool),
            ToolChoice::Paint(paint) => {
                self.editor.set_paint(paint, self.run.world().description())?;
                self.set_tool(ToolId::Draw);
            }
        }
        Ok(())
    }

    /// Taking up Inspect cell or Select pauses. Only Select has a selection.
    pub(super) fn set_tool(&mut self, tool: ToolId) {
        self.editor.hand.tool = tool;
        if matches!(tool, ToolId::Inspect | ToolId::Select) {
            self.player.pace.pause();
        }
        if tool != ToolId::Select {
            self.selector.select(None);
        }
    }

    pub(super) fn press(&mut self, pixel: [f64; 2]) -> Result<()> {
        self.viewport.hold_pane_at(pixel);
        let point = self.viewport.cell_at(pixel);
        match self.editor.hand.tool {
            ToolId::Select => self.press_to_select(point),
            ToolId::Inspect => {
                self.editor.let_go();
                inside(self.field(), point).into_iter().for_each(|position| self.choose_cell(position));
            }
            ToolId::Draw => {
                self.editor.let_go();
                let stroke = self.editor.press(point, self.run.world());
                self.paint(stroke)?;
            }
        }
        Ok(())
    }

    pub(super) fn drag(&mut self, pixel: [f64; 2]) -> Result<()> {
        let point = self.viewport.cell_at(pixel);
        if self.editor.is_selecting() {
            return self.selector.drag(point, self.run.world());
        }
        let stroke = self.editor.drag(point, self.field());
        self.paint(stroke)
    }

    pub(super) fn release(&mut self) -> Result<()> {
        self.viewport.release_pane();
        self.paint(self.editor.stroke_on_release(self.run.world()))?;
        self.editor.let_go();
        self.release_selection()
    }

    pub(super) fn cursor_point(&self) -> Point {
        let (x, y) = self.inspector.cursor().position;
        (x as i32, y as i32)
    }

    pub(super) fn paint_at_cursor(&mut self) -> Result<()> {
        self.editor.let_go();
        self.paint(self.editor.dab(self.cursor_point(), self.field()))?;
        self.editor.let_go();
        self.choose_cell(self.inspector.cursor().position);
        Ok(())
    }

    /// A stroke that is refused lifts the pen.
    fn paint(&mut self, stroke: Option<Stroke>) -> Result<()> {
        let Some(stroke) = stroke else { return Ok(()) };
        self.edit(Edit::Stroke(stroke), Some(Gesture::Stroke)).inspect_err(|_| self.editor.let_go())
    }

    /// Inspecting pauses. With Draw in hand, the chosen cell is only a cursor.
    fn choose_cell(&mut self, position: Position) {
        if self.editor.is_inspecting() {
            self.player.pace.pause();
        }
        self.inspector.choose(self.run.world(), position);
    }

    pub(super) fn move_cursor(&mut self, dx: i8, dy: i8) {
        let (field, direction) = (self.field(), (dx.signum().into(), dy.signum().into()));
        let mut position = self.inspector.cursor().position;
        for _ in 0..dx.unsigned_abs().max(dy.unsigned_abs()) {
            position = field.offset(position, direction).unwrap_or(position);
        }
        self.choose_cell(position);
        self.viewport.steer(|camera| camera.reveal(position));
    }

    pub(super) fn find_notable_cell(&mut self) -> Result<()> {
        let Some((generation, position)) = finder::find(self.timeline(), self.inspector.cursor().position)? else {
            refuse!(Unavailable, "There is none on this board now.");
        };
        self.seek(generation)?;
        self.finish_short_seek()?;
        self.set_tool(ToolId::Inspect);
        self.inspector.choose_on_arrival(position);
        self.inspector.keep_up(self.run.timeline());
        self.viewport.close_in_on(position);
        Ok(())
    }
}
