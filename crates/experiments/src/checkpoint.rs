//! Taking a world back to an earlier state, in the memory that it has.

use pastlife_core::Span;

use crate::experiment::Experiment;
use crate::registry::{Checkpoint, Patch, for_experiment};
use crate::{Result, Rules, World, refuse};

impl Checkpoint {
    pub fn memory_bytes(&self) -> usize {
        for_experiment!(Self(saved) = self => saved.memory_bytes())
    }
}

impl World {
    /// The memory that a new checkpoint would take now. It follows how much of the field is in use.
    pub fn checkpoint_bytes(&self) -> usize {
        for_experiment!(Self(engine) = self => engine.checkpoint_bytes())
    }

    /// `spare` is a checkpoint that is no longer needed, whose memory is used again.
    pub fn checkpoint(&self, spare: Option<Checkpoint>) -> Result<Checkpoint> {
        let mut checkpoint =
            spare.unwrap_or_else(|| for_experiment!(Self(_) = self => variant!(Checkpoint)(Default::default())));
        for_experiment!(
            Self(engine) = self, Checkpoint(saved) = &mut checkpoint => engine.save_checkpoint(saved)?,
            else return self.checkpoint(None)
        );
        Ok(checkpoint)
    }

    pub fn from_checkpoint(checkpoint: &Checkpoint) -> Result<Self> {
        Ok(for_experiment!(Checkpoint(saved) = checkpoint => {
            variant!(Self)(<E as Experiment>::Engine::from_checkpoint(saved)?.into())
        }))
    }

    /// Whether a checkpoint is of the same experiment and field, so that loading it needs no new engine.
    pub fn has_room_for(&self, checkpoint: &Checkpoint) -> bool {
        for_experiment!(Self(_) = self, Checkpoint(saved) = checkpoint => saved.field() == Some(self.field()), else false)
    }

    /// Takes the state of a checkpoint. If it fails, the world is as it was.
    pub fn load(&mut self, checkpoint: &Checkpoint) -> Result<()> {
        if self.has_room_for(checkpoint) {
            for_experiment!(Self(engine) = self, Checkpoint(saved) = checkpoint => engine.load_checkpoint(saved)?, else {});
        } else {
            *self = Self::from_checkpoint(checkpoint)?;
        }
        Ok(())
    }

    /// Becomes an empty field at Step 0. The rules must be of its own experiment.
    pub(crate) fn clear(&mut self, seed: u32, rules: Rules) {
        for_experiment!(
            Self(engine) = self, Rules(rules) = rules => E::clear(engine, seed, rules),
            else unreachable!("the rules are for another experiment")
        );
    }

    /// All that painting or pasting over `spans` could change.
    pub fn patch_under(&self, spans: &[Span]) -> Result<Patch> {
        Ok(match self {
            Self::Rewind(engine) => Patch::Rewind(engine.cells_under(spans)?),
            Self::Wander(engine) => Patch::Wander(engine.entities_under(spans)?),
        })
    }

    /// Undoes the edit that came after [`Self::patch_under`], if nothing else has happened since.
    pub fn put_back(&mut self, patch: &Patch) -> Result<()> {
        match (self, patch) {
            (Self::Rewind(engine), Patch::Rewind(cells)) => Ok(engine.set_cells(cells)?),
            (Self::Wander(engine), Patch::Wander(entities)) => Ok(engine.set_entities(entities)?),
            (Self::Rewind(_) | Self::Wander(_), _) => refuse!(Conflict, "Those cells are from another experiment."),
        }
    }
}
