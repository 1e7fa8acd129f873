//! The rule of Rewind Life. This is its only statement in the engine.

use core::ops::RangeInclusive;

use crate::counter::{all_ones, count_or_clear, nonzero, nudge, overflows};
use crate::lanes::{Lanes, Word};
use crate::neighbors::{Choice, Count};
use crate::{Life, Mask};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub life: Life,
    /// The counts that send a forward cell back through its history.
    pub reverse: Mask,
    /// The counts that send a rewinding cell forward again.
    pub release: Mask,
    /// The most Steps in one rewind.
    pub duration: u8,
}

impl Rules {
    /// At 31 the oldest entry always comes first, so there is no cap.
    pub const DURATIONS: RangeInclusive<u8> = 1..=31;
}

impl Default for Rules {
    fn default() -> Self {
        Self { life: Life::CONWAY, reverse: Mask::of(&[5, 6, 7, 8]), release: Mask::of(&[0]), duration: 12 }
    }
}

/// The rules, spread across a word.
pub(super) struct Logic<W> {
    life: Choice<W>,
    trigger: Choice<W>,
    /// 32 − duration, which overflows five bits when added to a count that has reached the duration.
    allowance: [W; 5],
}

/// What the rule reads of each cell.
pub(super) struct Before<W> {
    pub alive: W,
    pub count: Count<W>,
    /// The entry under the top of the stack.
    pub previous: W,
    /// The number of entries under the top.
    pub earlier: [W; 5],
    pub rewind_steps: [W; 5],
}

pub(super) struct After<W> {
    pub alive: W,
    pub life_result: W,
    /// The cells that remove their top entry. All others push `alive`.
    pub pops: W,
    pub earlier: [W; 5],
    pub rewind_steps: [W; 5],
    was_rewinding: W,
    matched: W,
    still_rewinding: W,
}

impl<W: Word> Logic<W> {
    #[inline(always)]
    pub fn new<L: Lanes<Word = W>>(lanes: L, rules: &Rules) -> Self {
        Self {
            life: Choice::new(lanes, rules.life.birth, rules.life.survival),
            trigger: Choice::new(lanes, rules.reverse, rules.release),
            allowance: lanes.splat_bits(32 - u64::from(rules.duration)),
        }
    }

    #[inline(always)]
    pub fn apply(&self, cell: &Before<W>) -> After<W> {
        let life_result = self.life.test(cell.alive, cell.count);
        let was_rewinding = nonzero(&cell.rewind_steps);
        let matched = self.trigger.test(was_rewinding, cell.count);
        let expired = overflows(&cell.rewind_steps, &self.allowance);

        // A forward cell pops on a match, a rewinding cell unless there is one.
        let pops = (matched ^ was_rewinding) & !expired & nonzero(&cell.earlier);
        let earlier = nudge(cell.earlier, pops | !all_ones(&cell.earlier), pops);
        let still_rewinding = pops & nonzero(&earlier);
        After {
            alive: pops.pick(cell.previous, life_result),
            life_result,
            pops,
            earlier,
            rewind_steps: count_or_clear(cell.rewind_steps, still_rewinding),
            was_rewinding,
            matched,
            still_rewinding,
        }
    }
}

impl<W: Word> After<W> {
    /// Each cell's [`super::Event`], by its number.
    #[inline(always)]
    pub fn event(&self) -> [W; 3] {
        let life = !(self.pops | self.was_rewinding);
        let rewind = self.still_rewinding & self.was_rewinding;
        let oldest = self.pops & !self.still_rewinding;
        let released = self.was_rewinding & !self.pops;
        let (condition, duration) = (released & self.matched, released & !self.matched);
        [life | rewind | condition, self.still_rewinding | duration, oldest | released]
    }
}
