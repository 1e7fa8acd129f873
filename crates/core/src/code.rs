//! A pattern to look for in a history.

use core::ops::RangeInclusive;

use crate::planes::low_bits;

/// Binary digits that a history can end with. The newest is bit 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    digits: u64,
    length: u8,
}

impl Code {
    pub const LENGTHS: RangeInclusive<u8> = 1..=64;

    /// The newest `length` of `digits`: so shortening a code drops its oldest digits, and lengthening adds zeroes.
    pub fn new(digits: u64, length: u8) -> Self {
        assert!(Self::LENGTHS.contains(&length));
        Self { digits: digits & low_bits(length.into()), length }
    }

    pub fn digits(self) -> u64 {
        self.digits
    }

    pub fn length(self) -> u8 {
        self.length
    }

    /// Whether it has both digits.
    pub fn is_mixed(self) -> bool {
        self.digits != 0 && self.digits != low_bits(self.length.into())
    }
}
