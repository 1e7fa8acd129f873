//! One cell of Rewind Life, as people and files see it.

use crate::bits::low_bits;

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

impl Legend {
    /// The classes of the cells that are in a rewind.
    pub const REWINDING: [Self; 3] = [Self::RewindingLife, Self::RewindingDead, Self::ExposedDead];
}

/// The whole state of one cell.
///
/// ```
/// use pastlife_core::rewind::{Cell, Event};
///
/// // It was alive, and then dead for two Steps.
/// let cell = Cell { history: 0b100, depth: 3, rewind_steps: 0, event: Event::Life, exposed_dead: false };
/// assert!(!cell.alive() && !cell.is_blank());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The stack, with its top (the visible state) in bit 0. Bits past the depth are 0.
    pub history: u32,
    /// The number of entries, 1 to [`MAX_DEPTH`].
    pub depth: u8,
    /// The Steps spent in the present rewind. It is 0 exactly when the cell runs forward.
    pub rewind_steps: u8,
    pub event: Event,
    /// The last Step was a pop that turned the cell from alive to dead.
    pub exposed_dead: bool,
}

impl Cell {
    pub fn alive(self) -> bool {
        self.history & 1 == 1
    }

    /// Whether the cell runs forward and has only dead entries, however many.
    pub fn is_blank(self) -> bool {
        self.history == 0 && self.rewind_steps == 0
    }

    /// A cell that has been forward and dead since generation 0.
    pub(super) fn untouched(generation: u64) -> Self {
        let depth = generation.min(u64::from(MAX_DEPTH) - 1) as u8 + 1;
        let event = if generation == 0 { Event::None } else { Event::Life };
        Self { history: 0, depth, rewind_steps: 0, event, exposed_dead: false }
    }

    /// Whether the parts agree with each other. The generation sets no limit, since a cell can be pasted at any Step.
    #[inline]
    pub fn is_possible(self) -> bool {
        let depth_before_rewind = u32::from(self.depth) + u32::from(self.rewind_steps);
        let fits_event = match self.event {
            Event::None | Event::Oldest => self.depth == 1 && self.rewind_steps == 0,
            Event::Life | Event::Condition | Event::Duration => self.depth > 1 && self.rewind_steps == 0,
            Event::Enter => self.depth > 1 && self.rewind_steps == 1,
            Event::Rewind => self.depth > 1 && self.rewind_steps > 1,
        };
        fits_event
            && depth_before_rewind <= MAX_DEPTH.into()
            && u64::from(self.history) <= low_bits(self.depth.into())
            && (!self.exposed_dead || self.event.pops() && !self.alive())
    }
}
