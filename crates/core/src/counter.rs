//! Arithmetic on a small number for each cell, held as one word for each binary place, lowest first.

use crate::lanes::Word;

/// Adds one for `cells`, or subtracts one for those of them that are also `down`. It wraps.
#[inline(always)]
pub(crate) fn nudge<W: Word, const BITS: usize>(mut number: [W; BITS], cells: W, down: W) -> [W; BITS] {
    let mut carry = cells;
    for bit in &mut number {
        (*bit, carry) = (*bit ^ carry, carry & (*bit ^ down));
    }
    number
}

/// Adds one for `cells`, and gives every other cell zero.
#[inline(always)]
pub(crate) fn count_or_clear<W: Word, const BITS: usize>(mut number: [W; BITS], cells: W) -> [W; BITS] {
    let mut carry = cells;
    for bit in &mut number {
        (*bit, carry) = ((*bit & cells) ^ carry, carry & *bit);
    }
    number
}

#[inline(always)]
pub(crate) fn nonzero<W: Word>(number: &[W]) -> W {
    number[1..].iter().fold(number[0], |any, &bit| any | bit)
}

#[inline(always)]
pub(crate) fn all_ones<W: Word>(number: &[W]) -> W {
    number[1..].iter().fold(number[0], |all, &bit| all & bit)
}

/// Whether `a + b` carries out of the highest place.
#[inline(always)]
pub(crate) fn overflows<W: Word, const BITS: usize>(a: &[W; BITS], b: &[W; BITS]) -> W {
    (1..BITS).fold(a[0] & b[0], |carry, place| (a[place] ^ b[place]).pick(carry, a[place]))
}

/// One cell's number.
pub(crate) fn value_at(number: &[u64], bit: u32) -> u8 {
    number.iter().rev().fold(0, |value, word| value << 1 | (word >> bit & 1) as u8)
}
