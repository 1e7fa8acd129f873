//! Collisions, for programs and as a page runs them.

use pastlife_experiments::Result;
use pastlife_formats::{Document, clip};
use pastlife_session::Reading;
use pastlife_study::Job;
use pastlife_study::collide::{Collision, CollisionGallery, Collisions};
use pastlife_study::identify::Specimen;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::results::Results;
use super::simulation::Simulation;
use crate::convert::{Thrown, plain};

const PAGE_GALLERY_SIZE: usize = 32;

#[wasm_bindgen(unchecked_return_type = "Collision[]")]
pub fn collide(a: &Simulation, b: &Simulation) -> Thrown<JsValue> {
    let [a, b] = [a, b].map(|it| Specimen::lift(it.inner().world(), None, it.inner().timeline().configuration().seed));
    let collisions = Collisions::new(&a?, &b?)?;
    plain(&collisions.run(0..collisions.item_count())?)
}

/// The collisions of two clips under a configuration's rules.
#[derive(Deserialize, tsify::Tsify)]
pub(super) struct CollideForm {
    configuration: String,
    clips: [String; 2],
}

impl CollideForm {
    pub(super) fn read(&self) -> Result<Collisions> {
        let rules = Document::parse(&self.configuration, None)?.configuration().rules;
        let [a, b] = self.clips.each_ref().map(|text| Specimen::of_clip(&clip::read(text)?, rules));
        Collisions::new(&a?, &b?)
    }
}

impl Results<Vec<Collision>> for CollisionGallery {
    fn add(&mut self, part: Vec<Collision>) {
        part.into_iter().for_each(|collision| self.add(collision));
    }

    fn report(&self) -> Thrown<JsValue> {
        plain(&self.report(PAGE_GALLERY_SIZE)?)
    }
}
