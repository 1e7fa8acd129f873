//! The settings of Rewind Life.

use core::ops::RangeInclusive;

use crate::neighbors::{Life, Mask};

/// What decides a Step of 015.
///
/// ```
/// use pastlife_core::Mask;
/// use pastlife_core::rewind::Rules;
///
/// // No count sends a cell back, so this is Conway's Life.
/// let plain = Rules { reverse: Mask::default(), ..Rules::default() };
/// assert_eq!(plain.life, pastlife_core::Life::CONWAY);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub life: Life,
    /// The counts that send a forward cell back through its history.
    pub reverse: Mask,
    /// The counts that send a rewinding cell forward again.
    pub release: Mask,
    /// The most Steps in one rewind.
    pub duration: u8,
}

impl Rules {
    /// At 31 the oldest entry always comes first, so there is no cap.
    pub const DURATIONS: RangeInclusive<u8> = 1..=31;

    /// Whether a forward, dead cell with no living neighbor stays forward and dead.
    pub fn keeps_empty_ground_empty(&self) -> bool {
        !self.life.birth.contains(0) && !self.reverse.contains(0)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { life: Life::CONWAY, reverse: Mask::of(&[5, 6, 7, 8]), release: Mask::of(&[0]), duration: 12 }
    }
}
