//! A clip as text: `PastlifeClip1:`, and then base64 of these bytes.
//!
//! | Bytes | What |
//! | --- | --- |
//! | 0 to 3 | the length of the body, little-endian |
//! | 4 to 7 | the CRC-32 of the body, little-endian |
//! | the body | the experiment's ID, a space, the rules that differ from its defaults as JSON, a line feed, and the cells as a [`PackedClip`] has them |
//!
//! The text has no character that a forum would take for formatting. It knows its own length, so it can be wrapped,
//! quoted, and followed by other words.

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use pastlife_experiments::{Clip, Configuration, Error, ErrorKind, ExperimentId, Result, Rules, refuse};
use pastlife_patterns::Pattern;
use pastlife_run::PackedClip;

use super::rules::{self, RulesFile};
use super::state::CRC;
use crate::printer::{Layout, print};

const TITLE: &str = "PastlifeClip";
const VERSION: &str = "1:";
/// The largest clip, were nothing in it to compress, would be 26 MB.
const MAX_SYMBOLS: usize = 32 << 20;

pub fn write(clip: &Clip) -> String {
    write_packed(&PackedClip::of(clip))
}

pub(crate) fn write_packed(clip: &PackedClip) -> String {
    let experiment = clip.rules().experiment();
    let mut body = format!("{} ", experiment.description().id).into_bytes();
    let changed_rules = RulesFile::of(clip.rules(), Some(Rules::default_for(experiment)));
    print(&changed_rules, Layout::OneLine, &mut body).expect("writing to memory cannot fail");
    body.push(b'\n');
    body.extend(clip.zlib());
    let bytes = [&(body.len() as u32).to_le_bytes()[..], &CRC.checksum(&body).to_le_bytes(), &body].concat();
    format!("{TITLE}{VERSION}{}", BASE64_STANDARD_NO_PAD.encode(bytes))
}

/// Whether some text has a clip in it, whole or not.
pub fn is_in(text: &str) -> bool {
    after_title(text).is_some()
}

/// The first clip in some text.
pub fn read(text: &str) -> Result<Clip> {
    Ok(read_packed(text)?.1)
}

/// What to paste on a board of `base`: the first clip in some text, or failing that a Life pattern.
pub fn read_or_pattern(text: &str, base: &Configuration) -> Result<Clip> {
    if is_in(text) {
        return read(text);
    }
    let pattern = Pattern::read_pasted(text, base.description().has_vacancies)?.pattern;
    let rules = base.rules.for_pattern(&pattern)?;
    Clip::of_pattern(pattern, rules, base.seed)
}

/// The first clip in some text, in both forms.
pub(crate) fn read_packed(text: &str) -> Result<(PackedClip, Clip)> {
    let Some(rest) = after_title(text) else { refuse!(Unreadable, "This is not a clip, which starts with {TITLE}.") };
    let Some(symbols) = rest.strip_prefix(VERSION) else {
        refuse!(Unreadable, "This clip is from a later Pastlife. This one reads those that start {TITLE}{VERSION}");
    };
    let damaged = || Error::new(ErrorKind::Unreadable, "This clip is cut short or damaged. Copy all of it again.");
    let bytes = decode(symbols)?;
    let (experiment, changed_rules, zlib) = checked_body(&bytes).and_then(parts).ok_or_else(damaged)?;
    let rules = ExperimentId::named(experiment).and_then(|id| rules::patched(Rules::default_for(id), changed_rules));
    let rules = rules.map_err(|error| Error::new(ErrorKind::Unreadable, format!("In this clip, {error}")))?;
    PackedClip::read(rules, zlib)
}

/// What follows the first title that has a version after it.
fn after_title(text: &str) -> Option<&str> {
    let mut rests = text.match_indices(TITLE).map(|(start, _)| &text[start + TITLE.len()..]);
    rests.find(|rest| {
        let after_number = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        after_number.len() < rest.len() && after_number.starts_with(':')
    })
}

/// The bytes of the base64 that `text` starts with, and of any words that follow it.
fn decode(text: &str) -> Result<Vec<u8>> {
    // Spaces, the marks of a reply, Markdown's escapes, and invisible characters, none of which is ASCII.
    let is_filler = |byte: u8| byte.is_ascii_whitespace() || matches!(byte, b'>' | b'\\') || !byte.is_ascii();
    let symbols = text.bytes().filter(|&byte| !is_filler(byte));
    let symbols = symbols.take_while(|&byte| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/'));
    let mut kept = Vec::new();
    kept.try_reserve_exact(text.len().min(MAX_SYMBOLS) + 4)?;
    kept.extend(symbols.take(MAX_SYMBOLS));
    kept.resize(kept.len().next_multiple_of(4), b'A');
    Ok(BASE64_STANDARD_NO_PAD.decode(kept).unwrap_or_default())
}

fn checked_body(bytes: &[u8]) -> Option<&[u8]> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (checksum, rest) = rest.split_first_chunk()?;
    let body = rest.get(..u32::from_le_bytes(*length) as usize)?;
    (CRC.checksum(body) == u32::from_le_bytes(*checksum)).then_some(body)
}

/// The experiment, the rules and the cells of a body.
fn parts(body: &[u8]) -> Option<(&str, &str, &[u8])> {
    let line_end = body.iter().position(|&byte| byte == b'\n')?;
    let (experiment, rules) = str::from_utf8(&body[..line_end]).ok()?.split_once(' ')?;
    Some((experiment, rules, &body[line_end + 1..]))
}
