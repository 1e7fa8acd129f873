//! The one path for whatever a person pastes or opens: a configuration, a snapshot, a link or a pattern.

use std::sync::Arc;

use pastlife_core::{Field, Life};
use pastlife_experiments::words::{listed, size};
use pastlife_experiments::{Configuration, ExperimentId, FIELD_PROFILES, Result, Rules, Start, refuse, topology_key};
use pastlife_patterns::{Pattern, rule_string};

use crate::document::Document;
use crate::limits::check_size;
use crate::{file, link};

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
        let (text, skipped_lines) = unfenced(text);
        if text.trim_start().starts_with(['{', '[']) {
            file::read(text, skipped_lines)
        } else if let Some(payload) = link::payload(text) {
            file::read(&link::read(payload)?, 0)
        } else if text.trim().is_empty() {
            refuse!(Unreadable, "There is nothing to open: the text is empty.");
        } else if text.contains('\0') {
            refuse!(Unreadable, "This is not UTF-8 text. If it is a text file, save it again as UTF-8.");
        } else {
            // A configuration with a remark before it should hear about that, not about patterns.
            Self::from_pattern(text, base).or_else(|error| match text.contains("\"experiment\"") {
                true => file::read(text, skipped_lines),
                false => Err(error),
            })
        }
    }

    fn from_pattern(text: &str, base: &Configuration) -> Result<Self> {
        let pattern = Pattern::read_saved(text, base.description().has_entities)?;
        let mut configuration = Configuration { start: Start::Pattern(Arc::from(text)), ..base.clone() };
        let mut changes = Vec::new();

        // A pattern that names no rule is for Conway's, by custom.
        let life = pattern.rule.map_or(Life::CONWAY, |rule| rule.life);
        if life != base.rules.life() {
            configuration.rules.set_life(life);
            changes.push(format!("the Life rule is now {}", rule_string::write(life)));
        }
        let ((width, height), wanted) =
            (pattern.size(), pattern.rule.and_then(|rule| rule.field).unwrap_or(base.field));
        let roomy = |side: u32, needed: u32| match side >= needed {
            true => side,
            false => FIELD_PROFILES
                .into_iter()
                .find(|&profile| profile >= needed + needed / 4)
                .unwrap_or(*Field::SIDES.end()),
        };
        let field = Field { width: roomy(wanted.width, width), height: roomy(wanted.height, height), ..wanted };
        if field != wanted {
            changes.push(format!("the field was enlarged to {} to hold it", size(field)));
        } else if field != base.field {
            let topology = topology_key(field.topology);
            changes.push(format!("the field is now {}, {topology}", size(field)));
        }
        configuration.field = field;

        let changes = if changes.is_empty() { String::new() } else { format!(": {}", listed(&changes, "and")) };
        Ok(Self {
            note: format!("Opened a {width} × {height} pattern{changes}."),
            is_bare_pattern: true,
            ..configuration.into()
        })
    }
}

/// The text without a byte-order mark or a Markdown fence, and the number of lines that went with them.
fn unfenced(text: &str) -> (&str, usize) {
    let text = text.trim_start_matches('\u{feff}');
    let fenced = ["```", "~~~"].into_iter().find_map(|fence| {
        let (_language, body) = text.trim_start().strip_prefix(fence)?.split_once('\n')?;
        let skipped_lines = text[..text.len() - body.len()].matches('\n').count();
        Some((body.trim_end().trim_end_matches(['`', '~']), skipped_lines))
    });
    fenced.unwrap_or((text, 0))
}
