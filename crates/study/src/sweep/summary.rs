//! What the seeds of each point say together.

use serde::Serialize;

use super::{Row, Sweep};

/// A count as a percentage of the field's cells, over the seeds of one point.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Estimate {
    pub mean: f64,
    /// The standard error of the mean. One seed gives none.
    pub error: Option<f64>,
}

impl Estimate {
    fn of(values: &[f64]) -> Self {
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        Self { mean, error: (values.len() > 1).then(|| (squares / (count - 1.0) / count).sqrt()) }
    }
}

#[derive(Default)]
pub struct Summary {
    /// For each point that is finished, an estimate for each of the experiment's series.
    points: Vec<Vec<Estimate>>,
    /// The rows of the next point.
    unfinished: Vec<Row>,
}

impl Summary {
    /// Takes the rows of `sweep` in order.
    pub fn add(&mut self, sweep: &Sweep, row: Row) {
        let series_count = row.means.len();
        self.unfinished.push(row);
        if self.unfinished.len() as u64 == sweep.options.seeds {
            let rows = std::mem::take(&mut self.unfinished);
            let percentages = |series: usize| -> Vec<f64> {
                rows.iter().map(|row| 100.0 * row.means[series] / f64::from(row.cells)).collect()
            };
            self.points.push((0..series_count).map(|series| Estimate::of(&percentages(series))).collect());
        }
    }

    pub fn points(&self) -> &[Vec<Estimate>] {
        &self.points
    }
}
