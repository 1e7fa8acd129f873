//! The rule of Rewind Life. This is its only statement in the engine.

use core::ops::RangeInclusive;

use super::layout::{EARLIER, REWIND_STEPS, Tile};
use crate::board::Surroundings;
use crate::counter::{all_ones, count_or_clear, nonzero, nudge, overflows};
use crate::lanes::{Lanes, Word};
use crate::neighbors::{Choice, Count, Tally};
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

/// What a Step does to a word of cells.
pub(super) struct After<W> {
    pub count: Count<W>,
    pub was_alive: W,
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

    /// Decides the word `at` of a tile, whose plane `previous` has the entry under the top of each stack.
    #[inline(always)]
    pub fn apply<L>(
        &self,
        lanes: L,
        board: &Surroundings,
        tally: &mut Tally<W>,
        tile: &Tile,
        previous: usize,
        at: usize,
    ) -> After<W>
    where
        L: Lanes<Word = W>,
    {
        let neighborhood = board.neighborhood(lanes, at);
        let (was_alive, count) = (neighborhood.center, neighborhood.count());
        tally.set(count);
        let life_result = lanes.finish(self.life.test(was_alive, tally));

        let rewind_steps = tile.load_number(lanes, REWIND_STEPS, at);
        let was_rewinding = nonzero(&rewind_steps);
        let expired = lanes.finish(overflows(&rewind_steps, &self.allowance));
        let matched = self.trigger.test(was_rewinding, tally);
        // A forward cell goes back on a match, and a rewinding cell unless there is one.
        let goes_back = lanes.finish((matched ^ was_rewinding) & !expired);

        let earlier: [W; 5] = tile.load_number(lanes, EARLIER, at);
        let two_or_more = nonzero(&earlier[1..]);
        let pops = goes_back & (two_or_more | earlier[0]);
        let still_rewinding = pops & two_or_more;
        After {
            count,
            was_alive,
            alive: pops.pick(tile.load(lanes, previous, at), life_result),
            life_result,
            pops,
            earlier: nudge(earlier, pops | !all_ones(&earlier), pops),
            rewind_steps: count_or_clear(rewind_steps, still_rewinding),
            was_rewinding,
            matched,
            still_rewinding,
        }
    }
}

impl<W: Word> After<W> {
    #[inline(always)]
    pub fn exposes_dead(&self) -> W {
        self.pops & self.was_alive & !self.alive
    }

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
