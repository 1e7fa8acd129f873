//! The facade for programs: one run, with its past and its undo stack.

use pastlife_core::{Field, MAX_GENERATION, Position, Span};

use crate::chart::{Sample, csv_header};
use crate::error::refuse;
use crate::experiments::{Experiment, Identity, Inspection, Rules, World};
use crate::formats::json::Json;
use crate::formats::node::Node;
use crate::formats::snapshot::State;
use crate::formats::{Document, document, link, pattern};
use crate::run::{self, Change, Edit, Opening, Timeline, UndoStack};
use crate::words::size;
use crate::{Configuration, Outcome, Result, draw};

/// A call that fails leaves it as it was.
pub struct Simulation {
    pub(crate) timeline: Timeline,
    pub(crate) changes: UndoStack,
}

impl Simulation {
    /// Opens a configuration, a snapshot or a link. A bare pattern opens in the first experiment.
    pub fn import(text: &str) -> Result<Self> {
        Self::open(Document::parse(text, None)?)
    }

    pub fn open(document: Document) -> Result<Self> {
        Self::begin(document, run::BUDGET).map(Self::replayed)
    }

    /// Opens a run that keeps no checkpoints, for a program that only goes forward.
    pub fn open_lightly(document: Document) -> Result<Self> {
        Self::begin(document, 0).map(Self::replayed)
    }

    fn replayed(mut self) -> Self {
        self.finish_seeking();
        self
    }

    /// Opens a document without replaying it yet. `budget` is the bytes that checkpoints may take.
    pub(crate) fn begin(document: Document, budget: usize) -> Result<Self> {
        Ok(Self { timeline: Timeline::open(document.log, document.step, None, budget)?, changes: UndoStack::default() })
    }

    pub fn experiment(&self) -> &'static Experiment {
        self.rules().experiment()
    }

    pub fn field(&self) -> Field {
        self.world().grid().field()
    }

    pub fn generation(&self) -> u64 {
        self.timeline.generation()
    }

    /// The start, with the rules as they are now.
    pub fn configuration(&self) -> Configuration {
        Configuration { rules: self.rules(), ..self.timeline.log().opening.configuration.clone() }
    }

    pub fn step(&mut self, steps: u64) -> Result<()> {
        self.check_steps(steps)?;
        self.timeline.advance(steps);
        Ok(())
    }

    /// Goes to any generation since the opening one, with the edits that were made up to it.
    pub fn seek(&mut self, generation: u64) -> Result<()> {
        self.set_out(generation)?;
        self.finish_seeking();
        Ok(())
    }

    /// Steps until the run has an outcome, but no more than `most` Steps.
    pub fn settle(&mut self, most: u64) -> Result<Option<Outcome>> {
        self.check_steps(most)?;
        let (end, mut watcher) = (self.generation() + most, crate::outcome::Watcher::default());
        loop {
            let patience = watcher.look(&self.timeline);
            if watcher.outcome.is_some() || self.generation() == end {
                return Ok(watcher.outcome);
            }
            self.timeline.advance(patience.min(end - self.generation()));
        }
    }

    /// Rebuilds the configured start under the current rules.
    pub fn reset(&mut self) -> Result<()> {
        self.replace(self.configuration().into())
    }

    /// A live edit. `change` has the form of a configuration's `rules`, and keys that it lacks keep their value.
    pub fn set_rules(&mut self, change: &str) -> Result<()> {
        let rules = self.rules().patched(&Node::new(&Json::parse(change, 0)?, "rules"))?;
        if rules != self.rules() {
            self.edit(Edit::Rules(rules), false);
        }
        Ok(())
    }

    pub fn paint(&mut self, tool: &str, cells: &[Position]) -> Result<()> {
        let tool = self.experiment().tool(&Node::new(&tool.into(), "tool"))?;
        cells.iter().try_for_each(|&cell| self.check_position(cell))?;
        if !cells.is_empty() {
            self.edit(Edit::Paint { tool, spans: run::merged(cells.iter().copied().map(Span::cell).collect()) }, false);
        }
        Ok(())
    }

    /// Takes back the last stroke, rule edit or Reset, and goes to where it was made. Returns whether there was one.
    pub fn undo(&mut self) -> Result<bool> {
        self.changes.undo(&mut self.timeline).inspect(|_| self.finish_seeking())
    }

    pub fn redo(&mut self) -> Result<bool> {
        self.changes.redo(&mut self.timeline).inspect(|_| self.finish_seeking())
    }

    pub fn inspect(&self, position: Position) -> Result<Inspection> {
        self.check_position(position)?;
        Ok(self.world().inspect(position))
    }

    /// Where the entity that first appeared at `position` in `generation` is now.
    pub fn locate(&self, generation: u64, position: Position) -> Result<Option<Position>> {
        if !self.experiment().has_entities {
            refuse!("Experiment {} has no entities to locate.", self.experiment().id);
        }
        self.check_position(position)?;
        Ok(self.world().locate(Identity { generation, position }, position))
    }

    /// The present count of each of the experiment's series, by its key.
    pub fn stats(&self) -> Vec<(&'static str, u32)> {
        self.experiment().series.iter().map(|series| series.key).zip(self.world().counts()).collect()
    }

    /// The counts now, every `every` Steps, and after `steps`, as CSV. The simulation stays where it is.
    pub fn csv(&self, steps: u64, every: u64) -> Result<String> {
        self.check_steps(steps)?;
        if steps / every.max(1) > 5_000_000 {
            refuse!("That would be more than five million rows. Take fewer Steps, or sample less often.");
        }
        let (mut copy, mut table) = (self.fork()?, self.csv_header() + &self.csv_row());
        let end = self.generation() + steps;
        while copy.generation() < end {
            copy.timeline.advance(every.clamp(1, end - copy.generation()));
            table += &copy.csv_row();
        }
        Ok(table)
    }

    pub fn csv_header(&self) -> String {
        csv_header(self.experiment())
    }

    pub fn csv_row(&self) -> String {
        Sample::of(self.world()).csv_row()
    }

    /// Gives the RGBA bytes, one pixel for each cell, a few rows at a time.
    pub fn pixels(&self, rows: &mut dyn FnMut(&[u8])) {
        draw::pixels(self.world(), rows);
    }

    /// The living cells as RLE.
    pub fn pattern(&self) -> String {
        let mut text = Vec::new();
        pattern::write_rle(self.world(), self.world().rules().life(), &mut text)
            .expect("writing to memory cannot fail");
        String::from_utf8(text).expect("RLE is ASCII")
    }

    /// The configuration and the whole state, as JSON.
    pub fn snapshot(&self) -> Result<String> {
        Ok(document::write_opening(&self.present()?).pretty())
    }

    /// A snapshot with the edits that lie ahead of it, so that a copy has the same next Steps.
    pub fn future(&self) -> Result<String> {
        let mut log = run::Log::new(self.present()?);
        log.edits = self.timeline.log().edits[self.timeline.applied().len()..].into();
        Ok(document::run_head(&log) + &document::run_tail(&log, self.generation(), None))
    }

    fn present(&self) -> Result<Opening> {
        Ok(Opening { configuration: self.configuration(), state: Some(State::capture(self.world())?) })
    }

    /// The URL fragment for the configuration, or `None` if it is too long to share.
    pub fn link_to_configuration(&self) -> Option<String> {
        link::write(&self.configuration().write().compact())
    }

    /// The URL fragment that reopens this run at this Step, with its edits, or `None` if it is too long to share.
    pub fn link_to_step(&self) -> Option<String> {
        self.link_to(None)
    }

    pub(crate) fn link_to(&self, cell: Option<Position>) -> Option<String> {
        let log = Some(self.timeline.log()).filter(|log| log.opening.weight() < 1 << 20)?;
        link::write(&(document::run_head(log) + &document::run_tail(log, self.timeline.destination(), cell)))
    }

    /// Whether running [`Self::configuration`] for as many Steps gives this board.
    pub fn is_reproducible(&self) -> bool {
        let opening = &self.timeline.log().opening;
        let before_any_step =
            |stamped: &run::Stamped| stamped.generation == 0 && matches!(stamped.edit, Edit::Rules(_));
        opening.state.is_none()
            && self.timeline.applied().iter().all(before_any_step)
            && self.rules().starts_like(opening.configuration.rules)
    }

    /// The bytes that checkpoints take now.
    pub fn checkpoint_bytes(&self) -> usize {
        self.timeline.weight()
    }

    /// A copy that has the same future, and keeps no checkpoints.
    pub fn fork(&self) -> Result<Self> {
        Ok(Self { timeline: self.timeline.fork()?, changes: UndoStack::default() })
    }

    pub(crate) fn world(&self) -> &dyn World {
        self.timeline.world()
    }

    pub(crate) fn rules(&self) -> Rules {
        self.world().rules()
    }

    /// `joins` says that the edit continues the last one, so that one Undo takes back both.
    pub(crate) fn edit(&mut self, edit: Edit, joins: bool) {
        let step = self.generation();
        if joins && self.timeline.extend_stroke(&edit) {
            return;
        }
        let future = self.timeline.edit(edit);
        if !(joins && future.edits.is_empty()) {
            self.changes.push(Change::Edit { future, step });
        }
    }

    /// Opens another run in place of this one, which Undo brings back.
    pub(crate) fn replace(&mut self, document: Document) -> Result<()> {
        let opened = Timeline::open(document.log, document.step, None, self.timeline.budget())?;
        self.changes.push(Change::closing(std::mem::replace(&mut self.timeline, opened)));
        Ok(())
    }

    pub(crate) fn set_out(&mut self, generation: u64) -> Result<()> {
        crate::numbers::whole(generation as f64, "The Step", self.timeline.log().first(), MAX_GENERATION)?;
        self.timeline.set_out(generation)
    }

    fn finish_seeking(&mut self) {
        self.timeline.advance(self.timeline.destination() - self.generation());
    }

    /// Refuses a number of Steps that would pass the last generation.
    pub fn check_steps(&self, steps: u64) -> Result<()> {
        if steps > MAX_GENERATION - self.timeline.destination() {
            refuse!("A run ends at Step {MAX_GENERATION}, and that many Steps would pass it.");
        }
        Ok(())
    }

    fn check_position(&self, (x, y): Position) -> Result<()> {
        let field = self.field();
        if x >= field.width || y >= field.height {
            refuse!(
                "({x}, {y}) is outside the {} field: x must be 0 to {} and y 0 to {}.",
                size(field),
                field.width - 1,
                field.height - 1
            );
        }
        Ok(())
    }
}
