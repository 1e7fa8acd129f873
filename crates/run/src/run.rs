//! The facade of this layer: a timeline, with its undo and its outcome.

use pastlife_core::Automaton;
use pastlife_experiments::{Result, World};

use crate::state::State;
use crate::timeline::ClosedRun;
use crate::undo::{Change, UndoStack};
use crate::watch::Watch;
use crate::{Chart, Edit, Log, Opening, Outcome, Timeline, Variation};

/// How a change is taken back.
pub enum Undo<B> {
    /// By an undo of its own, which gives this bookmark back.
    Alone(B),
    /// Along with the change before it, if nothing would be lost by that. Otherwise it is the same as `Alone`.
    WithPrevious(B),
}

/// A call that fails leaves it as it was.
///
/// `B` is a bookmark: whatever the caller wants back when a change is undone, such as the selected cell.
pub struct Run<B = ()> {
    timeline: Timeline,
    changes: UndoStack<B>,
    watch: Watch,
    revision: u32,
}

impl<B> Run<B> {
    /// Opens a run and sets out for `step`. Its checkpoints may take `budget` bytes.
    pub fn open(log: Log, step: u64, budget: usize) -> Result<Self> {
        let state = State::new(log.opening.build()?, 0);
        Ok(Self::of(Timeline::open(log, step, state, Chart::default(), budget)))
    }

    /// A run with no changes to undo.
    pub fn of(timeline: Timeline) -> Self {
        Self { watch: Watch::new(&timeline), timeline, changes: UndoStack::new(), revision: 0 }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn world(&self) -> &World {
        self.timeline.world()
    }

    /// Counts the changes to the log, and the times that another was opened.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Takes `steps` Steps, with the edits that the log has on the way.
    pub fn advance(&mut self, steps: u64) -> Result<()> {
        self.timeline.check_steps(steps)?;
        self.timeline.advance(steps)
    }

    /// Makes the one edit that is due, or else takes up to `steps` Steps. If it fails, any seek is cancelled.
    pub fn advance_piece(&mut self, steps: u64) -> Result<()> {
        self.timeline.advance_piece(steps).inspect_err(|_| self.timeline.cancel_seek())
    }

    /// Begins a seek, which advancing then finishes.
    pub fn set_out(&mut self, goal: u64) -> Result<()> {
        self.timeline.set_out(goal)
    }

    /// Keeps a trace from now on, or none. Beginning one may begin a seek, from as far back as the trace needs.
    pub fn set_traced(&mut self, on: bool) -> Result<()> {
        self.timeline.set_traced(on)
    }

    /// Notes that this same run has been to a generation before, as it has after a reload.
    pub fn note_reached(&mut self, generation: u64) {
        self.timeline.note_reached(generation);
    }

    pub fn finish_seeking(&mut self) -> Result<()> {
        self.timeline.advance(self.timeline.destination() - self.timeline.generation())
    }

    pub fn cancel_seek(&mut self) {
        self.timeline.cancel_seek();
    }

    /// Spares most of the replay to the goal. `snapshot` is of this same run, with every edit up to its Step.
    pub fn skip_to(&mut self, snapshot: &Opening) -> Result<()> {
        let world = snapshot.build()?;
        let applied = self.timeline.log().edits_by(world.generation());
        self.timeline.skip_to(State::new(world, applied))
    }

    /// Makes an edit now, in place of any that lay ahead.
    pub fn edit(&mut self, edit: Edit, undo: Undo<B>) -> Result<()> {
        let (step, had_future) = (self.timeline.generation(), self.timeline.has_future());
        let is_extension = match (&undo, &edit) {
            (Undo::WithPrevious(_), Edit::Stroke(stroke)) => self.timeline.extend_stroke(stroke)?,
            _ => false,
        };
        if !is_extension {
            let future = self.timeline.edit(edit)?;
            match undo {
                Undo::WithPrevious(_) if !had_future && self.changes.can_undo() => {}
                Undo::WithPrevious(bookmark) | Undo::Alone(bookmark) => {
                    self.changes.push(Change::Edit { future, step }, bookmark);
                }
            }
        }
        self.note_change();
        Ok(())
    }

    /// Gives the board a twin now, in place of any that the run had, or with `None` leaves it none. Its edits stay.
    pub fn compare(&mut self, variation: Option<Variation>, bookmark: B) -> Result<()> {
        let (future, step) = (self.timeline.compare(variation)?, self.timeline.generation());
        self.changes.push(Change::Edit { future, step }, bookmark);
        self.note_change();
        Ok(())
    }

    /// Opens another run in place of this one, and sets out for `step`.
    pub fn replace(&mut self, log: Log, step: u64, undo: Undo<B>) -> Result<()> {
        let mut other = ClosedRun { log, step, state: None, chart: Chart::default() };
        self.changes.make_room_for_state(self.timeline.closed_state_bytes().unwrap_or(0));
        self.timeline.swap_run(&mut other)?;
        match undo {
            Undo::WithPrevious(_) if self.changes.next_undo_replaces_the_run() && !self.changes.can_redo() => {}
            Undo::WithPrevious(bookmark) | Undo::Alone(bookmark) => {
                self.changes.push(Change::Run(Box::new(other)), bookmark);
            }
        }
        self.note_change();
        Ok(())
    }

    /// Leaves nothing to undo or redo.
    pub fn forget_changes(&mut self) {
        self.changes = UndoStack::new();
    }

    pub fn can_undo(&self) -> bool {
        self.changes.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.changes.can_redo()
    }

    /// Takes back the last change, and sets out for where it was made. Returns its bookmark, if there was a change.
    /// Redo gives `bookmark` back.
    pub fn undo(&mut self, bookmark: B) -> Result<Option<B>> {
        let arrived_at = self.changes.undo(&mut self.timeline, bookmark)?;
        Ok(arrived_at.inspect(|_| self.note_change()))
    }

    pub fn redo(&mut self, bookmark: B) -> Result<Option<B>> {
        let arrived_at = self.changes.redo(&mut self.timeline, bookmark)?;
        Ok(arrived_at.inspect(|_| self.note_change()))
    }

    /// Shows the present to the chart.
    pub fn sample(&mut self) {
        if !self.timeline.has_edit_due() {
            self.timeline.sample();
        }
    }

    /// Shows the present to the watch for an outcome. Returns how many Steps may pass before the next time.
    pub fn look_for_outcome(&mut self) -> u64 {
        let steps = self.watch.look(&self.timeline);
        if !self.is_dating_outcome() {
            self.timeline.release_memory();
        }
        steps
    }

    /// How the run has ended, as far as watching it has shown.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.watch.outcome(&self.timeline)
    }

    /// Whether an end has been found, and [`Self::date_outcome`] has yet to find its exact Step.
    pub fn is_dating_outcome(&self) -> bool {
        self.watch.is_dating(&self.timeline)
    }

    /// Replays up to `steps` Steps on a copy, towards the exact Step of the outcome.
    pub fn date_outcome(&mut self, steps: u64) {
        self.watch.date(&mut self.timeline, steps);
    }

    fn note_change(&mut self) {
        self.revision += 1;
        self.watch = Watch::new(&self.timeline);
    }
}
