//! One cell, for people: what it is, what it will do and why.

use pastlife_core::Direction;
use serde::Serialize;

use super::{Class, Color};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Explanation {
    /// What it will do, in a few words.
    pub verdict: String,
    pub reason: String,
    /// How the cell, or its entity, will look after the next Step.
    pub next: Swatch,
    pub history: Option<Strip>,
    pub facts: Vec<Fact>,
}

/// How a cell is drawn.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Swatch {
    pub name: &'static str,
    pub color: Color,
    pub alive: bool,
    pub hollow: bool,
}

impl Swatch {
    pub fn new(class: &Class, alive: bool) -> Self {
        Self { name: class.name, color: class.color, alive, hollow: class.mixed && !alive }
    }
}

/// A history, as a row of marks.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Strip {
    /// Oldest first: 1 is alive and 0 is dead.
    pub digits: String,
    pub capacity: u8,
    /// How many of the newest marks to pick out.
    pub marked: u8,
    /// The digit that the next Step adds. With none, it removes the newest.
    pub adds: Option<bool>,
    /// The color of a living mark, and the one that picks marks out.
    pub colors: [Color; 2],
    pub caption: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Fact {
    pub label: &'static str,
    pub value: String,
    pub arrow: Option<Arrow>,
}

impl Fact {
    pub fn new(label: &'static str, value: impl Into<String>) -> Self {
        Self { label, value: value.into(), arrow: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Arrow {
    /// Clockwise from north.
    pub degrees: u16,
    pub color: Color,
}

impl Arrow {
    pub fn new(point: Direction, color: Color) -> Self {
        Self { degrees: point as u16 * 45, color }
    }

    pub fn point(self) -> Direction {
        Direction::from_bits((self.degrees / 45).into())
    }
}
