//! The census, as a page runs it and as the site's field guide shows it.

use pastlife_experiments::Result;
use pastlife_formats::Document;
use pastlife_study::census::{Census, CensusGallery, CensusOptions, Tally};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::results::Results;
use crate::convert::{Thrown, plain};

/// A page's census goes on until it is stopped, or has tried so many soups.
const PAGE_SOUPS: u64 = 100_000_000;
const PAGE_GALLERY_SIZE: usize = 32;

/// Up to `size` objects from the output of `pastlife census`.
#[wasm_bindgen(js_name = censusReport, unchecked_return_type = "CensusReport")]
pub fn census_report(output: &str, size: usize) -> Thrown<JsValue> {
    let tally = Tally::read(output)?.ok_or_else(|| JsError::new("This census lists no object."))?;
    plain(&CensusGallery::new(size)?.report(&tally)?)
}

/// A census under a configuration's rules.
#[derive(Deserialize, tsify::Tsify)]
pub(super) struct CensusForm {
    configuration: String,
    side: u32,
    /// As the person typed it.
    seed: String,
}

impl CensusForm {
    pub(super) fn read(&self) -> Result<Census> {
        let seed = pastlife_experiments::typed::whole(&self.seed, 0..=u32::MAX.into());
        let seed = seed.map_err(|error| error.at("The soup seed"))? as u32;
        let rules = Document::parse(&self.configuration, None)?.configuration().rules;
        Census::new(rules, CensusOptions { seed, ..CensusOptions::for_side(self.side) }, PAGE_SOUPS)
    }
}

pub(super) struct CensusResults {
    tally: Tally,
    /// It is made for the first report, so that the workers that only run batches never make one.
    gallery: std::cell::RefCell<Option<CensusGallery>>,
}

impl CensusResults {
    pub(super) fn new(census: &Census) -> Self {
        Self { tally: census.empty_tally(), gallery: None.into() }
    }
}

impl Results<Tally> for CensusResults {
    fn add(&mut self, part: Tally) {
        self.tally.add(part).expect("the parts of one census fit together");
    }

    fn report(&self) -> Thrown<JsValue> {
        let mut gallery = self.gallery.take().map_or_else(|| CensusGallery::new(PAGE_GALLERY_SIZE), Ok)?;
        let report = gallery.report(&self.tally)?;
        self.gallery.replace(Some(gallery));
        plain(&report)
    }
}
