//! The rules of a browser's store of boards.
//!
//! Each is a pure function. The page reads the rows that it needs, calls it, and writes what it returns, all in one
//! transaction. Saves may come late, twice, or from a page that has closed, so no rule trusts their timing.

use pastlife_formats::boards::BoardLabel;
use serde::{Deserialize, Serialize};

use crate::save::{Content, Version};

/// A board that is not in the list is held for a tab that may come back to it, or for the undo of a deletion.
const UNLISTED_MILLISECONDS: f64 = 30.0 * 86_400_000.0;
const MAX_UNLISTED: usize = 100;

/// What the store has of a board, apart from its texts. Times are in milliseconds since 1970.
///
/// Browsers hold these for good, so what one release stores, every later one must read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Row {
    pub id: String,
    pub revision: String,
    pub experiment: String,
    /// What to call it if it has no name.
    pub title: String,
    /// The name that the person gave it.
    pub name: Option<String>,
    /// When they last changed that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub named_at: Option<f64>,
    /// Whether it is in My boards. Others were only looked at, or have been deleted or replaced.
    pub is_listed: bool,
    pub step: u64,
    /// A `data:` URL, or empty if it has none.
    pub picture: String,
    /// When it was last edited or left the list.
    pub time: f64,
}

/// A [`Save`](crate::Save) on its way into the store, with what the page has added to it.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct QueuedSave<Text> {
    pub version: Version,
    pub step: u64,
    pub shortcut: Option<Text>,
    /// A `data:` URL, or empty if it has none.
    pub picture: String,
    pub content: Option<Content<Text>>,
    pub time: f64,
}

impl<Text> QueuedSave<Text> {
    /// Whether an earlier save that is still waiting need not be stored, now that this one will be.
    pub fn outdates(&self, earlier: &Self) -> bool {
        self.version.id == earlier.version.id
            && match (&earlier.content, &self.content) {
                (None, _) => true,
                (Some(_), None) => false,
                (Some(old), Some(new)) => old.replaces.is_none() && (old.opening.is_none() || new.opening.is_some()),
            }
    }

    /// The rows to write, given those that are under its own ID and under the one that it replaces. Its texts go in with
    /// them. If there are none, the save is out of date, and nothing is written.
    pub fn rows_to_write(self, stored: Option<Row>, replaced: Option<Row>) -> Vec<Row> {
        let Self { version, step, picture, content, time, .. } = self;
        let Some(Content { experiment, opening, title, name, is_listed, replaces, .. }) = content else {
            let moved = |row: Row| Row { step, picture: if picture.is_empty() { row.picture } else { picture }, ..row };
            return stored.filter(|row| row.revision == version.revision).map(moved).into_iter().collect();
        };
        let applies = match &stored {
            Some(row) => version.is_newer_than(&row.revision),
            // If the opening has gone from the store, the session hears of that and saves the whole board again.
            None => opening.is_some(),
        };
        if !applies {
            return Vec::new();
        }
        // Any tab can write a name straight to the store, so the session's may be stale.
        let (name, named_at) = match stored.as_ref().or(replaced.as_ref().filter(|row| row.is_listed)) {
            Some(row) if is_listed => (row.name.clone(), row.named_at),
            _ => (name, None),
        };
        let Version { id, revision } = version;
        let row = Row { id, revision, experiment, title, name, named_at, is_listed, step, picture, time };
        // The version that it was opened from leaves the list, unless another tab has edited that since.
        let unedited = replaced.filter(|old| replaces.is_some_and(|version| version.revision == old.revision));
        [row].into_iter().chain(unedited.map(|old| Row { is_listed: false, time, ..old })).collect()
    }
}

/// What comes of a board from a file.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "outcome", content = "row", rename_all = "camelCase")]
pub enum Addition {
    /// This row is written, with the board's text.
    Added(Row),
    /// The board is in the list already, and only its name is news.
    Renamed(Row),
    Known,
}

impl Addition {
    /// `listed` is the row in My boards that has the label's revision, if any has.
    pub fn of(label: BoardLabel, experiment: String, step: u64, listed: Option<Row>) -> Self {
        let BoardLabel { name, named_at, revision, time, picture } = label;
        let Some(row) = listed.filter(|row| row.is_listed && row.revision == revision) else {
            let (id, title, name) = (format!("added-{revision}"), name.clone(), Some(name));
            let row = Row { id, revision, experiment, title, name, named_at, is_listed: true, step, picture, time };
            return Self::Added(row);
        };
        let shown = row.name.as_ref().unwrap_or(&row.title);
        // A name with no time is from a release that kept none. It gives way only if nobody has changed it here.
        let is_newer = named_at > row.named_at || row.named_at.is_none() && *shown == row.title;
        if is_newer && name != *shown { Self::Renamed(Row { name: Some(name), named_at, ..row }) } else { Self::Known }
    }
}

/// The IDs of the boards that can be thrown away at the time `now`. A board in the list never can.
pub fn discardable(rows: &[Row], now: f64) -> Vec<&str> {
    let mut unlisted: Vec<&Row> = rows.iter().filter(|row| !row.is_listed).collect();
    unlisted.sort_unstable_by(|a, b| b.time.total_cmp(&a.time));
    let is_held = |&(newer, row): &(usize, &&Row)| newer < MAX_UNLISTED && now - row.time <= UNLISTED_MILLISECONDS;
    unlisted.iter().enumerate().filter(|ranked| !is_held(ranked)).map(|(_, row)| row.id.as_str()).collect()
}
