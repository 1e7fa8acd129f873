//! The census, as a page runs it and as the site's field guide shows it.

use std::collections::BTreeMap;

use pastlife_experiments::{Result, refuse};
use pastlife_formats::Document;
use pastlife_study::census::{Census, CensusGallery, CensusOptions, CensusReport, Symmetry, Tally, lines};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::results::Results;
use crate::convert::{Thrown, plain};

/// A page's census goes on until it is stopped, or has tried so many soups.
const PAGE_SOUPS: u64 = 100_000_000;
const PAGE_GALLERY_SIZE: usize = 32;
/// With more kinds than this, a page forgets the rarer half, so that its memory stays level.
const PAGE_KINDS: usize = 4_000;

/// Up to `size` objects from the output of `pastlife census`.
#[wasm_bindgen(js_name = censusReport, unchecked_return_type = "CensusReport")]
pub fn census_report(output: &str, size: usize) -> Thrown<JsValue> {
    let mut entries = BTreeMap::new();
    let output = lines::read(output.as_bytes(), |entry| -> Result<()> {
        if entries.insert(entry.code().to_owned(), entry).is_some() {
            refuse!(Unreadable, "{}", lines::SEVERAL_RUNS);
        }
        Ok(())
    })?;
    let tally = Tally { sample: output.summary.sample, entries };
    plain(&CensusGallery::new(size).report(&tally)?)
}

/// A census under a configuration's rules.
#[derive(Deserialize, tsify::Tsify)]
pub(super) struct CensusForm {
    configuration: String,
    side: u32,
    /// By Catagolue's name.
    symmetry: String,
    /// As the person typed it.
    seed: String,
}

impl CensusForm {
    pub(super) fn read(&self) -> Result<Census> {
        let seed = pastlife_experiments::typed::whole(&self.seed, 0..=u32::MAX.into());
        let seed = seed.map_err(|error| error.at("The soup seed"))? as u32;
        let rules = Document::parse(&self.configuration, None)?.configuration().rules;
        Census::new(
            rules,
            CensusOptions { seed, ..CensusOptions::symmetric(self.side, Symmetry::named(&self.symmetry)?) },
            PAGE_SOUPS,
        )
    }
}

pub(super) struct CensusResults {
    tally: Tally,
    has_forgotten: bool,
    gallery: std::cell::RefCell<CensusGallery>,
}

impl CensusResults {
    pub(super) fn new(census: &Census) -> Self {
        Self {
            tally: census.empty_tally(),
            has_forgotten: false,
            gallery: CensusGallery::new(PAGE_GALLERY_SIZE).into(),
        }
    }
}

impl Results<Tally> for CensusResults {
    fn add(&mut self, part: Tally) {
        self.tally.add(part).expect("the parts of one census fit together");
        if self.tally.entries.len() > PAGE_KINDS {
            self.tally.forget_all_but(PAGE_KINDS / 2);
            self.has_forgotten = true;
        }
    }

    fn report(&self) -> Thrown<JsValue> {
        let report = self.gallery.borrow_mut().report(&self.tally)?;
        plain(&if self.has_forgotten {
            CensusReport { kinds: PAGE_KINDS, has_more_kinds: true, ..report }
        } else {
            report
        })
    }
}
