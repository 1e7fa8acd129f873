//! The commands that only watch a board: playing, moving along its run, looking around, inspecting and choosing a tool.
//!
//! They stand apart from the others because a page loads the code for watching first, and the rest when it is needed.

use pastlife_core::{MAX_GENERATION, Position};
use pastlife_experiments::numbers::whole;
use pastlife_experiments::{Result, refuse};
use pastlife_run::Speed;

use super::Session;
use crate::editor::inside;
use crate::pace::SPEED_STOPS;
use crate::{Command, Reading, ToolId, finder};

impl Session {
    /// Carries out a command that only watches the board. Any other is given back, for [`Self::command`].
    pub fn watch(&mut self, command: Command) -> Result<Option<Command>> {
        self.is_stale = true;
        self.finish_short_seek()?;
        self.keep_selection_up();
        match command {
            Command::Press { x, y } => self.viewport.hold_pane_at([x, y]),
            Command::Release => self.viewport.release_pane(),
            _ => {}
        }
        let timeline = self.run.timeline();
        let is_inspecting = self.editor.is_inspecting();
        let (first, destination) = (timeline.log().first(), timeline.destination());
        match command {
            Command::Pause => self.player.stop(&mut self.run)?,
            Command::TogglePlay if self.is_moving() => self.player.stop(&mut self.run)?,
            Command::Play | Command::TogglePlay => self.player.pace.play(),
            Command::Step { count } => {
                let steps = whole(count, 0..=MAX_GENERATION).map_err(|error| error.at("The number of Steps"))?;
                timeline.check_steps(steps)?;
                self.seek(destination + steps)?;
            }
            Command::StepBack => self.seek(destination.saturating_sub(1).max(first))?,
            Command::GoTo { step } => {
                self.seek(whole(step, first..=MAX_GENERATION).map_err(|error| error.at("The Step"))?)?;
            }
            Command::BackToStart => self.seek(first)?,
            Command::SetSpeed { place } => {
                let place = whole(place, 0..=SPEED_STOPS.len() as u64).map_err(|error| error.at("The speed"))?;
                self.player.pace.set_speed(
                    SPEED_STOPS.get(place as usize).map_or(Speed::Fastest, |&rate| Speed::StepsPerSecond(rate)),
                );
            }
            Command::SetPauseAtOutcome { on } => self.player.pauses_at_outcome = on,

            Command::Resize { width, height, ratio } => self.viewport.resize(width, height, ratio)?,
            Command::ZoomAt { factor, x, y } => {
                let pixel = self.viewport.in_pane([x, y]);
                self.viewport.steer(|camera| camera.zoom_about(factor, pixel));
            }
            Command::Zoom { factor } => self.viewport.steer(|camera| camera.zoom(factor)),
            Command::Pan { dx, dy } => self.viewport.steer(|camera| camera.pan([dx, dy])),
            Command::Fit => self.viewport.steer(|camera| camera.fit()),
            Command::SetView { view } => self.viewport.set_view(view, timeline.world()),

            Command::SetTool { tool } => self.set_tool(tool)?,
            Command::Press { x, y } if is_inspecting => {
                self.editor.let_go();
                if let Some(position) = inside(self.field(), self.viewport.cell_at([x, y])) {
                    self.select(position);
                }
            }
            Command::Drag { .. } if is_inspecting && !self.editor.is_drawing() => {}
            Command::Release if is_inspecting && !self.editor.is_drawing() => self.editor.let_go(),
            Command::MoveCursor { dx, dy } if !self.editor.is_selecting() => self.move_cursor(dx as i8, dy as i8),
            Command::FindNotableCell => self.find_notable_cell()?,
            Command::SetFollowEntity { on } => self.inspector.set_follows_entities(on, timeline.world()),
            Command::SetTrace { on } => self.inspector.traces = on,

            Command::NoteRow { id, row } => self.saving.note_row(&id, row),
            Command::NoteHistoryMove => self.saving.note_history_move(),
            other => return Ok(Some(other)),
        }
        Ok(None)
    }

    pub(super) fn seek(&mut self, generation: u64) -> Result<()> {
        self.player.seek(&mut self.run, generation)?;
        self.editor.let_go();
        Ok(())
    }

    /// Taking up Inspect cell or Select pauses. Only Select has a selection.
    pub(super) fn set_tool(&mut self, tool: ToolId) -> Result<()> {
        self.editor.set_tool(tool, self.run.world().description())?;
        if tool.paint().is_none() {
            self.player.pace.pause();
        }
        if tool != ToolId::Select {
            self.selector.select(None);
        }
        Ok(())
    }

    /// Inspecting pauses. With a paint tool in hand, the selection is only a cursor.
    pub(super) fn select(&mut self, position: Position) {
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
        self.select(position);
        self.viewport.steer(|camera| camera.reveal(position));
    }

    fn find_notable_cell(&mut self) -> Result<()> {
        let Some((generation, position)) = finder::find(self.timeline(), self.inspector.cursor().position)? else {
            refuse!(Unavailable, "There is none on this board now.");
        };
        self.seek(generation)?;
        self.finish_short_seek()?;
        self.set_tool(ToolId::Inspect)?;
        self.inspector.choose_on_arrival(position);
        self.inspector.keep_up(self.run.timeline());
        self.viewport.close_in_on(position);
        Ok(())
    }
}
