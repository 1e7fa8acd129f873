//! Ages, without a counter that every Step would have to rewrite.
//!
//! The rule asks two things of an age: whether it is a multiple of the compass interval, and whether it has reached
//! the length of a code. So an entity carries two remainders of its birth generation, which never change, and a Step
//! compares them with the same remainders of its own. They use as few planes as the rules allow, and are derived from
//! identities again when the rules change.

use fearless_simd::{prelude::*, u64x8};

use super::Rules;
use super::layout::{CLOCKS, READY, Tile};
use crate::lanes::Vector;
use crate::planes::low_bits;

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

    /// The planes that the two remainders take: the phase of the compass, then the lowest bits of the generation.
    #[inline]
    pub fn planes(&self) -> core::ops::Range<usize> {
        CLOCKS..CLOCKS + self.phase_bits + self.stamp_bits
    }

    /// The clock planes' part of the record of an entity that was born at generation `born`.
    pub fn record(&self, born: u64, now: u64) -> u64 {
        let ready = self.lengths.iter().rfold(0, |ready, &length| ready << 1 | u64::from(now - born >= length.into()));
        let remainders = (born % self.interval) | (born & low_bits(self.stamp_bits as u32)) << self.phase_bits;
        ready << READY | remainders << CLOCKS
    }

    /// What to look for in the Step that leads to `generation`.
    pub fn alarms(&self, generation: u64) -> Alarms {
        let stamps = self.lengths.map(|length| generation.wrapping_sub(length.into()));
        Alarms { clocks: *self, phase: generation % self.interval, stamps }
    }
}

pub(super) struct Alarms {
    clocks: Clocks,
    phase: u64,
    stamps: [u64; 3],
}

impl Alarms {
    /// The entities whose new age is a multiple of the compass interval.
    #[inline(always)]
    pub fn turning<S: Simd>(&self, lanes: Vector<S>, tile: &Tile) -> u64x8<S> {
        equal(lanes, &tile.0[CLOCKS..][..self.clocks.phase_bits], self.phase)
    }

    /// Marks as ready the entities whose new age is each of the lengths.
    #[inline(always)]
    pub fn ripen<S: Simd>(&self, lanes: Vector<S>, tile: &mut Tile) {
        let (ready, clocks) = tile.0[READY..].split_at_mut(CLOCKS - READY);
        let stamps = &clocks[self.clocks.phase_bits..][..self.clocks.stamp_bits];
        for ((ready, stamp), length) in ready.iter_mut().zip(self.stamps).zip(self.clocks.lengths) {
            if length > 0 {
                (lanes.strip(ready) | equal(lanes, stamps, stamp)).store_array(ready);
            }
        }
    }
}

/// The cells whose number in `planes` is the lowest bits of `value`.
#[inline(always)]
fn equal<S: Simd>(lanes: Vector<S>, planes: &[[u64; 8]], value: u64) -> u64x8<S> {
    let (mut same, mut flips) = (lanes.strip_of(1), !value);
    for plane in planes {
        same &= lanes.strip(plane) ^ lanes.strip_of(flips);
        flips >>= 1;
    }
    same
}
