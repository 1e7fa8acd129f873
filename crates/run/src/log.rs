//! What a run is made of.

use std::sync::Arc;

use pastlife_experiments::{Configuration, ErrorKind, Result, Rules, Start, World};

use crate::{Edit, PackedWorld, TimedEdit};

/// The most edits in one run.
pub const MAX_EDITS: usize = 1_000_000;

/// A Step of a small field costs about as much as one of this many cells.
const SMALLEST_STEP: u64 = 4096;

/// A configuration's start, or a snapshot.
#[derive(Debug)]
pub struct Opening {
    pub configuration: Configuration,
    pub state: Option<PackedWorld>,
}

impl Opening {
    pub fn build(&self) -> Result<World> {
        let Some(state) = &self.state else { return self.configuration.build() };
        let named = |error: pastlife_experiments::Error| match error.kind {
            ErrorKind::InvalidValue => error.at("state.data"),
            _ => error,
        };
        state.unpack(&self.configuration).map_err(named)
    }

    /// Whether [`Self::build_over`] needs no second engine.
    pub(crate) fn fits(&self, world: &World) -> bool {
        self.state.is_none() && self.configuration.fits(world)
    }

    /// Turns `world` into the opening one. If it fails, `world` is as it was.
    pub(crate) fn build_over(&self, world: &mut World) -> Result<()> {
        if self.state.is_none() {
            return self.configuration.build_over(world);
        }
        *world = self.build()?;
        Ok(())
    }

    /// The bytes of its snapshot and its pattern, which is nearly all the memory that it takes.
    pub fn memory_bytes(&self) -> usize {
        let pattern = match &self.configuration.start {
            Start::Pattern(text) => text.len(),
            Start::Clip(clip) => clip.memory_bytes(),
            Start::Random { .. } | Start::Preset(_) => 0,
        };
        pattern + self.state.as_ref().map_or(0, |state| state.zlib.byte_count())
    }
}

#[derive(Clone, Debug)]
pub struct Log {
    pub opening: Arc<Opening>,
    /// In order of generation.
    pub edits: Vec<TimedEdit>,
    /// The furthest generation that the run has been to.
    pub furthest: u64,
}

impl Log {
    pub fn new(opening: Opening) -> Self {
        let furthest = opening.state.as_ref().map_or(0, |state| state.generation);
        Self { opening: Arc::new(opening), edits: Vec::new(), furthest }
    }

    /// A run that opens with a configuration's start.
    pub fn of(configuration: Configuration) -> Self {
        Self::new(Opening { configuration, state: None })
    }

    /// The generation that it opens at.
    pub fn first(&self) -> u64 {
        self.opening.state.as_ref().map_or(0, |state| state.generation)
    }

    /// How many of its edits are at or before `generation`.
    pub fn edits_by(&self, generation: u64) -> usize {
        self.edits.partition_point(|timed| timed.generation <= generation)
    }

    /// At most `count` of its edits.
    pub(crate) fn first_edits(&self, count: usize) -> &[TimedEdit] {
        &self.edits[..count.min(self.edits.len())]
    }

    /// The rules that are in force once the edits of `generation` have been made.
    pub fn rules_at(&self, generation: u64) -> Rules {
        let rules_of = |timed: &TimedEdit| if let Edit::Rules(rules) = timed.edit { Some(rules) } else { None };
        let edited = self.edits[..self.edits_by(generation)].iter().rev().find_map(rules_of);
        edited.unwrap_or(self.opening.configuration.rules)
    }

    /// About how long a replay takes, counted in cell updates: to `goal`, from a `generation` with `applied` edits.
    pub fn work_between(&self, generation: u64, applied: usize, goal: u64) -> u64 {
        let field = self.opening.configuration.field;
        let edits = self.edits[..self.edits_by(goal)].iter().skip(applied).map(|timed| timed.edit.work(field));
        let stepping = (goal - generation).saturating_mul(SMALLEST_STEP.max(field.cells() as u64));
        edits.fold(stepping, u64::saturating_add)
    }
}
