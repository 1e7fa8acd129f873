//! Values as people type them. The caller names the value in any error.

use std::ops::RangeInclusive;

use pastlife_core::{Code, Field, Mask, Position};

use crate::numbers::{self, PERCENT_IN_WORDS, whole_in_words};
use crate::words::{listed, quoted};
use crate::{Error, Result};

/// A whole number, perhaps with its digits in groups of three: `1,024` or `1 024`.
pub fn whole(text: &str, range: RangeInclusive<u64>) -> Result<u64> {
    let value = match ungrouped(text.trim(), &[',', ' ', '\u{a0}', '\u{202f}', '\'', '_']) {
        Some(digits) => number(&digits),
        // `1.000` is a thousand in some countries, and one in others.
        None if ungrouped(text.trim(), &['.']).is_some() => None,
        None => number(text),
    };
    numbers::whole(value.ok_or_else(|| Error::must_be(&whole_in_words(&range), &quoted(text)))?, range)
}

/// The digits of a number whose thousands are parted by any of `separators`.
fn ungrouped(text: &str, separators: &[char]) -> Option<String> {
    let (first, rest) = text.split_once(separators)?;
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(separators).all(|group| group.len() == 3);
    is_grouped.then(|| text.split(separators).collect())
}

/// A cell of a field, as `X,Y`.
pub fn cell(text: &str, field: Field) -> Result<Position> {
    let (x, y) = text.split_once(',').ok_or_else(|| Error::must_be("two numbers, as X,Y", &quoted(text)))?;
    let along = |text, side: u32| whole(text, 0..=u64::from(side) - 1).map(|number| number as u32);
    Ok((along(x, field.width)?, along(y, field.height)?))
}

/// A percentage, perhaps with its `%` or with a decimal comma.
pub fn percent(text: &str) -> Result<f64> {
    let digits = text.trim().strip_suffix('%').unwrap_or(text).replace(',', ".");
    numbers::percent(number(&digits).ok_or_else(|| Error::must_be(PERCENT_IN_WORDS, &quoted(text)))?)
}

fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

/// The choice that `text` names in upper or lower case, where `name` gives the name of each.
pub fn choice<T: Copy>(text: &str, choices: &[T], name: impl Fn(T) -> &'static str) -> Result<T> {
    let names: Vec<&str> = choices.iter().map(|&choice| name(choice)).collect();
    place_among(text, &names).map(|place| choices[place])
}

fn place_among(text: &str, names: &[&str]) -> Result<usize> {
    names.iter().position(|name| name.eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
        let allowed: Vec<String> = names.iter().map(|name| quoted(name)).collect();
        Error::must_be(&listed(&allowed, "or"), &quoted(text))
    })
}

/// What [`code`] allows, in words.
pub const CODE_IN_WORDS: &str = "a string of 1 to 64 digits, each 0 or 1";

/// Binary digits, oldest first, perhaps with spaces between them.
pub fn code(text: &str) -> Result<Code> {
    let mut symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
    let length = u8::try_from(symbols.clone().count()).ok().filter(|length| Code::LENGTHS.contains(length));
    let digits = symbols.try_fold(0u64, |digits, digit| Some(digits << 1 | u64::from(digit.to_digit(2)?)));
    match digits.zip(length) {
        Some((digits, length)) => Ok(Code::new(digits, length)),
        None => Err(Error::must_be(CODE_IN_WORDS, &quoted(text))),
    }
}

/// Neighbor counts, as in `5678`, `5 6 7 8` or `none`.
pub fn mask(text: &str) -> Result<Mask> {
    if text.trim().eq_ignore_ascii_case("none") {
        return Ok(Mask::from_bits(0));
    }
    let mut counts = text.chars().filter(|&symbol| symbol != ',' && !symbol.is_whitespace());
    let bits = counts.try_fold(0, |bits, count| Some(bits | 1 << count.to_digit(9)?));
    bits.map(Mask::from_bits).ok_or_else(|| Error::must_be("neighbor counts from 0 to 8, or none", &quoted(text)))
}

pub fn switch(text: &str) -> Result<bool> {
    Ok(place_among(text, &["on", "true", "off", "false"])? < 2)
}
