//! What each entity decides in a Step. This is the only statement of it in the engine.
//!
//! A history is read as its newest record, which is the entity's life state, and its *changes*: change `k` says
//! whether the record `k` Steps back differs from the one before it.

use super::{Code, MAX_RECORDS, Repetition, Rules};
use crate::lanes::{Lanes, Word};
use crate::neighbors::{Choice, Count, Neighborhood};

/// The rules, spread across a word.
pub(super) struct Logic<L: Lanes> {
    lanes: L,
    life: Choice<L::Word>,
    mobility: Matcher<L::Word>,
    settlement: Matcher<L::Word>,
    repetition: Repetition,
}

/// What the rule reads of each location. Only `alive` and `occupied` mean anything where it is vacant.
pub(super) struct Before<W> {
    pub alive: W,
    pub count: Count<W>,
    /// Outside a bounded field, everything counts as occupied.
    pub occupied: Neighborhood<W>,
    pub mobile: W,
    pub heading: [W; 3],
    pub compass: [W; 3],
    pub latched: W,
    /// Whether the history is long enough for each of [`Rules::lengths`].
    pub ready: [W; 3],
}

pub(super) struct After<W> {
    pub mobility_match: W,
    pub settlement_match: W,
    /// This is also the new latch.
    pub repeats: W,
    /// The mode changes.
    pub switched: W,
    /// The mode changes by repetition.
    pub flipped: W,
    pub mobile: W,
    pub heading: [W; 3],
    pub alive: W,
    /// The entity claims a vacant location. It moves there unless another does too.
    pub claims: W,
    /// The location is vacant and has a birth count. It gives birth unless an entity arrives.
    pub fertile: W,
}

impl<L: Lanes> Logic<L> {
    #[inline(always)]
    pub fn new(lanes: L, rules: &Rules) -> Self {
        Self {
            lanes,
            life: Choice::new(lanes, rules.life.birth, rules.life.survival),
            mobility: Matcher::new(lanes, rules.mobility_code),
            settlement: Matcher::new(lanes, rules.settlement_code),
            repetition: rules.repetition,
        }
    }

    #[inline(always)]
    pub fn apply(&self, before: &Before<L::Word>, change: impl Fn(usize) -> L::Word + Copy) -> After<L::Word> {
        let occupied = before.occupied.center;
        let mobility_match = self.mobility.test(self.lanes, occupied & before.ready[0], before.alive, change);
        let settlement_match = self.settlement.test(self.lanes, occupied & before.ready[1], before.alive, change);
        let repeats = self.repeats(occupied & before.ready[2], change);

        let flipped = repeats & !before.latched;
        let one_code = mobility_match ^ settlement_match;
        let switched = flipped | (one_code & (mobility_match ^ before.mobile));
        let mobile = (before.mobile ^ switched) & occupied;
        let mut heading = before.heading;
        for (heading, compass) in heading.iter_mut().zip(before.compass) {
            *heading = before.mobile.pick(*heading, compass);
        }

        let life_result = self.life.test(before.alive, before.count);
        After {
            mobility_match,
            settlement_match,
            repeats,
            switched,
            flipped,
            mobile,
            heading,
            alive: mobile.pick(before.alive, life_result) & occupied,
            claims: mobile & !before.occupied.toward(heading),
            fertile: life_result & !occupied,
        }
    }

    /// A history is copies of one segment if its changes are, and the changes within a segment cancel out.
    #[inline(always)]
    fn repeats(&self, candidates: L::Word, change: impl Fn(usize) -> L::Word + Copy) -> L::Word {
        let mut differs = self.lanes.splat(false);
        if !self.repetition.enabled {
            return differs;
        }
        let (segment, changes) = (usize::from(self.repetition.segment_length), self.repetition.span() as usize - 1);
        for first in 0..segment {
            differs = differs ^ change(first);
        }
        for later in segment..changes {
            differs = differs | (change(later) ^ change(later - segment));
        }
        candidates & !differs
    }
}

/// A code, spread across a word.
struct Matcher<W> {
    newest: W,
    changes: [W; MAX_RECORDS as usize - 1],
    length: usize,
}

impl<W: Word> Matcher<W> {
    #[inline(always)]
    fn new<L: Lanes<Word = W>>(lanes: L, code: Code) -> Self {
        let digits = code.digits();
        let changes = lanes.splat_bits(digits ^ digits >> 1);
        Self { newest: lanes.splat(digits & 1 == 1), changes, length: code.length().into() }
    }

    #[inline(always)]
    fn test<L: Lanes<Word = W>>(&self, lanes: L, candidates: W, alive: W, change: impl Fn(usize) -> W) -> W {
        let mut matches = candidates & !(alive ^ self.newest);
        for (back, &expected) in self.changes[..self.length - 1].iter().enumerate() {
            // Most long codes fail early.
            if back % 8 == 7 && !lanes.any(matches) {
                break;
            }
            matches = matches & !(change(back) ^ expected);
        }
        matches
    }
}
