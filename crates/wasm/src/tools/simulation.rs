//! The `Simulation` class of the JavaScript module.

use js_sys::{Float64Array, JsString, Object, Uint8ClampedArray};
use pastlife_core::{MAX_GENERATION, Position};
use pastlife_experiments::{Identity, Orientation, Region, World};
use pastlife_formats::Document;
use pastlife_run::{Outcome, OutcomeKind};
use pastlife_session::{DEFAULT_REPLAY_LIMIT, Reading};
use pastlife_study::identify;
use wasm_bindgen::prelude::*;

use crate::arguments::{self, given, must_be, option};
use crate::convert::{self, Thrown, plain};
use crate::text;

/// One run of an experiment. A call that throws leaves it as it was.
#[wasm_bindgen]
pub struct Simulation(pastlife_session::Simulation);

impl Simulation {
    pub(super) fn inner(&self) -> &pastlife_session::Simulation {
        &self.0
    }

    pub(super) fn inner_mut(&mut self) -> &mut pastlife_session::Simulation {
        &mut self.0
    }
}

#[wasm_bindgen]
impl Simulation {
    /// Opens a configuration, a snapshot, a link, or a pattern, which opens in 015 unless it carries the rules of 027.
    ///
    /// It refuses a replay of more than `replayLimit` cell updates. The default, 1e13, is about an hour's work.
    #[wasm_bindgen(js_name = import)]
    pub fn open(
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "{ replayLimit?: number }")] options: JsValue,
    ) -> Thrown<Simulation> {
        let limit = option(&options, "replayLimit").map(|limit| limit.as_f64().filter(|&limit| limit >= 0.0));
        let limit =
            limit.map(|limit| limit.ok_or_else(|| must_be("replayLimit", "a number of cell updates"))).transpose()?;
        let document = Document::parse(&text::read(&text, "text")?, None)?;
        Ok(Self(pastlife_session::Simulation::open(
            document,
            limit.map_or(DEFAULT_REPLAY_LIMIT, |limit| limit as u64),
        )?))
    }

    #[wasm_bindgen(getter)]
    pub fn generation(&self) -> f64 {
        self.0.generation() as f64
    }

    /// Sentences on anything in the imported text that was left out, or may be missing from it.
    #[wasm_bindgen(getter)]
    pub fn remarks(&self) -> Vec<String> {
        self.0.remarks().to_vec()
    }

    /// The experiment's ID, such as "015".
    #[wasm_bindgen(getter)]
    pub fn experiment(&self) -> String {
        self.0.description().id.into()
    }

    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u32 {
        self.0.field().width
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u32 {
        self.0.field().height
    }

    /// Takes some Steps, or one.
    pub fn step(&mut self, #[wasm_bindgen(unchecked_optional_param_type = "number")] steps: JsValue) -> Thrown<()> {
        Ok(self.0.step(given(steps).map_or(Ok(1), |steps| arguments::steps(&steps, "steps"))?)?)
    }

    /// Goes to any generation since the opening one, with the edits that were made up to it.
    pub fn seek(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] generation: JsValue) -> Thrown<()> {
        Ok(self.0.seek(arguments::steps(&generation, "generation")?)?)
    }

    /// Steps until the run has an outcome, but no more than `most` Steps.
    #[wasm_bindgen(unchecked_return_type = "Outcome | null")]
    pub fn settle(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] most: JsValue) -> Thrown<JsValue> {
        let outcome = self.0.settle(arguments::steps(&most, "most")?)?;
        plain(&outcome.map(|outcome| explained(outcome, self.0.world())))
    }

    /// An independent copy that has the same past and future, and nothing to undo. Call its own `free` when done.
    pub fn fork(&self) -> Thrown<Simulation> {
        Ok(Self(self.0.fork()?))
    }

    /// The number of cells that are alive in only one of the two. Their fields must be of the same size.
    pub fn difference(&self, other: &Simulation) -> Thrown<u32> {
        Ok(self.0.difference(&other.0)?)
    }

    /// Rebuilds the configured start under the current rules.
    pub fn reset(&mut self) -> Thrown<()> {
        Ok(self.0.reset()?)
    }

    /// Takes back the last paint, paste, rule edit or reset. Returns whether there was one.
    pub fn undo(&mut self) -> Thrown<bool> {
        Ok(self.0.undo()?)
    }

    pub fn redo(&mut self) -> Thrown<bool> {
        Ok(self.0.redo()?)
    }

    /// A live edit, as an object or a rule string. What is left out keeps its value.
    #[wasm_bindgen(js_name = setRules)]
    pub fn set_rules(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "object | string")] rules: JsValue,
    ) -> Thrown<()> {
        Ok(self.0.set_rules(&arguments::json(&rules, "rules")?)?)
    }

    pub fn paint(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "\"alive\" | \"dead\" | \"erase\"")] tool: JsValue,
        #[wasm_bindgen(unchecked_param_type = "readonly (readonly number[])[]")] cells: JsValue,
    ) -> Thrown<()> {
        let cells = arguments::list(cells, "cells", "a list of [x, y]", None)?;
        let position = |cell| {
            let pair = arguments::list(cell, "Each of cells", "[x, y]", Some(2))?;
            arguments::position(&pair.get(0), &pair.get(1), self.0.field())
        };
        let cells: Vec<Position> = cells.iter().map(position).collect::<Thrown<_>>()?;
        Ok(self.0.paint(&text::read(&tool, "tool")?, &cells)?)
    }

    /// A region with its memory and the current rules, as the text of a clip. By default it is the whole field.
    pub fn copy(&self, #[wasm_bindgen(unchecked_optional_param_type = "Region")] region: JsValue) -> Thrown<String> {
        let field = self.0.field();
        let region = given(region).map_or(Ok(Region::whole(field)), |region| arguments::region(&region, field))?;
        Ok(self.0.copy(region)?)
    }

    /// Pastes a clip or any Life pattern. `flip` mirrors it from left to right, and `turn` then makes that many quarter
    /// turns clockwise. `x` and `y` place the top-left corner of the result. Without them it goes in the middle.
    pub fn paste(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] clip: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "{ x?: number; y?: number; turn?: number; flip?: boolean }")]
        options: JsValue,
    ) -> Thrown<()> {
        if !options.is_undefined() && !options.is_object() {
            return Err(must_be("options", "an object"));
        }
        let corner = match (option(&options, "x"), option(&options, "y")) {
            (None, None) => None,
            (x, y) => Some(arguments::position(&x.unwrap_or_default(), &y.unwrap_or_default(), self.0.field())?),
        };
        let turn = option(&options, "turn").map_or(Some(0.0), |turn| turn.as_f64()).filter(|turn| turn.fract() == 0.0);
        let flip = option(&options, "flip").map_or(Some(false), |flip| flip.as_bool());
        let orientation = Orientation {
            turn: turn.ok_or_else(|| must_be("turn", "a whole number of quarter turns"))?.rem_euclid(4.0) as u8,
            flip: flip.ok_or_else(|| must_be("flip", "true or false"))?,
        };
        Ok(self.0.paste(&text::read(&clip, "clip")?, corner, orientation)?)
    }

    /// A cell's state, and exactly what the next Step will do to it.
    #[wasm_bindgen(unchecked_return_type = "Inspection")]
    pub fn inspect(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
    ) -> Thrown<JsValue> {
        plain(&self.0.inspect(arguments::position(&x, &y, self.0.field())?)?)
    }

    /// In 027: where the entity with this origin is now.
    #[wasm_bindgen(unchecked_return_type = "[number, number] | null")]
    pub fn locate(
        &self,
        #[wasm_bindgen(unchecked_param_type = "readonly number[]")] origin: JsValue,
    ) -> Thrown<JsValue> {
        let origin = arguments::list(origin, "origin", "[generation, x, y]", Some(3))?;
        let generation = arguments::steps(&origin.get(0), "generation")?;
        let position = arguments::position(&origin.get(1), &origin.get(2), self.0.field())?;
        let found = self.0.locate(Identity { generation, position })?;
        plain(&found.map(<[u32; 2]>::from))
    }

    #[wasm_bindgen(unchecked_return_type = "Record<string, number>")]
    pub fn stats(&self) -> Object {
        convert::stats(&self.0)
    }

    /// In 015: each cell's clock, row by row. The first call replays the run, and Steps are slower from then on.
    #[wasm_bindgen(unchecked_return_type = "Float64Array<ArrayBuffer>")]
    pub fn clocks(&mut self) -> Thrown<Float64Array> {
        let (field, mut row) = (self.0.field(), Vec::new());
        let mut clocks = self.0.clocks()?;
        let all = Float64Array::new_with_length(field.cells() as u32);
        for start in (0..all.length()).step_by(field.width as usize) {
            row.clear();
            row.extend(clocks.by_ref().take(field.width as usize).map(|clock| clock as f64));
            all.subarray(start, start + field.width).copy_from(&row);
        }
        Ok(all)
    }

    /// The counts now, every `every` Steps, and after `steps`. The simulation stays where it is.
    pub fn csv(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] steps: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] every: JsValue,
    ) -> Thrown<JsString> {
        let every = given(every).map_or(Ok(1), |every| arguments::count(&every, "every", 1..=MAX_GENERATION))?;
        let steps = arguments::steps(&steps, "steps")?;
        text::written(|out| self.0.write_csv(steps, every, out))
    }

    /// RGBA bytes, one pixel for each cell, ready for `ImageData`. It fills `into` if that is given.
    #[wasm_bindgen(unchecked_return_type = "Uint8ClampedArray<ArrayBuffer>")]
    pub fn pixels(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Uint8ClampedArray<ArrayBuffer>")] into: JsValue,
    ) -> Thrown<Uint8ClampedArray> {
        let (length, mut filled) = (self.0.field().cells() as u32 * 4, 0);
        let into = if into.is_undefined() { Ok(Uint8ClampedArray::new_with_length(length)) } else { into.dyn_into() };
        let pixels: Option<Uint8ClampedArray> = into.ok();
        let pixels = pixels.filter(|pixels| pixels.length() == length);
        let pixels =
            pixels.ok_or_else(|| JsError::new(&format!("into must be a Uint8ClampedArray of {length} bytes.")))?;
        pastlife_render::field_pixels(self.0.world(), &mut |rows| {
            pixels.subarray(filled, filled + rows.len() as u32).copy_from(rows);
            filled += rows.len() as u32;
        });
        Ok(pixels)
    }

    /// The living cells as RLE.
    pub fn pattern(&self) -> Thrown<JsString> {
        text::written(|out| self.0.write_pattern(out))
    }

    /// The start and the current rules, as JSON.
    pub fn configuration(&self) -> Thrown<JsString> {
        text::written(|out| self.0.write_configuration(out))
    }

    /// The configuration and the whole state, as JSON.
    pub fn snapshot(&self) -> Thrown<JsString> {
        text::written(|out| self.0.write_snapshot(out))
    }

    /// A snapshot with any edits that lie ahead of it, so that a copy has the same next Steps.
    pub fn future(&self) -> Thrown<JsString> {
        text::written(|out| self.0.write_snapshot_with_edits_ahead(out))
    }

    /// The URL fragment that reopens this run at this Step, with its edits, or `undefined` if that is too long.
    #[wasm_bindgen(js_name = linkToStep)]
    pub fn link_to_step(&self) -> Option<String> {
        self.0.link_to_step()
    }
}

/// The outcome with a better sentence, if Identify has one for a board that repeats.
fn explained(outcome: Outcome, world: &World) -> Outcome {
    let cycle = outcome.period.filter(|_| outcome.kind == OutcomeKind::Cycle);
    let sentence = cycle.and_then(|period| identify::explain_cycle(world, period, outcome.since));
    Outcome { sentence: sentence.unwrap_or(outcome.sentence), ..outcome }
}
