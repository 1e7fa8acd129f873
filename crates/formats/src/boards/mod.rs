//! One file that holds all of a person's boards, and the objects that they have kept.
//!
//! The file can be larger than any string or memory, so it is written and read one entry at a time. To write it, put the
//! entries between the pieces of [`FRAME`]. To read it, have an [`Indexer`] find where they lie.

mod index;

use std::io::Write;

use pastlife_experiments::{Error, ErrorKind, Result, refuse};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub use self::index::{FileIndex, Indexer};
use crate::file::{self, FileToWrite};
use crate::printer::{Layout, print};
use crate::stored::StoredBoard;
use crate::{clip, json};

/// What stands before the boards, between them and the objects, and after those. Commas part the entries of each list.
pub const FRAME: [&str; 3] = [r#"{"format":"pastlife-boards/1","boards":["#, r#"],"objects":["#, "]}"];

const PICTURE_PREFIX: &str = "data:image/png;base64,";
/// Every board's label is read whenever the list changes, so none may be large.
const MAX_NAME_CHARACTERS: usize = 10_000;
const MAX_REVISION_BYTES: usize = 200;
const MAX_PICTURE_BYTES: usize = 100_000;

/// What a list shows of a board. Times are in milliseconds since 1970.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BoardLabel {
    pub name: String,
    /// When the person last changed its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub named_at: Option<f64>,
    /// Text that differs for each state of each board, so that opening a file twice adds nothing twice.
    pub revision: String,
    /// When it was last edited.
    pub time: f64,
    /// A PNG, as a `data:` URL. It is empty if there is none.
    pub picture: String,
}

/// An object of a person's own library. Times are in milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FiledObject {
    pub name: String,
    /// When the person last changed its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub named_at: Option<f64>,
    /// When it was kept.
    pub time: f64,
    pub clip: String,
}

/// One board of a file, which has been checked.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FiledBoard<'a> {
    pub label: BoardLabel,
    pub experiment: &'static str,
    pub step: u64,
    /// The whole board, as the opening of a [`StoredBoard`].
    pub opening: &'a str,
}

#[derive(Serialize, Deserialize)]
struct BoardEntry<Label, Board> {
    label: Label,
    board: Board,
}

pub fn write_board(label: &BoardLabel, board: &StoredBoard, out: &mut dyn Write) -> Result<()> {
    let document = board.document()?;
    Ok(print(&BoardEntry { label, board: FileToWrite::of(&document, None) }, Layout::OneLine, out)?)
}

pub fn write_object(object: &FiledObject, out: &mut dyn Write) -> Result<()> {
    clip::read(&object.clip)?;
    Ok(print(object, Layout::OneLine, out)?)
}

/// A name, time or picture that the list could not show is put right, since the board is still good.
pub fn read_board(entry: &str, now: f64) -> Result<FiledBoard<'_>> {
    if entry.is_empty() {
        refuse!(Unreadable, "It is not a board.");
    }
    let BoardEntry::<&RawValue, &RawValue> { label, board } = json::read(entry, 0)?;
    with_name_of(label.get(), || {
        let mut label: BoardLabel = json::read(label.get(), 0).map_err(|error| error.within("label"))?;
        let document = file::read(board.get(), 0).map_err(|error| error.within("board"))?;
        if label.revision.len() > MAX_REVISION_BYTES {
            refuse!(OverLimit, "label.revision is longer than {MAX_REVISION_BYTES} characters.");
        }
        // Any other address would make the page fetch it.
        if !label.picture.starts_with(PICTURE_PREFIX) || label.picture.len() > MAX_PICTURE_BYTES {
            label.picture = String::new();
        }
        (label.name, label.time) = (shortened(&label.name), label.time.clamp(0.0, now));
        let experiment = document.configuration().description().id;
        Ok(FiledBoard { label, experiment, step: document.step, opening: board.get() })
    })
}

/// Returns the object, and the ID of its experiment.
pub fn read_object(entry: &str, now: f64) -> Result<(FiledObject, &'static str)> {
    with_name_of(entry, || {
        let mut object: FiledObject = json::read(entry, 0)?;
        let experiment = clip::read(&object.clip)?.rules().experiment().description().id;
        (object.name, object.time) = (shortened(&object.name), object.time.clamp(0.0, now));
        Ok((object, experiment))
    })
}

/// Starts any error of `read` with the `name` in some JSON, if that has one.
fn with_name_of<T>(json: &str, read: impl FnOnce() -> Result<T>) -> Result<T> {
    #[derive(Deserialize)]
    struct Named {
        name: String,
    }

    read().map_err(|error| match json::read(json, 0) {
        Ok(Named { name }) => Error::new(ErrorKind::Unreadable, format!("“{name:.100}”: {error}")),
        Err(_) => error,
    })
}

fn shortened(name: &str) -> String {
    name.chars().take(MAX_NAME_CHARACTERS).collect()
}
