//! One cell of Rewind Life, as people and files see it.

use crate::planes::low_bits;

/// The most entries that a history holds.
pub const MAX_DEPTH: u8 = 32;

/// What a cell did in its last Step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// It has not taken a Step since Reset or paint.
    None,
    /// It ran ordinary Life.
    Life,
    /// The reverse trigger made it remove its first entry.
    Enter,
    /// It removed one more entry.
    Rewind,
    /// It removed an entry and only the oldest is left, so it is forward again.
    Oldest,
    /// The release mask sent it forward.
    Condition,
    /// The duration sent it forward.
    Duration,
}

impl Event {
    pub const ALL: [Self; 7] =
        [Self::None, Self::Life, Self::Enter, Self::Rewind, Self::Oldest, Self::Condition, Self::Duration];

    /// Whether the cell removes an entry, rather than adding one.
    pub fn pops(self) -> bool {
        matches!(self, Self::Enter | Self::Rewind | Self::Oldest)
    }

    /// Whether the cell is rewinding afterwards.
    pub fn leaves_rewinding(self) -> bool {
        matches!(self, Self::Enter | Self::Rewind)
    }
}

/// The legend's classes, in the order of [`crate::Classes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legend {
    ForwardDead,
    ForwardLife,
    RewindingLife,
    RewindingDead,
    ExposedDead,
    ConditionRelease,
    DurationRelease,
    OldestEntry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The stack, with its top (the visible state) in bit 0. Bits past the depth are 0.
    pub history: u32,
    pub depth: u8,
    /// 0 exactly when the cell runs forward.
    pub rewind_steps: u8,
    pub event: Event,
    /// The last Step was a pop that turned the cell from alive to dead.
    pub exposed_dead: bool,
}

impl Cell {
    pub fn alive(self) -> bool {
        self.history & 1 == 1
    }

    /// Whether the parts agree with each other, in a run that has taken `generation` Steps.
    pub(super) fn is_possible(self, generation: u64) -> bool {
        let deepest = u64::from(self.depth) + u64::from(self.rewind_steps);
        let fits_event = match self.event {
            Event::None | Event::Oldest => self.depth == 1 && self.rewind_steps == 0,
            Event::Life | Event::Condition | Event::Duration => self.depth > 1 && self.rewind_steps == 0,
            Event::Enter => self.depth > 1 && self.rewind_steps == 1,
            Event::Rewind => self.depth > 1 && self.rewind_steps > 1,
        };
        fits_event
            && deepest <= u64::from(MAX_DEPTH).min(generation + 1)
            && (generation > 0 || self.event == Event::None)
            && u64::from(self.history) <= low_bits(self.depth.into())
            && (!self.exposed_dead || self.event.pops() && !self.alive())
    }
}

/// What the next Step will do to a cell, and what it will go by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub neighbors: u8,
    /// What ordinary Life would give.
    pub life_result: bool,
    pub alive: bool,
    pub event: Event,
    /// The number of its [`Legend`] class afterwards.
    pub class: usize,
}
