//! The settings of Rewind Life, and their meaning in words.

use pastlife_core::Field;
use pastlife_core::rewind::{Rewind, Rules};

use super::{EXPERIMENT, record};
use crate::Result;
use crate::experiments::rules::life_in_words;
use crate::experiments::{Experiment, Group, RuleSet, World};
use crate::formats::rule_string;
use crate::formats::snapshot::Columns;
use crate::setting::{Setting, Slot};
use crate::words::{counted, with_neighbors};

pub(super) fn is_capped(rules: &Rules) -> bool {
    rules.duration < *Rules::DURATIONS.end()
}

fn reverse(rules: &Rules) -> String {
    match with_neighbors(rules.reverse) {
        Some(counts) => format!("A forward cell {counts} turns back, if it has an earlier state to go to."),
        None => "Nothing turns a cell back, so this is plain Life.".into(),
    }
}

fn release(rules: &Rules) -> String {
    match with_neighbors(rules.release) {
        Some(counts) => format!("A rewinding cell {counts} is released, and lives on from there."),
        None => "No neighbor count releases a rewinding cell.".into(),
    }
}

fn duration(rules: &Rules) -> String {
    match is_capped(rules) {
        true => format!("A rewind ends after {} at most, or at the oldest entry.", counted(rules.duration, "Step")),
        false => "There is no cap: a rewind can run all the way to the oldest entry.".into(),
    }
}

impl RuleSet for Rules {
    fn experiment(&self) -> &'static Experiment {
        &EXPERIMENT
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        let setting = |key, label, group, slot| Setting { key, label, group, slot };
        vec![
            setting("life", "Birth", 3, Slot::Life(&mut self.life)),
            setting("reverse", "Reverse trigger", 0, Slot::Mask(&mut self.reverse)),
            setting("release", "Forward release", 1, Slot::Mask(&mut self.release)),
            setting("duration", "Maximum rewind steps", 2, Slot::Number(&mut self.duration, Self::DURATIONS)),
        ]
    }

    fn groups(&self) -> Vec<Group> {
        let overlap = match self.reverse.bits() & self.release.bits() {
            0 => "",
            _ => " A count that is in both masks can rewind a cell for a single Step.",
        };
        vec![
            Group::new("Reverse trigger", reverse(self)),
            Group::new("Forward release", release(self) + overlap),
            Group::new("Maximum rewind steps", duration(self)),
            Group::new("Birth and survival", life_in_words(self.life, "A forward cell", "is born")),
        ]
    }

    fn sentences(&self) -> Vec<String> {
        vec![
            format!("Forward cells follow {}, and each keeps its own last 32 states.", rule_string::write(self.life)),
            reverse(self),
            "A rewinding cell ignores Life. In each Step it drops its newest state and shows the one before.".into(),
            release(self),
            duration(self),
        ]
    }

    fn remark(&self, _key: &str) -> &'static str {
        if is_capped(self) { "" } else { "no cap" }
    }

    fn create(&self, field: Field, _seed: u32) -> Result<Box<dyn World>> {
        Ok(Box::new(Rewind::new(field, *self)?))
    }

    fn restore(&self, field: Field, _seed: u32, generation: u64, columns: &Columns) -> Result<Box<dyn World>> {
        Ok(Box::new(record::restore(field, *self, generation, columns)?))
    }

    #[cfg(feature = "tools")]
    fn judge(&self) -> &'static dyn crate::search::Judge {
        &super::judge::RewindJudge
    }
}
