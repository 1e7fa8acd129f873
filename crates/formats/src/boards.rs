//! One file that holds all of a person's boards, and the objects that they have kept.

use std::io::Write;

use pastlife_experiments::{Error, Result, refuse};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::file::{self, BOARDS_FORMAT, FileToWrite};
use crate::limits::check_size;
use crate::printer::{Layout, print};
use crate::stored::StoredBoard;
use crate::{Document, clip, json};

const PICTURE_PREFIX: &str = "data:image/png;base64,";

/// What a list shows of a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BoardLabel {
    pub name: String,
    /// Text that differs for each state of each board, so that opening a file twice adds nothing twice.
    pub revision: String,
    /// When it was last edited, in milliseconds since 1970.
    pub time: f64,
    /// A PNG, as a `data:` URL. It is empty if there is none.
    pub picture: String,
}

/// An object of a person's own library.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FiledObject {
    pub name: String,
    /// When it was kept, in milliseconds since 1970.
    pub time: f64,
    pub clip: String,
}

#[derive(Serialize, Deserialize)]
struct BoardsFile<B> {
    format: String,
    boards: Vec<Entry<B>>,
    #[serde(default)]
    objects: Vec<FiledObject>,
}

#[derive(Serialize, Deserialize)]
struct Entry<B> {
    label: BoardLabel,
    board: B,
}

pub fn write(boards: &[(BoardLabel, StoredBoard)], objects: &[FiledObject], out: &mut dyn Write) -> Result<()> {
    let documents: Vec<Document> = boards.iter().map(|(_, board)| board.document()).collect::<Result<_>>()?;
    let entry = |((label, _), document): (&(BoardLabel, StoredBoard), _)| Entry {
        label: label.clone(),
        board: FileToWrite::of(document, None),
    };
    let boards = boards.iter().zip(&documents).map(entry).collect();
    let file = BoardsFile { format: BOARDS_FORMAT.into(), boards, objects: objects.into() };
    Ok(print(&file, Layout::OneLine, out)?)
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

/// All that a file holds.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FileContents<'a> {
    pub boards: Vec<FiledBoard<'a>>,
    /// Each with the ID of its experiment.
    pub objects: Vec<(FiledObject, &'static str)>,
}

pub fn read(text: &str) -> Result<FileContents<'_>> {
    #[derive(Deserialize)]
    struct Heading {
        format: Option<String>,
    }

    check_size(text.len() as u64)?;
    let text = text.trim_start_matches('\u{feff}');
    if !text.trim_start().starts_with('{') || json::read::<Heading>(text, 0)?.format.as_deref() != Some(BOARDS_FORMAT) {
        refuse!(Unreadable, "This is not a file that Download all wrote. To open one board, use Share & reproduce.");
    }
    let file: BoardsFile<&RawValue> = json::read(text, 0)?;
    let mut boards = Vec::new();
    for (place, Entry { mut label, board }) in file.boards.into_iter().enumerate() {
        let document =
            file::read(board.get(), 0).map_err(|error: Error| error.within(&format!("boards[{place}].board")))?;
        // Any other address would make the page fetch it.
        if !label.picture.starts_with(PICTURE_PREFIX) {
            label.picture.clear();
        }
        let experiment = document.configuration().description().id;
        boards.push(FiledBoard { label, experiment, step: document.step, opening: board.get() });
    }
    let mut objects = Vec::new();
    for (place, object) in file.objects.into_iter().enumerate() {
        let clip = clip::read(&object.clip).map_err(|error| error.at(&format!("objects[{place}].clip")))?;
        objects.push((object, clip.rules().experiment().description().id));
    }
    Ok(FileContents { boards, objects })
}
