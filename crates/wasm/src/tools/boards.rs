//! The file that Download all writes.

use js_sys::JsString;
use pastlife_formats::StoredBoard;
use pastlife_formats::boards::{self, BoardLabel, FiledObject};
use wasm_bindgen::prelude::*;

use crate::convert::{Thrown, plain, typed};
use crate::text;

#[wasm_bindgen]
#[derive(Default)]
pub struct BoardsFile(Vec<(BoardLabel, StoredBoard)>);

#[wasm_bindgen]
impl BoardsFile {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "BoardLabel")] label: JsValue,
        step: f64,
        opening: &JsString,
        replay: Option<JsString>,
    ) -> Thrown<()> {
        let replay = replay.map(|replay| text::read(&replay, "replay")).transpose()?;
        let board = StoredBoard { opening: text::read(opening, "opening")?, replay, shortcut: None, step: step as u64 };
        self.0.push((typed(label, "a board's label")?, board));
        Ok(())
    }

    pub fn text(&self, #[wasm_bindgen(unchecked_param_type = "FiledObject[]")] objects: JsValue) -> Thrown<JsString> {
        let objects: Vec<FiledObject> = typed(objects, "a list of objects")?;
        text::written(|out| boards::write(&self.0, &objects, out))
    }
}

#[wasm_bindgen(js_name = readBoards, unchecked_return_type = "FileContents")]
pub fn read_boards(text: &JsString) -> Thrown<JsValue> {
    plain(&boards::read(&text::read(text, "text")?)?)
}
