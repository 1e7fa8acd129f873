//! How fast a run is played.

use std::ops::RangeInclusive;

use pastlife_experiments::words::quoted;
use pastlife_experiments::{Error, Result, typed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    StepsPerSecond(u32),
    Fastest,
}

impl Default for Speed {
    fn default() -> Self {
        Self::StepsPerSecond(20)
    }
}

impl Speed {
    pub const RATES: RangeInclusive<u64> = 1..=1_000_000;
    /// What stands for [`Self::Fastest`] in files and attributes.
    pub const FASTEST: &str = "fastest";

    /// Reads a number of Steps a second, or `fastest`.
    pub fn typed(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case(Self::FASTEST) {
            return Ok(Self::Fastest);
        }
        let allowed = "a whole number of Steps a second from 1 to 1000000, or \"fastest\"";
        let rate = typed::whole(text, Self::RATES).map_err(|_| Error::must_be(allowed, &quoted(text)))?;
        Ok(Self::StepsPerSecond(rate as u32))
    }

    pub fn steps_per_second(self) -> Option<u32> {
        match self {
            Self::StepsPerSecond(rate) => Some(rate),
            Self::Fastest => None,
        }
    }
}
