//! The one path for whatever a person pastes or opens. It first finds a configuration, a snapshot, a link or a pattern
//! in the text, and then reads that strictly.

mod find_json;
mod pattern;

use pastlife_experiments::{Configuration, ExperimentId, Result, Rules, refuse};
use pastlife_patterns::{check_is_text, plain_text, starts_as_pattern_file};

use self::find_json::FoundJson;
use crate::document::Document;
use crate::limits::check_size;
use crate::{clip, file, link};

/// A copy of `rules` with a change that has the form of a configuration's `rules`. Keys that it lacks keep their value.
pub fn patched_rules(rules: Rules, change: &str) -> Result<Rules> {
    file::rules::patched(rules, change).map_err(|error| error.within("rules"))
}

impl Document {
    /// Like [`Self::read`], with a pattern going into the default of `experiment`, or of the first.
    pub fn parse(text: &str, experiment: Option<ExperimentId>) -> Result<Self> {
        Self::read(text, &Configuration::default_for(experiment.unwrap_or_default()))
    }

    /// A pattern takes from `base` whatever it does not say itself.
    pub fn read(text: &str, base: &Configuration) -> Result<Self> {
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
        if clip::is_in(&plain) {
            return Self::from_clip(&plain, base);
        }
        let link = link::find(&plain)?;
        drop(plain);
        match link {
            Some(link) => Ok(file::read(&link.json, 0)?.with_remark_if(link.has_more, "links")),
            None => Self::from_pattern(text, base),
        }
    }

    fn from_json(found: FoundJson) -> Result<Self> {
        Ok(file::read(found.json, found.lines_before)?.with_remark_if(found.has_more, "configurations"))
    }

    fn with_remark_if(mut self, has_more: bool, things: &str) -> Self {
        if has_more {
            self.note += &format!(" The text holds more {things}, and only the first was opened.");
        }
        self
    }
}
