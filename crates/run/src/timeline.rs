//! Moving along one run, exactly, by replaying its log.

mod comparing;
mod editing;
mod tracing;

use pastlife_core::{MAX_GENERATION, Position};
use pastlife_experiments::numbers::whole;
use pastlife_experiments::{Configuration, Overwrite, Result, World, refuse};

pub(crate) use self::editing::Future;
use self::tracing::begin_trace;
use crate::chart::Chart;
use crate::checkpoints::Checkpoints;
use crate::reversal::{Reversal, Reversals};
use crate::state::{SavedState, State};
use crate::{Boards, Edit, Log, Opening, TimedEdit, Variation};

/// A seek leaves a checkpoint this far before its goal, so that stepping back again is quick.
const STEPPING_STONE: u64 = 32;

/// A run that is not open, and that undo or redo can open at `step`.
pub(crate) struct ClosedRun {
    pub log: Log,
    pub step: u64,
    /// A state of it at or before `step`. Without one, it is replayed from its opening.
    pub state: Option<SavedState>,
    pub chart: Chart,
}

impl ClosedRun {
    /// For each of the lists of undo and redo: the bytes of states that are kept.
    pub const STATE_BUDGET: usize = 16 << 20;
}

/// A log with a present Step, and the checkpoints that make moving along it quick.
///
/// ```
/// use pastlife_experiments::{Configuration, ExperimentId};
/// use pastlife_run::{Log, Run};
///
/// let run: Run = Run::open(Log::of(Configuration::default_for(ExperimentId::Rewind)), 0, 1 << 20)?;
/// let mut copy = run.timeline().fork()?;
/// copy.advance(25)?;
/// assert_eq!((copy.generation(), run.timeline().generation()), (25, 0));
/// # Ok::<(), pastlife_experiments::Error>(())
/// ```
pub struct Timeline {
    log: Log,
    /// During a seek, or after one was cancelled, it may lack some edits of its own generation.
    present: State,
    checkpoints: Checkpoints,
    reversals: Reversals,
    /// Where the seek that is under way is heading.
    goal: Option<u64>,
    chart: Chart,
}

impl Timeline {
    /// Sets out for `step` from `present`, which is a state of that run at or before it.
    pub(crate) fn open(log: Log, step: u64, present: State, chart: Chart, budget: usize) -> Self {
        let (checkpoints, reversals) = (Checkpoints::new(budget), Reversals::default());
        let mut timeline = Self { log, present, checkpoints, reversals, goal: None, chart };
        timeline.begin(step);
        timeline
    }

    /// The memory that its state would take in a [`ClosedRun`], if it is small enough to be kept there.
    pub(crate) fn closed_state_bytes(&self) -> Option<usize> {
        Some(self.present.saved_bytes()).filter(|&bytes| bytes <= ClosedRun::STATE_BUDGET)
    }

    /// Swaps this run for another, in the same engine if that fits. If it fails, both are as they were.
    pub(crate) fn swap_run(&mut self, other: &mut ClosedRun) -> Result<()> {
        let is_worth_keeping = self.closed_state_bytes().is_some();
        let (step, state) = (self.destination(), is_worth_keeping.then(|| self.present.save(None).ok()).flatten());
        match &other.state {
            Some(saved) => self.present.load(saved, true)?,
            None => self.load_opening(&other.log.opening)?,
        }
        std::mem::swap(&mut self.log, &mut other.log);
        std::mem::swap(&mut self.chart, &mut other.chart);
        (self.checkpoints, self.reversals) = (Checkpoints::new(self.checkpoints.budget()), Reversals::default());
        self.begin(other.step);
        (other.step, other.state) = (step, state);
        Ok(())
    }

    /// Sets out for `step` in a run that has just been opened.
    fn begin(&mut self, step: u64) {
        self.keep_opening();
        self.goal = Some(step);
        self.note_arrival();
    }

    /// If the present is the opening, it may be worth a checkpoint. Building it again is slow for a snapshot, and for a
    /// nearly empty field a copy costs next to nothing.
    fn keep_opening(&mut self) {
        let is_small = self.present.saved_bytes() < self.present.memory_bytes() / 8;
        if self.present.precedes(0, self.log.first()) && (is_small || self.log.opening.state.is_some()) {
            self.checkpoints.offer(&self.present, self.log.first());
        }
    }

    /// A copy that has the same future, and keeps no checkpoints.
    pub fn fork(&self) -> Result<Self> {
        Ok(Self::open(self.log.clone(), self.generation(), self.present.try_clone()?, Chart::default(), 0))
    }

    /// A copy whose checkpoints may take `budget` bytes. It begins with one of the present, to come back to quickly.
    pub fn fork_with_checkpoints(&self, budget: usize) -> Result<Self> {
        let mut fork = Self { checkpoints: Checkpoints::new(budget), ..self.fork()? };
        fork.checkpoints.offer(&fork.present, fork.log.first());
        Ok(fork)
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn world(&self) -> &World {
        self.present.world()
    }

    /// The second board, and how it differs, while there is one.
    pub fn twin(&self) -> Option<(&World, &Variation)> {
        self.present.twin.as_ref().map(|(twin, variation)| (&twin.world, variation))
    }

    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    pub fn generation(&self) -> u64 {
        self.present.generation()
    }

    /// Where the seek that is under way is heading.
    pub fn goal(&self) -> Option<u64> {
        self.goal
    }

    /// The goal, or the present if there is none.
    pub fn destination(&self) -> u64 {
        self.goal.unwrap_or(self.generation())
    }

    /// The start, with the rules as they are now.
    pub fn configuration(&self) -> Configuration {
        Configuration { rules: self.world().rules(), ..self.log.opening.configuration.clone() }
    }

    /// The edits that the present has in it.
    pub fn past_edits(&self) -> &[TimedEdit] {
        &self.log.edits[..self.present.applied]
    }

    /// The edits that later Steps will make again.
    pub fn edits_ahead(&self) -> &[TimedEdit] {
        &self.log.edits[self.present.applied..]
    }

    /// Whether the run goes on past the present, so that an edit now would replace something.
    pub fn has_future(&self) -> bool {
        !self.edits_ahead().is_empty() || self.log.furthest > self.generation()
    }

    pub(crate) fn note_reached(&mut self, generation: u64) {
        self.log.furthest = self.log.furthest.max(generation);
    }

    /// Whether an edit of the present generation is still to be made.
    pub fn has_edit_due(&self) -> bool {
        self.present.has_edit_due(&self.log.edits)
    }

    /// What the edits that are made by the end of the next Step will leave in a cell, if they change it.
    pub fn overwrite_ahead(&self, position: Position) -> Option<Overwrite> {
        let next = &self.log.edits[self.present.applied..self.log.edits_by(self.generation() + 1)];
        next.iter().fold(None, |earlier, timed| timed.edit.overwrite_at(self.world(), position, earlier))
    }

    /// Whether running [`Self::configuration`] for as many Steps gives this board.
    pub fn is_reproducible(&self) -> bool {
        let opening = &self.log.opening;
        let keeps_the_start = |timed: &TimedEdit| match timed.edit {
            Edit::Rules(_) => timed.generation == 0,
            Edit::Compare(_) => true,
            _ => false,
        };
        opening.state.is_none()
            && self.past_edits().iter().all(keeps_the_start)
            && self.world().rules().gives_same_start(&opening.configuration.rules)
    }

    /// Whether the configuration also gives the Steps ahead, where the run may have edits.
    pub fn is_reproducible_throughout(&self) -> bool {
        self.is_reproducible() && self.edits_ahead().iter().all(|timed| timed.edit.is_comparison())
    }

    /// The bytes that checkpoints take now.
    pub fn checkpoint_bytes(&self) -> usize {
        self.checkpoints.memory_bytes()
    }

    /// About how long the rest of the seek will take, counted in cell updates.
    pub fn work_to_goal(&self) -> u64 {
        self.goal.map_or(0, |goal| self.log.work_between(self.generation(), self.present.applied, goal))
    }

    /// About how long [`Self::revisit`] would take, counted in cell updates.
    pub fn work_to_revisit(&self, first: u64, traced: bool) -> u64 {
        let known = self.checkpoint_by(usize::MAX, first, traced);
        let (generation, applied) = known.map_or((self.log.first(), 0), |known| (known.generation, known.applied));
        self.log.work_between(generation, applied, self.generation())
    }

    /// Shows `visit` the boards at each generation from `first` to the present, on a copy that may be `traced`.
    pub fn revisit(&self, first: u64, traced: bool, visit: &mut dyn FnMut(Boards)) -> Result<()> {
        let mut copy = self.copy_of_state_by(usize::MAX, first, traced)?;
        for generation in first..=self.generation() {
            copy.replay(self.past_edits(), generation)?;
            visit(copy.boards());
        }
        Ok(())
    }

    /// Refuses a number of Steps that would pass the last generation.
    pub fn check_steps(&self, steps: u64) -> Result<()> {
        if steps > MAX_GENERATION - self.destination() {
            refuse!(OverLimit, "A run ends at Step {MAX_GENERATION}, and that many Steps would pass it.");
        }
        Ok(())
    }

    /// Takes `steps` Steps, with the edits that the log has on the way.
    pub fn advance(&mut self, steps: u64) -> Result<()> {
        let end = self.generation() + steps;
        while self.generation() < end || self.has_edit_due() {
            self.advance_piece(end - self.generation())?;
        }
        Ok(())
    }

    /// Makes the one edit that is due, or else takes up to `steps` Steps.
    pub(crate) fn advance_piece(&mut self, steps: u64) -> Result<()> {
        let (now, interval) = (self.generation(), Checkpoints::interval(&self.present));
        let stepping_stone = self.goal.and_then(|goal| goal.checked_sub(STEPPING_STONE));
        let is_checkpoint = |generation: u64| generation.is_multiple_of(interval) || Some(generation) == stepping_stone;
        let regular = (now + 1).next_multiple_of(interval);
        let checkpoint = stepping_stone.filter(|&stone| stone > now).map_or(regular, |stone| stone.min(regular));
        // The edits at the end of a seek may be undone next, as after a redo.
        let due = self.edits_ahead().first().filter(|_| self.has_edit_due() && self.goal == Some(now));
        let reversal = due.map(|due| Reversal::of(&due.edit, &self.present));
        self.present.replay_piece(&self.log.edits, checkpoint.min(now + steps))?;
        if let Some(reversal) = reversal {
            self.reversals.note(reversal, &self.present, false);
        }
        if is_checkpoint(self.generation()) && self.generation() > self.log.first() && !self.has_edit_due() {
            self.checkpoints.offer(&self.present, self.log.first());
        }
        self.note_arrival();
        Ok(())
    }

    /// Jumps to the nearest known state at or before `goal`. Advancing covers the rest.
    pub(crate) fn set_out(&mut self, goal: u64) -> Result<()> {
        whole(goal as f64, self.log.first()..=MAX_GENERATION).map_err(|error| error.at("The Step"))?;
        let now = self.generation();
        let known = self.checkpoint_by(usize::MAX, goal, self.is_traced());
        if goal < now || known.is_some_and(|known| known.generation > now + STEPPING_STONE) {
            self.jump_to_state_by(usize::MAX, goal, self.is_traced())?;
        }
        self.goal = Some(goal);
        self.note_arrival();
        Ok(())
    }

    /// Jumps to a state of this run, if that is on the way to the goal.
    ///
    /// A trace that looks back only a few Steps begins there, since exact tails are not worth replaying the whole run.
    pub(crate) fn skip_to(&mut self, mut state: State) -> Result<()> {
        if (self.generation()..=self.destination()).contains(&state.generation()) {
            if self.is_traced() && self.world().description().trace_steps < u64::MAX {
                state.open_traces()?;
            }
            self.checkpoints.offer(&state, self.log.first());
            self.present = state;
            self.note_arrival();
        }
        Ok(())
    }

    pub(crate) fn cancel_seek(&mut self) {
        self.goal = None;
    }

    pub(crate) fn sample(&mut self) {
        self.chart.offer(self.present.boards());
    }

    /// Gives up checkpoints, so that a working copy of `bytes` fits in their budget. Those near `generation` stay.
    pub(crate) fn reserve_memory(&mut self, bytes: usize, generation: u64) {
        self.checkpoints.reserve(bytes, self.log.first(), generation);
    }

    /// Gives the checkpoints back what [`Self::reserve_memory`] took.
    pub(crate) fn release_memory(&mut self) {
        self.checkpoints.release();
    }

    /// Makes an opening the present. If that takes a second engine for a moment, checkpoints make room for it.
    fn load_opening(&mut self, opening: &Opening) -> Result<()> {
        if !opening.fits(self.world()) {
            self.checkpoints.make_room(self.present.memory_bytes(), self.log.first(), self.generation());
        }
        self.present.load_opening(opening)
    }

    /// A copy of the latest known state at or before `generation` that has at most `edits` edits in it.
    pub(crate) fn copy_of_state_by(&self, edits: usize, generation: u64, traced: bool) -> Result<State> {
        let known = self.checkpoint_by(edits, generation, traced);
        let mut copy = match known {
            Some(known) => State::from_saved(known, traced)?,
            None => State::new(self.log.opening.build()?, 0),
        };
        if traced {
            begin_trace(&mut copy, known.is_none(), self.log.first_edits(edits))?;
        }
        Ok(copy)
    }

    fn jump_to_state_by(&mut self, edits: usize, generation: u64, traced: bool) -> Result<()> {
        let known = self.checkpoints.latest_by(edits, generation, self.steps_to_trace(traced));
        let is_opening = known.is_none();
        match known {
            Some(known) => self.present.load(known, traced)?,
            None => self.load_opening(&self.log.opening.clone())?,
        }
        if traced {
            begin_trace(&mut self.present, is_opening, self.log.first_edits(edits))?;
            self.keep_opening();
        }
        Ok(())
    }

    fn note_arrival(&mut self) {
        let (now, has_edit_due) = (self.generation(), self.has_edit_due());
        self.note_reached(now);
        self.goal = self.goal.filter(|&goal| goal > now || has_edit_due);
    }
}
