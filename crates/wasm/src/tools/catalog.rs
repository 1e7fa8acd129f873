//! What the site is built from.

use pastlife_experiments::{ExperimentId, typed};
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

/// A composition at the Step that its thumbnail shows, as JSON, and the fragment of a link to its start.
#[wasm_bindgen(unchecked_return_type = "[thumbnail: string, link: string]")]
pub fn composition(experiment: &str, id: &str) -> Thrown<Vec<String>> {
    let experiment = ExperimentId::named(experiment)?;
    let compositions: Vec<_> = experiment.description().compositions.iter().collect();
    let composition = typed::choice(id, &compositions, |known| known.id)?;
    let document = Document::of_composition(experiment, composition)?;
    let link = document.link().unwrap_or_default();
    Ok(vec![Document { step: composition.thumbnail_step, ..document }.to_text(Layout::OneLine)?, link])
}

#[wasm_bindgen]
pub fn schema() -> String {
    pastlife_formats::schema()
}
