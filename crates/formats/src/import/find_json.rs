//! Finds a JSON document among other words.

use pastlife_patterns::is_pattern_comment;
use serde::de::IgnoredAny;

/// A JSON document in a longer text.
pub(super) struct FoundJson<'a> {
    pub json: &'a str,
    /// The number of lines that stand before it.
    pub lines_before: usize,
    /// The text before it, and the text after it.
    pub around: [&'a str; 2],
}

/// The JSON that `text` starts with, if that has no mistake in it other than perhaps ending too soon.
pub(super) fn at_start(text: &str) -> Option<FoundJson<'_>> {
    let json = text.trim_ascii_start();
    if !json.starts_with(['{', '[']) {
        return None;
    }
    let length = match length_of_value(json) {
        // A list is no document, which the JSON reader will say. With words after it, it is only a note such as "[1]".
        Ok(length) if json.starts_with('[') && !json[length..].trim().is_empty() => return None,
        Ok(length) => Some(length),
        Err(error) if error.is_eof() => None,
        Err(_) => return None,
    };
    Some(found(text, text.len() - json.len(), length))
}

/// The JSON that starts the text, or else the first that has the key "experiment" and is not in a pattern's comment.
pub(super) fn anywhere(text: &str) -> Option<FoundJson<'_>> {
    let trimmed = text.trim_start();
    if trimmed.starts_with('{') && !trimmed.starts_with("{{") {
        return Some(starting_at(text, text.len() - trimmed.len()));
    }
    let mut line_start = 0;
    for line in text[..text.rfind("experiment")?].split_inclusive('\n') {
        let mut braces = line.match_indices('{').map(|(offset, _)| line_start + offset);
        if !is_pattern_comment(line)
            && let Some(brace) = braces.find(|&brace| has_key(&text[brace..]))
        {
            return Some(starting_at(text, brace));
        }
        line_start += line.len();
    }
    None
}

/// Whether what follows a brace looks like a key or a comment, in however wrong a spelling.
fn has_key(object: &str) -> bool {
    let inside = object[1..].trim_start();
    inside.starts_with(['"', '\'', '“', '”', '„', '‘', '’', '/'])
        || inside.trim_start_matches(|c: char| c.is_ascii_alphabetic()).starts_with(':')
}

fn starting_at(text: &str, start: usize) -> FoundJson<'_> {
    found(text, start, length_of_value(&text[start..]).ok())
}

/// JSON with a mistake in it has no `length`, and is taken to go on to the end of the text.
fn found(text: &str, start: usize, length: Option<usize>) -> FoundJson<'_> {
    let (lines_before, from_start) = (text[..start].matches('\n').count(), &text[start..]);
    let (json, rest) = from_start.split_at(length.unwrap_or(from_start.len()));
    // After a brace too many, the rest of the object must not pass for prose. The JSON reader will point at it.
    let before_next_object = rest.split('{').next().unwrap_or_default();
    if before_next_object.contains('}') || before_next_object.contains("\":") {
        return FoundJson { json: from_start, lines_before, around: [""; 2] };
    }
    FoundJson { json, lines_before, around: [&text[..start], rest] }
}

/// The bytes in the JSON value that `text` starts with.
fn length_of_value(text: &str) -> serde_json::Result<usize> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.next().transpose().map(|_| values.byte_offset())
}
