//! Results, as plain JavaScript values.

use js_sys::{Object, Reflect};
use pastlife_session::Reading;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

pub type Thrown<T> = Result<T, JsError>;

/// Objects for maps, and `null` for `None`.
pub fn plain(value: &impl Serialize) -> Thrown<JsValue> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible().serialize_bytes_as_arrays(false);
    value.serialize(&serializer).map_err(|_| JsError::new("A number is too large."))
}

/// A value that our own scripts made. An error calls it `name`.
pub fn typed<T: DeserializeOwned>(value: JsValue, name: &str) -> Thrown<T> {
    serde_wasm_bindgen::from_value(value).map_err(|_| JsError::new(&format!("That is not {name}.")))
}

pub fn stats(board: &impl Reading) -> Object {
    let stats = Object::new();
    for (key, count) in board.stats() {
        Reflect::set(&stats, &key.into(), &count.into()).unwrap_throw();
    }
    stats
}
