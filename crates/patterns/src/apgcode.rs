//! Catagolue's names for still lifes, oscillators and spaceships, such as `xq4_153` for the glider.
//!
//! Before the `_` stands `xs` and a population, or `xp` (stays) or `xq` (moves) and a period. After it, the cells are
//! cut into strips five rows tall, with `z` between strips. Each column of a strip is one digit of base 32, with the
//! top cell as its lowest bit. `w` and `x` are two and three empty columns, and `y` with a digit is 4 to 39 of them.

use crate::error::{Result, refuse};
use crate::plot::Plot;
use crate::quoted;

const STRIP_HEIGHT: usize = 5;
const SHORTEST_Y_GAP: usize = 4;
const LONGEST_Y_GAP: usize = 39;

/// The canonical code of an object: of all its phases and orientations, the shortest, and then the first in ASCII.
///
/// `phases` has the `(x, y)` of its living cells at each Step of one period, with no cell listed twice.
pub fn write(phases: &[Vec<(i32, i32)>], moves: bool) -> String {
    let prefix = match phases {
        _ if moves => format!("xq{}", phases.len()),
        [still] => format!("xs{}", still.len()),
        _ => format!("xp{}", phases.len()),
    };
    let candidates = phases.iter().flat_map(|cells| (0..8).map(|orientation| write_strips(cells, orientation)));
    let best = candidates.min_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    format!("{prefix}_{}", best.filter(|strips| !strips.is_empty()).as_deref().unwrap_or("0"))
}

/// The three bits of `orientation` mirror x, mirror y, and swap the axes.
fn write_strips(cells: &[(i32, i32)], orientation: u8) -> String {
    let turned = cells.iter().map(|&(x, y)| {
        let (x, y) = (if orientation & 1 == 0 { x } else { -x }, if orientation & 2 == 0 { y } else { -y });
        if orientation & 4 == 0 { (x, y) } else { (y, x) }
    });
    let (left, top) = turned.clone().fold((i32::MAX, i32::MAX), |(left, top), (x, y)| (left.min(x), top.min(y)));

    let mut strips: Vec<Vec<usize>> = Vec::new();
    for (x, y) in turned {
        let (column, row) = (x.abs_diff(left) as usize, y.abs_diff(top) as usize);
        strips.resize(strips.len().max(row / STRIP_HEIGHT + 1), Vec::new());
        let strip = &mut strips[row / STRIP_HEIGHT];
        strip.resize(strip.len().max(column + 1), 0);
        strip[column] |= 1 << (row % STRIP_HEIGHT);
    }
    strips.iter().map(|strip| write_strip(strip)).collect::<Vec<_>>().join("z")
}

fn write_strip(columns: &[usize]) -> String {
    let digit = |value: usize| char::from(b"0123456789abcdefghijklmnopqrstuvwxyz"[value]);
    let (mut text, mut gap) = (String::new(), 0);
    for &column in columns {
        if column == 0 {
            gap += 1;
            continue;
        }
        while gap >= SHORTEST_Y_GAP {
            let skipped = gap.min(LONGEST_Y_GAP);
            text.extend(['y', digit(skipped - SHORTEST_Y_GAP)]);
            gap -= skipped;
        }
        text += ["", "0", "w", "x"][std::mem::take(&mut gap)];
        text.push(digit(column));
    }
    text
}

/// Whether a word is one of Catagolue's codes that only describe a thing: `yl` and a period for steady growth, `zz_`
/// for other growth, and `ov_` for what is oversized.
pub(crate) fn names_growth(word: &str) -> bool {
    let is_linear = word.strip_prefix("yl").is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    is_linear && word.contains('_') || word.starts_with("zz_") || word.starts_with("ov_")
}

/// A code, taken apart.
pub(crate) struct Code<'a> {
    /// The number of cells, which only a still life's code gives.
    population: Option<u32>,
    strips: &'a str,
    /// The text after the code.
    pub rest: &'a str,
}

impl<'a> Code<'a> {
    /// The code that `text` starts with.
    pub fn parse(text: &'a str) -> Option<Self> {
        let after_kind = text.strip_prefix('x')?.strip_prefix(['s', 'p', 'q'])?;
        let after_number = after_kind.trim_start_matches(|c: char| c.is_ascii_digit());
        let number: u32 = after_kind[..after_kind.len() - after_number.len()].parse().ok()?;
        let body = after_number.strip_prefix('_')?;
        let rest = body.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        let strips = &body[..body.len() - rest.len()];
        (!strips.is_empty()).then_some(Self { population: text.starts_with("xs").then_some(number), strips, rest })
    }

    pub fn read(&self, plot: &mut Plot) -> Result<()> {
        let (mut x, mut top, mut population) = (0, 0, 0);
        let mut symbols = self.strips.chars();
        while let Some(symbol) = symbols.next() {
            match symbol {
                'w' => x += 2,
                'x' => x += 3,
                'y' => match symbols.next().and_then(|digit| digit.to_digit(36)) {
                    Some(more) => x += SHORTEST_Y_GAP as i64 + i64::from(more),
                    None => refuse!("This apgcode is cut short."),
                },
                'z' => (x, top) = (0, top + STRIP_HEIGHT as i64),
                _ => {
                    let Some(column) = symbol.to_digit(32) else {
                        refuse!("{} cannot be part of an apgcode.", quoted(&symbol.to_string()));
                    };
                    for row in (0..STRIP_HEIGHT).filter(|row| column >> row & 1 == 1) {
                        plot.add(x, top + row as i64, 1, true)?;
                    }
                    (x, population) = (x + 1, population + column.count_ones());
                }
            }
        }
        match self.population {
            Some(named) if named != population => {
                refuse!("This apgcode is cut short or mistyped: it names {named} cells, but holds {population}.")
            }
            _ => Ok(()),
        }
    }
}
