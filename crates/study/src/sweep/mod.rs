//! Running a configuration for each value of some settings, and for several seeds, and averaging its counts.
//!
//! A *point* is one value of each varied setting. The runs are numbered point by point, and within a point seed by seed.
//!
//! ```
//! use pastlife_experiments::{Configuration, ExperimentId};
//! use pastlife_study::Job;
//! use pastlife_study::sweep::{Limit, Sweep, SweepOptions};
//!
//! let options = SweepOptions { vary: vec!["rules.duration=1,4".into()], seeds: 3, steps: 20, from: 10, every: 1 };
//! let sweep = Sweep::new(Configuration::default_for(ExperimentId::Rewind), options)?;
//! sweep.check(Limit::COMMAND)?;
//! let rows = sweep.run(0..sweep.item_count())?;
//! assert!(sweep.csv_header().starts_with("rules.duration,seed,alive,"));
//! assert!(sweep.csv_row(&rows[5]).starts_with("4,17,"));
//! # Ok::<(), pastlife_experiments::Error>(())
//! ```

mod axis;
mod example;
mod setup;
mod summary;

use std::ops::Range;

use pastlife_core::MAX_GENERATION;
use pastlife_experiments::numbers::whole;
use pastlife_experiments::words::{counted, grouped, listed};
use pastlife_experiments::{Configuration, Key, Result, refuse};
use pastlife_formats::Document;
use serde::{Deserialize, Serialize};

pub use self::axis::{Axis, Variable};
pub use self::example::Example;
pub use self::summary::{Estimate, Summary};
use crate::Job;

/// A Step of a small field costs about as much as one of this many cells.
const SMALLEST_STEP: u64 = 4096;
/// Building a start costs about as much as this many Steps.
const BUILDING_STEPS: u64 = 100;
/// About the cell updates that one core does in a tenth of a second.
const BATCH_WORK: f64 = 2e8;

#[derive(Clone, Debug)]
pub struct SweepOptions {
    /// Each is a setting's path, `=`, and its values, as in `rules.duration=1,4,8` or `start.densityPercent=10..60:10`.
    pub vary: Vec<String>,
    /// How many seeds each point is run with: the configuration's own, and those after it.
    pub seeds: u64,
    pub steps: u64,
    /// The counts are taken at this Step, and then every `every` Steps up to `steps`.
    pub from: u64,
    pub every: u64,
}

/// The size past which a sweep is refused.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    runs: u64,
    cell_updates: f64,
}

impl Limit {
    /// Some minutes of one core.
    pub const PAGE: Self = Self { runs: 2000, cell_updates: 1e12 };
    /// Some weeks of one core.
    pub const COMMAND: Self = Self { runs: 1_000_000, cell_updates: 1e16 };
}

/// The result of one run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    run: u64,
    /// The cells in its field.
    cells: u32,
    /// The mean of each of the experiment's series.
    pub means: Vec<f64>,
}

pub struct Sweep {
    base: Configuration,
    axes: Vec<Axis>,
    options: SweepOptions,
}

impl Job for Sweep {
    type Part = Vec<Row>;

    fn item_count(&self) -> u64 {
        self.point_count().saturating_mul(self.options.seeds)
    }

    fn batch_size(&self) -> u64 {
        (BATCH_WORK / self.work_of_a_run()) as u64
    }

    fn run(&self, runs: Range<u64>) -> Result<Vec<Row>> {
        runs.map(|run| self.measure(run)).collect()
    }
}

impl Sweep {
    /// An error in a number names it by its key in `options`. Call [`Self::check`] before running it.
    pub fn new(base: Configuration, options: SweepOptions) -> Result<Self> {
        let check = |name, value: u64, range| whole(value as f64, range).map_err(|error| error.at(name));
        check("seeds", options.seeds, 1..=u32::MAX.into())?;
        check("steps", options.steps, 0..=MAX_GENERATION)?;
        check("from", options.from, 0..=options.steps)?;
        check("every", options.every, 1..=MAX_GENERATION)?;
        let mut axes: Vec<Axis> = Vec::new();
        for text in &options.vary {
            let axis = Axis::typed(text, &base)?;
            if axes.iter().any(|earlier| earlier.key() == axis.key()) {
                refuse!(Conflict, "{} is varied twice. Give all of its values at once.", axis.variable.name);
            }
            axes.push(axis);
        }
        Ok(Self { base, axes, options })
    }

    /// Refuses a sweep that is past `limit`, and then one in which any point is not a valid configuration.
    pub fn check(&self, limit: Limit) -> Result<()> {
        let (runs, most_runs) = (self.item_count(), grouped(limit.runs));
        let work = runs as f64 * self.work_of_a_run();
        if runs > limit.runs || work > limit.cell_updates {
            let [billions, most_billions] = [work, limit.cell_updates].map(|work| grouped((work / 1e9).ceil() as u64));
            refuse!(
                OverLimit,
                "This sweep has {} and about {billions} billion cell updates. The limit is {most_runs} runs and \
                 {most_billions} billion.",
                counted(runs, "run")
            );
        }
        (0..self.point_count()).try_for_each(|point| self.configuration_at(point).map(drop))
    }

    pub fn axes(&self) -> &[Axis] {
        &self.axes
    }

    pub fn csv_header(&self) -> String {
        let paths = self.axes.iter().map(|axis| axis.variable.path);
        let keys = self.base.description().series.iter().map(|series| series.key);
        paths.chain(["seed"]).chain(keys).collect::<Vec<_>>().join(",") + "\n"
    }

    pub fn csv_row(&self, row: &Row) -> String {
        let values = self.values_at(self.point_of(row.run)).into_iter().map(|(axis, value)| axis.cell(value));
        let means = row.means.iter().map(f64::to_string);
        values.chain([self.seed_of(row.run).to_string()]).chain(means).collect::<Vec<_>>().join(",") + "\n"
    }

    /// The command that runs this sweep on a `file` that holds its configuration.
    pub fn command(&self, file: &str) -> String {
        let SweepOptions { seeds, steps, from, every, .. } = self.options;
        let vary: String = self.axes.iter().map(|axis| format!(" --vary \"{}\"", axis.text())).collect();
        let every = if every == 1 { String::new() } else { format!(" --every {every}") };
        format!("pastlife sweep {file}{vary} --seeds {seeds} --steps {steps} --from {from}{every}")
    }

    /// The first run of a point, at the first Step that is counted.
    pub fn document_at(&self, point: u64) -> Result<Document> {
        Ok(Document { step: self.options.from, ..self.configuration_at(point)?.into() })
    }

    fn point_count(&self) -> u64 {
        self.axes.iter().fold(1, |count, axis| count.saturating_mul(axis.values.len() as u64))
    }

    fn point_of(&self, run: u64) -> u64 {
        run / self.options.seeds
    }

    /// After the last seed comes 0.
    fn seed_of(&self, run: u64) -> u32 {
        self.base.seed.wrapping_add((run % self.options.seeds) as u32)
    }

    /// The value of each axis at a point. The last axis changes fastest.
    fn values_at(&self, mut point: u64) -> Vec<(&Axis, &str)> {
        let mut values = Vec::new();
        for axis in self.axes.iter().rev() {
            let count = axis.values.len() as u64;
            values.insert(0, (axis, axis.values[(point % count) as usize].as_str()));
            point /= count;
        }
        values
    }

    /// A value may conflict with one that is about to be replaced, so each turn makes the first change that is allowed.
    fn configuration_at(&self, point: u64) -> Result<Configuration> {
        let values = self.values_at(point);
        let (mut configuration, mut waiting) = (self.base.clone(), values.clone());
        while !waiting.is_empty() {
            let allowed = waiting.iter().position(|&(axis, value)| configuration.with_typed(axis.key(), value).is_ok());
            let (axis, value) = waiting.remove(allowed.unwrap_or(0));
            configuration = configuration.with_typed(axis.key(), value)?;
        }
        // One value may have undone another, as a density does a preset.
        for &(axis, value) in &values {
            if configuration.with_typed(axis.key(), value)? != configuration {
                let names: Vec<String> =
                    values.iter().map(|(axis, value)| format!("{} {value}", axis.variable.name)).collect();
                refuse!(Conflict, "No run can have {} at once. Vary them in separate sweeps.", listed(&names, "and"));
            }
        }
        Ok(configuration)
    }

    /// The cell updates of a run on the largest field.
    fn work_of_a_run(&self) -> f64 {
        let longest = |key, own: u32| {
            let sides = self.axes.iter().filter(|axis| axis.key() == key).flat_map(|axis| &axis.values);
            sides.filter_map(|side| side.parse::<f64>().ok()).reduce(f64::max).unwrap_or(own.into())
        };
        let cells = longest(Key::Width, self.base.field.width) * longest(Key::Height, self.base.field.height);
        cells.max(SMALLEST_STEP as f64) * (self.options.steps + BUILDING_STEPS) as f64
    }

    fn measure(&self, run: u64) -> Result<Row> {
        let SweepOptions { steps, from, every, .. } = self.options;
        let configuration = Configuration { seed: self.seed_of(run), ..self.configuration_at(self.point_of(run))? };
        let mut world = configuration.build()?;
        let mut sums = vec![0; configuration.description().series.len()];
        let samples = (steps - from) / every + 1;
        for sample in 0..samples {
            world.step_until(from + sample * every);
            sums.iter_mut().zip(world.counts()).for_each(|(sum, count)| *sum += u64::from(count));
        }
        let means = sums.into_iter().map(|sum| sum as f64 / samples as f64).collect();
        Ok(Row { run, cells: configuration.field.cells() as u32, means })
    }
}
