//! Results, as plain JavaScript values.

use serde::Serialize;
use wasm_bindgen::prelude::*;

pub type Thrown<T> = Result<T, JsError>;

/// Objects for maps, and `null` for `None`.
pub fn plain(value: &impl Serialize) -> Thrown<JsValue> {
    value
        .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
        .map_err(|_| JsError::new("A number is too large."))
}
