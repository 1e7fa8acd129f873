//! The header of an RLE pattern, such as `x = 3, y = 3, rule = B3/S23`. It may share its line with the rows.

use super::text::before;
use crate::rle;

/// Beyond `x` and `y`, programs write `rule`, and a few others such as `h`, `v` and `skip`.
const MAX_OTHER_KEYS: usize = 8;

pub struct Header<'a> {
    pub width: i64,
    pub height: i64,
    pub rule: Option<&'a str>,
    /// The place after the header.
    pub rows: &'a str,
}

impl<'a> Header<'a> {
    /// The header that starts at a place.
    pub fn parse(place: &'a str) -> Option<Self> {
        let (width, rest) = size(place, "x")?;
        let (height, mut rest) = size(rest, "y")?;
        let mut rule = None;
        for _ in 0..MAX_OTHER_KEYS {
            match key_and_value(rest) {
                Some((key, value)) if key.eq_ignore_ascii_case("rule") => {
                    rest = after_rule(value);
                    rule = Some(before(value, rest).trim_end_matches([',', ';', '.']));
                }
                Some((key, value)) if !key.eq_ignore_ascii_case("x") => {
                    rest = value.trim_start_matches(|c| !is_separator(c));
                }
                _ => break,
            }
        }
        Some(Self { width, height, rule, rows: rest.trim_start_matches([',', ';', ' ']) })
    }
}

fn is_separator(c: char) -> bool {
    c == ',' || c == ';' || c.is_whitespace()
}

/// The key of the `key = value` that comes next, and the place of its value.
fn key_and_value(place: &str) -> Option<(&str, &str)> {
    let key = place.trim_start_matches(is_separator);
    let after_key = key.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    Some((before(key, after_key), after_key.trim_start().strip_prefix('=')?.trim_start()))
}

/// The number in the `name = number` that comes next, and the place after it.
fn size<'a>(place: &'a str, name: &str) -> Option<(i64, &'a str)> {
    let (_, value) = key_and_value(place).filter(|(key, _)| key.eq_ignore_ascii_case(name))?;
    let rest = value.trim_start_matches(|c: char| c.is_ascii_digit());
    let stands_alone = rest.is_empty() || rest.starts_with(is_separator);
    Some((before(value, rest).parse().ok().filter(|_| stands_alone)?, rest))
}

/// The place after a rule, which may have spaces in it. It ends with its line, or before the next key or the rows.
fn after_rule(place: &str) -> &str {
    let after_word = |word| str::trim_start_matches(word, |c: char| !c.is_whitespace());
    let mut rest = after_word(place);
    loop {
        let next = rest.trim_start_matches(' ');
        let word = before(next, after_word(next));
        let has_cells = word.contains(['o', 'A', '.']);
        let is_rows = word.contains(['$', '!']) || has_cells && word.chars().all(rle::is_symbol);
        if word.is_empty() || is_rows || key_and_value(next).is_some() {
            return rest;
        }
        rest = after_word(next);
    }
}
