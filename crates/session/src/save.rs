//! What a browser is asked to store, and what it may then throw away.

use serde::{Deserialize, Serialize};

/// A board that is not in the list is held for a tab that may come back to it, or for the undo of a deletion.
const UNLISTED_DAYS: f64 = 30.0;
const MAX_UNLISTED: usize = 100;

/// One state of one stored board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Version {
    pub id: String,
    /// It changes with each edit, and is never the same for two boards.
    pub revision: String,
}

/// What the store knows of a board, apart from its text.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Row {
    pub id: String,
    pub revision: String,
    /// The name that the person gave it.
    pub name: Option<String>,
    /// Whether it is in My boards. Others were only looked at, or have been deleted or replaced.
    pub is_listed: bool,
    /// When it was last edited or left the list, in milliseconds since 1970.
    pub time: f64,
}

/// A change to one stored board.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Save {
    pub version: Version,
    pub step: u64,
    /// A snapshot at that Step, for a run that would take long to replay.
    pub shortcut: Option<String>,
    /// The RGBA bytes of a small square picture.
    #[serde(serialize_with = "as_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array<ArrayBuffer>"))]
    pub picture: Vec<u8>,
    /// Without it, the board has only moved to another Step. The save then applies only if the store has this version.
    pub content: Option<Content>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Content {
    pub experiment: &'static str,
    /// It is left out if it is that of the last content, since it can hold a large snapshot.
    pub opening: Option<String>,
    pub replay: String,
    /// What to call it if the person has not named it.
    pub title: String,
    pub name: Option<String>,
    pub is_listed: bool,
    /// The version that it was opened from. That leaves the list, unless another tab has edited it since.
    pub replaces: Option<Version>,
}

fn as_bytes<S: serde::Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

/// The IDs of the boards that can be thrown away at the time `now`. A board in the list never can.
pub fn discardable(rows: &[Row], now: f64) -> Vec<&str> {
    let unlisted = || rows.iter().filter(|row| !row.is_listed);
    let is_old = |row: &Row| now - row.time > UNLISTED_DAYS * 86_400_000.0;
    let is_crowded_out = |row: &Row| unlisted().filter(|other| other.time > row.time).count() >= MAX_UNLISTED;
    unlisted().filter(|row| is_old(row) || is_crowded_out(row)).map(|row| row.id.as_str()).collect()
}
