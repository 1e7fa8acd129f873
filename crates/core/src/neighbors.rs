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

/// A word of cells, and their neighbors in the order of [`crate::Direction`].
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

/// A count, prepared so that testing it against any mask takes the same four operations.
pub(crate) struct Tally<W> {
    /// Entry `set` has the cells whose count, modulo 4, is a member of `set`: bit `n` stands for `n`.
    remainders: [W; 16],
    four: W,
    eight: W,
}

impl<W: Word> Tally<W> {
    #[inline(always)]
    pub fn new<L: Lanes<Word = W>>(lanes: L) -> Self {
        let none = lanes.splat(false);
        let mut remainders = [none; 16];
        remainders[15] = !none;
        Self { remainders, four: none, eight: none }
    }

    /// It is filled in place, because the table lives in memory and returning one would copy it.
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

/// A mask, as its counts below 4 and the ways in which the higher ones differ from those.
pub(crate) struct Lookup<W> {
    low: usize,
    from_four: usize,
    at_eight: W,
}

impl<W: Word> Lookup<W> {
    #[inline(always)]
    pub fn new<L: Lanes<Word = W>>(lanes: L, mask: Mask) -> Self {
        let bits = usize::from(mask.0);
        Self { low: bits % 16, from_four: (bits ^ bits >> 4) % 16, at_eight: lanes.splat((bits ^ bits >> 8) & 1 == 1) }
    }

    #[inline(always)]
    pub fn test(&self, tally: &Tally<W>) -> W {
        tally.remainders[self.low % 16]
            ^ (tally.four & tally.remainders[self.from_four % 16])
            ^ (tally.eight & self.at_eight)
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
    pub fn test(&self, which: W, tally: &Tally<W>) -> W {
        self.unset.test(tally) ^ (which & self.difference.test(tally))
    }
}
