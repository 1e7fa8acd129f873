//! One moment of a run.

use pastlife_core::Automaton;
use pastlife_experiments::{Result, World};

use crate::{Edit, TimedEdit, Variation};

pub(crate) struct State {
    pub world: World,
    pub twin: Option<(World, Variation)>,
    /// How many of the log's edits have been made.
    pub applied: usize,
}

impl State {
    pub fn new(world: World, applied: usize) -> Self {
        Self { world, twin: None, applied }
    }

    pub fn generation(&self) -> u64 {
        self.world.generation()
    }

    pub fn memory_bytes(&self) -> usize {
        self.world.memory_bytes() + self.twin.as_ref().map_or(0, |(twin, _)| twin.memory_bytes())
    }

    pub fn try_clone(&self) -> Result<Self> {
        let twin = self.twin.as_ref().map(|(twin, variation)| twin.try_clone().map(|twin| (twin, variation.clone())));
        Ok(Self { world: self.world.try_clone()?, twin: twin.transpose()?, applied: self.applied })
    }

    /// Becomes a copy of another state of the same run, in the memory that it has. If it fails, it is as it was.
    pub fn copy_from(&mut self, other: &Self) -> Result<()> {
        match (&mut self.twin, &other.twin) {
            (Some((twin, variation)), Some((other_twin, other_variation))) => {
                twin.copy_from(other_twin)?;
                variation.clone_from(other_variation);
            }
            (None, Some((twin, variation))) => self.twin = Some((twin.try_clone()?, variation.clone())),
            (_, None) => self.twin = None,
        }
        self.applied = other.applied;
        self.world.copy_from(&other.world)
    }

    /// Whether it is untouched by a change to the log after the first `kept` edits, at `generation`.
    pub fn precedes(&self, kept: usize, generation: u64) -> bool {
        self.applied <= kept && self.generation() <= generation
    }

    /// Whether the next of `edits` belongs to its generation.
    pub fn has_edit_due(&self, edits: &[TimedEdit]) -> bool {
        edits.get(self.applied).is_some_and(|next| next.generation <= self.generation())
    }

    /// Does one piece of a replay: it makes the edit that is due, or else steps towards `goal`, as far as the next edit.
    pub fn replay_piece(&mut self, edits: &[TimedEdit], goal: u64) -> Result<()> {
        if self.has_edit_due(edits) {
            self.apply(&edits[self.applied].edit)?;
            self.applied += 1;
        } else {
            let end = edits.get(self.applied).map_or(goal, |next| next.generation.min(goal));
            self.world.step_until(end);
            if let Some((twin, _)) = &mut self.twin {
                twin.step_until(end);
            }
        }
        Ok(())
    }

    /// Replays to `goal`, with every edit up to it.
    pub fn replay(&mut self, edits: &[TimedEdit], goal: u64) -> Result<()> {
        while self.generation() < goal || self.has_edit_due(edits) {
            self.replay_piece(edits, goal)?;
        }
        Ok(())
    }

    /// Makes an edit on the board and on any twin. If it fails, they are as they were.
    pub fn apply(&mut self, edit: &Edit) -> Result<()> {
        match (edit, &mut self.twin) {
            (Edit::Compare(None), _) => self.twin = None,
            (Edit::Compare(Some(variation)), _) => self.twin = Some((variation.of(&self.world)?, variation.clone())),
            (Edit::Rules(rules), Some((twin, variation))) => twin.set_rules(variation.twin_rules(*rules)?)?,
            (_, Some((twin, _))) => edit.apply(twin)?,
            (_, None) => {}
        }
        edit.apply(&mut self.world)
    }
}
