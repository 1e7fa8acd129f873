//! What a search gives.

use serde::{Deserialize, Serialize};

/// A confirmed candidate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Find {
    pub candidate: u32,
    /// Out of 1,000.
    pub score: u32,
    pub traits: [f64; 4],
    pub why: String,
    /// The rules in which it differs from the search's own, and its start if that differs too.
    pub changes: String,
    /// Its configuration as one line of JSON, with the rest of this under `found`.
    pub line: String,
    /// The same rules on a small field, some way into the run, for a thumbnail.
    pub preview: String,
}
