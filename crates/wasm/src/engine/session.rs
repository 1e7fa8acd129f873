//! The `Session` class, which is behind every board on a page.

use js_sys::{Object, Reflect};
use pastlife_lab::formats::{self, Document};
use pastlife_lab::session::Command;
use pastlife_lab::{self as lab, Configuration};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::simulation;
use crate::convert::{Thrown, plain};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub struct Session(lab::Session);

#[wasm_bindgen]
impl Session {
    /// Opens `text`, or without it the default of `experiment`. A `guest` keeps few checkpoints.
    #[wasm_bindgen(constructor)]
    pub fn new(experiment: Option<String>, text: Option<String>, guest: bool) -> Thrown<Session> {
        let base = Configuration::default_of(experiment.as_deref())?;
        let document = text.map_or_else(|| Ok(base.clone().into()), |text| Document::read(&text, &base))?;
        Ok(Self(lab::Session::new(document, (js_sys::Math::random() * f64::from(u32::MAX)) as u32, guest)?))
    }

    pub fn command(&mut self, #[wasm_bindgen(unchecked_param_type = "Command")] command: JsValue) -> Thrown<()> {
        let command: Command =
            serde_wasm_bindgen::from_value(command).map_err(|_| JsError::new("That is not a command."))?;
        Ok(self.0.command(command)?)
    }

    /// The picture is a view of the memory, and must be used before the next call: growing the memory empties it.
    #[wasm_bindgen(unchecked_return_type = "Frame & { picture?: ImageData }")]
    pub fn frame(&mut self) -> Result<JsValue, JsValue> {
        let frame = self.0.frame(&now);
        let (plain, canvas) = (plain(&frame)?, self.0.canvas());
        if frame.drawn {
            let picture = ImageData::new_with_u8_clamped_array(Clamped(canvas.bytes()), canvas.width)?;
            Reflect::set(&plain, &"picture".into(), &picture.into())?;
        }
        Ok(plain)
    }

    /// Throws if a file of this many bytes could not be opened, so that it need not be read.
    pub fn admit(&self, bytes: f64) -> Thrown<()> {
        Ok(formats::check_size(bytes as u64)?)
    }

    pub fn load(&mut self, text: &str) -> Thrown<String> {
        Ok(self.0.load(text)?)
    }

    pub fn generation(&self) -> f64 {
        self.0.simulation().generation() as f64
    }

    pub fn configuration(&self) -> String {
        self.0.simulation().configuration().to_text()
    }

    pub fn snapshot(&self) -> Thrown<String> {
        Ok(self.0.simulation().snapshot()?)
    }

    pub fn future(&self) -> Thrown<String> {
        Ok(self.0.simulation().future()?)
    }

    pub fn pattern(&self) -> String {
        self.0.simulation().pattern()
    }

    #[wasm_bindgen(js_name = linkToConfiguration)]
    pub fn link_to_configuration(&self) -> Option<String> {
        self.0.simulation().link_to_configuration()
    }

    #[wasm_bindgen(js_name = linkToStep)]
    pub fn link_to_step(&self) -> Option<String> {
        self.0.link_to_step()
    }

    #[wasm_bindgen(unchecked_return_type = "Keepsake")]
    pub fn keepsake(&mut self) -> Thrown<JsValue> {
        plain(&self.0.keepsake()?)
    }

    /// The generations of the samples, then each series.
    #[wasm_bindgen(unchecked_return_type = "[number[], ...number[][]]")]
    pub fn chart(&self) -> Thrown<JsValue> {
        plain(&self.0.chart())
    }

    pub fn csv(&self) -> String {
        self.0.chart_csv()
    }

    #[wasm_bindgen(unchecked_return_type = "Record<string, number>")]
    pub fn stats(&self) -> Object {
        simulation::stats(self.0.simulation())
    }

    #[wasm_bindgen(unchecked_return_type = "Inspection")]
    pub fn inspect(&self, x: JsValue, y: JsValue) -> Thrown<JsValue> {
        simulation::inspect(self.0.simulation(), &x, &y)
    }
}
