//! PNG and GIF.

use js_sys::Uint8Array;
use pastlife_core::MAX_GENERATION;
use pastlife_experiments::ViewId;
use pastlife_formats::Buffer;
use pastlife_render::{self as render, FilmOptions, PictureOptions, SliceSize};
use pastlife_run::Speed;
use pastlife_session::Reading;
use wasm_bindgen::prelude::*;

use super::Simulation;
use crate::arguments::{self, must_be, option};
use crate::convert::Thrown;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
export interface PictureOptions {
  /** The pixels across a cell. The default is 1. */
  scale?: number;
  /** How to color the cells, by a view's name or by its place among the experiment's views. The default is "color". */
  view?: ViewId | number;
  /** The part of the field to show. The default is all of it. */
  region?: Region;
}

export interface GifOptions extends PictureOptions {
  /** The Steps a second at which it plays. By default each frame shows for 60 ms. */
  speed?: number | "fastest";
  /** Whether the region moves along with the living cells in it. */
  follow?: boolean;
  /** Whether to leave the last Step out, so that one period of an object loops without a seam. */
  loop?: boolean;
}
"#;

/// Reads the options, and gets the simulation ready for their view.
fn picture_options(options: &JsValue, simulation: &mut Simulation) -> Thrown<PictureOptions> {
    let world = simulation.inner().world();
    let description = world.description();
    let view = match option(options, "view") {
        None => ViewId::default(),
        Some(view) => match view.as_string() {
            Some(key) => description.view_named(&key).map_err(|error| error.at("view"))?,
            None => {
                description.views[arguments::count(&view, "view", 0..=description.views.len() as u64 - 1)? as usize].id
            }
        },
    };
    let region = option(options, "region").map(|value| arguments::region(&value, world.field())).transpose()?;
    let scale = option(options, "scale").map_or(Some(1.0), |scale| scale.as_f64());
    let picture = PictureOptions::new(scale.ok_or_else(|| must_be("scale", "a number"))?, view, region, world.field())?;
    simulation.inner_mut().prepare_view(view)?;
    Ok(picture)
}

#[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
pub fn png(
    simulation: &mut Simulation,
    #[wasm_bindgen(unchecked_optional_param_type = "PictureOptions")] options: JsValue,
) -> Thrown<Uint8Array> {
    let (options, mut bytes) = (picture_options(&options, simulation)?, Buffer::default());
    render::write_png(simulation.inner().timeline().boards(), options, &mut bytes)?;
    Ok(bytes.bytes().into())
}

#[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
pub fn slice(
    simulation: &Simulation,
    #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
) -> Thrown<Uint8Array> {
    let (cell, mut bytes) = (arguments::position(&x, &y, simulation.inner().field())?, Buffer::default());
    simulation.inner().slice(cell, SliceSize::PICTURE, u64::MAX)?.write_png(&mut bytes)?;
    Ok(bytes.bytes().into())
}

/// An animated GIF of a board and its next Steps, made from a copy.
#[wasm_bindgen]
pub struct Recording(render::Recording<Buffer>);

#[wasm_bindgen]
impl Recording {
    #[wasm_bindgen(constructor)]
    pub fn new(
        simulation: &mut Simulation,
        #[wasm_bindgen(unchecked_param_type = "number")] steps: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "GifOptions")] options: JsValue,
    ) -> Thrown<Recording> {
        let is_on = |key| option(&options, key).is_some_and(|value| value.is_truthy());
        let speed = |speed: JsValue| -> Thrown<Speed> {
            match speed.as_string() {
                Some(text) => Ok(Speed::typed(&text).map_err(|error| error.at("speed"))?),
                None => Ok(Speed::StepsPerSecond(arguments::count(&speed, "speed", Speed::RATES)? as u32)),
            }
        };
        let film = FilmOptions {
            picture: picture_options(&options, simulation)?,
            steps: arguments::count(&steps, "steps", 1..=MAX_GENERATION)?,
            every: None,
            speed: option(&options, "speed").map(speed).transpose()?,
            loops: is_on("loop"),
        };
        Ok(Self(render::Recording::new(simulation.inner().timeline(), film, is_on("follow"), Buffer::default())?))
    }

    /// Adds a frame, if any remain. Returns the share of them that is done.
    pub fn advance(&mut self) -> Thrown<f64> {
        Ok(self.0.advance()?)
    }

    /// Adds any frames that remain. This frees the recording.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn finish(self) -> Thrown<Uint8Array> {
        Ok(self.0.finish()?.bytes().into())
    }
}

/// The RGBA bytes of the small square picture that My boards shows.
#[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
pub fn thumbnail(simulation: &Simulation) -> Thrown<Uint8Array> {
    Ok(render::thumbnail(simulation.inner().world())?.bytes().into())
}
