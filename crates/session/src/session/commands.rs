//! Passing each command to the part that it is for.

use pastlife_core::MAX_GENERATION;
use pastlife_experiments::numbers::whole;
use pastlife_experiments::{Configuration, Result, typed};
use pastlife_formats::Document;
use pastlife_run::{Run, Speed};

use super::Session;
use crate::editor::Gesture;
use crate::pace::SPEED_STOPS;
use crate::{Command, StepNumber};

impl Session {
    /// A command that fails changes nothing, beyond placing what floated.
    pub fn command(&mut self, command: Command) -> Result<()> {
        self.is_stale = true;
        self.finish_short_seek()?;
        self.keep_selection_up();
        self.place_before(&command)?;
        let (timeline, is_selecting) = (self.run.timeline(), self.editor.is_selecting());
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
            Command::Seek { step } => {
                let step = match step {
                    StepNumber::Exact(number) => whole(number, first..=MAX_GENERATION),
                    StepNumber::Typed(text) => typed::whole(&text, first..=MAX_GENERATION),
                };
                self.seek(step.map_err(|error| error.at("The Step"))?)?;
            }
            Command::BackToStart => self.seek(first)?,
            Command::SetSpeed { stop } => {
                let stop = whole(stop, 0..=SPEED_STOPS.len() as u64).map_err(|error| error.at("The speed"))?;
                self.player.pace.set_speed(
                    SPEED_STOPS.get(stop as usize).map_or(Speed::Fastest, |&rate| Speed::StepsPerSecond(rate)),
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

            Command::SetTool { tool } => self.choose_tool(tool)?,
            Command::SetBrush { size } => self.editor.set_brush(size)?,
            Command::Press { x, y } => self.press([x, y])?,
            Command::Drag { x, y } => self.drag([x, y])?,
            Command::Release => self.release()?,
            Command::MoveCursor { dx, dy } if is_selecting => self.arrow_in_select(dx as i8, dy as i8)?,
            Command::MoveCursor { dx, dy } => self.move_cursor(dx as i8, dy as i8),
            Command::PaintAtCursor if is_selecting => self.enter_in_select()?,
            Command::PaintAtCursor => self.paint_at_cursor()?,
            Command::Select(command) => self.select_command(command)?,

            Command::FindNotableCell => self.find_notable_cell()?,
            Command::SetFollowEntity { on } => self.inspector.set_follows_entities(on, timeline.world()),

            Command::SetControl { control, text } => self.set_control(control, &text)?,
            Command::ToggleControl { control, index } => self.toggle_control(control, index as u8)?,
            Command::PressButton { control } => self.press_button(control)?,

            Command::Compare { variation, value } => self.compare(Some(&variation), value.as_deref())?,
            Command::StopComparing => self.compare(None, None)?,

            Command::Reset => self.reset()?,
            Command::UseAsStart => self.use_as_start()?,
            Command::OpenComposition { id } => self.open_composition(&id)?,
            Command::Browse { text, plays } => {
                self.open(Document::parse(&text, None)?, Some(Gesture::Browsing))?;
                if plays { self.player.pace.play() } else { self.player.pace.pause() }
            }
            Command::Undo if self.selector.floating().is_some() => self.selector.dismiss(),
            Command::Undo => self.undo_with(Run::undo)?,
            Command::Redo => self.undo_with(Run::redo)?,
            Command::KeepBoard => self.saving.keep_board(),
            Command::StoreBoard => self.saving.store_board(),
            Command::NoteRow { id, row } => self.saving.note_row(&id, row),
            Command::NoteHistoryMove => self.saving.note_history_move(),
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

    pub(super) fn seek(&mut self, generation: u64) -> Result<()> {
        self.player.seek(&mut self.run, generation)?;
        self.editor.let_go();
        Ok(())
    }
}
