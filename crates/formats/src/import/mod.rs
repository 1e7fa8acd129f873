//! The one path for whatever a person pastes or opens. It first finds a configuration, a snapshot, a link or a pattern
//! in the text, and then reads that strictly.

mod clip;
mod find_json;
mod pattern;

use pastlife_experiments::{Configuration, ExperimentId, Result, Rules, refuse};
use pastlife_patterns::{Pattern, check_is_text, plain_text, starts_as_pattern_file};

use self::find_json::FoundJson;
use crate::document::Document;
use crate::limits::check_size;
use crate::{file, link};

/// A copy of `rules` with a change, which is a rule string or has the form of a configuration's `rules`. Whatever it
/// leaves out keeps its value.
pub fn patched_rules(rules: Rules, change: &str) -> Result<Rules> {
    let is_json = change.contains(['{', '[', '"']);
    let patched = if is_json { file::rules::patched(rules, change) } else { rules.with_rule_string(change) };
    patched.map_err(|error| error.within("rules"))
}

impl Document {
    /// Like [`Self::read`], with a pattern going into the default of `experiment`. With none, that is the experiment
    /// whose rules the pattern gives, or else the first.
    pub fn parse(text: &str, experiment: Option<ExperimentId>) -> Result<Self> {
        Self::read_into(text, experiment.map(Configuration::default_for).as_ref())
    }

    /// A pattern takes from `base` whatever it does not say itself.
    pub fn read(text: &str, base: &Configuration) -> Result<Self> {
        Self::read_into(text, Some(base))
    }

    fn read_into(text: &str, base: Option<&Configuration>) -> Result<Self> {
        check_size(text.len() as u64)?;
        let text = text.trim_start_matches('\u{feff}');
        // A saved file is read as it is. Tidying would copy a large snapshot, and could change a pattern inside it.
        if let Some(found) = find_json::at_start(text) {
            return Self::from_json(found);
        }
        check_is_text(text)?;
        if starts_as_pattern_file(text) {
            return Self::from_pattern(text, base);
        }
        let plain = plain_text(text)?;
        if plain.trim().is_empty() {
            refuse!(Unreadable, "There is nothing to open: the text is empty.");
        }
        if let Some(found) = find_json::anywhere(&plain) {
            return Self::from_json(found);
        }
        if file::clip::is_in(&plain) {
            return Self::from_clip(&plain, base.unwrap_or(&Configuration::default_for(ExperimentId::default())));
        }
        let Some(link) = link::find(&plain)? else {
            drop(plain);
            return Self::from_pattern(text, base);
        };
        let other = if link.has_more { Some("more links") } else { holds_pattern(&plain).then_some("a pattern too") };
        Ok(Self { is_link: true, ..file::read(&link.json, 0)?.with_remark_on(other, "the first link") })
    }

    fn from_json(found: FoundJson) -> Result<Self> {
        let other = found.around.into_iter().find_map(|words| {
            if words.contains("\"experiment\"") {
                Some("more configurations")
            } else if file::clip::is_in(words) || !matches!(link::find(words), Ok(None)) {
                Some("a link or a clip too")
            } else {
                holds_pattern(words).then_some("a pattern too")
            }
        });
        Ok(file::read(found.json, found.lines_before)?.with_remark_on(other, "the first configuration"))
    }

    fn with_remark_on(mut self, other: Option<&str>, opened: &str) -> Self {
        self.remarks.extend(other.map(|other| format!("The text holds {other}, and only {opened} was opened.")));
        self
    }
}

fn holds_pattern(text: &str) -> bool {
    Pattern::read_pasted(text, false).is_ok()
}
