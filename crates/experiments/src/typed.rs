//! Values as people type them. The caller names the value in any error.

use std::ops::RangeInclusive;

use pastlife_core::{Code, Mask};

use crate::numbers::{self, PERCENT_IN_WORDS, whole_in_words};
use crate::words::{listed, quoted};
use crate::{Error, Result};

/// A whole number, perhaps with its digits grouped as the page shows them.
pub fn whole(text: &str, range: RangeInclusive<u64>) -> Result<u64> {
    let is_grouped = text.trim().split(',').skip(1).all(|group| group.len() == 3);
    let digits = if is_grouped { text.replace(',', "") } else { text.into() };
    match number(&digits) {
        Some(value) => numbers::whole(value, range),
        None => Err(Error::must_be(&whole_in_words(&range), &quoted(text))),
    }
}

pub fn percent(text: &str) -> Result<f64> {
    numbers::percent(number(text).ok_or_else(|| Error::must_be(PERCENT_IN_WORDS, &quoted(text)))?)
}

fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

/// The choice that `text` names, where `name` gives the name of each.
pub fn choice<T: Copy>(text: &str, choices: &[T], name: impl Fn(T) -> &'static str) -> Result<T> {
    let names: Vec<&str> = choices.iter().map(|&choice| name(choice)).collect();
    place_among(text, &names).map(|place| choices[place])
}

fn place_among(text: &str, names: &[&str]) -> Result<usize> {
    names.iter().position(|&name| name == text).ok_or_else(|| {
        let allowed: Vec<String> = names.iter().map(|name| quoted(name)).collect();
        Error::must_be(&listed(&allowed, "or"), &quoted(text))
    })
}

/// What [`code`] allows, in words.
pub const CODE_IN_WORDS: &str = "a string of 1 to 64 digits, each 0 or 1";

/// Binary digits, oldest first.
pub fn code(text: &str) -> Result<Code> {
    let length = u8::try_from(text.len()).ok().filter(|length| Code::LENGTHS.contains(length));
    let digits = text.chars().try_fold(0u64, |digits, digit| Some(digits << 1 | u64::from(digit.to_digit(2)?)));
    match digits.zip(length) {
        Some((digits, length)) => Ok(Code::new(digits, length)),
        None => Err(Error::must_be(CODE_IN_WORDS, &quoted(text))),
    }
}

/// Neighbor counts, as in `5678`, `5 6 7 8` or `none`.
pub fn mask(text: &str) -> Result<Mask> {
    let mut counts = text.trim().trim_end_matches("none").chars().filter(|symbol| !matches!(symbol, ' ' | ','));
    let bits = counts.try_fold(0, |bits, count| Some(bits | 1 << count.to_digit(9)?));
    bits.map(Mask::from_bits).ok_or_else(|| Error::must_be("neighbor counts from 0 to 8, or none", &quoted(text)))
}

pub fn switch(text: &str) -> Result<bool> {
    Ok(place_among(text, &["on", "true", "off", "false"])? < 2)
}
