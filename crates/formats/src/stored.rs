//! A board as a browser keeps it: in parts, so that an edit does not rewrite a large snapshot.

use pastlife_experiments::Result;
use pastlife_run::Log;
use serde_json::value::RawValue;

use crate::buffer::Buffer;
use crate::document::Document;
use crate::file::replay::ReplayFile;
use crate::printer::{Layout, print};
use crate::{file, json};

/// Browsers hold these for good, so what one release stores, every later one opens.
///
/// ```
/// use pastlife_formats::{Document, StoredBoard};
///
/// let log = Document::parse(r#"{ "experiment": "015" }"#, None)?.log;
/// let (opening, replay) = (StoredBoard::opening_of(&log)?, StoredBoard::replay_of(&log)?);
/// let stored = StoredBoard { opening, replay: Some(replay), shortcut: None, step: 40 };
/// assert_eq!(stored.document()?.steps_to_replay(), 40);
/// # Ok::<(), pastlife_experiments::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct StoredBoard {
    /// A configuration or a snapshot, with or without a replay.
    pub opening: String,
    /// A `replay`, in place of any that the opening has.
    pub replay: Option<String>,
    /// A snapshot from late in a long run, which spares replaying all of it.
    pub shortcut: Option<String>,
    /// The Step to open it at.
    pub step: u64,
}

impl StoredBoard {
    /// The part that stays the same for as long as a run lasts.
    pub fn opening_of(log: &Log) -> Result<String> {
        let unedited = Log { opening: log.opening.clone(), edits: Vec::new(), furthest: log.first() };
        Document::from(unedited).to_text(Layout::OneLine)
    }

    pub fn replay_of(log: &Log) -> Result<String> {
        Buffer::text_of(|out| Ok(print(&ReplayFile::of(log, log.first(), None), Layout::OneLine, out)?))
    }

    pub fn document(&self) -> Result<Document> {
        let mut document = file::read(&self.opening, 0)?;
        if let Some(replay) = &self.replay {
            json::read::<ReplayFile<&RawValue>>(replay, 0)?.read(&mut document.log)?;
        }
        document.step = self.step.clamp(document.log.first(), pastlife_core::MAX_GENERATION);
        document.log.furthest = document.log.furthest.max(document.step);
        Ok(document)
    }

    /// Its shortcut, if it has one that can be read.
    pub fn shortcut(&self) -> Option<Document> {
        file::read(self.shortcut.as_ref()?, 0).ok()
    }
}
