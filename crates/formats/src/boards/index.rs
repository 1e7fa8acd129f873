//! Finding the entries in a file of boards, which arrives in pieces and is never whole in memory.
//!
//! The indexer follows only brackets and strings. It copies the file to an *outline*, in which each entry has become the
//! range of its bytes, and the outline is then read as JSON:
//!
//! ```text
//! file     {"format":"pastlife-boards/1","boards":[{"label":…},{"label":…}],"objects":[]}
//! outline  {"format":"pastlife-boards/1","boards":[[40,912],[913,88000]],"objects":[]}
//! ```

use pastlife_experiments::{Result, refuse};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::file::BOARDS_FORMAT;

/// The brackets that are open around an entry: the file's, and its list's.
const ENTRY_DEPTH: usize = 2;
/// Room for a million entries. A longer outline is that of some other file.
const MAX_OUTLINE_BYTES: usize = 32 << 20;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Where each entry's bytes start and end. The range is empty for something that is no entry, such as `null`.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FileIndex {
    pub boards: Vec<(u64, u64)>,
    pub objects: Vec<(u64, u64)>,
    /// If not, the file is cut short or damaged after these entries.
    pub is_whole: bool,
}

#[derive(Default)]
pub struct Indexer {
    /// How many bytes it has taken.
    offset: u64,
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
    entry_start: u64,
    outline: Vec<u8>,
    /// The lengths at which the outline could be cut, and closed with `]}`.
    cuts: Vec<usize>,
}

#[derive(Deserialize)]
struct Outline<'a> {
    format: String,
    #[serde(borrow)]
    boards: Vec<&'a RawValue>,
    #[serde(borrow, default)]
    objects: Vec<&'a RawValue>,
}

impl Indexer {
    /// Takes the next piece of the file. Returns whether there is any use in more.
    pub fn push(&mut self, piece: &[u8]) -> bool {
        for &byte in piece {
            let is_deep_in_string = self.is_in_string && !self.is_escaped && self.depth > ENTRY_DEPTH;
            if !is_deep_in_string || byte == b'"' || byte == b'\\' {
                self.take(byte);
            }
            self.offset += 1;
        }
        self.outline.len() < MAX_OUTLINE_BYTES && self.outline.first().is_none_or(|&byte| byte == b'{')
    }

    fn take(&mut self, byte: u8) {
        let depth_before = self.depth;
        match byte {
            _ if self.is_escaped => self.is_escaped = false,
            b'"' => self.is_in_string = !self.is_in_string,
            _ if self.is_in_string => self.is_escaped = byte == b'\\',
            b'{' | b'[' => self.depth += 1,
            b'}' | b']' => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        match (depth_before > ENTRY_DEPTH, self.depth > ENTRY_DEPTH) {
            (true, true) => {}
            (false, true) => self.entry_start = self.offset,
            (true, false) => {
                self.outline.extend(format!("[{},{}]", self.entry_start, self.offset + 1).bytes());
                self.cuts.push(self.outline.len());
            }
            (false, false) => {
                // With no line breaks in the outline, an error's column says where it is.
                let is_skipped =
                    byte.is_ascii_whitespace() || self.outline.is_empty() && BYTE_ORDER_MARK.contains(&byte);
                self.outline.extend((!is_skipped).then_some(byte));
                self.cuts.extend((byte == b'[' && self.depth > depth_before).then_some(self.outline.len()));
            }
        }
    }

    pub fn finish(mut self) -> Result<FileIndex> {
        let error = serde_json::from_slice::<Outline>(&self.outline).err();
        if let Some(error) = &error {
            let cut = self.cuts.iter().rfind(|&&cut| cut <= error.column());
            self.outline.truncate(cut.copied().unwrap_or(0));
            self.outline.extend(b"]}");
        }
        let ranges = |entries: Vec<&RawValue>| {
            entries.iter().map(|entry| serde_json::from_str(entry.get()).unwrap_or_default()).collect()
        };
        match serde_json::from_slice(&self.outline) {
            Ok(Outline { format, boards, objects }) if format == BOARDS_FORMAT => {
                Ok(FileIndex { boards: ranges(boards), objects: ranges(objects), is_whole: error.is_none() })
            }
            Ok(Outline { format, .. }) if format.starts_with("pastlife-boards/") => {
                refuse!(Unreadable, "This file is from a later Pastlife. This one reads \"{BOARDS_FORMAT}\".")
            }
            _ => refuse!(
                Unreadable,
                "This is not a file that Download all wrote. To open one board, use Share & reproduce."
            ),
        }
    }
}
