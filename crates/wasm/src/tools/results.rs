//! What a page shows of a long job, as its parts come in.

use wasm_bindgen::JsValue;

use crate::convert::Thrown;

pub(super) trait Results<Part> {
    fn add(&mut self, part: Part);

    fn report(&self) -> Thrown<JsValue>;
}
