//! The file that Download all writes, one entry at a time.

use js_sys::{Date, JsString};
use pastlife_formats::StoredBoard;
use pastlife_formats::boards::{self, Indexer};
use wasm_bindgen::prelude::*;

use crate::convert::{Thrown, plain, typed};
use crate::text;

/// What stands before the boards, between them and the objects, and after those.
#[wasm_bindgen(js_name = boardsFileFrame, unchecked_return_type = "[string, string, string]")]
pub fn boards_file_frame() -> Thrown<JsValue> {
    plain(&boards::FRAME)
}

#[wasm_bindgen(js_name = writeBoardEntry)]
pub fn write_board_entry(
    #[wasm_bindgen(unchecked_param_type = "BoardLabel")] label: JsValue,
    step: f64,
    opening: &JsString,
    replay: Option<JsString>,
) -> Thrown<JsString> {
    let replay = replay.map(|replay| text::read(&replay, "replay")).transpose()?;
    let board = StoredBoard { opening: text::read(opening, "opening")?, replay, shortcut: None, step: step as u64 };
    let label = typed(label, "a board's label")?;
    text::written(|out| boards::write_board(&label, &board, out))
}

#[wasm_bindgen(js_name = writeObjectEntry)]
pub fn write_object_entry(#[wasm_bindgen(unchecked_param_type = "FiledObject")] object: JsValue) -> Thrown<JsString> {
    let object = typed(object, "an object")?;
    text::written(|out| boards::write_object(&object, out))
}

#[wasm_bindgen(js_name = readBoardEntry, unchecked_return_type = "FiledBoard")]
pub fn read_board_entry(entry: &JsString) -> Thrown<JsValue> {
    plain(&boards::read_board(&text::read(entry, "entry")?, Date::now())?)
}

/// The object, and the ID of its experiment.
#[wasm_bindgen(js_name = readObjectEntry, unchecked_return_type = "[FiledObject, string]")]
pub fn read_object_entry(entry: &JsString) -> Thrown<JsValue> {
    plain(&boards::read_object(&text::read(entry, "entry")?, Date::now())?)
}

#[wasm_bindgen]
#[derive(Default)]
pub struct BoardsFileIndexer(Indexer);

#[wasm_bindgen]
impl BoardsFileIndexer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the next piece of the file. Returns whether there is any use in more.
    pub fn push(&mut self, piece: &[u8]) -> bool {
        self.0.push(piece)
    }

    #[wasm_bindgen(unchecked_return_type = "FileIndex")]
    pub fn finish(self) -> Thrown<JsValue> {
        plain(&self.0.finish()?)
    }
}
