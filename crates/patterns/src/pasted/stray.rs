//! Looks for cells in the words around a pattern. Passing over them would open only a part of it, as if it were whole.

use super::Reader;
use super::find::find;
use super::text::{Line, before, is_comment, lines};
use crate::error::{Error, Result};
use crate::grid_text::is_row;
use crate::quoted;
use crate::rle::LINE_LENGTH;

impl Reader<'_> {
    /// For rows of cells that go from `start` to `rest`. What follows them may be another pattern.
    pub(super) fn check_around_rows(&self, start: &str, rest: &str) -> Result<()> {
        let next_pattern = find(rest).map_or("", |found| found.place);
        let (earlier, mut later) = (words_between(self.text, start), words_between(rest, next_pattern));
        let beside = earlier.clone().last().into_iter().chain(later.next());
        let further = earlier.chain(later);
        // Three stars alone are a line across a page of Markdown.
        let is_lone_row = |line: &Line| has_life(line.text) && is_row(line.text) && line.text != "***";
        let stray = beside.filter(|line| holds_row(line.text)).chain(further.filter(is_lone_row)).next();
        stray.map_or(Ok(()), |line| Err(self.stray_cells(line)))
    }

    /// For coordinates that stop at `rest`.
    pub(super) fn check_after_coordinates(&self, rest: &str) -> Result<()> {
        let line = Line::at(rest);
        let is_stray = !is_comment(line.text) && holds_coordinates(line.text);
        if is_stray { Err(self.stray_cells(line)) } else { Ok(()) }
    }

    /// For RLE that has no header to show where it starts.
    pub(super) fn check_before_bare_rle(&self, start: &str) -> Result<()> {
        let stray = words_between(self.text, start).last().filter(|line| ends_in_rle(line.text));
        stray.map_or(Ok(()), |line| Err(self.stray_cells(line)))
    }

    fn stray_cells(&self, line: Line) -> Error {
        let message = format!(
            "{} may hold some of its cells. Take out the words around the pattern, or give them lines of their own.",
            quoted(line.text)
        );
        self.error_at(line.place, Error::Refused(message))
    }
}

/// The lines from one place to another that are neither empty nor comments.
fn words_between<'a>(start: &'a str, end: &str) -> impl Iterator<Item = Line<'a>> + Clone {
    let text = before(start, end);
    let words = lines(text).filter(|line| !line.text.is_empty() && !is_comment(line.text));
    words.map(move |line| Line { place: &start[text.len() - line.place.len()..], ..line })
}

fn has_life(row: &str) -> bool {
    row.contains(['O', 'o', '*'])
}

/// Whether a line has a row as one of its words, as in `Glider:.O.`, or joined to one, as in `OOOthanks`. Zeroes,
/// a Greek or Cyrillic O, and dots and squares count too, if the line has nothing else.
fn holds_row(line: &str) -> bool {
    let living = line.replace(['.', '…'], "");
    if !living.is_empty() && living.chars().all(|c| "0\u{39f}\u{41e}•●■█".contains(c)) {
        return true;
    }
    let mut words = line.split(|c: char| !c.is_alphanumeric() && !matches!(c, '.' | '*'));
    let mut runs = line.split(|c| !matches!(c, '.' | 'O'));
    words.any(|word| is_row(word) && has_life(word)) || runs.any(|run| run.len() > 2 && has_life(run))
}

/// Whether a line has two numbers side by side, as in `(3, 4)`.
fn holds_coordinates(line: &str) -> bool {
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let words: Vec<&str> =
        line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(LINE_LENGTH).collect();
    words.windows(2).any(|pair| pair.iter().all(is_number))
}

/// Whether a line's last word could be the beginning of RLE.
fn ends_in_rle(line: &str) -> bool {
    let rest = line.trim_end_matches(|c| matches!(c, '0'..='9' | 'b' | 'o' | '$'));
    line[rest.len()..].contains(['b', 'o']) && !rest.ends_with(char::is_alphabetic)
}
