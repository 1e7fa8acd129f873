//! Run-length encoded patterns, as Golly reads and writes them.

use super::plot::{Plot, coordinates};
use crate::Result;
use crate::error::refuse;
use crate::experiments::World;
use crate::formats::rule_string;
use crate::words::quoted;

/// A run of dead cells may be long, so long as the living ones stay within a field of each other.
const MAX_RUN: i64 = 1_000_000;
const LINE_LENGTH: usize = 70;

fn is_header(line: &str) -> bool {
    line.strip_prefix(['x', 'X']).is_some_and(|rest| rest.trim_start().starts_with('='))
}

/// Whether the first line that is no comment is a header or rows.
pub(super) fn could_start(line: &str) -> bool {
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

pub(super) fn reader() -> impl FnMut(&mut Plot, &str) -> Result<()> {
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

/// The living cells, with the position and grid that make Golly, and this reader, reopen the same board.
pub(crate) fn write(world: &dyn World) -> String {
    let field = world.grid().field();
    let (mut left, mut top, mut right, mut bottom) = (field.width, field.height, 0, 0);
    each_run(world, &mut |x, y, length| {
        (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x + length), y + 1);
    });
    let (left, top) = (left.min(right), top.min(bottom));

    let mut text = format!(
        "#CXRLE Pos={},{}\nx = {}, y = {}, rule = {}\n",
        i64::from(left) - i64::from(field.width / 2),
        i64::from(top) - i64::from(field.height / 2),
        right - left,
        bottom - top,
        rule_string::write_with_field(world.rules().life(), field),
    );
    let mut line_start = text.len();
    let mut emit = |count: u32, symbol: char| {
        let digits = if count > 1 { count.ilog10() as usize + 1 } else { 0 };
        if count > 0 && text.len() - line_start + digits >= LINE_LENGTH {
            text.push('\n');
            line_start = text.len();
        }
        text.extend((0..digits as u32).rev().filter_map(|place| char::from_digit(count / 10u32.pow(place) % 10, 10)));
        text.extend((count > 0).then_some(symbol));
    };
    let mut cursor = (left, top);
    each_run(world, &mut |x, y, length| {
        emit(y - cursor.1, '$');
        emit(x - if y == cursor.1 { cursor.0 } else { left }, 'b');
        emit(length, 'o');
        cursor = (x + length, y);
    });
    emit(1, '!');
    text + "\n"
}

/// Visits the `x`, `y` and length of each run of living cells. No run spans two rows, since halo bits part them.
fn each_run(world: &dyn World, visit: &mut dyn FnMut(u32, u32, u32)) {
    let (grid, mut start, mut last_bit) = (world.grid(), None, 0);
    for word in 0..grid.words() {
        let alive = world.alive(word);
        let mut edges = alive ^ (alive << 1 | last_bit);
        last_bit = alive >> 63;
        while edges != 0 {
            let bit = edges.trailing_zeros();
            edges &= edges - 1;
            let (x, y) = grid.position(word, bit);
            match start.take() {
                None => start = Some(x),
                Some(first) => visit(first, y, x - first),
            }
        }
    }
}
