//! Takes off what forums, mail and word processors put around and inside a pattern, and walks over what is left.
//!
//! A place in the text is given as the rest of the text from there on.

use crate::error::Result;
use crate::grid_text::has_title;

/// The tags of forums and of HTML that stand around a block of text, and never within one of its rows.
const BLOCK_TAGS: [&str; 14] = [
    "blockquote",
    "br",
    "code",
    "details",
    "div",
    "hide",
    "noparse",
    "p",
    "pre",
    "quote",
    "samp",
    "spoiler",
    "summary",
    "tt",
];
/// The other marks that stand around code.
const QUOTE_MARKS: [&str; 5] = ["`", "~~~", "\"", "“", "”"];
/// A tag or a script that has not closed within so many bytes is none.
const LONGEST_WRAPPER: usize = 500;

/// A break that we made within one of the person's lines. It does not count in line numbers.
const INNER_BREAK: char = '\r';

#[inline(always)]
pub fn is_break(c: char) -> bool {
    matches!(c, '\n' | INNER_BREAK)
}

/// The text with the same line numbers, but with plain line ends and spaces, no invisible characters, and none of the
/// `>` marks of a reply.
pub fn plain_text(text: &str) -> Result<String> {
    let mut plain = String::new();
    plain.try_reserve_exact(text.len())?;
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let lines = lines.flat_map(|line| line.split('\u{2028}'));
    for (index, line) in lines.enumerate() {
        if index > 0 {
            plain.push('\n');
        }
        let start = plain.len();
        if line.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            plain += line;
        } else {
            plain.extend(line.chars().filter(|&c| !is_invisible(c)).map(|c| if c.is_whitespace() { ' ' } else { c }));
        }
        plain.replace_range(start..plain.len() - unquoted(&plain[start..]).len(), "");
    }
    Ok(plain)
}

/// [`plain_text`], also without wrappers. Each of those parts the text before it from the text after it.
pub fn clean(text: &str) -> Result<String> {
    let mut cleaned = String::new();
    cleaned.try_reserve_exact(text.len())?;
    for (index, line) in plain_text(text)?.split('\n').enumerate() {
        if index > 0 {
            cleaned.push('\n');
        }
        if is_comment(line.trim_start()) {
            cleaned += line;
        } else {
            push_unwrapped(&mut cleaned, line);
        }
    }
    Ok(cleaned)
}

/// Zero-width spaces and joiners, direction marks, soft hyphens, byte-order marks, and the Ctrl-Z that ends a DOS file.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

/// A line without the `>` marks of a reply.
fn unquoted(mut line: &str) -> &str {
    while let Some(rest) = line.trim_start().strip_prefix('>') {
        line = rest;
    }
    line
}

/// The text after the wrapper that it starts with: a quote mark, a tag such as `[code=rle]`, or a pattern viewer's script.
fn after_wrapper(text: &str) -> Option<&str> {
    let after = |close: &[u8]| {
        let end = text.as_bytes().windows(close.len()).take(LONGEST_WRAPPER).position(|window| window == close)?;
        Some(&text[end + close.len()..])
    };
    if text.starts_with("[[") {
        return after(b"]]");
    }
    let Some(inside) = text.strip_prefix(['[', '<']) else {
        return QUOTE_MARKS.iter().find_map(|mark| text.strip_prefix(mark));
    };
    let name = inside.strip_prefix('/').unwrap_or(inside);
    let is_named = |tag: &&str| has_title(name, tag) && name[tag.len()..].starts_with([']', '>', '=', ' ', '/']);
    BLOCK_TAGS.iter().any(is_named).then(|| after(if text.starts_with('[') { b"]" } else { b">" }))?
}

/// Whether a wrapper may have this first byte. The curly quotes have 0xe2.
fn could_start_wrapper(byte: u8) -> bool {
    matches!(byte, b'[' | b'<' | b'`' | b'~' | b'"' | 0xe2)
}

fn push_unwrapped(cleaned: &mut String, mut line: &str) {
    let mut has_pushed = false;
    while !line.is_empty() {
        let mut starts = (0..line.len()).filter(|&start| could_start_wrapper(line.as_bytes()[start]));
        let wrapper = starts.find_map(|start| Some((&line[..start], after_wrapper(&line[start..])?)));
        let (piece, rest) = wrapper.unwrap_or((line, ""));
        if !piece.trim().is_empty() {
            if std::mem::replace(&mut has_pushed, true) {
                cleaned.push(INNER_BREAK);
            }
            *cleaned += piece;
        }
        line = rest;
    }
}

/// Whether a line is a pattern's name, author or description, in which anything may be quoted.
pub fn is_pattern_comment(line: &str) -> bool {
    ["#C ", "#c ", "#D ", "#N ", "#O ", "!"].iter().any(|mark| line.trim_start().starts_with(mark))
}

pub fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '!'])
}

/// A line of cleaned text.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// The line without the spaces at its ends.
    pub text: &'a str,
    /// The number of spaces before `text`.
    pub indent: usize,
    /// The place where the line starts, before its indent.
    pub place: &'a str,
    /// The place where the next line starts.
    pub after: &'a str,
}

impl<'a> Line<'a> {
    /// The line from a place on. It is empty at the end of the text.
    pub fn at(place: &'a str) -> Self {
        let end = place.bytes().position(|byte| is_break(byte.into()));
        let (line, after) = end.map_or((place, ""), |end| (&place[..end], &place[end + 1..]));
        let unindented = line.trim_start();
        Self { text: unindented.trim_end(), indent: line.len() - unindented.len(), place, after }
    }

    /// The place of a byte of `text`.
    pub fn place_of(self, offset: usize) -> &'a str {
        &self.place[self.indent + offset..]
    }
}

pub fn lines(place: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    std::iter::successors(Some(Line::at(place)), |line| (!line.after.is_empty()).then(|| Line::at(line.after)))
}

/// The part of `text` that comes before a place in it.
pub fn before<'a>(text: &'a str, place: &str) -> &'a str {
    &text[..text.len() - place.len()]
}

/// The number of the line that holds a place in `text`, counting from 1.
pub fn line_number(text: &str, place: &str) -> usize {
    before(text, place).matches('\n').count() + 1
}
