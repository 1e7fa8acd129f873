//! Choosing which of a census's objects to show, and drawing them.

use std::collections::{BTreeMap, BTreeSet};

use pastlife_experiments::Result;
use pastlife_formats::clip;
use serde::Serialize;

use super::tally::{Entry, Tally};
use crate::identify::{ObjectKind, name_of};
use crate::library::ObjectCard;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CensusReport {
    pub rules: String,
    pub soups: u64,
    pub given_up: u64,
    /// All the kinds of object that were found, shown or not.
    pub kinds: usize,
    /// Whether there were still more, which have been forgotten.
    pub has_more_kinds: bool,
    /// Guns, puffers and spaceships come first, then what needs its memory, and among those the commonest.
    pub shown: Vec<Exhibit>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Exhibit {
    pub card: ObjectCard,
    pub count: u64,
    /// How many more got clear of soups that were given up.
    pub escaped: u64,
    /// The first soup that gave it, as RLE.
    pub soup: Option<String>,
    /// Whether the library has nothing like it.
    pub is_new: bool,
}

/// Reports on a tally again and again as it grows, drawing each object only once.
pub struct CensusGallery {
    size: usize,
    /// Those of the last report, by their clips.
    cards: BTreeMap<String, ObjectCard>,
}

impl CensusGallery {
    /// A gallery of up to `size` objects.
    pub fn new(size: usize) -> Self {
        Self { size, cards: BTreeMap::new() }
    }

    pub fn report(&mut self, tally: &Tally) -> Result<CensusReport> {
        let (mut earlier_cards, mut shown) = (std::mem::take(&mut self.cards), Vec::new());
        for entry in choose(tally, self.size) {
            let name = name_of(entry.code());
            let card = match earlier_cards.remove(&entry.clip) {
                Some(card) => card,
                None => ObjectCard::of(name, &clip::read(&entry.clip)?, None)?,
            };
            self.cards.insert(entry.clip.clone(), card.clone());
            shown.push(Exhibit {
                card,
                count: entry.count,
                escaped: entry.escaped,
                soup: entry.soup.clone(),
                is_new: name.is_none(),
            });
        }
        let sample = tally.sample.clone();
        Ok(CensusReport {
            rules: sample.rules,
            soups: sample.soups,
            given_up: sample.given_up,
            kinds: tally.entries.len(),
            has_more_kinds: false,
            shown,
        })
    }
}

/// Of the kinds whose living cells are the same, only the commonest is chosen. Half of the places go to the commonest
/// objects, and the rest to the most remarkable.
fn choose(tally: &Tally, size: usize) -> Vec<&Entry> {
    let mut apgcodes = BTreeSet::new();
    let mut entries = tally.commonest_first();
    entries.retain(|entry| apgcodes.insert((entry.identification.apgcode(), entry.identification.needs_memory)));

    let rank =
        |entry: &&Entry| (entry.identification.kind.min(ObjectKind::Oscillator), !entry.identification.needs_memory);
    let commonest = entries.len().min(size / 2);
    entries[commonest..].sort_by_key(rank);
    entries.truncate(size);
    entries.sort_by_key(rank);
    entries
}
