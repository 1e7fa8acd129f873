//! Arguments from JavaScript, which can be anything. The usual conversions would turn −1 or "x" into a number.

use js_sys::Array;
use pastlife_lab::numbers::whole;
use pastlife_lab::{Field, MAX_GENERATION, Position};
use wasm_bindgen::prelude::*;

use crate::convert::Thrown;

fn must_be(name: &str, allowed: &str) -> JsError {
    JsError::new(&format!("{name} must be {allowed}."))
}

pub fn count(value: &JsValue, name: &str, least: u64, most: u64) -> Thrown<u64> {
    let number = value.as_f64().filter(|number| number.is_finite());
    let number = number.ok_or_else(|| must_be(name, &format!("a whole number from {least} to {most}")))?;
    Ok(whole(number, name, least, most)?)
}

/// A number of Steps, or a generation. `default` stands in for a missing one.
pub fn steps(value: &JsValue, name: &str, default: Option<u64>) -> Thrown<u64> {
    default.filter(|_| value.is_undefined()).map_or_else(|| count(value, name, 0, MAX_GENERATION), Ok)
}

pub fn position(x: &JsValue, y: &JsValue, field: Field) -> Thrown<Position> {
    let along = |value, name, side: u32| count(value, name, 0, u64::from(side) - 1).map(|number| number as u32);
    Ok((along(x, "x", field.width)?, along(y, "y", field.height)?))
}

pub fn text(value: &JsValue, name: &str) -> Thrown<String> {
    value.as_string().ok_or_else(|| must_be(name, "a string"))
}

/// A list, of `length` items if that is given.
pub fn list(value: JsValue, name: &str, form: &str, length: Option<u32>) -> Thrown<Array> {
    let list = value.dyn_into::<Array>().ok().filter(|list| length.is_none_or(|length| list.length() == length));
    list.ok_or_else(|| must_be(name, form))
}

/// An object as JSON text. NaN becomes `null`, which no key accepts.
pub fn json(value: &JsValue, name: &str) -> Thrown<String> {
    let text = js_sys::JSON::stringify(value).ok().and_then(|text| text.as_string());
    text.ok_or_else(|| must_be(name, "an object"))
}
