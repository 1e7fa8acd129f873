//! The counts of a census.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use pastlife_experiments::{Result, refuse};
use serde::{Deserialize, Serialize};

use super::options::CensusOptions;
use crate::identify::{Identification, ObjectKind};

/// One kind of object, as it was in the first soup that gave it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    #[serde(flatten)]
    pub identification: Identification,
    /// How many were left by soups that were not given up.
    pub count: u64,
    /// How many more got clear of soups that were.
    #[serde(default)]
    pub escaped: u64,
    pub first_soup: u64,
    /// That soup, as RLE. Outputs from before version 0.3 lack it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub soup: Option<String>,
    pub clip: String,
}

impl Entry {
    pub fn code(&self) -> &str {
        self.identification.code.as_deref().unwrap_or_default()
    }

    /// Adds the count of the same kind in other soups. The order in which counts are added makes no difference.
    pub fn plus(self, other: Self) -> Result<Self> {
        if self.first_soup == other.first_soup {
            refuse!(Conflict, "It counts soup {} a second time.", self.first_soup);
        }
        let (count, escaped) = (self.count.saturating_add(other.count), self.escaped.saturating_add(other.escaped));
        Ok(Self { count, escaped, ..std::cmp::min_by_key(self, other, |entry| entry.first_soup) })
    }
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

impl Sample {
    /// Adds other soups of the same census.
    pub fn add(&mut self, other: &Self) -> Result<()> {
        if (&other.rules, other.options) != (&self.rules, self.options) {
            refuse!(
                Conflict,
                "It is from a census with other rules, or another seed, side, symmetry, density or limit."
            );
        }
        self.soups = self.soups.saturating_add(other.soups);
        self.given_up = self.given_up.saturating_add(other.given_up);
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub sample: Sample,
    /// Each under its code.
    pub entries: BTreeMap<String, Entry>,
}

impl Tally {
    /// Adds the counts of other soups of the same census.
    pub fn add(&mut self, part: Self) -> Result<()> {
        self.sample.add(&part.sample)?;
        for (code, entry) in part.entries {
            let sum = match self.entries.remove(&code) {
                Some(known) => known.plus(entry)?,
                None => entry,
            };
            self.entries.insert(code, sum);
        }
        Ok(())
    }

    /// Kinds that are equally common are in the order of their codes.
    pub fn commonest_first(&self) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> = self.entries.values().collect();
        entries.sort_by_key(|entry| Reverse(entry.count));
        entries
    }

    /// Keeps only so many kinds: the guns, puffers and spaceships, and then the commonest. A kind that comes back is counted afresh.
    pub fn forget_all_but(&mut self, kinds: usize) {
        let mut entries: Vec<(String, Entry)> = std::mem::take(&mut self.entries).into_iter().collect();
        entries.sort_by_key(|(_, entry)| (entry.identification.kind > ObjectKind::Spaceship, Reverse(entry.count)));
        self.entries = entries.into_iter().take(kinds).collect();
    }
}
