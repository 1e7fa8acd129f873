//! A pattern to look for in a history.

use core::ops::RangeInclusive;

use crate::bits::low_bits;

/// Binary digits that a history can end with. The newest is bit 0.
///
/// ```
/// use pastlife_core::Code;
///
/// // Alive, dead, alive, alive. Shortened to three digits, it loses the oldest.
/// let code = Code::new(0b1011, 4);
/// assert_eq!(Code::new(code.digits(), 3), Code::new(0b011, 3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    digits: u64,
    length: u8,
}

impl Code {
    pub const LENGTHS: RangeInclusive<u8> = 1..=64;

    /// Keeps the newest `length` of `digits`.
    pub const fn new(digits: u64, length: u8) -> Self {
        assert!(*Self::LENGTHS.start() <= length && length <= *Self::LENGTHS.end());
        Self { digits: digits & low_bits(length as u32), length }
    }

    pub fn digits(self) -> u64 {
        self.digits
    }

    pub fn length(self) -> u8 {
        self.length
    }

    /// Whether the code has both a 0 and a 1.
    pub fn is_mixed(self) -> bool {
        self.digits != 0 && self.digits != low_bits(self.length.into())
    }
}
