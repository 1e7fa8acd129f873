//! Seeded choices that come out the same on every platform.

use std::ops::RangeInclusive;

use rand_core::Rng;
use rand_pcg::Pcg32;

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    pub fn roll(&mut self) -> u32 {
        self.0.next_u32()
    }

    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.roll()) * u64::from(limit)) >> 32) as u32
    }

    pub fn within(&mut self, range: RangeInclusive<u8>) -> u8 {
        range.start() + self.below(u32::from(range.end() - range.start()) + 1) as u8
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }
}
