//! Passing each command to the part that it is for.

use pastlife_core::{MAX_GENERATION, Position};
use pastlife_experiments::numbers::whole;
use pastlife_experiments::{Configuration, Result, refuse, typed};
use pastlife_formats::Document;
use pastlife_run::{Edit, Run, Speed, Stroke};

use super::Session;
use crate::editor::{Gesture, Point, inside};
use crate::pace::SPEED_STOPS;
use crate::{Command, Reading, ToolId, finder};

impl Session {
    /// A command that fails changes nothing.
    pub fn command(&mut self, command: Command) -> Result<()> {
        self.is_stale = true;
        self.finish_short_seek()?;
        self.keep_selection_up();
        match command {
            Command::Press { x, y } => self.viewport.hold_pane_at([x, y]),
            Command::Release => self.viewport.release_pane(),
            _ => {}
        }
        let timeline = self.run.timeline();
        let is_selecting = self.editor.is_selecting();
        let (first, destination) = (timeline.log().first(), timeline.destination());
        let is_moving = self.player.pace.is_playing() || timeline.goal().is_some();
        match command {
            Command::Pause => self.player.stop(&mut self.run)?,
            Command::TogglePlay if is_moving => self.player.stop(&mut self.run)?,
            Command::Play | Command::TogglePlay => self.player.pace.play(),
            Command::Step { count } => {
                let steps = whole(count, 0..=MAX_GENERATION).map_err(|error| error.at("The number of Steps"))?;
                timeline.check_steps(steps)?;
                self.seek(destination + steps)?;
            }
            Command::StepBack => self.seek(destination.saturating_sub(1).max(first))?,
            Command::Seek { step } => {
                self.seek(typed::whole(&step, first..=MAX_GENERATION).map_err(|error| error.at("The Step"))?)?;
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
            Command::Show(text) => self.show(text)?,

            Command::SetTool { tool } => self.set_tool(tool)?,
            Command::SetBrush { size } => self.editor.set_brush(size)?,
            Command::Select(command) => self.select_command(command)?,
            Command::Press { x, y } if is_selecting => self.press_to_select(self.viewport.cell_at([x, y])),
            Command::Drag { x, y } if is_selecting => {
                self.selector.drag(self.viewport.cell_at([x, y]), timeline.world())?;
            }
            Command::MoveCursor { dx, dy } if is_selecting => self.arrow_in_select(dx as i8, dy as i8)?,
            Command::PaintAtCursor if is_selecting => self.enter_in_select()?,
            Command::Press { x, y } => self.press(self.viewport.cell_at([x, y]))?,
            Command::Drag { x, y } => {
                let stroke = self.editor.drag(self.viewport.cell_at([x, y]), timeline.world().field());
                self.paint(stroke)?;
            }
            Command::Release => self.release()?,
            Command::MoveCursor { dx, dy } => self.move_cursor(dx as i8, dy as i8),
            Command::PaintAtCursor => self.paint_at_cursor()?,

            Command::FindNotableCell => self.find_notable_cell()?,
            Command::SetFollowEntity { on } => self.inspector.set_follows_entities(on, timeline.world()),
            Command::SetTrace { on } => self.inspector.traces = on,

            Command::SetControl { control, text } => self.set_control(control, &text)?,
            Command::ToggleControl { control, place } => self.toggle_control(control, place as u8)?,
            Command::PressButton { control } => self.press_button(control)?,

            Command::Compare { variation } => self.compare(&variation)?,

            Command::Reset => self.reset()?,
            Command::UseAsStart => self.use_as_start()?,
            Command::OpenComposition { id } => self.open_composition(&id)?,
            Command::Visit { text, plays } => {
                self.open(Document::parse(&text, None)?, Some(Gesture::Browsing))?;
                if plays { self.player.pace.play() } else { self.player.pace.pause() }
            }
            Command::Undo if self.selector.floating().is_some() => self.selector.dismiss(),
            Command::Undo => self.undo_with(Run::undo)?,
            Command::Redo => self.undo_with(Run::redo)?,
            Command::KeepBoard => self.saving.keep_board(),
            Command::NoteRow { id, row } => self.saving.note_row(&id, row),
            Command::NoteHistoryMove => self.saving.note_history_move(),
        }
        Ok(())
    }

    fn seek(&mut self, generation: u64) -> Result<()> {
        self.player.seek(&mut self.run, generation)?;
        self.editor.let_go();
        Ok(())
    }

    fn open_composition(&mut self, id: &str) -> Result<()> {
        let experiment = self.run.world().rules().experiment();
        let compositions: Vec<_> = experiment.description().compositions.iter().collect();
        let composition =
            typed::choice(id, &compositions, |known| known.id).map_err(|error| error.at("The composition"))?;
        self.open(Configuration::of_composition(experiment, composition)?.into(), None)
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
    fn select(&mut self, position: Position) {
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

    fn press(&mut self, point: Point) -> Result<()> {
        self.editor.let_go();
        if !self.editor.is_inspecting() {
            let stroke = self.editor.press(point, self.run.world());
            return self.paint(stroke);
        }
        if let Some(position) = inside(self.field(), point) {
            self.select(position);
        }
        Ok(())
    }

    fn release(&mut self) -> Result<()> {
        self.paint(self.editor.stroke_on_release(self.run.world()))?;
        self.editor.let_go();
        self.release_selection()
    }

    pub(super) fn cursor_point(&self) -> Point {
        let (x, y) = self.inspector.cursor().position;
        (x as i32, y as i32)
    }

    fn paint_at_cursor(&mut self) -> Result<()> {
        self.editor.let_go();
        self.paint(self.editor.dab(self.cursor_point(), self.field()))?;
        self.editor.let_go();
        self.select(self.inspector.cursor().position);
        Ok(())
    }

    /// A stroke that is refused lifts the pen.
    fn paint(&mut self, stroke: Option<Stroke>) -> Result<()> {
        let Some(stroke) = stroke else { return Ok(()) };
        self.edit(Edit::Stroke(stroke), Some(Gesture::Stroke)).inspect_err(|_| self.editor.let_go())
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
