//! A run's counts over time, in bounded memory.

use crate::experiments::{Experiment, World};

/// When there are more samples than this, every other one is dropped.
const MOST: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    pub generation: u64,
    /// One for each of the experiment's series.
    pub counts: Vec<u32>,
}

impl Sample {
    pub fn of(world: &dyn World) -> Self {
        Self { generation: world.generation(), counts: world.counts() }
    }

    pub fn csv_row(&self) -> String {
        self.counts.iter().fold(self.generation.to_string(), |row, count| format!("{row},{count}")) + "\n"
    }
}

pub fn csv_header(experiment: &Experiment) -> String {
    experiment.series.iter().fold("step".into(), |row: String, series| row + "," + series.key) + "\n"
}

#[derive(Default)]
pub struct Chart {
    /// In order of generation.
    samples: Vec<Sample>,
    /// Samples are at least 2 to this power apart.
    coarseness: u32,
}

impl Chart {
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    pub fn spacing(&self) -> u64 {
        1 << self.coarseness
    }

    /// Where a sample of `generation` would go, unless there is one too near it.
    pub fn place_for(&self, generation: u64) -> Option<usize> {
        let place = self.samples.partition_point(|sample| sample.generation < generation);
        let near = &self.samples[place.saturating_sub(1)..self.samples.len().min(place + 1)];
        near.iter().all(|sample| sample.generation.abs_diff(generation) >= self.spacing()).then_some(place)
    }

    pub fn insert(&mut self, place: usize, sample: Sample) {
        self.samples.insert(place, sample);
        while self.samples.len() > MOST {
            self.coarseness += 1;
            let spacing = self.spacing();
            self.samples.dedup_by(|later, earlier| later.generation - earlier.generation < spacing);
        }
    }

    pub fn forget_from(&mut self, generation: u64) {
        self.samples.truncate(self.samples.partition_point(|sample| sample.generation < generation));
        // What is left may be short enough for finer samples again.
        let span = self.samples.first().map_or(0, |first| generation - first.generation);
        self.coarseness = self.coarseness.min((span / MOST as u64 + 1).ilog2());
    }
}
