//! The formats with one row or one cell to a line: plaintext, Life 1.05 and Life 1.06.

use crate::error::{Result, refuse};
use crate::plot::{Plot, coordinates};
use crate::quoted;
use crate::rule_string;

pub(crate) const SPACES_IN_A_ROW: &str = "This row has spaces among its cells. Write each dead cell as a period.";

/// Whether a line starts with a title such as `#Life 1.06`, in upper or lower case.
pub(crate) fn has_title(line: &str, title: &str) -> bool {
    line.get(..title.len()).is_some_and(|start| start.eq_ignore_ascii_case(title))
}

pub(crate) fn is_row(line: &str) -> bool {
    line.bytes().all(|symbol| b".Oo*".contains(&symbol))
}

fn row(plot: &mut Plot, (left, y): (i64, i64), line: &str) -> Result<()> {
    for (x, symbol) in (left..).zip(line.chars()) {
        match symbol {
            '.' => {}
            'O' | 'o' | '*' => plot.add(x, y, 1, true)?,
            ' ' | '\t' => refuse!("{SPACES_IN_A_ROW}"),
            _ => refuse!("{} is not a cell. A dead cell is . and a living one is O or *.", quoted(&symbol.to_string())),
        }
    }
    Ok(())
}

/// Here a blank line is an empty row.
pub(crate) fn plaintext() -> impl FnMut(&mut Plot, &str) -> Result<()> {
    let mut y = 0;
    move |plot, line| {
        if line.starts_with(['!', '#']) {
            return Ok(());
        }
        y += 1;
        row(plot, (0, y), line)
    }
}

pub(crate) fn life_105() -> impl FnMut(&mut Plot, &str) -> Result<()> {
    let mut corner = (0, 0);
    move |plot, line| {
        match line.split_at_checked(2) {
            Some(("#P", "")) => corner = (0, 0),
            Some(("#P", place)) => corner = coordinates(place)?,
            _ if line.is_empty() || line.starts_with('#') => rule_line(plot, line)?,
            _ => {
                row(plot, corner, line)?;
                corner.1 += 1;
            }
        }
        Ok(())
    }
}

pub(crate) fn life_106(plot: &mut Plot, line: &str) -> Result<()> {
    if line.is_empty() || line.starts_with('#') {
        return rule_line(plot, line);
    }
    let (x, y) = coordinates(line)?;
    plot.add(x, y, 1, true)
}

fn rule_line(plot: &mut Plot, line: &str) -> Result<()> {
    match line.split_at_checked(2) {
        Some(("#R", rule)) => plot.rule = Some(rule_string::read(rule)?),
        Some(("#N", "")) => plot.rule = Some(rule_string::read("Life")?),
        _ => {}
    }
    Ok(())
}
