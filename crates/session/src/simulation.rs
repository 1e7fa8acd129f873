//! The facade for programs. Each call does all of its work before it returns.

use std::io::Write;

use pastlife_core::{Field, Position};
use pastlife_experiments::words::size;
use pastlife_experiments::{Description, Error, Identity, Orientation, Result, ViewId, World, refuse};
use pastlife_formats::{Document, clip, csv, patched_rules};
use pastlife_run::{Boards, CHECKPOINT_BUDGET, Edit, Outcome, Run, Sample, Timeline, Undo};

use crate::reading::{Reading, check_position};

/// The cell updates that opening a document may take, unless the caller says otherwise: about an hour's work.
pub const DEFAULT_REPLAY_LIMIT: u64 = 10_000_000_000_000;

const MAX_CSV_ROWS: u64 = 5_000_000;

/// Between two questions whether to go on, a sampled run takes at most this many Steps, and updates this many cells.
const BATCH_STEPS: u64 = 1 << 16;
const BATCH_CELLS: u64 = 1 << 28;

/// One run, with its past and its undo. A call that fails leaves it as it was.
///
/// ```
/// use pastlife_session::{Reading, Simulation};
///
/// let mut simulation = Simulation::import(r#"{ "experiment": "015", "start": { "id": "empty" } }"#)?;
/// simulation.step(10)?;
/// simulation.paint("alive", &[(1, 1), (2, 1), (3, 1)])?;
/// simulation.seek(9)?;
/// assert_eq!(simulation.stats()[0], ("alive", 0));
/// simulation.step(2)?;
/// assert_eq!(simulation.stats()[0], ("alive", 3));
/// # Ok::<(), pastlife_experiments::Error>(())
/// ```
pub struct Simulation {
    run: Run,
    remarks: Vec<String>,
}

impl Reading for Simulation {
    fn timeline(&self) -> &Timeline {
        self.run.timeline()
    }
}

impl Simulation {
    /// Opens a configuration, a snapshot or a link. A bare pattern opens in the first experiment.
    pub fn import(text: &str) -> Result<Self> {
        Self::open(Document::parse(text, None)?, DEFAULT_REPLAY_LIMIT)
    }

    /// Refuses a document whose replay would take more than `replay_limit` cell updates.
    pub fn open(document: Document, replay_limit: u64) -> Result<Self> {
        let work = document.work_to_replay();
        if work > replay_limit {
            refuse!(
                OverLimit,
                "Replaying this run would take about {work} cell updates, and the limit is {replay_limit}. \
                 To open it all the same, raise replayLimit."
            );
        }
        let mut simulation = Self::begin(document, CHECKPOINT_BUDGET)?;
        simulation.run.finish_seeking()?;
        Ok(simulation)
    }

    /// Opens a document at its first Step, for a program that only goes forward: it keeps no checkpoints.
    pub fn open_at_the_start(document: Document) -> Result<Self> {
        let mut simulation = Self::begin(Document { step: document.log.first(), ..document }, 0)?;
        simulation.run.finish_seeking()?;
        Ok(simulation)
    }

    fn begin(document: Document, checkpoint_budget: usize) -> Result<Self> {
        Ok(Self { run: Run::open(document.log, document.step, checkpoint_budget)?, remarks: document.remarks })
    }

    /// An independent copy that has the same future. It has nothing to undo.
    pub fn fork(&self) -> Result<Self> {
        Ok(Self {
            run: Run::of(self.timeline().fork_with_checkpoints(CHECKPOINT_BUDGET)?),
            remarks: self.remarks.clone(),
        })
    }

    /// The number of cells that are alive in only one of the two.
    pub fn difference(&self, other: &Self) -> Result<u32> {
        let (own, others) = (self.field(), other.field());
        if (own.width, own.height) != (others.width, others.height) {
            refuse!(Conflict, "A {} field cannot be compared with a {} one.", size(own), size(others));
        }
        Ok(Boards { twin: Some(other.world()), ..self.world().into() }.difference().unwrap_or(0))
    }

    /// Sentences on anything in the opened text that was left out, or may be missing from it.
    pub fn remarks(&self) -> &[String] {
        &self.remarks
    }

    pub fn world(&self) -> &World {
        self.run.world()
    }

    pub fn description(&self) -> &'static Description {
        self.world().description()
    }

    pub fn field(&self) -> Field {
        self.world().field()
    }

    pub fn generation(&self) -> u64 {
        self.timeline().generation()
    }

    /// From the past, it makes the edits that lie ahead again.
    pub fn step(&mut self, steps: u64) -> Result<()> {
        self.run.advance(steps)
    }

    /// Takes `steps`, and gives `sample` the start, every `every` Steps, and the Step at which it stops. Now and then it
    /// tells `goes_on` how many it has taken, and stops early if that returns false.
    pub fn step_and_sample<E: From<Error>>(
        &mut self,
        steps: u64,
        every: u64,
        mut goes_on: impl FnMut(u64) -> bool,
        mut sample: impl FnMut(&Self) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let batch = BATCH_STEPS.min(BATCH_CELLS / self.field().cells() as u64);
        let (every, mut taken) = (every.max(1), 0);
        loop {
            let is_last = taken == steps || !goes_on(taken);
            if taken % every == 0 || is_last {
                sample(self)?;
            }
            if is_last {
                return Ok(());
            }
            let next = (steps - taken).min(every - taken % every).min(batch);
            self.step(next)?;
            taken += next;
        }
    }

    /// Goes to any generation since the opening one, with the edits that were made up to it.
    pub fn seek(&mut self, generation: u64) -> Result<()> {
        self.run.set_out(generation)?;
        self.run.finish_seeking()
    }

    /// Steps until the run has an outcome, but no more than `most` Steps.
    pub fn settle(&mut self, most: u64) -> Result<Option<Outcome>> {
        self.timeline().check_steps(most)?;
        let end = self.generation() + most;
        loop {
            let steps_to_next_look = self.run.look_for_outcome();
            while self.run.is_dating_outcome() {
                self.run.date_outcome(u64::MAX);
            }
            if self.run.outcome().is_some() || self.generation() == end {
                return Ok(self.run.outcome().cloned());
            }
            self.run.advance(steps_to_next_look.min(end - self.generation()))?;
        }
    }

    /// Rebuilds the configured start under the current rules.
    pub fn reset(&mut self) -> Result<()> {
        self.run.replace(pastlife_run::Log::of(self.timeline().configuration()), 0, Undo::Alone(()))
    }

    /// A live edit. `change` is a rule string, or has the form of a configuration's `rules`. What it lacks stays as it is.
    pub fn set_rules(&mut self, change: &str) -> Result<()> {
        let rules = patched_rules(self.world().rules(), change)?;
        if rules == self.world().rules() { Ok(()) } else { self.run.edit(Edit::Rules(rules), Undo::Alone(())) }
    }

    pub fn paint(&mut self, tool: &str, cells: &[Position]) -> Result<()> {
        let tool = self.description().tool_named(tool).map_err(|error| error.at("tool"))?;
        cells.iter().try_for_each(|&cell| check_position(self.timeline(), cell))?;
        if cells.is_empty() { Ok(()) } else { self.run.edit(Edit::of_cells(tool, cells), Undo::Alone(())) }
    }

    /// Pastes a clip or a Life pattern, with the top-left corner of the result at `corner`, or else in the middle.
    pub fn paste(&mut self, text: &str, corner: Option<Position>, orientation: Orientation) -> Result<()> {
        let clip = clip::read_or_pattern(text, &self.timeline().configuration())?.oriented(orientation)?;
        self.run.edit(Edit::paste(&clip, corner.unwrap_or(clip.centered_on(self.field()))), Undo::Alone(()))
    }

    /// Takes back the last stroke, paste, rule edit or Reset, and goes to where it was made. Returns whether there was one.
    pub fn undo(&mut self) -> Result<bool> {
        let was_there_one = self.run.undo(())?.is_some();
        self.run.finish_seeking().map(|()| was_there_one)
    }

    pub fn redo(&mut self) -> Result<bool> {
        let was_there_one = self.run.redo(())?.is_some();
        self.run.finish_seeking().map(|()| was_there_one)
    }

    /// Gets ready to be drawn in a view. For a view of time, the first call replays the run, and later Steps are slower.
    pub fn prepare_view(&mut self, view: ViewId) -> Result<()> {
        if self.description().view(view).scale.is_some() {
            self.run.set_traced(true)?;
        }
        self.run.finish_seeking()
    }

    /// Each cell's clock, row by row. It [prepares](Self::prepare_view) the view of local time.
    pub fn clocks(&mut self) -> Result<impl Iterator<Item = i64>> {
        if !self.description().has_view(ViewId::LocalTime) {
            refuse!(Unavailable, "The cells of experiment {} have no clocks.", self.description().id);
        }
        self.prepare_view(ViewId::LocalTime)?;
        let (boards, field) = (self.timeline().boards(), self.field());
        let positions = (0..field.height).flat_map(move |y| (0..field.width).map(move |x| (x, y)));
        Ok(positions.filter_map(move |position| boards.clock(position)))
    }

    /// Where the entity with this identity is now.
    pub fn locate(&self, identity: Identity) -> Result<Option<Position>> {
        if !self.description().has_identities {
            refuse!(Unavailable, "Experiment {} has no entities to locate.", self.description().id);
        }
        check_position(self.timeline(), identity.position)?;
        Ok(self.world().locate(identity, identity.position))
    }

    /// The counts now, every `every` Steps, and after `steps`. The simulation stays where it is.
    pub fn write_csv(&self, steps: u64, every: u64, out: &mut dyn Write) -> Result<()> {
        self.timeline().check_steps(steps)?;
        if steps / every.max(1) > MAX_CSV_ROWS {
            refuse!(OverLimit, "That would be more than five million rows. Take fewer Steps, or sample less often.");
        }
        let mut copy = Self { run: Run::of(self.timeline().fork()?), remarks: Vec::new() };
        out.write_all(csv::header(self.description()).as_bytes())?;
        copy.step_and_sample(
            steps,
            every,
            |_| true,
            |now| Ok(out.write_all(csv::row(&Sample::of(now.world())).as_bytes())?),
        )
    }

    /// The URL fragment that reopens this run at this Step, with its edits, or `None` if it is too long to share.
    pub fn link_to_step(&self) -> Option<String> {
        Document::of_run(self.timeline()).link()
    }
}
