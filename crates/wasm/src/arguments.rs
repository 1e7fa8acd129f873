//! Arguments from JavaScript, which can be anything. The usual conversions would turn −1 or "x" into a number.

use std::ops::RangeInclusive;

use js_sys::{Array, Reflect};
use pastlife_core::{Field, MAX_GENERATION, Position};
use pastlife_experiments::Region;
use pastlife_experiments::numbers::{whole, whole_in_words};
use wasm_bindgen::prelude::*;

use crate::convert::Thrown;

pub fn must_be(name: &str, allowed: &str) -> JsError {
    JsError::new(&format!("{name} must be {allowed}."))
}

pub fn count(value: &JsValue, name: &str, range: RangeInclusive<u64>) -> Thrown<u64> {
    let number = value.as_f64().filter(|number| number.is_finite());
    let number = number.ok_or_else(|| must_be(name, &whole_in_words(&range)))?;
    Ok(whole(number, range).map_err(|error| error.at(name))?)
}

/// A number of Steps, or a generation.
pub fn steps(value: &JsValue, name: &str) -> Thrown<u64> {
    count(value, name, 0..=MAX_GENERATION)
}

pub fn position(x: &JsValue, y: &JsValue, field: Field) -> Thrown<Position> {
    let along = |value, name, side: u32| count(value, name, 0..=u64::from(side) - 1).map(|number| number as u32);
    Ok((along(x, "x", field.width)?, along(y, "y", field.height)?))
}

pub fn region(value: &JsValue, field: Field) -> Thrown<Region> {
    let numbers = ["x", "y", "width", "height"].map(|key| option(value, key).and_then(|number| number.as_f64()));
    let [Some(x), Some(y), Some(width), Some(height)] = numbers else {
        return Err(must_be("region", "an object with the numbers x, y, width and height"));
    };
    Ok(Region::checked([x, y, width, height], field).map_err(|error| error.within("region"))?)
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

/// An argument that may be left out.
pub fn given(value: JsValue) -> Option<JsValue> {
    (!value.is_undefined()).then_some(value)
}

/// One of an object's options, if it has that. The object itself may be left out.
pub fn option(options: &JsValue, key: &str) -> Option<JsValue> {
    Reflect::get(options, &key.into()).ok().and_then(given)
}
