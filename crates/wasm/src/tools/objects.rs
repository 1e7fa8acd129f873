//! Identify and the library, as a page and the site's build use them.

use pastlife_formats::{Document, clip};
use pastlife_session::Reading;
use pastlife_study::identify::{self, Identification, Identified, Specimen};
use pastlife_study::library::{Library, ObjectCard};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::simulation::Simulation;
use crate::arguments::{self, given};
use crate::convert::{Thrown, plain};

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
    let region = given(region).map(|region| arguments::region(&region, world.field())).transpose()?;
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
