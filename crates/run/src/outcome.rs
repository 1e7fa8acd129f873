//! How a run has come to its end.

use pastlife_experiments::words::{counted, grouped};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum OutcomeKind {
    /// Nothing is alive, and nothing can be again.
    DiedOut,
    /// The whole state no longer changes.
    Settled,
    /// The whole state repeats.
    Cycle,
    /// No entity has moved for a while. One may move again.
    Standstill,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Outcome {
    pub kind: OutcomeKind,
    /// The first Step at which the living cells were as they then stayed, or in a standstill that of the last move.
    pub since: u64,
    /// The Steps after which the whole state repeats.
    pub period: Option<u64>,
    pub sentence: String,
}

impl Outcome {
    /// Unless it `is_exact`, the end may have come before `since`.
    pub(crate) fn new(kind: OutcomeKind, since: u64, period: Option<u64>, is_exact: bool) -> Self {
        let (step, at) = (grouped(since), if is_exact { "at" } else { "by" });
        let sentence = match kind {
            OutcomeKind::DiedOut => format!("Died out {at} Step {step}"),
            OutcomeKind::Settled => format!("Settled {at} Step {step}"),
            OutcomeKind::Cycle => format!("Repeats every {} from Step {step}", counted(period.unwrap_or(1), "Step")),
            OutcomeKind::Standstill => format!("Nothing has moved since Step {step}"),
        };
        Self { kind, since, period, sentence }
    }
}
