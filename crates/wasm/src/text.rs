//! Text that may be very long. The usual conversions copy it whole, and trap if there is no memory for that.

use std::io::{self, BufWriter, Write};

use js_sys::{JsString, Object, Reflect, Uint8Array};
use pastlife_experiments::Result;
use wasm_bindgen::prelude::*;

use crate::convert::Thrown;

/// The bytes that cross into JavaScript at a time.
const PIECE_BYTES: usize = 1 << 16;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Uint8Array;

    type TextDecoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextDecoder;
    #[wasm_bindgen(method)]
    fn decode(this: &TextDecoder, bytes: &[u8], options: &Object) -> JsString;
}

/// Throws if a file of this many bytes could not be opened, so that it need not be read.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(bytes: f64) -> Thrown<()> {
    Ok(pastlife_formats::check_size(bytes as u64)?)
}

/// A string from JavaScript. An error calls it `name`.
pub fn read(value: &JsValue, name: &str) -> Thrown<String> {
    let text: &JsString = value.dyn_ref().ok_or_else(|| JsError::new(&format!("{name} must be a string.")))?;
    pastlife_formats::check_size(text.length().into())?;
    let encoded = TextEncoder::new().encode(text);
    let mut bytes = pastlife_core::filled(0, encoded.length() as usize).map_err(pastlife_experiments::Error::from)?;
    encoded.copy_to(&mut bytes);
    Ok(String::from_utf8(bytes)?)
}

/// What `write` writes, as a JavaScript string that is never whole in this memory.
pub fn written(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Thrown<JsString> {
    let options = Object::new();
    // A piece may end in the middle of a character.
    Reflect::set(&options, &"stream".into(), &true.into()).unwrap_throw();
    let mut text = Text { so_far: "".into(), decoder: TextDecoder::new(), options };
    let mut buffered = BufWriter::with_capacity(PIECE_BYTES, &mut text);
    write(&mut buffered)?;
    buffered.flush()?;
    drop(buffered);
    Ok(text.so_far)
}

struct Text {
    so_far: JsString,
    decoder: TextDecoder,
    options: Object,
}

impl Write for Text {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.so_far = self.so_far.concat(&self.decoder.decode(bytes, &self.options));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
