//! Arithmetic on a small number for each cell, held as one line or vector for each binary place, lowest first.
//!
//! These are plain loops: a closure given to `fold` may be compiled apart from its kernel, and lose its instruction set.

use crate::lanes::Bits;

/// Adds one to the numbers of `cells`, or subtracts one for those of them that are also in `down`. The numbers wrap.
#[inline(always)]
pub(crate) fn add_or_subtract_one<W: Bits, const BITS: usize>(mut number: [W; BITS], cells: W, down: W) -> [W; BITS] {
    let mut carry = cells;
    for bit in &mut number {
        (*bit, carry) = (*bit ^ carry, carry & (*bit ^ down));
    }
    number
}

/// Adds one to the numbers of `cells`, and sets every other cell's number to zero.
#[inline(always)]
pub(crate) fn add_one_or_clear<W: Bits, const BITS: usize>(mut number: [W; BITS], cells: W) -> [W; BITS] {
    let mut carry = cells;
    for bit in &mut number {
        (*bit, carry) = ((*bit & cells) ^ carry, carry & *bit);
    }
    number
}

/// The cells whose number is not zero.
#[inline(always)]
pub(crate) fn nonzero<W: Bits>(number: &[W]) -> W {
    let mut any = number[0];
    for &bit in &number[1..] {
        any = any | bit;
    }
    any
}

/// The cells whose number is the highest that fits.
#[inline(always)]
pub(crate) fn all_ones<W: Bits>(number: &[W]) -> W {
    let mut all = number[0];
    for &bit in &number[1..] {
        all = all & bit;
    }
    all
}

/// The cells for which `a + b` carries out of the highest place.
#[inline(always)]
pub(crate) fn overflows<W: Bits, const BITS: usize>(a: &[W; BITS], b: &[W; BITS]) -> W {
    let mut carry = a[0] & b[0];
    for place in 1..BITS {
        carry = (a[place] ^ b[place]).pick(carry, a[place]);
    }
    carry
}

/// One cell's number.
pub(crate) fn value_at(number: &[u32], bit: u32) -> u8 {
    number.iter().rev().fold(0, |value, line| value << 1 | (line >> bit & 1) as u8)
}
