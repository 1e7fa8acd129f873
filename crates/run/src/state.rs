//! One moment of a run.

use pastlife_core::Automaton;
use pastlife_experiments::{Checkpoint, Result, World};

use crate::{Edit, Opening, TimedEdit, Variation};

pub(crate) struct State {
    pub world: World,
    pub twin: Option<(World, Variation)>,
    /// How many of the log's edits have been made.
    pub applied: usize,
}

/// A compact copy of a [`State`], which can only be loaded.
pub(crate) struct SavedState {
    world: Checkpoint,
    twin: Option<(Checkpoint, Variation)>,
    pub applied: usize,
    pub generation: u64,
}

impl SavedState {
    pub fn memory_bytes(&self) -> usize {
        self.world.memory_bytes() + self.twin.as_ref().map_or(0, |(twin, _)| twin.memory_bytes())
    }

    /// Whether it is untouched by a change to the log after the first `kept` edits, at `generation`.
    pub fn precedes(&self, kept: usize, generation: u64) -> bool {
        self.applied <= kept && self.generation <= generation
    }

    fn new_twin(&self) -> Result<Option<(World, Variation)>> {
        let Some((twin, variation)) = &self.twin else { return Ok(None) };
        Ok(Some((World::from_checkpoint(twin)?, variation.clone())))
    }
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

    /// The memory that [`Self::save`] would take now.
    pub fn saved_bytes(&self) -> usize {
        self.world.checkpoint_bytes() + self.twin.as_ref().map_or(0, |(twin, _)| twin.checkpoint_bytes())
    }

    /// `spare` is a saved state that is no longer needed, whose memory is used again.
    pub fn save(&self, spare: Option<SavedState>) -> Result<SavedState> {
        let (spare_world, spare_twin) = spare.map_or((None, None), |spare| (Some(spare.world), spare.twin));
        let twin = match &self.twin {
            Some((twin, variation)) => Some((twin.checkpoint(spare_twin.map(|(twin, _)| twin))?, variation.clone())),
            None => None,
        };
        let world = self.world.checkpoint(spare_world)?;
        Ok(SavedState { world, twin, applied: self.applied, generation: self.generation() })
    }

    pub fn from_saved(saved: &SavedState) -> Result<Self> {
        Ok(Self { world: World::from_checkpoint(&saved.world)?, twin: saved.new_twin()?, applied: saved.applied })
    }

    /// Goes to a saved state, in the memory that it has if it can. If there is no room for an engine, it is as it was.
    pub fn load(&mut self, saved: &SavedState) -> Result<()> {
        match (&mut self.twin, &saved.twin) {
            (Some((twin, variation)), Some((saved_twin, saved_variation))) if twin.has_room_for(saved_twin) => {
                self.world.load(&saved.world)?;
                twin.load(saved_twin)?;
                variation.clone_from(saved_variation);
            }
            _ => {
                let twin = saved.new_twin()?;
                self.world.load(&saved.world)?;
                self.twin = twin;
            }
        }
        self.applied = saved.applied;
        Ok(())
    }

    /// Goes to the opening of a run. If it fails, it is as it was.
    pub fn load_opening(&mut self, opening: &Opening) -> Result<()> {
        opening.build_over(&mut self.world)?;
        (self.twin, self.applied) = (None, 0);
        Ok(())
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
