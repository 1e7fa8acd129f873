//! The census: which objects come out of random soups under some rules of 015, and how often.
//!
//! 1. `screen` runs soups several to a field, and drops those that soon die out or overgrow.
//! 2. `culture` runs each of the rest until it settles, and catches the spaceships that fly off.
//! 3. Identify splits what is left into objects. `harvest` looks for guns, puffers and escapes in soups that do not settle.
//! 4. `tally` counts them, `lines` writes them out, and `gallery` picks those to show.
//! 5. `merge` joins the outputs of shards, by the `coverage` that each records.
//!
//! With a reverse trigger on 0, `restless` takes the place of the first two.
//!
//! ```
//! use pastlife_experiments::{ExperimentId, Rules};
//! use pastlife_study::Job;
//! use pastlife_study::census::{Census, CensusOptions};
//!
//! let census = Census::new(Rules::default_for(ExperimentId::Rewind), CensusOptions::for_side(6), 1000)?;
//! let tally = census.run(0..1000)?;
//! assert_eq!(tally.commonest_first()[0].identification.code.as_deref(), Some("xs4_33"));
//! # Ok::<(), pastlife_experiments::Error>(())
//! ```

mod coverage;
mod culture;
mod descriptions;
mod dish;
mod gallery;
mod harvest;
pub mod lines;
mod merge;
mod options;
mod restless;
mod screen;
mod soup;
mod symmetry;
mod tally;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Mutex;

use pastlife_core::rewind;
use pastlife_experiments::{Result, Rules, refuse};

pub use self::coverage::Coverage;
use self::culture::Culture;
use self::descriptions::Descriptions;
pub use self::gallery::{CensusGallery, CensusReport};
use self::harvest::Harvest;
pub use self::merge::Merge;
pub use self::options::CensusOptions;
use self::screen::screen;
use self::soup::Soup;
pub use self::symmetry::Symmetry;
pub use self::tally::{Entry, Sample, Tally};
use crate::Job;
use crate::identify::known::KnownGroups;

pub struct Census {
    rules: rewind::Rules,
    options: CensusOptions,
    soups: u64,
    known: KnownGroups,
    descriptions: Descriptions,
    /// Cultures that no batch is using. Their dishes take longer to make than many soups take to run.
    idle_cultures: Mutex<Vec<Culture>>,
}

impl Census {
    pub fn new(rules: Rules, options: CensusOptions, soups: u64) -> Result<Self> {
        let Rules::Rewind(rules) = rules else { refuse!(Unavailable, "The census is for experiment 015 only.") };
        if rules.life.birth.contains(0) {
            refuse!(
                Unavailable,
                "With birth on 0 there is no empty ground for a soup. Take 0 out of the birth counts."
            );
        }
        options.check()?;
        Ok(Self {
            rules,
            options,
            soups,
            known: KnownGroups::default(),
            descriptions: Descriptions::default(),
            idle_cultures: Mutex::default(),
        })
    }

    /// The tally of no soups, to which parts can be added.
    pub fn empty_tally(&self) -> Tally {
        let rules = rules_in_words(Rules::Rewind(self.rules));
        Tally { sample: Sample { rules, options: self.options, soups: 0, given_up: 0 }, entries: BTreeMap::new() }
    }

    /// Counts what one soup gave. Soups come in order.
    fn count(&self, tally: &mut Tally, number: u64, soup: &Soup, harvest: Harvest) -> Result<()> {
        tally.sample.given_up += u64::from(harvest.is_given_up);
        for find in harvest.finds {
            if !tally.entries.contains_key(find.code()) {
                let (identification, clip) = self.descriptions.of(&find)?;
                let entry =
                    Entry { identification, count: 0, escaped: 0, first_soup: number, soup: Some(soup.rle()), clip };
                tally.entries.insert(find.code().into(), entry);
            }
            let entry = tally.entries.get_mut(find.code()).expect("it has just been added");
            *if harvest.is_given_up { &mut entry.escaped } else { &mut entry.count } += 1;
        }
        Ok(())
    }
}

/// `life B3/S23, reverse 5 6 7 8, release 0, duration 12`
fn rules_in_words(mut rules: Rules) -> String {
    let settings = rules.settings();
    settings
        .iter()
        .map(|setting| format!("{} {}", setting.id.key_in_rules(), setting.slot.text()))
        .collect::<Vec<_>>()
        .join(", ")
}

impl Job for Census {
    type Part = Tally;

    fn item_count(&self) -> u64 {
        self.soups
    }

    fn batch_size(&self) -> u64 {
        let soups_of_one_cell = if !self.rules.keeps_empty_ground_empty() {
            2_000
        } else if self.rules.reverse.bits() == 0 {
            // Nothing is given up early, so soups take far longer.
            10_000
        } else {
            100_000
        };
        soups_of_one_cell / u64::from(self.options.side.max(6).pow(2))
    }

    fn run(&self, numbers: Range<u64>) -> Result<Tally> {
        let (mut tally, soup) = (self.empty_tally(), |number| Soup::new(&self.options, number));
        tally.sample.soups = numbers.end - numbers.start;
        if !self.rules.keeps_empty_ground_empty() {
            for number in numbers {
                let soup = soup(number);
                self.count(&mut tally, number, &soup, restless::grow(self.rules, &soup, &self.known)?)?;
            }
            return Ok(tally);
        }

        let idle_cultures = || self.idle_cultures.lock().expect("no thread has panicked");
        let mut culture = idle_cultures().pop().unwrap_or_else(|| Culture::new(self.rules, self.options.limit));
        let screened = screen(self.rules, &self.options, numbers)?;
        tally.sample.given_up = screened.given_up;
        for number in screened.survivors {
            let soup = soup(number);
            self.count(&mut tally, number, &soup, culture.grow(&soup, &self.known)?)?;
        }
        idle_cultures().push(culture);
        Ok(tally)
    }
}
