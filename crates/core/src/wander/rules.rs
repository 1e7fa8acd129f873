//! The settings of Wandering Histories.

use core::ops::RangeInclusive;

use super::entity::MAX_RECORDS;
use crate::code::Code;
use crate::neighbors::{Life, Mask};

/// What decides a Step of 027.
///
/// ```
/// use pastlife_core::wander::Rules;
/// use pastlife_core::{Code, Life};
///
/// // Settled entities play Conway's Life, and set out once they have been alive for three Steps.
/// let rules = Rules { life: Life::CONWAY, mobility_code: Code::new(0b111, 3), ..Rules::default() };
/// assert!(!rules.repetition.enabled);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub life: Life,
    /// A new entity with fewer living neighbors than this starts mobile.
    pub community_minimum: u8,
    /// A compass turns whenever its entity's age is a multiple of this.
    pub compass_interval: u8,
    /// The share of new entities whose compass turns clockwise.
    pub clockwise_percent: u8,
    /// A settled entity sets out when its history ends with this code and not the other.
    pub mobility_code: Code,
    /// A mobile entity settles when its history ends with this code and not the other.
    pub settlement_code: Code,
    pub repetition: Repetition,
}

impl Rules {
    pub const COMMUNITY_MINIMUMS: RangeInclusive<u8> = 0..=8;
    pub const COMPASS_INTERVALS: RangeInclusive<u8> = 1..=64;
    pub const CLOCKWISE_PERCENTS: RangeInclusive<u8> = 0..=100;

    /// The records that the mobility code, the settlement code and the repetition detector each need. A detector that
    /// is off needs none.
    pub(super) fn records_needed(&self) -> [u8; 3] {
        let repetition = if self.repetition.enabled { self.repetition.span() as u8 } else { 0 };
        [self.mobility_code.length(), self.settlement_code.length(), repetition]
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            life: Life { birth: Mask::of(&[3, 6, 7]), survival: Mask::of(&[1, 8]) },
            community_minimum: 3,
            compass_interval: 9,
            clockwise_percent: 18,
            mobility_code: Code::new(0b010, 3),
            settlement_code: Code::new(0b0000, 4),
            repetition: Repetition { enabled: false, segment_length: 2, threshold: 5 },
        }
    }
}

/// The detector that changes an entity's mode when its history begins to repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repetition {
    pub enabled: bool,
    /// X: the records in a segment.
    pub segment_length: u8,
    /// Y: a history repeats when it ends with more copies than this.
    pub threshold: u8,
}

impl Repetition {
    pub const SEGMENT_LENGTHS: RangeInclusive<u8> = 1..=MAX_RECORDS / 2;
    pub const THRESHOLDS: RangeInclusive<u8> = 1..=MAX_RECORDS - 1;

    /// The records that the copies cover, X × (Y + 1). It must not exceed [`MAX_RECORDS`].
    pub fn span(self) -> u32 {
        u32::from(self.segment_length) * (u32::from(self.threshold) + 1)
    }
}
