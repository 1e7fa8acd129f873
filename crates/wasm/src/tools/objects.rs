//! Identify, the library and the census, as a page and the site's build use them.

use pastlife_experiments::{Result, World};
use pastlife_formats::{Document, clip};
use pastlife_run::{Outcome, OutcomeKind};
use pastlife_session::Reading;
use pastlife_study::census::{Census, CensusGallery, CensusOptions, Tally};
use pastlife_study::identify::{self, Identification, Identified, Specimen};
use pastlife_study::library::{Library, ObjectCard};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::simulation::Simulation;
use super::study::Results;
use crate::arguments::given;
use crate::convert::{Thrown, plain};

/// A page's census goes on until it is stopped, or has tried so many soups.
const PAGE_SOUPS: u64 = 100_000_000;
const PAGE_GALLERY_SIZE: usize = 32;

#[wasm_bindgen]
impl Simulation {
    /// Runs a copy of a region, or of everything, alone on open ground until it repeats, and says what it is.
    #[wasm_bindgen(unchecked_return_type = "Identification")]
    pub fn identify(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Region")] region: JsValue,
    ) -> Thrown<JsValue> {
        plain(&identified(self, region)?.identification)
    }
}

fn identified(simulation: &Simulation, region: JsValue) -> Thrown<Identified> {
    let (world, seed) = (simulation.inner().world(), simulation.inner().timeline().configuration().seed);
    let region = given(region).map(|region| super::pictures::region(&region, world)).transpose()?;
    Ok(identify::identify(&Specimen::lift(world, region, seed)?)?)
}

/// All that a page shows of a selection.
#[derive(Serialize, tsify::Tsify)]
struct Examination {
    identification: Identification,
    /// Its kind, period and speed in a few words.
    caption: String,
    /// What it settles into, if it does.
    clip: Option<String>,
    /// The longer side of that clip.
    side: u32,
    /// A picture of each phase, as SVG.
    phases: Vec<String>,
}

#[wasm_bindgen(unchecked_return_type = "Examination")]
pub fn examine(
    simulation: &Simulation,
    #[wasm_bindgen(unchecked_optional_param_type = "Region")] region: JsValue,
) -> Thrown<JsValue> {
    let found = identified(simulation, region)?;
    let (clip, portrait) = (found.clip()?, found.portrait()?);
    plain(&Examination {
        caption: found.identification.caption(),
        identification: found.identification,
        side: clip.as_ref().map_or(0, |clip| clip.size().0.max(clip.size().1)),
        clip: clip.as_ref().map(clip::write),
        phases: portrait.map_or(Vec::new(), |portrait| portrait.stills().collect()),
    })
}

/// A better sentence for a board that repeats every `period` Steps from Step `since`, if Identify has one.
#[wasm_bindgen(js_name = explainCycle)]
pub fn explain_cycle(simulation: &Simulation, period: f64, since: f64) -> Option<String> {
    identify::explain_cycle(simulation.inner().world(), period as u64, since as u64)
}

pub(super) fn explained(outcome: Outcome, world: &World) -> Outcome {
    let cycle = outcome.period.filter(|_| outcome.kind == OutcomeKind::Cycle);
    let sentence = cycle.and_then(|period| identify::explain_cycle(world, period, outcome.since));
    Outcome { sentence: sentence.unwrap_or(outcome.sentence), ..outcome }
}

#[wasm_bindgen(unchecked_return_type = "Library")]
pub fn library(configuration: &str) -> Thrown<JsValue> {
    plain(&Library::new(&Document::parse(configuration, None)?.configuration())?)
}

/// A person's own object, as it is under a configuration's rules.
#[wasm_bindgen(js_name = objectCard, unchecked_return_type = "ObjectCard")]
pub fn object_card(clip: &str, configuration: &str) -> Thrown<JsValue> {
    let (clip, rules) = (clip::read(clip)?, Document::parse(configuration, None)?.configuration().rules);
    clip.check_experiment(rules)?;
    plain(&ObjectCard::of(None, &clip, Some(rules))?)
}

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
