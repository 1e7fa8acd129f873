//! The `Session` class, which is behind every board on a page.

use js_sys::{JsString, Object, Reflect};
use pastlife_experiments::{Configuration, ExperimentId, Region};
use pastlife_formats::{Document, Layout, StoredBoard};
use pastlife_render::SliceSize;
use pastlife_session::{Owner, Reading};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use crate::convert::{self, Thrown, plain, typed};
use crate::{arguments, text};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub struct Session(pastlife_session::Session);

#[wasm_bindgen]
impl Session {
    /// Opens `text`. Without that, a guest opens the default of `experiment`, and the site's own page its welcome.
    /// Only that page has a `writer`, and stores its boards.
    /// `entropy` seeds New seed and Randomize.
    #[wasm_bindgen(constructor)]
    pub fn new(
        experiment: Option<String>,
        text: Option<JsString>,
        writer: Option<String>,
        entropy: u32,
    ) -> Thrown<Session> {
        let experiment = experiment.as_deref().map(ExperimentId::named).transpose()?;
        let document = match text {
            Some(text) => Document::parse(&text::read(&text, "text")?, experiment)?,
            None if writer.is_some() => Document::welcome(experiment.unwrap_or_default())?,
            None => Configuration::default_for(experiment.unwrap_or_default()).into(),
        };
        let owner = writer.map_or(Owner::Guest, |writer| Owner::Site { writer });
        Ok(Self(pastlife_session::Session::new(document, owner, entropy)?))
    }

    pub fn command(&mut self, #[wasm_bindgen(unchecked_param_type = "Command")] command: JsValue) -> Thrown<()> {
        Ok(self.0.command(typed(command, "a command")?)?)
    }

    /// The picture is a view of the memory, and must be used before the next call: growing the memory empties it.
    #[wasm_bindgen(unchecked_return_type = "Frame & { picture?: ImageData }")]
    pub fn frame(&mut self) -> Result<JsValue, JsValue> {
        let frame = self.0.frame(&now);
        let (plain, canvas) = (plain(&frame)?, self.0.canvas());
        if frame.drawn {
            let picture = ImageData::new_with_u8_clamped_array(Clamped(canvas.bytes()), canvas.width)?;
            Reflect::set(&plain, &"picture".into(), &picture.into())?;
        }
        Ok(plain)
    }

    /// A slice through the inspector's cell, for a panel that is `width` CSS pixels wide, or with no width to keep.
    #[wasm_bindgen(unchecked_return_type = "{ picture: ImageData; hasClocks: boolean }")]
    pub fn slice(&self, width: Option<u32>, ratio: f64, is_waiting: bool) -> Result<JsValue, JsValue> {
        let size = width.map_or(SliceSize::PICTURE, |width| SliceSize::in_panel(width, ratio));
        let slice = self.0.slice_at_cursor(size, is_waiting).map_err(JsError::from)?;
        let (canvas, result) = (slice.draw().map_err(JsError::from)?, Object::new());
        let picture = ImageData::new_with_js_u8_clamped_array(&canvas.bytes().into(), canvas.width)?;
        Reflect::set(&result, &"picture".into(), &picture)?;
        Reflect::set(&result, &"hasClocks".into(), &slice.has_clocks().into())?;
        Ok(result.into())
    }

    /// Returns a sentence on what it opened.
    pub fn load(&mut self, text: &JsString) -> Thrown<String> {
        Ok(self.0.load(&text::read(text, "text")?)?)
    }

    /// Like `load`, except that while Select is chosen a clip or a pattern floats over the board.
    pub fn paste(&mut self, text: &JsString) -> Thrown<String> {
        Ok(self.0.paste(&text::read(text, "text")?)?)
    }

    /// Whether text is a whole board, such as a link, which `paste` would open in this one's place.
    #[wasm_bindgen(js_name = isWholeBoard)]
    pub fn is_whole_board(&self, text: &JsString) -> Thrown<bool> {
        Ok(self.0.is_whole_board(&text::read(text, "text")?))
    }

    /// What floats or is selected, as the text of a clip. With neither, it is everything on the board.
    pub fn copy(&self) -> Thrown<String> {
        Ok(self.0.copy_selection()?)
    }

    /// Everything on the board, as the text of a clip.
    pub fn clip(&self) -> Thrown<String> {
        Ok(self.0.copy(Region::whole(self.0.field()))?)
    }

    /// Whether RLE of the board would go on in a Life program as the board does.
    #[wasm_bindgen(js_name = isPlainLife)]
    pub fn is_plain_life(&self) -> bool {
        self.0.is_plain_life()
    }

    /// Opens a board from the store. With `tab`, it is as that tab left it.
    #[wasm_bindgen(js_name = openStored)]
    pub fn open_stored(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Row & { step: number }")] row: JsValue,
        opening: &JsString,
        replay: Option<JsString>,
        shortcut: Option<String>,
        #[wasm_bindgen(unchecked_optional_param_type = "TabState")] tab: JsValue,
    ) -> Thrown<()> {
        let step = arguments::steps(&arguments::option(&row, "step").unwrap_or_default(), "step")?;
        let replay = replay.map(|replay| text::read(&replay, "replay")).transpose()?;
        let board = StoredBoard { opening: text::read(opening, "opening")?, replay, shortcut, step };
        // A tab's state may be from another release. The board opens without it.
        Ok(self.0.open_stored(&board, typed(row, "a stored board")?, typed(tab, "a tab").ok())?)
    }

    /// Takes up where a tab was on the page's default board.
    #[wasm_bindgen(js_name = restoreTab)]
    pub fn restore_tab(&mut self, #[wasm_bindgen(unchecked_param_type = "TabState")] tab: JsValue) -> Thrown<()> {
        let Ok(tab) = typed(tab, "a tab") else { return Ok(()) };
        Ok(self.0.restore_tab(tab)?)
    }

    pub fn generation(&self) -> f64 {
        self.0.timeline().generation() as f64
    }

    pub fn configuration(&self) -> Thrown<JsString> {
        text::written(|out| self.0.write_configuration(out))
    }

    pub fn snapshot(&self) -> Thrown<JsString> {
        text::written(|out| self.0.write_snapshot(out))
    }

    #[wasm_bindgen(js_name = snapshotWithEditsAhead)]
    pub fn snapshot_with_edits_ahead(&self) -> Thrown<JsString> {
        text::written(|out| self.0.write_snapshot_with_edits_ahead(out))
    }

    pub fn pattern(&self) -> Thrown<JsString> {
        text::written(|out| self.0.write_pattern(out))
    }

    /// The run at this Step with all that is on show, as JSON.
    pub fn document(&self) -> Thrown<JsString> {
        text::written(|out| self.0.document().write(Layout::OneLine, out))
    }

    /// The same as a link's fragment, unless that would be too long.
    #[wasm_bindgen(js_name = linkToStep)]
    pub fn link_to_step(&self) -> Option<String> {
        self.0.document().link()
    }

    /// The same for a link that goes straight to the browser, and so may be much longer.
    #[wasm_bindgen(js_name = longLinkToStep)]
    pub fn long_link_to_step(&self) -> Option<String> {
        self.0.document().long_link()
    }

    #[wasm_bindgen(js_name = linkToConfiguration)]
    pub fn link_to_configuration(&self) -> Option<String> {
        self.0.link_to_configuration()
    }

    /// The generations of the samples, then each series, with `null` where the run was not seen.
    #[wasm_bindgen(unchecked_return_type = "[number[], ...(number | null)[][]]")]
    pub fn chart(&self) -> Thrown<JsValue> {
        plain(&self.0.chart())
    }

    pub fn csv(&self) -> String {
        self.0.chart_csv()
    }

    #[wasm_bindgen(unchecked_return_type = "Record<string, number>")]
    pub fn stats(&self) -> Object {
        convert::stats(&self.0)
    }

    #[wasm_bindgen(unchecked_return_type = "Inspection")]
    pub fn inspect(&self, x: JsValue, y: JsValue) -> Thrown<JsValue> {
        plain(&self.0.inspect(arguments::position(&x, &y, self.0.field())?)?)
    }
}
