//! A run's counts as a table.

use pastlife_experiments::Description;
use pastlife_run::Sample;

pub fn header(description: &Description) -> String {
    description.series.iter().fold("step".into(), |row: String, series| row + "," + series.key) + "\n"
}

pub fn row(sample: &Sample) -> String {
    sample.counts.iter().fold(sample.generation.to_string(), |row, count| format!("{row},{count}")) + "\n"
}

/// If any sample is of a board with a twin, a last column has the cells that differ.
pub fn table(description: &Description, samples: &[Sample]) -> String {
    let has_twin = samples.iter().any(|sample| sample.differing.is_some());
    let line = |line: String, last: &str| if has_twin { format!("{},{last}\n", line.trim_end()) } else { line };
    let mut table = line(header(description), "differing");
    for sample in samples {
        table += &line(row(sample), &sample.differing.map_or(String::new(), |count| count.to_string()));
    }
    table
}
