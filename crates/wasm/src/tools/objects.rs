//! Identify and the library, as a page and the site's build use them.

use std::sync::LazyLock;

use pastlife_experiments::Region;
use pastlife_formats::{Document, clip};
use pastlife_session::Reading;
use pastlife_study::identify::{self, Identification, Identified, Identifier, MAX_STEPS, Specimen, name_of};
use pastlife_study::library::{Library, ObjectCard};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::simulation::Simulation;
use crate::arguments::{self, given};
use crate::convert::{Thrown, plain};

#[wasm_bindgen]
impl Simulation {
    /// Runs a copy of a region, or of everything, alone on open ground until it is clear what it is, and says so.
    #[wasm_bindgen(unchecked_return_type = "Identification")]
    pub fn identify(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Region")] region: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "{ maxSteps?: number }")] options: JsValue,
    ) -> Thrown<JsValue> {
        let max_steps = arguments::option(&options, "maxSteps");
        let max_steps = max_steps.map(|most| arguments::count(&most, "maxSteps", 1..=MAX_STEPS.into())).transpose()?;
        plain(&identified(self, region_of(self, region)?, max_steps.map(|most| most as u32))?.identification)
    }
}

/// A program that identifies one thing after another meets the same objects again and again.
static IDENTIFIER: LazyLock<Identifier> = LazyLock::new(Identifier::default);

fn region_of(simulation: &Simulation, region: JsValue) -> Thrown<Region> {
    let field = simulation.inner().field();
    given(region).map_or(Ok(Region::whole(field)), |region| arguments::region(&region, field))
}

fn identified(simulation: &Simulation, region: Region, max_steps: Option<u32>) -> Thrown<Identified> {
    let (world, seed) = (simulation.inner().world(), simulation.inner().timeline().configuration().seed);
    Ok(IDENTIFIER.identify(&Specimen::lift(world, Some(region), seed)?, max_steps)?)
}

/// All that a page shows of a selection.
#[derive(Serialize, tsify::Tsify)]
struct Examination {
    identification: Identification,
    /// The library's name for it, if it has one.
    name: Option<String>,
    /// Its kind, period and speed in a few words.
    caption: String,
    /// The one thing that it settles into, or else the selection as it is. An empty or huge selection has none.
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
    let region = region_of(simulation, region)?;
    let found = identified(simulation, region, None)?;
    let as_it_is = || simulation.inner().world().copy(region).ok().filter(|clip| clip.occupied_region().is_some());
    let (clip, portrait) = (found.clip()?.or_else(as_it_is), found.portrait()?);
    plain(&Examination {
        name: found.identification.code.as_deref().and_then(name_of).map(String::from),
        caption: found.identification.caption(),
        identification: found.identification,
        side: clip.as_ref().map_or(0, |clip| clip.size().0.max(clip.size().1)),
        clip: clip.as_ref().map(clip::write),
        phases: portrait.map_or(Vec::new(), |portrait| portrait.stills().collect()),
    })
}

/// The Steps of a GIF of a region, or of everything, that loops without a seam. It throws if there is no such number.
#[wasm_bindgen(js_name = stepsOfALoop)]
pub fn steps_of_a_loop(
    simulation: &Simulation,
    follows: bool,
    #[wasm_bindgen(unchecked_optional_param_type = "Region")] region: JsValue,
) -> Thrown<u32> {
    let region = region_of(simulation, region)?;
    let found = identified(simulation, region, None)?.identification;
    Ok(identify::steps_of_a_loop(simulation.inner().world(), region, follows, &found)?)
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
