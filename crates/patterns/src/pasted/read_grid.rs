//! Reads plaintext, Life 1.05 or Life 1.06 out of a longer text, as far as the words that follow it.

use super::Reader;
use super::find::is_prose;
use super::text::{Line, is_comment, lines};
use crate::error::{Error, Result, refuse};
use crate::grid_text::{SPACES_IN_A_ROW, has_title};
use crate::plot::Plot;

/// What each line of a format holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lines {
    Rows,
    Coordinates,
}

impl Lines {
    /// Whether a line is meant as cells, though it may have a mistake in it.
    fn has_cells(self, line: &str) -> bool {
        match self {
            Self::Rows => !line.is_empty() && !is_comment(line) && !is_prose(line),
            Self::Coordinates => line.starts_with(|c: char| c.is_ascii_digit() || "+-−–".contains(c)),
        }
    }
}

impl<'a> Reader<'a> {
    pub(super) fn read_grid(
        &mut self,
        place: &'a str,
        kind: Lines,
        read_line: &mut dyn FnMut(&mut Plot, &str) -> Result<()>,
    ) -> Result<&'a str> {
        let (mut indent, mut follows_blank, mut rest) = (None, false, "");
        for line in lines(place) {
            if !self.plot.is_empty() && is_past_the_end(line, kind, follows_blank) {
                rest = line.place;
                break;
            }
            // All the rows may be indented alike. Where they differ, the spaces were meant as cells.
            if kind == Lines::Rows && kind.has_cells(line.text) && *indent.get_or_insert(line.indent) != line.indent {
                return Err(self.error_at(line.place, Error::Refused(SPACES_IN_A_ROW.into())));
            }
            read_line(&mut self.plot, line.text).map_err(|error| self.error_at(line.place, error))?;
            follows_blank = line.text.is_empty();
        }
        if self.plot.is_empty() {
            refuse!("This pattern has no living cells. It may be cut short.");
        }
        match kind {
            Lines::Rows => self.check_around_rows(place, rest)?,
            Lines::Coordinates if follows_blank => {}
            Lines::Coordinates => self.check_after_coordinates(rest)?,
        }
        Ok(rest)
    }
}

/// Whether a line starts the next pattern, or the words after this one. Words with cells directly above and below
/// them are neither: they are a mistake in this pattern.
fn is_past_the_end(line: Line, kind: Lines, follows_blank: bool) -> bool {
    if line.text.is_empty() || is_comment(line.text) {
        return has_title(line.text, "#Life 1.0") || has_title(line.text, "!Name");
    }
    !kind.has_cells(line.text) && (follows_blank || !kind.has_cells(Line::at(line.after).text))
}
