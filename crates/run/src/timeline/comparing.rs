//! Beginning and ending a comparison. A twin changes no cell of the first board, so the rest of the run stays.

use pastlife_experiments::Result;

use super::Timeline;
use super::editing::{Future, check_room_after};
use crate::{Boards, Edit, TimedEdit, Variation};

impl Timeline {
    pub fn boards(&self) -> Boards<'_> {
        self.present.boards()
    }

    /// The Step at which the latest twin began, or failing that at which the next one will, and how it differs.
    pub fn comparison(&self) -> Option<(u64, &Variation)> {
        self.past_edits().iter().rev().chain(self.edits_ahead()).find_map(|timed| match &timed.edit {
            Edit::Compare(Some(variation)) => Some((timed.generation, variation)),
            _ => None,
        })
    }

    /// Takes every twin out of the run, and with a `variation` begins a new one now. Returns what it replaces.
    pub(crate) fn compare(&mut self, variation: Option<Variation>) -> Result<Future> {
        let (now, past) = (self.generation(), self.past_edits());
        let kept = past.iter().position(|timed| timed.edit.is_comparison()).unwrap_or(past.len());
        let from = past.get(kept).map_or(now, |timed| timed.generation);
        let without_twins = |edits: &[TimedEdit]| -> Vec<TimedEdit> {
            edits.iter().filter(|timed| !timed.edit.is_comparison()).cloned().collect()
        };
        let mut edits = without_twins(&past[kept..]);
        let mut samples = self.chart.samples_without_twin(from);
        if let Some(variation) = &variation {
            check_room_after(self.log.edits.len())?;
            for timed in self.edits_ahead() {
                if let Edit::Rules(rules) = timed.edit {
                    variation.twin_rules(rules)?;
                }
            }
            edits.push(TimedEdit { generation: now, edit: Edit::Compare(Some(variation.clone())) });
            // Later Steps are sampled again as they are reached, with the twin.
            samples.retain(|sample| sample.generation < now);
        }
        self.present.apply(&Edit::Compare(variation))?;
        let applied = kept + edits.len();
        edits.append(&mut without_twins(self.edits_ahead()));
        self.present.applied = applied;
        let mut future = Future { kept, from, edits, furthest: self.log.furthest, samples };
        self.swap_future(&mut future);
        Ok(future)
    }
}
