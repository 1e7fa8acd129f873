//! What a session asks a browser to store.
//!
//! A closing page writes these to its journal, so what one release makes, every later one must read.

use serde::{Deserialize, Serialize};

/// One state of one stored board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Version {
    pub id: String,
    /// It changes with each edit, and is never the same for two boards.
    pub revision: String,
}

impl Version {
    /// A revision names the session that wrote it, and counts that session's saves.
    pub(crate) fn new(id: String, writer: &str, count: u32) -> Self {
        Self { id, revision: format!("{writer}-{count}") }
    }

    /// Whether it was written after another revision under the same ID, which only the same session can have written.
    pub(crate) fn is_newer_than(&self, revision: &str) -> bool {
        let count = |revision: &str| revision.rsplit_once('-')?.1.parse::<u32>().ok();
        count(&self.revision) > count(revision)
    }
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
    /// Without it, the board has only moved to another Step.
    pub content: Option<Content<String>>,
}

/// The store's rules never look into a `Text`, which can be very large, so they can be given a stand-in for it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Content<Text> {
    pub experiment: String,
    /// It is left out if the last content had the same under the same ID, since it can hold a large snapshot.
    pub opening: Option<Text>,
    pub replay: Text,
    /// What to call it if the person has not named it.
    pub title: String,
    pub name: Option<String>,
    pub is_listed: bool,
    /// The version that it was opened from.
    pub replaces: Option<Version>,
}

fn as_bytes<S: serde::Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}
