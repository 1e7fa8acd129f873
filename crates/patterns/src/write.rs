//! Writes RLE, with the position and grid that make Golly, and our own readers, reopen the same board.

use std::io::{self, Write};

use pastlife_core::{Automaton, Field, Life, Span, filled};

use crate::rle::LINE_LENGTH;
use crate::{Cells, RulesComment, rule_string};

/// How a family of rules spells its cells.
#[derive(Clone, Copy)]
struct Letters {
    empty: u8,
    alive: u8,
    rule_suffix: &'static str,
}

const TWO_STATES: Letters = Letters { empty: b'b', alive: b'o', rule_suffix: "" };
const HISTORY: Letters = Letters { empty: b'.', alive: b'A', rule_suffix: "History" };
const ONCE_ALIVE: u8 = b'B';

/// Writes the living cells of a board, one line at a time.
pub fn write_rle(board: &dyn Automaton, life: Life, rules: &RulesComment, out: &mut dyn Write) -> io::Result<()> {
    let field = board.grid().field();
    let mut bounds = Bounds::new(field);
    each_living_run(board, &mut |run| {
        bounds.include(run);
        Ok(())
    })?;
    let mut writer = Writer::start(out, bounds, field, life, &rules.lines(), TWO_STATES)?;
    each_living_run(board, &mut |run| writer.run(run, TWO_STATES.alive))?;
    writer.finish()
}

/// What [`write_cells_to`] writes, for a few cells. It panics if memory runs out.
pub fn write_cells(cells: &Cells, field: Field, life: Life) -> String {
    let mut text = Vec::new();
    write_cells_to(cells, field, life, &mut text).expect("there is memory for a few cells");
    String::from_utf8(text).expect("RLE is ASCII")
}

/// Writes cells that are already placed on `field`. If there are dead entities, it uses the letters of
/// `LifeHistory`, with a dead entity as a cell that was once alive.
pub fn write_cells_to(cells: &Cells, field: Field, life: Life, out: &mut dyn Write) -> io::Result<()> {
    let letters = if cells.dead.is_empty() { TWO_STATES } else { HISTORY };
    let mut bounds = Bounds::new(field);
    for &span in cells.alive.iter().chain(&cells.dead) {
        bounds.include(span);
    }

    // Spans come in any order and may overlap. Drawing them puts both right.
    let (width, height) = (bounds.width() as usize, bounds.height() as usize);
    let mut picture = filled(letters.empty, width * height).map_err(|_| io::ErrorKind::OutOfMemory)?;
    for (spans, letter) in [(&cells.dead, ONCE_ALIVE), (&cells.alive, letters.alive)] {
        for span in spans {
            let start = (span.y - bounds.top) as usize * width + (span.x - bounds.left) as usize;
            picture[start..][..span.length as usize].fill(letter);
        }
    }

    let mut writer = Writer::start(out, bounds, field, life, "", letters)?;
    for (y, row) in (bounds.top..).zip(picture.chunks(width.max(1))) {
        let mut x = bounds.left;
        for run in row.chunk_by(u8::eq) {
            let length = run.len() as u32;
            if run[0] != letters.empty {
                writer.run(Span { x, y, length }, run[0])?;
            }
            x += length;
        }
    }
    writer.finish()
}

/// Visits each run of living cells, in reading order.
fn each_living_run(board: &dyn Automaton, visit: &mut dyn FnMut(Span) -> io::Result<()>) -> io::Result<()> {
    let mut run = Span { x: 0, y: 0, length: 0 };
    for word in board.words_in_use().into_iter().flatten() {
        let ((left, y), mut alive) = (board.grid().position(word, 0), board.alive(word));
        while alive != 0 {
            let start = alive.trailing_zeros();
            let piece = Span { x: left + start, y, length: (alive >> start).trailing_ones() };
            // Adding a piece's lowest bit carries through the piece, and so clears it.
            alive &= alive.wrapping_add(1 << start);
            if (piece.x, piece.y) == (run.x + run.length, run.y) {
                run.length += piece.length;
            } else if let ended @ Span { length: 1.., .. } = std::mem::replace(&mut run, piece) {
                visit(ended)?;
            }
        }
    }
    if run.length > 0 { visit(run) } else { Ok(()) }
}

/// The box around some spans. `right` and `bottom` are just outside it.
#[derive(Clone, Copy)]
struct Bounds {
    left: u32,
    top: u32,
    right: u32,
    bottom: u32,
}

impl Bounds {
    fn new(field: Field) -> Self {
        Self { left: field.width, top: field.height, right: 0, bottom: 0 }
    }

    fn include(&mut self, span: Span) {
        self.left = self.left.min(span.x);
        self.top = self.top.min(span.y);
        self.right = self.right.max(span.x + span.length);
        self.bottom = self.bottom.max(span.y + 1);
    }

    fn width(self) -> u32 {
        self.right.saturating_sub(self.left)
    }

    fn height(self) -> u32 {
        self.bottom.saturating_sub(self.top)
    }
}

struct Writer<'a> {
    out: &'a mut dyn Write,
    line: Vec<u8>,
    /// The letter for a cell with nothing in it.
    empty: u8,
    left: u32,
    /// The cell after the last one that was written.
    next: (u32, u32),
}

impl<'a> Writer<'a> {
    /// Writes the position, the lines of `comments`, and the header.
    fn start(
        out: &'a mut dyn Write,
        bounds: Bounds,
        field: Field,
        life: Life,
        comments: &str,
        letters: Letters,
    ) -> io::Result<Self> {
        let warning = rule_string::golly_warning(life).map_or(String::new(), |warning| format!("#C {warning}\n"));
        let (left, top) = (bounds.left.min(bounds.right), bounds.top.min(bounds.bottom));
        let (center_x, center_y) = field.center();
        let header = format!(
            "#CXRLE Pos={},{}\n{comments}{warning}x = {}, y = {}, rule = {}{}{}\n",
            i64::from(left) - i64::from(center_x),
            i64::from(top) - i64::from(center_y),
            bounds.width(),
            bounds.height(),
            rule_string::write(life),
            letters.rule_suffix,
            rule_string::grid_suffix(field),
        );
        out.write_all(header.as_bytes())?;
        Ok(Self { out, line: Vec::with_capacity(LINE_LENGTH + 1), empty: letters.empty, left, next: (left, top) })
    }

    /// Runs must come in reading order.
    fn run(&mut self, run: Span, letter: u8) -> io::Result<()> {
        let (x, y) = self.next;
        self.repeat(run.y - y, b'$')?;
        self.repeat(run.x - if run.y == y { x } else { self.left }, self.empty)?;
        self.next = (run.x + run.length, run.y);
        self.repeat(run.length, letter)
    }

    fn finish(mut self) -> io::Result<()> {
        self.repeat(1, b'!')?;
        self.end_line()
    }

    /// Writes a count and its symbol, which stay together on one line.
    fn repeat(&mut self, count: u32, symbol: u8) -> io::Result<()> {
        let digits = match count {
            0 => return Ok(()),
            1 => 0,
            _ => count.ilog10() + 1,
        };
        if self.line.len() + digits as usize >= LINE_LENGTH {
            self.end_line()?;
        }
        self.line.extend((0..digits).rev().map(|place| b'0' + (count / 10u32.pow(place) % 10) as u8));
        self.line.push(symbol);
        Ok(())
    }

    fn end_line(&mut self) -> io::Result<()> {
        self.line.push(b'\n');
        self.out.write_all(&self.line)?;
        self.line.clear();
        Ok(())
    }
}
