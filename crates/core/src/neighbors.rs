//! Counting living neighbors, and testing the count against a mask.

use crate::lanes::{Lanes, Word};

/// A set of neighbor counts, 0 to 8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mask(u16);

impl Mask {
    pub const fn of(counts: &[u8]) -> Self {
        match counts {
            [] => Self(0),
            [count, rest @ ..] => Self::from_bits(1 << *count | Self::of(rest).0),
        }
    }

    /// Bit `n` stands for the count `n`. Higher bits are dropped.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & 0x1ff)
    }

    pub fn bits(self) -> u16 {
        self.0
    }

    pub fn contains(self, count: u8) -> bool {
        self.0 >> count & 1 == 1
    }

    pub fn toggled(self, count: u8) -> Self {
        Self::from_bits(self.0 ^ 1 << count)
    }

    pub fn counts(self) -> impl Iterator<Item = u8> {
        (0..=8).filter(move |&count| self.contains(count))
    }
}

/// An ordinary Life rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Life {
    pub birth: Mask,
    pub survival: Mask,
}

impl Life {
    pub const CONWAY: Self = Self { birth: Mask::of(&[3]), survival: Mask::of(&[2, 3]) };
}

/// A word of cells, and their neighbors in the order of [`crate::Point`].
pub(crate) struct Neighborhood<W> {
    pub center: W,
    pub around: [W; 8],
}

impl<W: Word> Neighborhood<W> {
    #[inline(always)]
    pub fn count(&self) -> Count<W> {
        let [n, ne, e, se, s, sw, w, nw] = self.around;
        let (above, above_twos) = add(nw, n, ne);
        let (below, below_twos) = add(sw, s, se);
        let (ones, carry) = add(above, below, w ^ e);
        let (twos, fours) = add(above_twos, below_twos, w & e);
        Count([ones, twos ^ carry, fours ^ (twos & carry), fours & twos & carry])
    }

    /// For each cell, its neighbor at the point that `point` numbers.
    #[inline(always)]
    pub fn toward(&self, [odd, second, third]: [W; 3]) -> W {
        let [n, ne, e, se, s, sw, w, nw] = self.around;
        third.pick(second.pick(odd.pick(nw, w), odd.pick(sw, s)), second.pick(odd.pick(se, e), odd.pick(ne, n)))
    }
}

/// A full adder: the sum and the carry.
#[inline(always)]
fn add<W: Word>(a: W, b: W, c: W) -> (W, W) {
    (a ^ b ^ c, (a & b) | ((a ^ b) & c))
}

/// Each cell's number of living neighbors, lowest bit first.
#[derive(Clone, Copy)]
pub(crate) struct Count<W>(pub [W; 4]);

/// A mask as a polynomial over the bits of the count, with xor for addition. Every mask costs the same 16 operations.
pub(crate) struct Lookup<W>([W; 9]);

impl<W: Word> Lookup<W> {
    #[inline(always)]
    pub fn new<L: Lanes<Word = W>>(lanes: L, mask: Mask) -> Self {
        // The Möbius transform: each term becomes the xor of the table's entries at the subsets of its bits.
        let mut terms = u64::from(mask.0);
        for (bit, without) in [(1, 0x55), (2, 0x33), (4, 0x0f), (8, 0x01)] {
            terms ^= (terms & without) << bit;
        }
        Self(lanes.splat_bits(terms))
    }

    #[inline(always)]
    pub fn test(&self, Count([one, two, four, eight]): Count<W>) -> W {
        let terms = &self.0;
        let low = terms[0] ^ (one & terms[1]) ^ (two & (terms[2] ^ (one & terms[3])));
        let high = terms[4] ^ (one & terms[5]) ^ (two & (terms[6] ^ (one & terms[7])));
        low ^ (four & high) ^ (eight & terms[8])
    }
}

/// Two masks, of which each cell uses one.
pub(crate) struct Choice<W> {
    unset: Lookup<W>,
    difference: Lookup<W>,
}

impl<W: Word> Choice<W> {
    #[inline(always)]
    pub fn new<L: Lanes<Word = W>>(lanes: L, unset: Mask, set: Mask) -> Self {
        Self { unset: Lookup::new(lanes, unset), difference: Lookup::new(lanes, Mask(unset.0 ^ set.0)) }
    }

    #[inline(always)]
    pub fn test(&self, which: W, count: Count<W>) -> W {
        self.unset.test(count) ^ (which & self.difference.test(count))
    }
}
