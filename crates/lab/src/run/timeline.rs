//! Moving along one run, exactly, by replaying its log.

use super::checkpoints::{Checkpoint, Checkpoints};
use super::log::{Edit, Log, Stamped, merged};
use crate::Result;
use crate::chart::Chart;
use crate::experiments::World;

/// A seek leaves a checkpoint this far before its goal, so that stepping back again is quick.
const STEPPING_STONE: u64 = 32;

/// The end of a log that an edit replaced, or that undo took off.
pub struct Future {
    /// The edits before it.
    keep: usize,
    /// Where it parts from the log.
    from: u64,
    pub edits: Vec<Stamped>,
    reached: u64,
}

pub struct Timeline {
    log: Log,
    /// It always has every edit up to its generation.
    present: Checkpoint,
    checkpoints: Checkpoints,
    /// Where a seek that is under way is heading.
    goal: Option<u64>,
    /// Counts the times that the present changed other than by a plain Step.
    breaks: u64,
    pub chart: Chart,
}

impl Timeline {
    /// Opens a run and sets out for `step`. `resume` is a state of that run, to spare replaying it.
    pub fn open(log: Log, step: u64, resume: Option<&Checkpoint>, budget: usize) -> Result<Self> {
        let present = match resume {
            Some(checkpoint) => checkpoint.duplicate()?,
            None => Checkpoint { world: log.opening.build()?, applied: 0 },
        };
        let checkpoints = Checkpoints::new(budget);
        let mut this = Self { log, present, checkpoints, goal: Some(step), breaks: 0, chart: Chart::default() };
        this.arrive();
        Ok(this)
    }

    /// Its log, the Step to reopen it at, and the state that it was in.
    pub fn close(self) -> (Log, u64, Checkpoint) {
        let step = self.destination();
        (self.log, step, self.present)
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn world(&self) -> &dyn World {
        self.present.world.as_ref()
    }

    pub fn generation(&self) -> u64 {
        self.world().generation()
    }

    pub fn goal(&self) -> Option<u64> {
        self.goal
    }

    /// The goal, or the present if there is none.
    pub fn destination(&self) -> u64 {
        self.goal.unwrap_or(self.generation())
    }

    pub fn breaks(&self) -> u64 {
        self.breaks
    }

    pub fn applied(&self) -> &[Stamped] {
        &self.log.edits[..self.present.applied]
    }

    pub fn budget(&self) -> usize {
        self.checkpoints.budget
    }

    pub fn fork(&self) -> Result<Self> {
        Self::open(self.log.clone(), self.generation(), Some(&self.present), 0)
    }

    pub fn weight(&self) -> usize {
        self.checkpoints.weight()
    }

    /// Takes `steps` Steps, with the edits that the log has on the way.
    pub fn advance(&mut self, steps: u64) {
        let end = self.generation() + steps;
        let interval = Checkpoints::interval(self.world().grid().field().cells());
        let stone = self.goal.and_then(|goal| goal.checked_sub(STEPPING_STONE));
        while self.generation() < end {
            let now = self.generation();
            let regular = (now + 1).next_multiple_of(interval);
            let checkpoint = stone.filter(|&stone| stone > now).map_or(regular, |stone| stone.min(regular));
            step_to(&self.log, &mut self.present, end.min(checkpoint), &mut self.breaks);
            if self.generation() == checkpoint {
                self.checkpoints.offer(&self.present, self.log.first());
            }
        }
        self.arrive();
    }

    /// Jumps to the nearest known state at or before `goal`. [`Self::advance`] covers the rest.
    pub fn set_out(&mut self, goal: u64) -> Result<()> {
        let now = self.generation();
        let nearer =
            self.checkpoints.latest_by(goal).is_some_and(|known| known.world.generation() > now + STEPPING_STONE);
        if goal < now || nearer {
            self.present = self.state_by(usize::MAX, goal)?;
            self.breaks += 1;
        }
        self.goal = Some(goal);
        self.arrive();
        Ok(())
    }

    pub fn give_up(&mut self) {
        self.goal = None;
    }

    /// Makes an edit now. Returns the future that it replaces.
    pub fn edit(&mut self, edit: Edit) -> Future {
        let (keep, now) = (self.present.applied, self.generation());
        let mut future = Future { keep, from: now, edits: vec![Stamped { generation: now, edit }], reached: now };
        self.splice(&mut future);
        self.goal = None;
        self.arrive();
        future
    }

    /// Makes a stroke part of the last edit, if that was made now with the same tool. Returns whether it did.
    pub fn extend_stroke(&mut self, edit: &Edit) -> bool {
        let now = self.generation();
        let last = self.log.edits.last_mut().filter(|last| last.generation == now).map(|last| &mut last.edit);
        match (last, edit) {
            (Some(Edit::Paint { tool, spans }), Edit::Paint { tool: same, spans: more }) if tool == same => {
                *spans = merged([&spans[..], more].concat());
            }
            _ => return false,
        }
        edit.apply(self.present.world.as_mut());
        self.checkpoints.forget_from(self.present.applied - 1, now);
        self.chart.forget_from(now);
        self.breaks += 1;
        true
    }

    /// Swaps the end of the log with `future`, and sets out for `goal` in the new one.
    pub fn exchange(&mut self, future: &mut Future, goal: u64) -> Result<()> {
        let by = goal.min(future.from);
        if !self.present.precedes(future.keep, by) {
            self.present = self.state_by(future.keep, by)?;
        }
        self.splice(future);
        self.breaks += 1;
        self.goal = Some(goal);
        self.arrive();
        Ok(())
    }

    /// Visits the state at each generation from `first` to the present, on a copy.
    pub fn revisit(&self, first: u64, visit: &mut dyn FnMut(&dyn World)) -> Result<()> {
        let mut copy = self.state_by(usize::MAX, first)?;
        for generation in first..=self.generation() {
            step_to(&self.log, &mut copy, generation, &mut 0);
            visit(copy.world.as_ref());
        }
        Ok(())
    }

    /// The Steps that it takes to get from the nearest known state to `generation`.
    pub fn distance_to(&self, generation: u64) -> u64 {
        generation - self.checkpoints.latest_by(generation).map_or(self.log.first(), |known| known.world.generation())
    }

    /// The latest known state at or before `generation` that has at most `keep` edits in it.
    fn state_by(&self, keep: usize, generation: u64) -> Result<Checkpoint> {
        let earlier = |known: &&Checkpoint| self.checkpoints.latest_by(known.world.generation().checked_sub(1)?);
        match std::iter::successors(self.checkpoints.latest_by(generation), earlier).find(|known| known.applied <= keep)
        {
            Some(known) => known.duplicate(),
            None => Ok(Checkpoint { world: self.log.opening.build()?, applied: 0 }),
        }
    }

    fn splice(&mut self, future: &mut Future) {
        let replaced = self.log.edits.drain(future.keep..).collect();
        self.log.edits.append(&mut future.edits);
        future.edits = replaced;
        std::mem::swap(&mut self.log.reached, &mut future.reached);
        self.checkpoints.forget_from(future.keep, future.from);
        self.chart.forget_from(future.from);
    }

    /// Applies the edits that are due, and notes where the present is.
    fn arrive(&mut self) {
        let now = self.generation();
        step_to(&self.log, &mut self.present, now, &mut self.breaks);
        self.log.reached = self.log.reached.max(now);
        self.goal = self.goal.filter(|&goal| goal > now);
    }
}

/// Brings `state` to `generation`, with every edit up to it. Counts those edits in `breaks`.
fn step_to(log: &Log, state: &mut Checkpoint, generation: u64, breaks: &mut u64) {
    for due in log.edits[state.applied..].iter().take_while(|stamped| stamped.generation <= generation) {
        state.world.step_until(due.generation);
        due.edit.apply(state.world.as_mut());
        state.applied += 1;
        *breaks += 1;
    }
    state.world.step_until(generation);
}
