//! Comparing the board with a twin. That is a way of looking at a board, so it is no work for My boards to keep.

use pastlife_experiments::{Result, ViewId, refuse};
use pastlife_run::Variation;

use super::Session;
use crate::{Comparison, Reading};

impl Session {
    /// `text` is as [`Variation::typed`] reads it.
    pub(super) fn compare(&mut self, text: &str) -> Result<()> {
        self.check_arrived()?;
        let rules = self.run.world().rules();
        let variation = Variation::typed(text, self.field(), rules)?;
        match &variation {
            Some(rule @ Variation::Rule(..)) if rule.twin_rules(rules)? == rules => {
                refuse!(Conflict, "This board has that rule already, so its twin would be no different.");
            }
            None if self.timeline().comparison().is_none() => return Ok(()),
            _ => self.run.compare(variation, self.bookmark())?,
        }
        self.editor.set_gesture(None);
        self.saving.note_change();
        Ok(())
    }

    /// Gives the viewport a pane for each board. A run with no twin has no differences to show.
    pub(super) fn arrange_boards(&mut self) -> Result<()> {
        let timeline = self.run.timeline();
        if self.viewport.view() == ViewId::Difference && timeline.comparison().is_none() {
            self.viewport.set_view(ViewId::default(), timeline.world());
        }
        self.viewport.arrange(timeline.boards())
    }

    pub(super) fn comparison(&self) -> Option<Comparison> {
        let timeline = self.timeline();
        let (since, variation) = timeline.comparison()?;
        Some(Comparison {
            variation: variation.in_words(timeline.world().rules()),
            since,
            differing: timeline.boards().difference(),
            split: self.viewport.split(),
        })
    }
}
