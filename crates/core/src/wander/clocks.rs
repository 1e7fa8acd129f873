//! Ages, without a counter that every Step would have to rewrite.
//!
//! The rule asks two things of an age: whether it is a multiple of the compass interval, and whether it has reached
//! the length of a code. So an entity carries two remainders of its birth generation, which never change, and a Step
//! compares them with the same remainders of its own. They use as few planes as the rules allow, and are derived from
//! identities again when the rules change.

use fearless_simd::{prelude::*, u32x16};

use super::layout::{CLOCKS, OLD_ENOUGH, Tile};
use super::rules::Rules;
use crate::bits::{Strip, low_bits};
use crate::lanes::Vector;

/// How the clock planes are laid out under some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clocks {
    /// The compass interval.
    interval: u64,
    /// The ages at which the three `OLD_ENOUGH` planes are set.
    lengths: [u8; 3],
    /// The number of planes for the *phase*: the birth generation modulo the interval.
    phase_bits: usize,
    /// The number of planes for the *stamp*: enough of the birth generation's lowest bits to tell apart the ages up
    /// to the longest length.
    stamp_bits: usize,
}

impl Clocks {
    pub fn new(rules: &Rules) -> Self {
        let bits_below = |limit: u8| limit.next_power_of_two().ilog2() as usize;
        let lengths = rules.records_needed();
        Self {
            interval: rules.compass_interval.into(),
            lengths,
            phase_bits: bits_below(rules.compass_interval),
            stamp_bits: bits_below(lengths.into_iter().fold(1, u8::max)),
        }
    }

    /// The planes that the phase and then the stamp take.
    #[inline]
    pub fn planes(&self) -> core::ops::Range<usize> {
        CLOCKS..CLOCKS + self.phase_bits + self.stamp_bits
    }

    /// The part of an entity's record that follows from its `age` at the generation `now`.
    pub fn record(&self, age: u64, now: u64) -> u64 {
        let old_enough = self.lengths.iter().rfold(0, |bits, &length| bits << 1 | u64::from(age >= length.into()));
        // A pasted entity can be older than the run, so that its birth generation is negative.
        let born = now as i64 - age as i64;
        let (phase, stamp) =
            (born.rem_euclid(self.interval as i64) as u64, born as u64 & low_bits(self.stamp_bits as u32));
        old_enough << OLD_ENOUGH | (phase | stamp << self.phase_bits) << CLOCKS
    }

    /// The tests of age for the Step that leads to `generation`.
    pub fn age_tests(&self, generation: u64) -> AgeTests {
        let stamps = self.lengths.map(|length| generation.wrapping_sub(length.into()));
        AgeTests { clocks: *self, phase: generation % self.interval, stamps }
    }
}

/// The phase and the stamps that one Step looks for.
pub(super) struct AgeTests {
    clocks: Clocks,
    phase: u64,
    stamps: [u64; 3],
}

impl AgeTests {
    /// The entities whose new age is a multiple of the compass interval.
    #[inline(always)]
    pub fn turning<S: Simd>(&self, lanes: Vector<S>, tile: &Tile) -> u32x16<S> {
        equal(lanes, &tile.0[CLOCKS..][..self.clocks.phase_bits], self.phase)
    }

    /// Sets each `OLD_ENOUGH` plane for the entities whose new age is its length.
    #[inline(always)]
    pub fn mark_old_enough<S: Simd>(&self, lanes: Vector<S>, tile: &mut Tile) {
        let (old_enough, clocks) = tile.0[OLD_ENOUGH..].split_at_mut(CLOCKS - OLD_ENOUGH);
        let stamps = &clocks[self.clocks.phase_bits..][..self.clocks.stamp_bits];
        for ((old_enough, stamp), length) in old_enough.iter_mut().zip(self.stamps).zip(self.clocks.lengths) {
            if length > 0 {
                (lanes.strip(old_enough) | equal(lanes, stamps, stamp)).store_array(old_enough);
            }
        }
    }
}

/// The cells whose number in `planes` is the lowest bits of `value`.
#[inline(always)]
fn equal<S: Simd>(lanes: Vector<S>, planes: &[Strip], value: u64) -> u32x16<S> {
    let (mut same, mut flips) = (lanes.filled_strip(1), !value);
    for plane in planes {
        same &= lanes.strip(plane) ^ lanes.filled_strip(flips);
        flips >>= 1;
    }
    same
}
