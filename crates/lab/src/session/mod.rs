//! The facade for a person at a board: commands go in, and frames come out.
//!
//! Nothing happens between calls. A frame takes the Steps that are due and says when to ask for the next, so a paused
//! or hidden board costs nothing.

mod brush;
mod command;
mod frame;
mod keep;
mod pace;
mod panel;
mod screen;
mod selection;
mod setup;

use pastlife_core::{Field, Position, Tool};

pub use self::command::Command;
pub use self::frame::{Frame, Next, Status};
pub use self::keep::Keepsake;
use self::pace::Pace;
pub use self::panel::{Control, Input, Panel, Section};
use self::screen::Screen;
use self::selection::{Biography, Selection};
use crate::error::refuse;
use crate::formats::Document;
use crate::outcome::Watcher;
use crate::random::Dice;
use crate::run::{self, Edit};
use crate::words::grouped;
use crate::{Configuration, Result, Simulation};

/// The bytes for checkpoints where many boards may share a page.
const GUEST_BUDGET: usize = 8 << 20;

pub struct Session {
    simulation: Simulation,
    pace: Pace,
    screen: Screen,
    selection: Selection,
    watcher: Watcher,
    dice: Dice,
    /// Whether a press inspects. Otherwise it paints, as Enter always does.
    inspects: bool,
    tool: Tool,
    brush: u32,
    /// The cell that the stroke under way has reached.
    stroke: Option<(i32, i32)>,
    /// What the last edit was part of, until that gesture ends.
    gesture: String,
    pauses_at_outcome: bool,
    traces: bool,
    /// The last biography, and the revision, generation and cell that it is of.
    traced: Option<((u32, u64, Position), Biography)>,
    /// Where the seek under way began.
    departure: u64,
    /// The milliseconds that a cell update has been taking.
    cost: f64,
    revision: u32,
    /// Whether anything has changed since the last frame.
    stale: bool,
    /// Whether a picture was held back, so as not to strobe.
    picture_owed: bool,
    card_time: f64,
    /// The configuration of the last panel that a frame carried.
    described: Option<Configuration>,
    /// Whether the last keepsake had the opening of this run.
    opening_kept: bool,
    /// The number that the next keepsake will have.
    keepsake_number: u32,
}

impl Session {
    /// `entropy` seeds New seed and Randomize. A `guest` keeps few checkpoints.
    pub fn new(document: Document, entropy: u32, guest: bool) -> Result<Self> {
        let (field, cell) = (document.configuration().field, document.cell);
        let simulation = Simulation::begin(document, if guest { GUEST_BUDGET } else { run::BUDGET })?;
        let mut session = Self {
            departure: simulation.generation(),
            simulation,
            pace: Pace::default(),
            screen: Screen::new(field),
            selection: Selection::new(field.center()),
            watcher: Watcher::default(),
            dice: Dice::new(entropy.into(), 0),
            inspects: true,
            tool: Tool::Alive,
            brush: 1,
            stroke: None,
            gesture: String::new(),
            pauses_at_outcome: false,
            traces: false,
            traced: None,
            cost: 1e-6,
            revision: 0,
            stale: true,
            picture_owed: false,
            card_time: f64::NEG_INFINITY,
            described: None,
            opening_kept: false,
            keepsake_number: 0,
        };
        session.point_out(cell);
        Ok(session)
    }

    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    /// Opens anything that [`Document::read`] reads, paused. Returns a sentence on what it did.
    pub fn load(&mut self, text: &str) -> Result<String> {
        let mut document = Document::read(text, &self.simulation.configuration())?;
        let note = std::mem::take(&mut document.note);
        self.open(document)?;
        self.keepsake_number += 1;
        Ok(note)
    }

    /// The URL fragment for this Step, with the selected cell if the person chose one.
    pub fn link_to_step(&self) -> Option<String> {
        self.simulation.link_to(Some(self.selection.position).filter(|_| self.selection.choices > 0 && self.inspects))
    }

    /// The chart's generations, then each of its series.
    pub fn chart(&self) -> Vec<Vec<f64>> {
        let samples = self.simulation.timeline.chart.samples();
        let generations = samples.iter().map(|sample| sample.generation as f64).collect();
        let series = |place: usize| samples.iter().map(|sample| sample.counts[place].into()).collect();
        [generations].into_iter().chain((0..self.simulation.experiment().series.len()).map(series)).collect()
    }

    pub fn chart_csv(&self) -> String {
        let samples = self.simulation.timeline.chart.samples();
        samples.iter().fold(self.simulation.csv_header(), |table, sample| table + &sample.csv_row())
    }

    fn field(&self) -> Field {
        self.simulation.field()
    }

    fn open(&mut self, document: Document) -> Result<()> {
        let cell = document.cell;
        self.rebuild(document)?;
        self.pace.pause();
        self.point_out(cell);
        Ok(())
    }

    /// Inspects the cell that a link was made at.
    fn point_out(&mut self, cell: Option<Position>) {
        if let Some(cell) = cell {
            self.inspects = true;
            self.selection.choose_on_arrival(cell);
            self.screen.close_in_on(cell);
        }
    }

    /// Puts another run in place of this one. Play goes on.
    fn rebuild(&mut self, document: impl Into<Document>) -> Result<()> {
        let edits = &self.simulation.timeline.log().edits;
        let was_painted = edits.iter().any(|stamped| matches!(stamped.edit, Edit::Paint { .. }));
        self.simulation.replace(document.into())?;
        self.keepsake_number += u32::from(was_painted);
        self.adapt();
        Ok(())
    }

    /// Fits everything that depends on the run to one that may be new.
    fn adapt(&mut self) {
        let (field, experiment) = (self.field(), self.simulation.experiment());
        let kept = self.described.as_ref().is_some_and(|known| known.field == field);
        let (x, y) = self.selection.position;
        let position = brush::inside(field, (x as i32, y as i32)).filter(|_| kept).unwrap_or(field.center());
        self.selection.choose(self.simulation.world(), position);
        self.screen.camera.face(field);
        self.screen.view = if self.screen.view < experiment.views.len() { self.screen.view } else { 0 };
        self.tool = experiment.tool_key(self.tool).map_or(Tool::Dead, |_| self.tool);
        self.watcher = Watcher::default();
        self.departure = self.simulation.generation();
        (self.revision, self.stale, self.opening_kept) = (self.revision + 1, true, false);
        self.release();
    }

    /// Edits with the same `gesture` share one Undo until it is released. An empty one stands alone.
    fn edit(&mut self, edit: Edit, gesture: &str) -> Result<()> {
        if let Some(goal) = self.simulation.timeline.goal() {
            refuse!("The board is on its way to Step {}. Wait for it, or cancel.", grouped(goal));
        }
        self.simulation.edit(edit, !gesture.is_empty() && self.gesture == gesture);
        self.gesture = gesture.into();
        self.revision += 1;
        Ok(())
    }

    fn release(&mut self) {
        self.stroke = None;
        self.gesture.clear();
    }
}
