//! The rows and comments of run-length encoded patterns, as Golly reads them.

use crate::error::{Result, refuse};
use crate::plot::{Plot, coordinates};
use crate::{quoted, rule_string};

/// A run of dead cells may be long, so long as the living ones stay within a field of each other.
const MAX_RUN: i64 = 1_000_000;

/// The longest line that programs write.
pub(crate) const LINE_LENGTH: usize = 70;

/// Whether a line starts as `x = 3, y = 3` does.
pub(crate) fn starts_as_header(line: &str) -> bool {
    line.strip_prefix(['x', 'X']).is_some_and(|rest| rest.trim_start().starts_with('='))
}

/// Whether a character can be part of the rows, before their closing `!`.
pub(crate) fn is_symbol(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | 'b' | 'o' | '.' | '$' | 'x'..='z' | 'A'..='F' | ' ')
}

/// Takes the position or the rule from a comment that gives one.
pub(crate) fn read_comment(plot: &mut Plot, line: &str) -> Result<()> {
    if let Some((_, place)) = line.strip_prefix("#CXRLE").and_then(|rest| rest.split_once("Pos=")) {
        // A position that is out of reach does not fit, and a pattern that does not fit is centered.
        plot.position = coordinates(place.split("Gen").next().unwrap_or_default()).ok();
    } else if let Some(rule) = line.strip_prefix("#r ") {
        plot.rule = Some(rule_string::read(rule)?);
    }
    Ok(())
}

/// A place in the rows of a pattern, which are read a line at a time.
#[derive(Default)]
pub(crate) struct Rows {
    /// The cell that the next symbol stands for.
    pub x: i64,
    pub y: i64,
    /// The length of the longest row that has ended.
    pub widest: i64,
    /// The count that waits for its symbol. The end of a line may part them.
    pub count: Option<i64>,
    /// Whether the closing `!` has been read.
    pub ended: bool,
}

impl Rows {
    /// Reads a line as far as the closing `!`.
    pub fn read(&mut self, plot: &mut Plot, line: &str) -> Result<()> {
        let read = |symbol| if self.ended { Ok(()) } else { self.read_symbol(plot, symbol) };
        // Going by bytes is several times faster.
        if line.is_ascii() { line.bytes().map(char::from).try_for_each(read) } else { line.chars().try_for_each(read) }
    }

    #[inline(always)]
    fn read_symbol(&mut self, plot: &mut Plot, symbol: char) -> Result<()> {
        if symbol.is_ascii_digit() {
            self.count = Some(self.count.unwrap_or(0) * 10 + (symbol as i64 - '0' as i64));
            if self.count > Some(MAX_RUN) {
                refuse!("A run of more than a million cells or rows is larger than any field.");
            }
            return Ok(());
        }
        if symbol.is_whitespace() {
            return Ok(());
        }
        let (count, history) = (self.count.take().unwrap_or(1), plot.rule.is_some_and(|rule| rule.history));
        match symbol {
            '!' => (self.ended, self.x) = (true, self.x - count),
            '$' => (self.widest, self.x, self.y) = (self.widest.max(self.x), -count, self.y + count),
            'b' | '.' => {}
            'o' | 'A' | 'x' | 'y' | 'z' => plot.add(self.x, self.y, count, true)?,
            'C' | 'E' if history => plot.add(self.x, self.y, count, true)?,
            'B' if history => plot.add(self.x, self.y, count, false)?,
            'D' | 'F' if history => {}
            _ => refuse!(
                "{} is not a cell of this rule. A dead cell is b and a living one is o.",
                quoted(&symbol.to_string())
            ),
        }
        self.x += count;
        Ok(())
    }
}
