//! Checks that the outputs of shards are whole and hold no soup twice, and says what they hold together.

use std::collections::BTreeMap;
use std::ops::Range;

use pastlife_experiments::words::grouped;
use pastlife_experiments::{Result, refuse};

use super::coverage::{Coverage, range_in_words};
use super::lines::{Output, Summary};
use super::tally::Sample;

#[derive(Default)]
pub struct Merge {
    sample: Option<Sample>,
    /// Under its first soup, the end of each range that an output is known to hold, and that output's name.
    held: BTreeMap<u64, (u64, String)>,
    /// The soups of the largest census that an output is part of.
    of: u64,
    was_stopped: bool,
    /// Whether an output did not record its soups, as none did before version 0.3.
    lacks_coverage: bool,
}

impl Merge {
    /// `name` is what a later error calls this output.
    pub fn add(&mut self, name: &str, output: &Output) -> Result<()> {
        let Summary { sample, kinds, coverage } = &output.summary;
        if let Some(kinds) = kinds.filter(|&kinds| kinds != output.kinds_read) {
            let (read, kinds) = (grouped(output.kinds_read), grouped(kinds));
            refuse!(Unreadable, "It is cut short or filtered: it has {read} of its {kinds} lines. Run it again.");
        }
        match &mut self.sample {
            Some(sum) => sum.add(sample)?,
            None => self.sample = Some(sample.clone()),
        }
        let Some(coverage) = coverage else {
            self.lacks_coverage = true;
            // One run's soups are consecutive, so it held all those between any two that it names. A span of more
            // soups than it tried is that of an earlier merge, with gaps in it.
            let span = output.first_soups.clone().filter(|span| span.end - span.start <= sample.soups);
            return span.map_or(Ok(()), |span| self.hold(span, name));
        };
        self.of = self.of.max(coverage.of);
        self.was_stopped |= coverage.stopped;
        coverage.ranges.iter().try_for_each(|&(start, end)| self.hold(start..end, name))
    }

    fn hold(&mut self, soups: Range<u64>, name: &str) -> Result<()> {
        if let Some((&start, (end, other))) = self.held.range(..soups.end).next_back()
            && *end > soups.start
        {
            let shared = range_in_words(&(start.max(soups.start)..soups.end.min(*end)));
            refuse!(Conflict, "It shares soups with {other} ({shared}), which would count a second time.");
        }
        self.held.insert(soups.start, (soups.end, name.into()));
        Ok(())
    }

    /// The sum of the samples, and its coverage if every output had one. It is `None` if nothing was added.
    pub fn finish(self) -> Option<(Sample, Option<Coverage>)> {
        let sample = self.sample?;
        let mut ranges: Vec<(u64, u64)> = Vec::new();
        for (start, (end, _)) in self.held {
            match ranges.last_mut() {
                Some((_, last_end)) if *last_end == start => *last_end = end,
                _ => ranges.push((start, end)),
            }
        }
        let coverage = Coverage { ranges, of: self.of, stopped: self.was_stopped && sample.soups < self.of };
        Some((sample, (!self.lacks_coverage).then_some(coverage)))
    }
}
