//! Whatever a person pastes or opens: a configuration, a snapshot, a link or a pattern.

use std::sync::Arc;

use pastlife_core::{Field, Life, Position};

use super::json::Json;
use super::node::Node;
use super::pattern::Pattern;
use super::snapshot::State;
use super::{link, replay, rule_string};
use crate::configuration::{FORMAT, PROFILES};
use crate::error::refuse;
use crate::run::{Edit, Log, Opening};
use crate::words::{listed, size};
use crate::{Configuration, Error, Result, Start};

/// The longest text that is read. The largest snapshot, were nothing in it to compress, would be 430 MB.
pub const MAX_TEXT_BYTES: u64 = 480 << 20;

pub fn check_size(bytes: u64) -> Result<()> {
    if bytes > MAX_TEXT_BYTES {
        refuse!("This is larger than any snapshot. The limit is {} MB.", MAX_TEXT_BYTES >> 20);
    }
    Ok(())
}

#[derive(Debug)]
pub struct Document {
    pub(crate) log: Log,
    /// The generation to open at.
    pub(crate) step: u64,
    /// The cell to inspect there.
    pub(crate) cell: Option<Position>,
    is_bare_pattern: bool,
    /// What was opened, and what a pattern changed.
    pub note: String,
}

impl From<Configuration> for Document {
    fn from(configuration: Configuration) -> Self {
        Self {
            log: Log::new(Opening { configuration, state: None }),
            step: 0,
            cell: None,
            is_bare_pattern: false,
            note: "Opened the configuration.".into(),
        }
    }
}

impl Document {
    /// Like [`Self::read`], with a pattern going into the default of `experiment`, or of the first.
    pub fn parse(text: &str, experiment: Option<&str>) -> Result<Self> {
        Self::read(text, &Configuration::default_of(experiment)?)
    }

    /// A pattern takes from `base` whatever it does not say itself.
    pub fn read(text: &str, base: &Configuration) -> Result<Self> {
        check_size(text.len() as u64)?;
        let (text, skipped_lines) = unfenced(text);
        if text.trim_start().starts_with(['{', '[']) {
            Self::from_json(text, skipped_lines)
        } else if let Some(payload) = link::payload(text) {
            Self::from_json(&link::read(payload)?, 0)
        } else if text.trim().is_empty() {
            refuse!("There is nothing to open: the text is empty.");
        } else if text.contains('\0') {
            refuse!("This is not UTF-8 text. If it is a text file, save it again as UTF-8.");
        } else {
            // A configuration with a remark before it should hear about that, not about patterns.
            Self::from_pattern(text, base).or_else(|error| match text.contains("\"experiment\"") {
                true => Self::from_json(text, skipped_lines),
                false => Err(error),
            })
        }
    }

    /// Its start, with the rules that are in force at the Step that it opens at.
    pub fn configuration(&self) -> Configuration {
        let opening = &self.log.opening.configuration;
        let edited = self.log.edits.iter().rev().find_map(|stamped| match stamped.edit {
            Edit::Rules(rules) if stamped.generation <= self.step => Some(rules),
            _ => None,
        });
        Configuration { rules: edited.unwrap_or(opening.rules), ..opening.clone() }
    }

    /// Whether a later snapshot would hold all that it does. That would have neither its edits nor a pattern's file.
    pub fn can_continue_in_place(&self) -> bool {
        self.log.edits.is_empty() && !self.is_bare_pattern
    }

    /// Refuses a change of rules that could not be made at the Step that it opens at.
    pub fn check_rules(&self, change: &str) -> Result<()> {
        self.configuration().rules.patched(&Node::new(&Json::parse(change, 0)?, "rules")).map(drop)
    }

    /// The Steps from its opening state to the one that it opens at.
    pub fn steps_to_replay(&self) -> u64 {
        self.step - self.log.first()
    }

    /// The same run, to be opened before any Step is replayed.
    pub fn at_its_opening(self) -> Self {
        Self { step: self.log.first(), ..self }
    }

    fn from_json(text: &str, skipped_lines: usize) -> Result<Self> {
        let json = Json::parse(text, skipped_lines)?;
        let root = Node::new(&json, "");
        let format = root.get("format").ok().flatten();
        let named = format.as_ref().and_then(|format| format.text("").ok());
        let version = named.and_then(|name| name.strip_prefix("pastlife/")?.parse::<u32>().ok());
        if let Some(version @ 2..) = version {
            refuse!(
                "format is \"pastlife/{version}\": this file is from a later Pastlife. This one reads \"{FORMAT}\"."
            );
        }
        Self::from_tree(&root).map_err(|error| match named {
            Some(FORMAT) => error,
            _ => Error(format!(
                "{error} Without \"format\": \"{FORMAT}\", this may come from another program: see the format page, /agents/."
            )),
        })
    }

    fn from_tree(root: &Node) -> Result<Self> {
        root.get("format")?.map(|format| format.choice(&[FORMAT])).transpose()?;
        root.allow(&[
            "format",
            "experiment",
            "field",
            "seed",
            "start",
            "rules",
            "state",
            "replay",
            "found",
            "$schema",
        ])?;
        let configuration = Configuration::read(root)?;
        let state = root.get("state")?.map(|state| State::read(&state, &configuration)).transpose()?;
        let kind = if state.is_some() { "snapshot" } else { "configuration" };
        let mut log = Log::new(Opening { configuration, state });
        let ((step, cell), kind) = match root.get("replay")? {
            Some(node) => (replay::read(&node, &mut log)?, "run"),
            None => ((log.first(), None), kind),
        };
        Ok(Self { log, step, cell, is_bare_pattern: false, note: format!("Opened the {kind}.") })
    }

    fn from_pattern(text: &str, base: &Configuration) -> Result<Self> {
        let pattern = Pattern::read_saved(text, base.experiment().has_entities)?;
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
            false => {
                PROFILES.into_iter().find(|&profile| profile >= needed + needed / 4).unwrap_or(*Field::SIDES.end())
            }
        };
        let field = Field { width: roomy(wanted.width, width), height: roomy(wanted.height, height), ..wanted };
        if field != wanted {
            changes.push(format!("the field was enlarged to {} to hold it", size(field)));
        } else if field != base.field {
            let topology = crate::configuration::TOPOLOGIES[field.topology as usize];
            changes.push(format!("the field is now {}, {topology}", size(field)));
        }
        configuration.field = field;

        let changes = if changes.is_empty() { String::new() } else { format!(": {}", listed(&changes, "and")) };
        Ok(Self {
            is_bare_pattern: true,
            note: format!("Opened a {width} × {height} pattern{changes}."),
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

pub(crate) fn write_opening(opening: &Opening) -> Json<'_> {
    let mut json = opening.configuration.write();
    if let Some(state) = &opening.state {
        json.insert("state", state.write(&opening.configuration));
    }
    json
}

/// A run as a document, in two pieces to be joined. The first is the same for as long as the run lasts.
pub(crate) fn run_head(log: &Log) -> String {
    let mut head = write_opening(&log.opening).compact();
    head.pop();
    head
}

pub(crate) fn run_tail(log: &Log, step: u64, cell: Option<Position>) -> String {
    format!(",\"replay\":{}}}", replay::write(log, step, cell).compact())
}
