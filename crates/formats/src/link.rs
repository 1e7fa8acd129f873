//! A document in the part of a URL after `#`.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use pastlife_experiments::{Result, refuse};

const PREFIX: &str = "#life=";
/// The longest fragment that is written. Chat and mail programs cut longer links.
const MAX_LENGTH: usize = 8000;
pub(crate) const MAX_JSON_BYTES: usize = 1 << 20;

/// The fragment for some JSON, or `None` if it would be too long to share.
pub(crate) fn write(json: &str) -> Option<String> {
    let packed = (json.len() <= MAX_JSON_BYTES).then(|| compress_to_vec_zlib(json.as_bytes(), 9))?;
    Some(format!("{PREFIX}{}", BASE64_URL_SAFE_NO_PAD.encode(packed))).filter(|link| link.len() <= MAX_LENGTH)
}

/// What follows the prefix, if `text` is a link or a fragment.
pub(crate) fn payload(text: &str) -> Option<&str> {
    let (address, payload) = text.trim().split_once(PREFIX)?;
    (!address.contains(['\n', ' ', '{'])).then_some(payload)
}

pub(crate) fn read(payload: &str) -> Result<String> {
    // A sentence's last mark often sticks to a link, and mail wraps long ones.
    let payload: String = payload.trim_end_matches(['.', ',', ')', '>', '"']).split_whitespace().collect();
    let packed = BASE64_URL_SAFE_NO_PAD.decode(payload).ok();
    let json = packed.and_then(|packed| decompress_to_vec_zlib_with_limit(&packed, MAX_JSON_BYTES).ok());
    match json.map(String::from_utf8) {
        Some(Ok(json)) => Ok(json),
        _ => {
            refuse!(Unreadable, "This link is cut short or damaged. Ask for it again, or for the configuration itself.")
        }
    }
}
