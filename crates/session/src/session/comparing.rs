//! Comparing the board with a twin. That is a way of looking at a board, so it is no work for My boards to keep.

use pastlife_experiments::{Result, ViewId, refuse};
use pastlife_run::Variation;

use super::Session;
use crate::panel::INSPECTED_CELL;
use crate::{Comparison, Reading};

impl Session {
    /// `choice` is the ID of a [`crate::TwinChoice`], and `value` what was typed for it. With none, the twin goes.
    pub(super) fn compare(&mut self, choice: Option<&str>, value: Option<&str>) -> Result<()> {
        self.check_arrived()?;
        let (opening, rules) = (&self.timeline().log().opening.configuration, self.run.world().rules());
        let variation = match (choice, value) {
            (None, _) => None,
            (Some(INSPECTED_CELL), _) => Some(Variation::FlippedCell(self.inspector.cursor().position)),
            (Some(path), Some(value)) => Variation::typed(&format!("{path}={value}"), opening, rules)?,
            (Some(text), None) => Variation::typed(text, opening, rules)?,
        };
        let variation = match variation {
            Some(Variation::Rule(id, value)) if rules.with(id, value).is_ok_and(|twin| self.is_rebuilt_under(twin)) => {
                Some(Variation::RuleAndReset(id, value, opening.clone().into()))
            }
            other => other,
        };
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
        let (boards, differing) = (timeline.boards(), timeline.boards().difference());
        let alike = boards.twin.filter(|_| differing == Some(0));
        Some(Comparison {
            variation: variation.in_words(timeline.world().rules()),
            since,
            differing,
            why_alike: alike.and_then(|twin| variation.why_alike(since, boards.world, twin)),
            split: self.viewport.split(),
        })
    }
}
