//! A world, with its [`Trace`] while a view of time is on. Whatever changes the one changes the other here.

use pastlife_core::{Automaton, Span};
use pastlife_experiments::{Checkpoint, Result, Trace, World};

use crate::{Edit, Variation};

pub(crate) struct Traced<W = World> {
    pub world: W,
    pub trace: Option<Trace>,
}

impl<W> Traced<W> {
    fn trace_bytes(&self) -> usize {
        self.trace.as_ref().map_or(0, Trace::memory_bytes)
    }

    /// A copy of its trace, if it has one and that `is_wanted`.
    fn copy_of_trace(&self, is_wanted: bool) -> Result<Option<Trace>> {
        self.trace.as_ref().filter(|_| is_wanted).map(Trace::try_clone).transpose()
    }
}

impl Traced<Checkpoint> {
    pub fn memory_bytes(&self) -> usize {
        self.world.memory_bytes() + self.trace_bytes()
    }
}

impl From<World> for Traced {
    fn from(world: World) -> Self {
        Self { world, trace: None }
    }
}

impl Traced {
    pub fn memory_bytes(&self) -> usize {
        self.world.memory_bytes() + self.trace_bytes()
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { world: self.world.try_clone()?, trace: self.copy_of_trace(true)? })
    }

    /// The memory that [`Self::save`] would take now.
    pub fn saved_bytes(&self) -> usize {
        self.world.checkpoint_bytes() + self.trace_bytes()
    }

    /// `spare` is no longer needed, and its memory is used again.
    pub fn save(&self, spare: Option<Traced<Checkpoint>>) -> Result<Traced<Checkpoint>> {
        let spare = spare.map(|spare| spare.world);
        Ok(Traced { world: self.world.checkpoint(spare)?, trace: self.copy_of_trace(true)? })
    }

    pub fn from_saved(saved: &Traced<Checkpoint>, with_trace: bool) -> Result<Self> {
        Ok(Self { world: World::from_checkpoint(&saved.world)?, trace: saved.copy_of_trace(with_trace)? })
    }

    /// If it fails, it is as it was.
    pub fn load(&mut self, saved: &Traced<Checkpoint>, with_trace: bool) -> Result<()> {
        let trace = saved.copy_of_trace(with_trace)?;
        self.world.load(&saved.world)?;
        self.trace = trace;
        Ok(())
    }

    /// Without the memory for its trace, it stops on the way, and the trace is of no more use.
    pub fn step_until(&mut self, generation: u64) -> Result<()> {
        let steps = generation.saturating_sub(self.world.generation());
        match &mut self.trace {
            Some(trace) => trace.step(&mut self.world, steps)?,
            None => self.world.step_until(generation),
        }
        Ok(())
    }

    pub fn apply(&mut self, edit: &Edit) -> Result<()> {
        let Self { world, trace } = self;
        if let Edit::Rules(rules) = edit {
            world.set_rules(*rules)?;
        } else if let Edit::Paste { clip, corner } = edit {
            let clip = clip.unpack()?;
            clip.check_experiment(world.rules())?;
            trace.iter_mut().try_for_each(|trace| trace.forget_under(world, &clip, *corner))?;
            world.paste(&clip, *corner)?;
        } else if let Some((tool, spans)) = edit.painted_spans(world) {
            trace.iter_mut().for_each(|trace| trace.forget(world.grid(), &spans));
            world.paint(tool, &spans);
        }
        Ok(())
    }

    pub fn twin(&self, variation: &Variation) -> Result<Self> {
        let mut twin = Self { world: variation.of(&self.world)?, trace: self.copy_of_trace(true)? };
        match (variation, &mut twin.trace) {
            (Variation::FlippedCell(cell), Some(trace)) => trace.forget(self.world.grid(), &[Span::cell(*cell)]),
            (Variation::WipedMemory, Some(trace)) => *trace = Trace::blank(&self.world)?,
            (Variation::RuleAndReset(..), Some(trace)) => *trace = Trace::opening(&twin.world)?,
            (Variation::Rule(..), _) | (_, None) => {}
        }
        Ok(twin)
    }
}
