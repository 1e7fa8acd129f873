//! The rules of the store of boards. A transaction cannot wait for a worker, so a page calls these on its own thread.

use js_sys::Date;
use pastlife_session::{Addition, QueuedSave, Row};
use serde::de::IgnoredAny;
use wasm_bindgen::prelude::*;

use crate::convert::{Thrown, plain, typed};

/// Its texts stay in JavaScript.
fn queued(save: JsValue) -> Thrown<QueuedSave<IgnoredAny>> {
    typed(save, "a save")
}

#[wasm_bindgen]
pub fn outdates(
    #[wasm_bindgen(unchecked_param_type = "QueuedSave<string>")] later: JsValue,
    #[wasm_bindgen(unchecked_param_type = "QueuedSave<string>")] earlier: JsValue,
) -> Thrown<bool> {
    Ok(queued(later)?.outdates(&queued(earlier)?))
}

#[wasm_bindgen(js_name = rowsToWrite, unchecked_return_type = "Row[]")]
pub fn rows_to_write(
    #[wasm_bindgen(unchecked_param_type = "QueuedSave<string>")] save: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Row | undefined")] stored: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Row | undefined")] replaced: JsValue,
) -> Thrown<JsValue> {
    plain(&queued(save)?.rows_to_write(typed(stored, "a stored board")?, typed(replaced, "a stored board")?))
}

#[wasm_bindgen(unchecked_return_type = "Addition")]
pub fn addition(
    #[wasm_bindgen(unchecked_param_type = "BoardLabel")] label: JsValue,
    experiment: String,
    step: f64,
    #[wasm_bindgen(unchecked_param_type = "Row | undefined")] listed: JsValue,
) -> Thrown<JsValue> {
    plain(&Addition::of(typed(label, "a board's label")?, experiment, step as u64, typed(listed, "a stored board")?))
}

#[wasm_bindgen]
pub fn discardable(#[wasm_bindgen(unchecked_param_type = "Row[]")] rows: JsValue) -> Thrown<Vec<String>> {
    let rows: Vec<Row> = typed(rows, "a list of stored boards")?;
    Ok(pastlife_session::discardable(&rows, Date::now()).into_iter().map(str::to_owned).collect())
}
