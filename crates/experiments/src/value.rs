//! What a setting holds.

use pastlife_core::{Code, Life, Mask};
use pastlife_patterns::rule_string;

use crate::words::digits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Life(Life),
    Mask(Mask),
    Number(u8),
    Code(Code),
    Switch(bool),
}

impl Value {
    /// A Life rule, from its neighbor counts.
    pub(crate) const fn life(birth: &[u8], survival: &[u8]) -> Self {
        Self::Life(Life { birth: Mask::of(birth), survival: Mask::of(survival) })
    }

    pub(crate) const fn counts(counts: &[u8]) -> Self {
        Self::Mask(Mask::of(counts))
    }

    /// A code of `length` binary digits, with the oldest highest.
    pub(crate) const fn code(digits: u64, length: u8) -> Self {
        Self::Code(Code::new(digits, length))
    }

    /// As a person would type it.
    pub fn text(self) -> String {
        match self {
            Self::Life(life) => rule_string::write(life),
            Self::Mask(mask) if mask.bits() == 0 => "none".into(),
            Self::Mask(mask) => mask.counts().map(|count| count.to_string()).collect::<Vec<_>>().join(" "),
            Self::Number(number) => number.to_string(),
            Self::Code(code) => digits(code.digits(), code.length()),
            Self::Switch(on) => if on { "on" } else { "off" }.into(),
        }
    }
}
