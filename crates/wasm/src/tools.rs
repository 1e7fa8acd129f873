//! Converts and forwards what a page does not need for its first load.

use pastlife_lab::export::{self, PictureOptions};
use pastlife_lab::formats::Document;
use pastlife_lab::numbers::whole;
use pastlife_lab::{self as lab, Simulation, experiments, search};
use wasm_bindgen::prelude::*;

use crate::convert::{Thrown, plain};

fn options(scale: f64, view: f64) -> Thrown<PictureOptions> {
    let number = |value, name| whole(value, name, 0, u32::MAX.into());
    Ok(PictureOptions { scale: number(scale, "scale")? as u32, view: number(view, "view")? as usize })
}

/// A PNG of whatever `Simulation.import` opens.
#[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
pub fn png(text: &str, scale: f64, view: f64) -> Thrown<Vec<u8>> {
    Ok(export::png(&Simulation::import(text)?, options(scale, view)?)?)
}

/// An animated GIF of a board and its next Steps.
#[wasm_bindgen]
pub struct Film {
    simulation: Simulation,
    film: export::Film,
    remaining: u64,
}

#[wasm_bindgen]
impl Film {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, steps: f64, scale: f64, view: f64) -> Thrown<Film> {
        let remaining = whole(steps, "steps", 1, export::MAX_FRAMES)?;
        let simulation = Simulation::open_lightly(Document::parse(text, None)?)?;
        let mut film = export::Film::new(&simulation, options(scale, view)?, remaining + 1)?;
        film.add(&simulation)?;
        Ok(Self { simulation, film, remaining })
    }

    /// Adds a Step, if any remain. Returns how many remain after that.
    pub fn advance(&mut self) -> Thrown<f64> {
        if self.remaining > 0 {
            self.simulation.step(1)?;
            self.film.add(&self.simulation)?;
            self.remaining -= 1;
        }
        Ok(self.remaining as f64)
    }

    /// This frees the film.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn finish(self) -> Thrown<Vec<u8>> {
        Ok(self.film.finish()?)
    }
}

#[wasm_bindgen]
pub struct Search {
    search: search::Search,
    gallery: search::Gallery,
}

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(configuration: &str, seed: &str, near: bool, locked: Vec<String>) -> Thrown<Search> {
        let base = Document::parse(configuration, None)?.configuration();
        let seed = lab::numbers::typed_whole(seed, "The search seed", 0, u32::MAX.into())? as u32;
        let search = search::Search::new(base, seed, near, &locked)?;
        Ok(Self { search, gallery: search::Gallery::default() })
    }

    /// Tries the candidates from `first` up to `end`.
    #[wasm_bindgen(unchecked_return_type = "Find[]")]
    pub fn attempt(&self, first: u32, end: u32) -> Thrown<JsValue> {
        plain(&(first..end).filter_map(|candidate| self.search.attempt(candidate)).collect::<Vec<_>>())
    }

    /// Adds finds from any worker. Returns the best `count` so far.
    #[wasm_bindgen(unchecked_return_type = "Find[]")]
    pub fn rank(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Find[]")] finds: JsValue,
        count: usize,
    ) -> Thrown<JsValue> {
        let finds: Vec<search::Find> = serde_wasm_bindgen::from_value(finds)?;
        finds.into_iter().for_each(|find| self.gallery.add(find));
        plain(&self.gallery.best(count))
    }
}

#[wasm_bindgen(unchecked_return_type = "Entry[]")]
pub fn catalog() -> Thrown<JsValue> {
    plain(&export::catalog())
}

#[wasm_bindgen]
pub fn schema() -> String {
    export::schema()
}

#[wasm_bindgen(unchecked_return_type = "Portrait")]
pub fn portrait(experiment: &str, composition: usize) -> Thrown<JsValue> {
    plain(&export::portrait(experiments::named(experiment)?, composition)?)
}
