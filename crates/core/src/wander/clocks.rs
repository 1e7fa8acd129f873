//! Ages, without a counter that every Step would have to rewrite.
//!
//! The rule asks two things of an age: whether it is a multiple of the compass interval, and whether it has reached
//! the length of a code. So an entity carries two remainders of its birth generation, which never change, and a Step
//! compares them with the same remainders of its own. They use as few planes as the rules allow, and are derived from
//! identities again when the rules change.

use super::Rules;
use super::layout::{PHASE, PLANES, READY, STAMP};
use crate::lanes::Lanes;
use crate::planes::{Tile, low_bits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clocks {
    interval: u64,
    lengths: [u8; 3],
    phase_bits: usize,
    stamp_bits: usize,
}

impl Clocks {
    pub fn new(rules: &Rules) -> Self {
        let bits_below = |limit: u8| limit.next_power_of_two().ilog2() as usize;
        let lengths = rules.lengths();
        Self {
            interval: rules.compass_interval.into(),
            lengths,
            phase_bits: bits_below(rules.compass_interval),
            stamp_bits: bits_below(lengths.into_iter().fold(1, u8::max)),
        }
    }

    /// The planes of the two remainders that are in use.
    #[inline]
    pub fn planes(&self) -> [core::ops::Range<usize>; 2] {
        [PHASE..PHASE + self.phase_bits, STAMP..STAMP + self.stamp_bits]
    }

    /// The clock planes' part of the record of an entity that was born at generation `born`.
    pub fn record(&self, born: u64, now: u64) -> u64 {
        let ready = self.lengths.iter().rfold(0, |ready, &length| ready << 1 | u64::from(now - born >= length.into()));
        ready << READY | (born % self.interval) << PHASE | (born & low_bits(self.stamp_bits as u32)) << STAMP
    }

    /// What to look for in the Step that leads to `generation`.
    #[inline(always)]
    pub fn alarms<L: Lanes>(&self, lanes: L, generation: u64) -> Alarms<L> {
        let [mobility, settlement, repetition] = self.lengths.map(|length| generation.wrapping_sub(length.into()));
        Alarms {
            lanes,
            phase: lanes.splat_bits(generation % self.interval),
            stamps: [lanes.splat_bits(mobility), lanes.splat_bits(settlement), lanes.splat_bits(repetition)],
            phase_bits: self.phase_bits,
            stamp_bits: self.stamp_bits,
        }
    }
}

pub(super) struct Alarms<L: Lanes> {
    lanes: L,
    phase: [L::Word; 6],
    stamps: [[L::Word; 6]; 3],
    phase_bits: usize,
    stamp_bits: usize,
}

impl<L: Lanes> Alarms<L> {
    /// The entities whose new age is a multiple of the compass interval.
    #[inline(always)]
    pub fn turning(&self, tile: &Tile<PLANES>, at: usize) -> L::Word {
        let mut differs = self.lanes.splat(false);
        for place in 0..self.phase_bits.min(6) {
            differs = differs | (tile.load(self.lanes, PHASE + place, at) ^ self.phase[place]);
        }
        !differs
    }

    /// Adds to `ready` the entities whose new age is each of the lengths.
    #[inline(always)]
    pub fn ripen(&self, tile: &Tile<PLANES>, at: usize, ready: [L::Word; 3]) -> [L::Word; 3] {
        let mut differs = [self.lanes.splat(false); 3];
        for place in 0..self.stamp_bits.min(6) {
            let bit = tile.load(self.lanes, STAMP + place, at);
            for (differs, stamp) in differs.iter_mut().zip(&self.stamps) {
                *differs = *differs | (bit ^ stamp[place]);
            }
        }
        [ready[0] | !differs[0], ready[1] | !differs[1], ready[2] | !differs[2]]
    }
}
