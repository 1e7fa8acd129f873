//! The part of the engine that a page downloads only when it needs it.
//!
//! The build splits the engine's wasm in two. Whatever can be reached only through [`Editing`] goes into the second
//! file: changing a board, opening one, and giving anything out as text or data. The first file is enough to watch a
//! default board.

use std::sync::OnceLock;

use js_sys::JsString;
use pastlife_core::Position;
use pastlife_experiments::{ExperimentId, Region, Result};
use pastlife_formats::{Document, Layout, StoredBoard};
use pastlife_session::{Command, Frame, Reading, Row, Session, TabState};
use wasm_bindgen::prelude::*;
use wasm_split_helpers::wasm_split;

use crate::convert::{Thrown, plain};
use crate::text::written;

type Clock<'a> = &'a dyn Fn() -> f64;

pub struct Editing {
    pub parse: fn(&str, Option<ExperimentId>) -> Result<Document>,
    pub command: fn(&mut Session, Command) -> Result<()>,
    pub frame: fn(&mut Session, Clock) -> Frame,
    pub load: fn(&mut Session, &str) -> Result<String>,
    pub paste: fn(&mut Session, &str) -> Result<String>,
    pub open_stored: fn(&mut Session, &StoredBoard, Row, Option<TabState>) -> Result<()>,
    pub inspect: fn(&Session, Position) -> Thrown<JsValue>,
    pub chart: fn(&Session) -> Thrown<JsValue>,
    pub is_plain_life: fn(&Session) -> bool,
    pub copy: fn(&Session, Region) -> Result<String>,
    pub copy_selection: fn(&Session) -> Result<String>,
    pub write_configuration: fn(&Session) -> Thrown<JsString>,
    pub write_snapshot: fn(&Session) -> Thrown<JsString>,
    pub write_future: fn(&Session) -> Thrown<JsString>,
    pub write_pattern: fn(&Session) -> Thrown<JsString>,
    pub write_document: fn(&Session) -> Thrown<JsString>,
    pub link_to_step: fn(&Session) -> Option<String>,
    pub long_link_to_step: fn(&Session) -> Option<String>,
    pub link_to_configuration: fn(&Session) -> Option<String>,
    pub chart_csv: fn(&Session) -> String,
}

#[wasm_split(editing)]
fn functions_of_second_file() -> &'static Editing {
    &Editing {
        parse: Document::parse,
        command: Session::command,
        frame: Session::frame,
        load: Session::load,
        paste: Session::paste,
        open_stored: Session::open_stored,
        inspect: |session, position| plain(&session.inspect(position)?),
        chart: |session| plain(&session.chart()),
        is_plain_life: Session::is_plain_life,
        copy: Session::copy,
        copy_selection: Session::copy_selection,
        write_configuration: |session| written(|out| session.write_configuration(out)),
        write_snapshot: |session| written(|out| session.write_snapshot(out)),
        write_future: |session| written(|out| session.write_future(out)),
        write_pattern: |session| written(|out| session.write_pattern(out)),
        write_document: |session| written(|out| session.document().write(Layout::OneLine, out)),
        link_to_step: |session| session.document().link(),
        long_link_to_step: |session| session.document().long_link(),
        link_to_configuration: Session::link_to_configuration,
        chart_csv: Session::chart_csv,
    }
}

static LINKED: OnceLock<&Editing> = OnceLock::new();

/// To be called once the second file has been instantiated.
#[wasm_bindgen(js_name = linkEditingPart)]
pub fn link_editing_part() {
    LINKED.get_or_init(|| pollster::block_on(functions_of_second_file()));
}

pub fn editing_if_linked() -> Option<&'static Editing> {
    LINKED.get().copied()
}

/// When the worker gets this error, it loads the second file and makes the call again. So whatever a call does before
/// it asks must be safe to repeat.
pub fn editing() -> Thrown<&'static Editing> {
    editing_if_linked().ok_or_else(|| {
        let error = JsError::new("The engine's editing part has not been loaded.");
        JsValue::from(error.clone()).unchecked_into::<js_sys::Error>().set_name("EditingPartNeeded");
        error
    })
}
