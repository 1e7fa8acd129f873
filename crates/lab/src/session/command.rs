//! Everything that a person can do at a board.

use pastlife_core::{MAX_GENERATION, Position};
use serde::Deserialize;

use super::pace::SPEEDS;
use super::{Session, brush, setup};
use crate::error::refuse;
use crate::formats::Document;
use crate::formats::node::Node;
use crate::numbers::{typed_whole, whole};
use crate::run::Edit;
use crate::{Result, experiments};

/// Enough Steps for histories to have something in them.
const WARM_UP: u64 = 40;

/// Pixels are device pixels, from the corner of the board's canvas.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Play,
    Pause,
    TogglePlay,
    Step(f64),
    StepBack,
    /// Goes to the Step that this text names.
    Seek(String),
    /// Chooses a place in the list of speeds.
    Speed(f64),
    PauseAtOutcome(bool),
    Reset,
    Undo,
    Redo,

    /// The canvas's width and height, and the device pixels in a CSS pixel.
    Resize(f64, f64, f64),
    /// A factor, and the pixel that stays put.
    ZoomAt(f64, f64, f64),
    /// A factor, about the selection.
    Zoom(f64),
    Pan(f64, f64),
    Fit,
    /// Chooses a place in the experiment's list of views.
    View(f64),

    /// Chooses a paint tool by its key, or "inspect".
    Tool(String),
    Brush(f64),
    /// Uses the tool at a pixel.
    Press(f64, f64),
    /// Carries the stroke on to a pixel.
    Drag(f64, f64),
    /// Moves the selection by some cells.
    Move(f64, f64),
    /// Paints at the selection.
    Enter,
    /// Selects a cell that is worth inspecting.
    Find,
    Follow(bool),
    /// Whether frames include the selected cell's past.
    Trace(bool),

    /// A control's key, and the text or number that it now holds.
    Set(String, String),
    /// A control's key, and the place of the toggle that was pressed.
    Toggle(String, f64),
    /// A button of the panel, by its key.
    Button(String),
    /// Ends a gesture, so that the next edit has an Undo of its own.
    Release,
    /// Opens a composition by its ID.
    Compose(String),
    /// Opens a search's find with the whole field in view, and plays it if asked to.
    Visit(String, bool),
}

impl Session {
    /// A command that fails changes nothing.
    pub fn command(&mut self, command: Command) -> Result<()> {
        self.stale = true;
        self.finish_short_way();
        let (timeline, experiment) = (&self.simulation.timeline, self.simulation.experiment());
        let (first, destination) = (timeline.log().first(), timeline.destination());
        match command {
            Command::Play => self.pace.play(),
            Command::Pause => self.stop(),
            Command::TogglePlay if self.pace.is_playing() || timeline.goal().is_some() => self.stop(),
            Command::TogglePlay => self.pace.play(),
            Command::Step(steps) => {
                let steps = whole(steps, "The number of Steps", 0, MAX_GENERATION)?;
                self.simulation.check_steps(steps)?;
                self.travel(destination + steps)?;
            }
            Command::StepBack => self.travel(destination.saturating_sub(1).max(first))?,
            Command::Seek(text) => self.travel(typed_whole(&text, "The Step", first, MAX_GENERATION)?)?,
            Command::Speed(place) => self.pace.set_speed(whole(place, "The speed", 0, SPEEDS.len() as u64)? as usize),
            Command::PauseAtOutcome(on) => self.pauses_at_outcome = on,
            Command::Reset => self.open(self.simulation.configuration().into())?,
            Command::Undo | Command::Redo => {
                let crate::Simulation { changes, timeline } = &mut self.simulation;
                let moved =
                    if matches!(command, Command::Undo) { changes.undo(timeline) } else { changes.redo(timeline) };
                if moved? {
                    self.pace.pause();
                    self.adapt();
                }
            }

            Command::Resize(width, height, ratio) => self.screen.resize(width, height, ratio)?,
            Command::ZoomAt(factor, x, y) => self.screen.camera.zoom_about(factor, [x, y]),
            Command::Zoom(factor) => self.screen.camera.zoom_on(factor, self.selection.position),
            Command::Pan(x, y) => self.screen.camera.pan([x, y]),
            Command::Fit => self.screen.camera.fit(),
            Command::View(place) => {
                self.screen.view = whole(place, "The view", 0, experiment.views.len() as u64 - 1)? as usize;
            }

            Command::Tool(key) if key == "inspect" => {
                self.inspects = true;
                self.select(self.selection.position);
            }
            Command::Tool(key) => {
                (self.tool, self.inspects) = (experiment.tool(&Node::new(&key.into(), "The tool"))?, false);
            }
            Command::Brush(size) => self.brush = whole(size, "The brush size", 1, brush::LARGEST.into())? as u32,
            Command::Press(x, y) => self.press(self.screen.camera.cell_at([x, y]))?,
            Command::Drag(x, y) => {
                if let Some(from) = self.stroke {
                    self.paint(from, self.screen.camera.cell_at([x, y]))?;
                }
            }
            Command::Move(dx, dy) => {
                let (field, by) = (self.field(), (dx as i8, dy as i8));
                let within = (1..=by.0.unsigned_abs().max(by.1.unsigned_abs()))
                    .fold(self.selection.position, |from, _| {
                        field.offset(from, (by.0.signum().into(), by.1.signum().into())).unwrap_or(from)
                    });
                self.select(within);
                self.screen.camera.reveal(within);
            }
            Command::Enter => {
                let (x, y) = self.selection.position;
                self.release();
                self.paint((x as i32, y as i32), (x as i32, y as i32))?;
                self.release();
                self.select((x, y));
            }
            Command::Find => self.find()?,
            Command::Follow(on) => {
                self.selection.follows = on;
                self.selection.choose(self.simulation.world(), self.selection.position);
            }
            Command::Trace(on) => self.traces = on,

            Command::Set(key, text) => self.adjust(&key, setup::Adjustment::Text(&text))?,
            Command::Toggle(key, place) => self.adjust(&key, setup::Adjustment::Toggle(place as u8))?,
            Command::Button(key) => self.push_button(&key)?,
            Command::Release => self.release(),
            Command::Compose(id) => self.compose(experiment, &id)?,
            Command::Visit(text, plays) => {
                self.open(Document::parse(&text, None)?)?;
                self.screen.camera.fit();
                if plays {
                    self.pace.play();
                }
            }
        }
        Ok(())
    }

    fn stop(&mut self) {
        self.pace.pause();
        self.simulation.timeline.give_up();
    }

    /// Pauses and sets out for a generation. Frames then do the stepping, so that a long way can be cancelled.
    fn travel(&mut self, generation: u64) -> Result<()> {
        self.simulation.set_out(generation)?;
        self.pace.pause();
        self.release();
        self.departure = self.simulation.generation();
        Ok(())
    }

    fn compose(&mut self, experiment: &'static experiments::Experiment, id: &str) -> Result<()> {
        let ids: Vec<&str> = experiment.compositions.iter().map(|composition| composition.id).collect();
        let id = Node::new(&id.into(), "The composition").choice(&ids)?;
        let composition = &experiment.compositions[ids.iter().take_while(|&&other| other != id).count()];
        self.rebuild(composition.configuration(experiment)?)
    }

    /// Inspecting pauses. With a paint tool in hand, the selection is only a cursor.
    fn select(&mut self, position: Position) {
        if self.inspects {
            self.pace.pause();
        }
        self.selection.choose(self.simulation.world(), position);
        self.selection.choices += 1;
    }

    fn press(&mut self, cell: (i32, i32)) -> Result<()> {
        self.release();
        if !self.inspects {
            return self.paint(cell, cell);
        }
        if let Some(position) = brush::inside(self.field(), cell) {
            self.select(position);
        }
        Ok(())
    }

    fn paint(&mut self, from: (i32, i32), to: (i32, i32)) -> Result<()> {
        let spans = brush::stroke(self.field(), from, to, self.brush);
        let repeats = self.stroke == Some(to);
        if !spans.is_empty() && !repeats {
            self.edit(Edit::Paint { tool: self.tool, spans }, "stroke")?;
        }
        self.stroke = Some(to);
        Ok(())
    }

    /// Where nothing is worth a look yet, as at Step 0, it takes a few Steps first.
    fn find(&mut self) -> Result<()> {
        let mut found = self.selection.find(&self.simulation)?;
        if found.is_none() && self.field().cells() <= 1 << 20 && self.simulation.timeline.goal().is_none() {
            let mut ahead = self.simulation.fork()?;
            ahead.step(WARM_UP)?;
            found = self.selection.find(&ahead)?;
            if found.is_some() {
                self.travel(ahead.generation())?;
                self.finish_short_way();
            }
        }
        let Some(position) = found else { refuse!("There is none on this board now.") };
        self.inspects = true;
        self.select(position);
        self.screen.close_in_on(position);
        Ok(())
    }
}
