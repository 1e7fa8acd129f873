//! Checking numbers that do not come from a file, with the same messages as those that do.

use crate::Result;
use crate::formats::json::Json;
use crate::formats::node::Node;

/// A number from outside, as a whole one.
pub fn whole(value: f64, name: &str, least: u64, most: u64) -> Result<u64> {
    Node::new(&Json::Number(value), name).whole(least, most)
}

/// A whole number that a person typed, perhaps with its digits grouped as the status shows them.
pub fn typed_whole(text: &str, name: &str, least: u64, most: u64) -> Result<u64> {
    let grouped = text.trim().split(',').skip(1).all(|group| group.len() == 3);
    let digits = if grouped { text.replace(',', "") } else { text.into() };
    Node::new(&Json::typed(&digits), name).whole(least, most)
}
