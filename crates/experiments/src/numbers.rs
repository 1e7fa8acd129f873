//! Checking numbers from outside: from a file, a program or a person. The caller names the value in any error.

use std::ops::RangeInclusive;

use crate::{Error, Result};

/// What [`whole`] allows, in words.
pub fn whole_in_words(range: &RangeInclusive<u64>) -> String {
    format!("a whole number from {} to {}", range.start(), range.end())
}

/// What [`percent`] allows, in words.
pub const PERCENT_IN_WORDS: &str = "a number from 0 to 100";

pub fn whole(value: f64, range: RangeInclusive<u64>) -> Result<u64> {
    let truncated = value as u64;
    if truncated as f64 == value && range.contains(&truncated) {
        Ok(truncated)
    } else {
        Err(Error::must_be(&whole_in_words(&range), &value.to_string()))
    }
}

pub fn percent(value: f64) -> Result<f64> {
    if (0.0..=100.0).contains(&value) {
        // Adding zero turns −0 into 0.
        Ok(value + 0.0)
    } else {
        Err(Error::must_be(PERCENT_IN_WORDS, &value.to_string()))
    }
}

/// A range of a narrower type, as [`whole`] takes it.
pub fn widened<T: Copy + Into<u64>>(range: &RangeInclusive<T>) -> RangeInclusive<u64> {
    (*range.start()).into()..=(*range.end()).into()
}
