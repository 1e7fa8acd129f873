//! A run's counts as a table.

use pastlife_experiments::Description;
use pastlife_run::Sample;

pub fn header(description: &Description) -> String {
    description.series.iter().fold("step".into(), |row: String, series| row + "," + series.key) + "\n"
}

pub fn row(sample: &Sample) -> String {
    sample.counts.iter().fold(sample.generation.to_string(), |row, count| format!("{row},{count}")) + "\n"
}
