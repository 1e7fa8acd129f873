//! Counting living neighbors, and testing the count against a mask.

use crate::lanes::{Bits, Lanes};

/// A set of neighbor counts, 0 to 8.
///
/// ```
/// use pastlife_core::Mask;
///
/// let mask = Mask::of(&[2, 3]).toggled(8);
/// assert!(mask.contains(8));
/// assert!(mask.counts().eq([2, 3, 8]));
/// ```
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

/// An ordinary Life rule: the neighbor counts at which a dead cell comes alive, and at which a living one stays so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Life {
    pub birth: Mask,
    pub survival: Mask,
}

impl Life {
    pub const CONWAY: Self = Self { birth: Mask::of(&[3]), survival: Mask::of(&[2, 3]) };
}

/// Some cells, and their neighbors clockwise from north.
pub(crate) struct Neighborhood<W> {
    pub center: W,
    pub around: [W; 8],
}

impl<W: Bits> Neighborhood<W> {
    #[inline(always)]
    pub fn count(&self) -> Count<W> {
        let [n, ne, e, se, s, sw, w, nw] = self.around;
        let (above, above_twos) = add(nw, n, ne);
        let (below, below_twos) = add(sw, s, se);
        let (ones, carry) = add(above, below, w ^ e);
        let (twos, fours) = add(above_twos, below_twos, w & e);
        Count([ones, twos ^ carry, fours ^ (twos & carry), fours & twos & carry])
    }

    /// For each cell, its neighbor in the direction whose number has these three bits.
    #[inline(always)]
    pub fn toward(&self, [odd, second, third]: [W; 3]) -> W {
        let [n, ne, e, se, s, sw, w, nw] = self.around;
        third.pick(second.pick(odd.pick(nw, w), odd.pick(sw, s)), second.pick(odd.pick(se, e), odd.pick(ne, n)))
    }
}

/// A full adder: the sum and the carry.
#[inline(always)]
fn add<W: Bits>(a: W, b: W, c: W) -> (W, W) {
    (a ^ b ^ c, (a & b) | ((a ^ b) & c))
}

/// Each cell's number of living neighbors, lowest bit first.
#[derive(Clone, Copy)]
pub(crate) struct Count<W>(pub [W; 4]);

/// Some cells' neighbor counts, prepared so that testing them against any mask takes the same four operations.
pub(crate) struct CountTable<W> {
    /// One entry for each subset of {0, 1, 2, 3}, with the cells whose count modulo 4 is in that subset. Bit `n` of an
    /// entry's index says whether `n` is in it.
    remainders: [W; 16],
    /// The cells whose count is 4 to 7.
    four: W,
    /// The cells whose count is 8.
    eight: W,
}

impl<W: Bits> CountTable<W> {
    #[inline(always)]
    pub fn new<L: Lanes<Bits = W>>(lanes: L) -> Self {
        let none = lanes.splat(false);
        let mut remainders = [none; 16];
        remainders[15] = !none;
        Self { remainders, four: none, eight: none }
    }

    /// Fills the table in place, since returning a new one would copy it.
    #[inline(always)]
    pub fn set(&mut self, Count([one, two, four, eight]): Count<W>) {
        let table = &mut self.remainders;
        let [all, zero, three] = [table[15], !(one | two), one & two];
        (table[0b0001], table[0b0010], table[0b0100], table[0b1000]) = (zero, one ^ three, two ^ three, three);
        (table[0b1010], table[0b1100], table[0b0110]) = (one, two, one ^ two);
        for set in [0b0001, 0b0010, 0b0100, 0b1000, 0b1010, 0b1100, 0b0110] {
            table[15 - set] = table[set] ^ all;
        }
        (self.four, self.eight) = (four, eight);
    }
}

/// A mask, prepared for testing a [`CountTable`]. A count is tested modulo 4, and the answer is then corrected for the
/// counts from 4 up.
pub(crate) struct MaskTest<W> {
    /// Which of the counts 0 to 3 are in the mask.
    low: usize,
    /// Which of the counts 4 to 7 have another answer than the count that is 4 lower.
    from_four: usize,
    /// All set if the count 8 has another answer than the count 0.
    at_eight: W,
}

impl<W: Bits> MaskTest<W> {
    #[inline(always)]
    pub fn new<L: Lanes<Bits = W>>(lanes: L, mask: Mask) -> Self {
        let bits = usize::from(mask.0);
        Self { low: bits % 16, from_four: (bits ^ bits >> 4) % 16, at_eight: lanes.splat((bits ^ bits >> 8) & 1 == 1) }
    }

    /// The cells whose count is in the mask.
    #[inline(always)]
    pub fn test(&self, counts: &CountTable<W>) -> W {
        counts.remainders[self.low % 16]
            ^ (counts.four & counts.remainders[self.from_four % 16])
            ^ (counts.eight & self.at_eight)
    }
}

/// Two masks, of which each cell uses one.
pub(crate) struct MaskChoice<W> {
    unset: MaskTest<W>,
    difference: MaskTest<W>,
}

impl<W: Bits> MaskChoice<W> {
    #[inline(always)]
    pub fn new<L: Lanes<Bits = W>>(lanes: L, unset: Mask, set: Mask) -> Self {
        Self { unset: MaskTest::new(lanes, unset), difference: MaskTest::new(lanes, Mask(unset.0 ^ set.0)) }
    }

    /// The cells whose count is in their own mask: the second for the cells of `which`, and the first for the rest.
    #[inline(always)]
    pub fn test(&self, which: W, counts: &CountTable<W>) -> W {
        self.unset.test(counts) ^ (which & self.difference.test(counts))
    }
}
