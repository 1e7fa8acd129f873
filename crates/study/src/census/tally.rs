//! The counts of a census, and their form as JSON Lines.

use std::collections::BTreeMap;

use pastlife_experiments::{Error, ErrorKind, Result, refuse};
use serde::{Deserialize, Serialize};

use super::options::CensusOptions;
use crate::identify::Identification;

/// One kind of object, as it was in the first soup that gave it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    #[serde(flatten)]
    pub identification: Identification,
    pub count: u64,
    pub first_soup: u64,
    pub clip: String,
}

/// What a census tried.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Sample {
    /// The rules, in words.
    pub rules: String,
    #[serde(flatten)]
    pub options: CensusOptions,
    pub soups: u64,
    pub given_up: u64,
}

/// Every line has the sample, so that it can be read, sorted and filtered by itself.
#[derive(Serialize, Deserialize)]
struct Line {
    #[serde(flatten)]
    entry: Entry,
    census: Sample,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub sample: Sample,
    /// Each under its code.
    pub(super) entries: BTreeMap<String, Entry>,
}

impl Tally {
    /// Adds the counts of other soups of the same census. The order in which parts are added makes no difference.
    pub fn add(&mut self, part: Self) -> Result<()> {
        if (&part.sample.rules, part.sample.options) != (&self.sample.rules, self.sample.options) {
            refuse!(Conflict, "It is from a census with other rules, or another seed, side, density or limit.");
        }
        for (code, mut entry) in part.entries {
            if let Some(known) = self.entries.remove(&code) {
                if entry.first_soup == known.first_soup {
                    refuse!(Conflict, "It counts soup {} a second time.", entry.first_soup);
                }
                let count = entry.count.saturating_add(known.count);
                entry = Entry { count, ..std::cmp::min_by_key(entry, known, |entry| entry.first_soup) };
            }
            self.entries.insert(code, entry);
        }
        self.sample.soups = self.sample.soups.saturating_add(part.sample.soups);
        self.sample.given_up = self.sample.given_up.saturating_add(part.sample.given_up);
        Ok(())
    }

    pub fn commonest_first(&self) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> = self.entries.values().collect();
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.count));
        entries
    }

    /// One line of JSON for each kind of object, commonest first.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let line = |entry: &Entry| Line { entry: entry.clone(), census: self.sample.clone() };
        let json = move |entry| serde_json::to_string(&line(entry)).expect("a line has only text and numbers");
        self.commonest_first().into_iter().map(json)
    }

    /// Reads what [`Self::lines`] wrote. Text with no lines gives `None`.
    pub fn read(text: &str) -> Result<Option<Self>> {
        let unreadable = |error| Error::new(ErrorKind::Unreadable, format!("This is not a census's output: {error}."));
        let lines: Vec<Line> = serde_json::Deserializer::from_str(text)
            .into_iter()
            .collect::<serde_json::Result<_>>()
            .map_err(unreadable)?;
        let Some(sample) = lines.first().map(|line| line.census.clone()) else { return Ok(None) };
        let mut entries = BTreeMap::new();
        for Line { entry, census } in lines {
            let code = entry.identification.code.clone().unwrap_or_default();
            if census != sample || entries.insert(code, entry).is_some() {
                refuse!(Unreadable, "This is the output of several runs. Give each as a file of its own.");
            }
        }
        Ok(Some(Self { sample, entries }))
    }
}
