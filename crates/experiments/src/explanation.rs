//! One cell, for people: what it is, what it will do and why.

use pastlife_core::{Direction, Tool};
use serde::Serialize;

use crate::{Class, Color, Overwrite, View};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Explanation {
    /// What it will do, in a few words.
    pub verdict: String,
    pub reason: String,
    /// How the cell, or its entity, will look after the next Step.
    pub next: Swatch,
    pub history: Option<HistoryStrip>,
    pub facts: Vec<Fact>,
}

impl Explanation {
    /// Corrects it for an edit that the run makes on this cell right after the next Step.
    pub fn corrected_for(mut self, overwrite: Overwrite) -> Self {
        let alive = overwrite.is_alive();
        self.verdict = format!("Is {}", in_words(overwrite));
        self.reason = reason_with_overwrite(&self.reason, overwrite);
        self.next = Swatch::new(&View::DEAD_AND_ALIVE.legend[usize::from(alive)], alive);
        for fact in self.facts.iter_mut().filter(|fact| fact.is_result) {
            fact.value = in_words(overwrite).into();
        }
        self
    }
}

fn in_words(overwrite: Overwrite) -> &'static str {
    match overwrite {
        Overwrite::Paint(Tool::Alive) => "painted alive",
        Overwrite::Paint(Tool::Dead) => "painted dead",
        Overwrite::Paint(Tool::Erase) => "erased",
        Overwrite::Paste(cell) if cell.alive => "replaced by a living cell",
        Overwrite::Paste(_) => "replaced by a dead cell",
    }
}

/// Adds to what the rules will do to a cell that an edit then replaces it.
pub(crate) fn reason_with_overwrite(reason: &str, overwrite: Overwrite) -> String {
    let edit = if let Overwrite::Paint(_) = overwrite { "by a stroke" } else { "in a paste" };
    format!("{reason} But then it is {}, {edit} that was made at that Step.", in_words(overwrite))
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
pub struct HistoryStrip {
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
    /// Whether it tells how the next Step will leave the cell.
    #[serde(skip)]
    pub is_result: bool,
}

impl Fact {
    pub fn new(label: &'static str, value: impl Into<String>) -> Self {
        Self { label, value: value.into(), arrow: None, is_result: false }
    }

    pub fn result(label: &'static str, value: impl Into<String>) -> Self {
        Self { is_result: true, ..Self::new(label, value) }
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
    pub fn new(direction: Direction, color: Color) -> Self {
        Self { degrees: direction as u16 * 45, color }
    }

    pub fn direction(self) -> Direction {
        Direction::from_bits((self.degrees / 45).into())
    }
}
