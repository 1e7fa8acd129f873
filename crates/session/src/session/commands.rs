//! Passing each command to the part that it is for.

use pastlife_core::MAX_GENERATION;
use pastlife_experiments::{Configuration, Result, typed};
use pastlife_formats::Document;
use pastlife_run::{Edit, Run, Stroke};

use super::Session;
use crate::Command;
use crate::editor::{Gesture, Point};

impl Session {
    /// A command that fails changes nothing.
    pub fn command(&mut self, command: Command) -> Result<()> {
        let Some(command) = self.watch(command)? else { return Ok(()) };
        let (timeline, is_selecting) = (self.run.timeline(), self.editor.is_selecting());
        match command {
            Command::Seek { step } => {
                let step = typed::whole(&step, timeline.log().first()..=MAX_GENERATION);
                self.seek(step.map_err(|error| error.at("The Step"))?)?;
            }
            Command::Show(text) => self.show(text)?,

            Command::SetBrush { size } => self.editor.set_brush(size)?,
            Command::Select(command) => self.select_command(command)?,
            Command::Press { x, y } if is_selecting => self.press_to_select(self.viewport.cell_at([x, y])),
            Command::Drag { x, y } if is_selecting => {
                self.selector.drag(self.viewport.cell_at([x, y]), timeline.world())?;
            }
            Command::MoveCursor { dx, dy } => self.arrow_in_select(dx as i8, dy as i8)?,
            Command::PaintAtCursor if is_selecting => self.enter_in_select()?,
            Command::Press { x, y } => self.press(self.viewport.cell_at([x, y]))?,
            Command::Drag { x, y } => {
                let stroke = self.editor.drag(self.viewport.cell_at([x, y]), timeline.world().field());
                self.paint(stroke)?;
            }
            Command::Release => self.release()?,
            Command::PaintAtCursor => self.paint_at_cursor()?,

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

            Command::Play
            | Command::Pause
            | Command::TogglePlay
            | Command::Step { .. }
            | Command::StepBack
            | Command::GoTo { .. }
            | Command::BackToStart
            | Command::SetSpeed { .. }
            | Command::SetPauseAtOutcome { .. }
            | Command::Resize { .. }
            | Command::ZoomAt { .. }
            | Command::Zoom { .. }
            | Command::Pan { .. }
            | Command::Fit
            | Command::SetView { .. }
            | Command::SetTool { .. }
            | Command::FindNotableCell
            | Command::SetFollowEntity { .. }
            | Command::SetTrace { .. }
            | Command::NoteRow { .. }
            | Command::NoteHistoryMove => unreachable!("`watch` has carried it out"),
        }
        Ok(())
    }

    fn open_composition(&mut self, id: &str) -> Result<()> {
        let experiment = self.run.world().rules().experiment();
        let compositions: Vec<_> = experiment.description().compositions.iter().collect();
        let composition =
            typed::choice(id, &compositions, |known| known.id).map_err(|error| error.at("The composition"))?;
        self.open(Configuration::of_composition(experiment, composition)?.into(), None)
    }

    fn press(&mut self, point: Point) -> Result<()> {
        self.editor.let_go();
        let stroke = self.editor.press(point, self.run.world());
        self.paint(stroke)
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
}
