//! A sweep that is worth running, for each experiment.

use pastlife_experiments::{Configuration, ExperimentId, Key, Result};

use super::SweepOptions;

/// Counting costs as much as three Steps. This interval is a prime, so that it sees every phase of most oscillators.
const COUNTING_INTERVAL: u64 = 7;

pub struct Example {
    /// What it asks.
    pub question: &'static str,
    pub configuration: Configuration,
    pub options: SweepOptions,
    /// The key of the series that answers it.
    pub count: &'static str,
}

impl Example {
    pub fn of(experiment: ExperimentId) -> Result<Self> {
        let (question, vary, count, from, steps) = match experiment {
            ExperimentId::Rewind => {
                ("Do longer rewinds leave more life?", "rules.duration=1,4,8,12,20,31", "alive", 3000, 3500)
            }
            ExperimentId::Wander => (
                "How many travelers make a jam?",
                "start.densityPercent=0.03,0.1,0.2,0.4,0.7,1,1.5",
                "moved",
                1000,
                1100,
            ),
        };
        let changes = [(Key::Width, "128"), (Key::Height, "128"), (Key::Start, "random"), (Key::Seed, "1")];
        let configuration = changes
            .into_iter()
            .try_fold(Configuration::default_for(experiment), |changed, (key, text)| changed.with_typed(key, text))?;
        let options = SweepOptions { vary: vec![vary.into()], seeds: 5, steps, from, every: COUNTING_INTERVAL };
        Ok(Self { question, configuration, options, count })
    }
}
