//! Run-length encoded patterns, as Golly reads and writes them.

use crate::error::{Result, refuse};
use crate::plot::{Plot, coordinates};
use crate::quoted;
use crate::rule_string;

/// A run of dead cells may be long, so long as the living ones stay within a field of each other.
const MAX_RUN: i64 = 1_000_000;

fn is_header(line: &str) -> bool {
    line.strip_prefix(['x', 'X']).is_some_and(|rest| rest.trim_start().starts_with('='))
}

/// Whether the first line that is no comment is a header or rows.
pub(crate) fn could_start(line: &str) -> bool {
    let rows = line.split('!').next().unwrap_or_default();
    is_header(line)
        || !rows.is_empty()
            && rows.bytes().all(|symbol| b"0123456789bo.$xyzABCDEF ".contains(&symbol))
            && (line.contains(['$', '!']) || rows.contains(['o', 'b']) && rows.contains(|c: char| c.is_ascii_digit()))
}

#[derive(Default)]
struct Reader {
    x: i64,
    y: i64,
    /// It may be parted from its symbol by the end of a line.
    count: Option<i64>,
    started: bool,
    ended: bool,
}

pub(crate) fn reader() -> impl FnMut(&mut Plot, &str) -> Result<()> {
    let mut reader = Reader::default();
    move |plot, line| reader.line(plot, line)
}

impl Reader {
    fn line(&mut self, plot: &mut Plot, line: &str) -> Result<()> {
        if self.ended || line.is_empty() {
            return Ok(());
        }
        if line.starts_with('#') {
            if let Some(place) = line.strip_prefix("#CXRLE").and_then(|rest| rest.split_once("Pos=")) {
                // A position that is out of reach does not fit, and a pattern that does not fit is centered.
                plot.position = coordinates(place.1.split("Gen").next().unwrap_or_default()).ok();
            } else if let Some(rule) = line.strip_prefix("#r ") {
                plot.rule = Some(rule_string::read(rule)?);
            }
            return Ok(());
        }
        if !std::mem::replace(&mut self.started, true) && is_header(line) {
            // The size in a header may be false, so only its rule matters.
            let mut values = line.splitn(4, '=').skip(2);
            if let (Some(_), Some(rule)) = (values.next(), values.next()) {
                plot.rule = Some(rule_string::read(rule)?);
            }
            return Ok(());
        }
        line.chars().try_for_each(|symbol| if self.ended { Ok(()) } else { self.symbol(plot, symbol) })
    }

    fn symbol(&mut self, plot: &mut Plot, symbol: char) -> Result<()> {
        if let Some(digit) = symbol.to_digit(10) {
            self.count = Some(self.count.unwrap_or(0) * 10 + i64::from(digit));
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
            '!' => self.ended = true,
            '$' => (self.x, self.y) = (-count, self.y + count),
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
