//! What the site is built from.

use pastlife_experiments::{Configuration, ExperimentId, typed};
use pastlife_formats::{Document, Layout};
use wasm_bindgen::prelude::*;

use crate::convert::{Thrown, plain};

#[wasm_bindgen(unchecked_return_type = "Description[]")]
pub fn catalog() -> Thrown<JsValue> {
    plain(&ExperimentId::ALL.map(ExperimentId::description).as_slice())
}

/// What an experiment's page shows first, as JSON, taken on to `step`.
#[wasm_bindgen]
pub fn welcome(experiment: &str, step: u32) -> Thrown<String> {
    let document = Document::welcome(ExperimentId::named(experiment)?)?;
    Ok(Document { step: step.into(), ..document }.to_text(Layout::OneLine)?)
}

/// A composition as JSON: at Step 0, or at the Step that its thumbnail shows.
#[wasm_bindgen]
pub fn composition(experiment: &str, id: &str, is_for_thumbnail: bool) -> Thrown<String> {
    let experiment = ExperimentId::named(experiment)?;
    let compositions: Vec<_> = experiment.description().compositions.iter().collect();
    let composition = typed::choice(id, &compositions, |known| known.id)?;
    let step = if is_for_thumbnail { composition.thumbnail_step } else { 0 };
    Ok(Document { step, ..Configuration::of_composition(experiment, composition)?.into() }.to_text(Layout::Readable)?)
}

#[wasm_bindgen]
pub fn schema() -> String {
    pastlife_formats::schema()
}
