//! Where every pattern reader puts its cells. It refuses a pattern as soon as it outgrows the largest field.

use pastlife_core::{Field, Span};

use crate::error::{Result, refuse};
use crate::rule_string::RuleString;
use crate::{Cells, Pattern, RulesComment};

pub(crate) struct Plot {
    keeps_dead: bool,
    /// Their coordinates wrap, which does no harm once the corner is taken off.
    cells: Cells,
    /// The least and greatest `[x, y]` so far.
    bounds: Option<([i64; 2], [i64; 2])>,
    /// Where the pattern's own (0, 0) belongs, from the center of the field.
    pub position: Option<(i64, i64)>,
    pub rule: Option<RuleString>,
    pub rules_comment: Option<RulesComment>,
}

impl Plot {
    pub fn new(keeps_dead: bool) -> Self {
        Self { keeps_dead, cells: Cells::default(), bounds: None, position: None, rule: None, rules_comment: None }
    }

    /// Adds `length` living cells, or cells that were once alive, from `(x, y)` rightward.
    pub fn add(&mut self, x: i64, y: i64, length: i64, alive: bool) -> Result<()> {
        if length == 0 || !alive && !self.keeps_dead {
            return Ok(());
        }
        let (least, greatest) = self.bounds.get_or_insert(([x, y], [x, y]));
        *least = [least[0].min(x), least[1].min(y)];
        *greatest = [greatest[0].max(x + length - 1), greatest[1].max(y)];
        let longest = i64::from(*Field::SIDES.end());
        if greatest[0] - least[0] >= longest || greatest[1] - least[1] >= longest {
            refuse!("The pattern is larger than the largest field, {longest} × {longest}.");
        }
        let spans = if alive { &mut self.cells.alive } else { &mut self.cells.dead };
        match spans.last_mut() {
            Some(last) if last.y == y as u32 && last.x.wrapping_add(last.length) == x as u32 => {
                last.length += length as u32;
            }
            _ => {
                spans.try_reserve(1)?;
                spans.push(Span { y: y as u32, x: x as u32, length: length as u32 });
            }
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.bounds.is_none()
    }

    pub fn finish(mut self) -> Pattern {
        let ([left, top], [right, bottom]) = self.bounds.unwrap_or(([0, 0], [-1, -1]));
        self.cells.shift((-left as u32, -top as u32));
        Pattern {
            cells: self.cells,
            size: ((right - left + 1) as u32, (bottom - top + 1) as u32),
            position: self.position.map(|(x, y)| (x + left, y + top)),
            rule: self.rule,
            rules_comment: self.rules_comment,
        }
    }
}

/// Two whole numbers with spaces or a comma between them.
pub(crate) fn coordinates(text: &str) -> Result<(i64, i64)> {
    let mut numbers = text.split([' ', '\t', ',']).filter(|part| !part.is_empty()).map(str::parse::<i32>);
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(Ok(x)), Some(Ok(y)), None) => Ok((x.into(), y.into())),
        _ => refuse!("{} is not a pair of coordinates.", crate::quoted(text.trim())),
    }
}
