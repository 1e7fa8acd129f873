//! Which of a census's soups an output holds.

use std::ops::Range;

use pastlife_experiments::words::{grouped, listed};
use serde::{Deserialize, Serialize};

/// A message names at most so many ranges.
const RANGES_NAMED: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coverage {
    /// The number of each range's first soup, and of the soup after its last. They rise, and do not touch.
    pub ranges: Vec<(u64, u64)>,
    /// The soups of the whole census.
    pub of: u64,
    /// Whether soups are missing because a run was told to stop.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stopped: bool,
}

impl Coverage {
    /// That of one run, which was to try `share` of a census of `of` soups, and got through the first `tried` of them.
    pub fn of_run(share: Range<u64>, tried: u64, of: u64) -> Self {
        let end = share.start + tried;
        Self { ranges: Vec::from_iter((tried > 0).then_some((share.start, end))), of, stopped: end < share.end }
    }

    /// Whether its ranges are in order, lie within the census, and hold `soups` in all.
    pub(super) fn agrees_with(&self, soups: u64) -> bool {
        let bounds = self.ranges.iter().flat_map(|&(start, end)| [start, end]).chain([self.of]);
        bounds.is_sorted() && self.ranges.iter().map(|(start, end)| end - start).sum::<u64>() == soups
    }

    /// The soups that it lacks, in words, if there are any.
    pub fn gaps(&self) -> Option<String> {
        let starts = [0].into_iter().chain(self.ranges.iter().map(|&(_, end)| end));
        let ends = self.ranges.iter().map(|&(start, _)| start).chain([self.of]);
        let gaps: Vec<Range<u64>> =
            starts.zip(ends).map(|(start, end)| start..end).filter(|gap| !gap.is_empty()).collect();
        let missing: u64 = gaps.iter().map(|gap| gap.end - gap.start).sum();
        let mut names: Vec<String> = gaps.iter().take(RANGES_NAMED).map(range_in_words).collect();
        names.extend((gaps.len() > RANGES_NAMED).then(|| "others".into()));
        (missing > 0)
            .then(|| format!("{} of the {} soups ({})", grouped(missing), grouped(self.of), listed(&names, "and")))
    }
}

pub(super) fn range_in_words(soups: &Range<u64>) -> String {
    match soups.end - soups.start {
        1 => grouped(soups.start),
        _ => format!("{} to {}", grouped(soups.start), grouped(soups.end - 1)),
    }
}
