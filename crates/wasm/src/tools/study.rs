//! A long job, as a page runs it: one worker keeps its schedule and its results, and others run its batches.

use std::ops::Range;

use pastlife_experiments::typed as typed_text;
use pastlife_formats::Document;
use pastlife_study::collide::CollisionGallery;
use pastlife_study::search::{Find, Gallery, Search, SearchOptions};
use pastlife_study::{Job, Schedule, Shard};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::census::{CensusForm, CensusResults};
use super::collide::CollideForm;
use super::results::Results;
use super::sweep::{SweepForm, SweepResults};
use crate::convert::{Thrown, plain, typed};

const SEARCH_CANDIDATES: u32 = 10_000;
const GALLERY_SIZE: usize = 8;

/// What to study. Numbers that a person typed are left as text.
#[derive(Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
enum StudyRequest {
    Census(CensusForm),
    Collide(CollideForm),
    Search { configuration: String, seed: String, near: bool, locked: Vec<String> },
    Sweep(SweepForm),
}

#[derive(Default)]
struct SearchResults {
    rules: String,
    gallery: Gallery,
    found: usize,
}

#[derive(Serialize, tsify::Tsify)]
struct SearchReport<'a> {
    /// The rules that the finds differ from, in words.
    rules: &'a str,
    /// The candidates that were confirmed at full size.
    found: usize,
    best: Vec<&'a Find>,
}

impl Results<Vec<Find>> for SearchResults {
    fn add(&mut self, finds: Vec<Find>) {
        self.found += finds.len();
        finds.into_iter().for_each(|find| self.gallery.add(find));
    }

    fn report(&self) -> Thrown<JsValue> {
        plain(&SearchReport { rules: &self.rules, found: self.found, best: self.gallery.best(GALLERY_SIZE) })
    }
}

/// A job of any kind, with its parts as JavaScript values.
trait AnyStudy {
    fn next_batch(&mut self) -> Option<Range<u64>>;

    fn run(&self, batch: Range<u64>) -> Thrown<JsValue>;

    fn finish(&mut self, batch: Range<u64>, part: JsValue) -> Thrown<()>;

    fn progress(&self) -> [u64; 2];

    fn report(&self) -> Thrown<JsValue>;
}

struct Running<J: Job, R> {
    schedule: Schedule<J::Part>,
    job: J,
    results: R,
}

impl<J: Job<Part: Serialize + DeserializeOwned>, R: Results<J::Part>> AnyStudy for Running<J, R> {
    fn next_batch(&mut self) -> Option<Range<u64>> {
        self.schedule.next_batch()
    }

    fn run(&self, batch: Range<u64>) -> Thrown<JsValue> {
        plain(&self.job.run(batch)?)
    }

    fn finish(&mut self, batch: Range<u64>, part: JsValue) -> Thrown<()> {
        let ready = self.schedule.finish(batch, typed(part, "a part of this job")?);
        ready.into_iter().for_each(|part| self.results.add(part));
        Ok(())
    }

    fn progress(&self) -> [u64; 2] {
        [self.schedule.done(), self.schedule.total()]
    }

    fn report(&self) -> Thrown<JsValue> {
        self.results.report()
    }
}

#[wasm_bindgen]
pub struct Study(Box<dyn AnyStudy>);

#[wasm_bindgen]
impl Study {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "StudyRequest")] request: JsValue) -> Thrown<Study> {
        match typed(request, "a study")? {
            StudyRequest::Census(form) => {
                let census = form.read()?;
                let results = CensusResults::new(&census);
                Ok(Self::of(census, results))
            }
            StudyRequest::Collide(form) => Ok(Self::of(form.read()?, CollisionGallery::default())),
            StudyRequest::Search { configuration, seed, near, locked } => {
                let seed =
                    typed_text::whole(&seed, 0..=u32::MAX.into()).map_err(|error| error.at("The search seed"))?;
                let options = SearchOptions { seed: seed as u32, candidates: SEARCH_CANDIDATES, is_near: near, locked };
                let search = Search::new(Document::parse(&configuration, None)?.configuration(), options)?;
                let results = SearchResults { rules: search.rules_in_words(), ..Default::default() };
                Ok(Self::of(search, results))
            }
            StudyRequest::Sweep(form) => Ok(Self::of(form.read()?, SweepResults::new(form.read()?))),
        }
    }

    /// The first item of the next batch and the one after its last, or `null` when all have been handed out.
    #[wasm_bindgen(js_name = nextBatch, unchecked_return_type = "[number, number] | null")]
    pub fn next_batch(&mut self) -> Thrown<JsValue> {
        plain(&self.0.next_batch().map(|batch| [batch.start, batch.end]))
    }

    /// Any worker with the same request gives the same part for a batch.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn run(&self, start: f64, end: f64) -> Thrown<JsValue> {
        self.0.run(start as u64..end as u64)
    }

    pub fn finish(
        &mut self,
        start: f64,
        end: f64,
        #[wasm_bindgen(unchecked_param_type = "unknown")] part: JsValue,
    ) -> Thrown<()> {
        self.0.finish(start as u64..end as u64, part)
    }

    /// The items that are done, and all that there are.
    #[wasm_bindgen(unchecked_return_type = "[number, number]")]
    pub fn progress(&self) -> Thrown<JsValue> {
        plain(&self.0.progress())
    }

    /// The results so far. Their type depends on the request.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn report(&self) -> Thrown<JsValue> {
        self.0.report()
    }
}

impl Study {
    fn of<J>(job: J, results: impl Results<J::Part> + 'static) -> Self
    where
        J: Job<Part: Serialize + DeserializeOwned> + 'static,
    {
        Self(Box::new(Running { schedule: Schedule::new(&job, Shard::WHOLE), job, results }))
    }
}
