//! A run's counts over time, in bounded memory.

use pastlife_core::Automaton;
use pastlife_experiments::World;

use crate::Boards;

/// When there are more samples than this, every other one is dropped.
const MAX_SAMPLES: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    pub generation: u64,
    /// One for each of the experiment's series.
    pub counts: Vec<u32>,
    /// The cells that differ from a twin's, if there was one.
    pub differing: Option<u32>,
}

impl Sample {
    pub fn of(world: &World) -> Self {
        Self { generation: world.generation(), counts: world.counts(), differing: None }
    }
}

#[derive(Default)]
pub struct Chart {
    /// In order of generation.
    samples: Vec<Sample>,
    /// New samples are at least 2 to this power apart.
    coarseness: u32,
    /// The highest that `coarseness` has been.
    greatest_coarseness: u32,
}

impl Chart {
    /// A run that is in a hurry is sampled no more often than this, since Steps are fastest in batches.
    pub const HURRIED_SPACING: u64 = 32;

    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// The Steps from one sample to the next.
    pub fn spacing(&self) -> u64 {
        1 << self.coarseness
    }

    /// Whether the run between two neighboring samples was never seen, so that no line should join them.
    pub fn has_gap_between(&self, earlier: &Sample, later: &Sample) -> bool {
        later.generation - earlier.generation > 4 * Self::HURRIED_SPACING.max(1 << self.greatest_coarseness)
    }

    /// Takes a sample, unless there is one near it.
    pub(crate) fn offer(&mut self, boards: Boards) {
        let world = boards.world;
        let index = self.index_of(world.generation());
        let neighbors = &self.samples[index.saturating_sub(1)..self.samples.len().min(index + 1)];
        if neighbors.iter().all(|sample| sample.generation.abs_diff(world.generation()) >= self.spacing()) {
            self.samples.insert(index, Sample { differing: boards.difference(), ..Sample::of(world) });
            self.thin();
        }
    }

    /// Copies of the samples from `generation` on, as if there had been no twin.
    pub(crate) fn samples_without_twin(&self, generation: u64) -> Vec<Sample> {
        let later = self.samples[self.index_of(generation)..].iter();
        later.map(|sample| Sample { differing: None, ..sample.clone() }).collect()
    }

    /// Puts `samples` in place of those from `generation` on, and returns the ones that were there.
    pub(crate) fn replace_from(&mut self, generation: u64, samples: Vec<Sample>) -> Vec<Sample> {
        let replaced = self.samples.split_off(self.index_of(generation));
        self.samples.extend(samples);
        // What it now covers may be short enough for finer samples again.
        let ends = self.samples.first().zip(self.samples.last());
        let span = ends.map_or(0, |(first, last)| last.generation - first.generation);
        self.coarseness = self.greatest_coarseness.min((span / MAX_SAMPLES as u64 + 1).ilog2());
        self.thin();
        replaced
    }

    fn index_of(&self, generation: u64) -> usize {
        self.samples.partition_point(|sample| sample.generation < generation)
    }

    fn thin(&mut self) {
        while self.samples.len() > MAX_SAMPLES {
            self.coarseness += 1;
            self.greatest_coarseness = self.greatest_coarseness.max(self.coarseness);
            let spacing = self.spacing();
            self.samples.dedup_by(|later, earlier| later.generation - earlier.generation < spacing);
        }
    }
}
