//! A document in the part of a URL after `#`.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use pastlife_experiments::{Result, refuse};
use pastlife_patterns::is_pattern_comment;

const PREFIX: &str = "#life=";
/// The longest fragment that is written for people to pass on. Chat and mail programs cut longer links.
pub(crate) const MAX_SHARED_LENGTH: usize = 8000;
/// The longest fragment that every browser opens.
pub(crate) const MAX_OPENED_LENGTH: usize = 1_000_000;
pub(crate) const MAX_JSON_BYTES: usize = 1 << 20;
/// The links in one text that are looked at.
const MAX_LINKS_READ: usize = 8;

/// The fragment for some JSON, or `None` if it would be longer than `max_length`.
pub(crate) fn write(json: &str, max_length: usize) -> Option<String> {
    let packed = (json.len() <= MAX_JSON_BYTES).then(|| compress_to_vec_zlib(json.as_bytes(), 9))?;
    Some(format!("{PREFIX}{}", BASE64_URL_SAFE_NO_PAD.encode(packed))).filter(|link| link.len() <= max_length)
}

/// A link that was found among other words.
pub(crate) struct FoundLink {
    pub json: String,
    /// Whether the text also has a link to something else.
    pub has_more: bool,
}

/// The first link in `text` that is whole. One that is not may only be the shortened label of the next, as in Markdown.
pub(crate) fn find(text: &str) -> Result<Option<FoundLink>> {
    let read: Vec<Result<String>> = payloads(text).take(MAX_LINKS_READ).map(read).collect();
    let mut whole = read.iter().flatten();
    match (whole.next(), read.first()) {
        (Some(json), _) => Ok(Some(FoundLink { json: json.clone(), has_more: whole.any(|other| other != json) })),
        (None, Some(Err(error))) => Err(error.clone()),
        (None, _) => Ok(None),
    }
}

/// The rest of the text after each prefix that is not in a pattern's comment.
fn payloads(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split_inclusive('\n').scan(0, |end, line| Some((std::mem::replace(end, *end + line.len()), line)));
    lines.filter(|(_, line)| !is_pattern_comment(line)).flat_map(move |(start, line)| {
        line.match_indices(['#', '%']).filter_map(move |(offset, _)| {
            [PREFIX, "%23life=", "%23life%3D"].iter().find_map(|prefix| text[start + offset..].strip_prefix(prefix))
        })
    })
}

/// The JSON that `payload` starts with.
///
/// Mail wraps long links, so spaces do not end one. Words that follow it do no harm, since a zlib stream knows its own
/// end. Markdown puts a backslash before `_` and `-`.
fn read(payload: &str) -> Result<String> {
    let symbols = payload.bytes().filter(|&byte| !byte.is_ascii_whitespace() && byte != b'\\');
    let symbols = symbols.take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_');
    let mut symbols: Vec<u8> = symbols.take(2 * MAX_JSON_BYTES).collect();
    symbols.resize(symbols.len().next_multiple_of(4), b'A');

    let packed = BASE64_URL_SAFE_NO_PAD.decode(symbols).unwrap_or_default();
    match decompress_to_vec_zlib_with_limit(&packed, MAX_JSON_BYTES).map(String::from_utf8) {
        Ok(Ok(json)) => Ok(json),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            refuse!(OverLimit, "This link holds more than {} MB, which is the limit.", MAX_JSON_BYTES >> 20)
        }
        _ => {
            refuse!(Unreadable, "This link is cut short or damaged. Ask for it again, or for the configuration itself.")
        }
    }
}
