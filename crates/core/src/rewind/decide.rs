//! The rule of Rewind Life. This is its only statement in the engine.

use super::layout::{ENTRIES, REWIND_STEPS, Tile};
use super::rules::Rules;
use crate::counter::{add_one_or_clear, add_or_subtract_one, all_ones, nonzero, overflows};
use crate::halo_plane::Surroundings;
use crate::lanes::{Bits, Lanes};
use crate::neighbors::{Count, CountTable, MaskChoice};

/// The rules, prepared for deciding a line or a vector of cells at a time.
pub(super) struct Decider<W> {
    /// The birth mask for dead cells, and the survival mask for living ones.
    life: MaskChoice<W>,
    /// The reverse mask for forward cells, and the release mask for rewinding ones.
    trigger: MaskChoice<W>,
    /// 32 − duration, which overflows five bits when added to a count that has reached the duration.
    allowance: [W; 5],
}

/// What a Step does to some cells.
pub(super) struct Decision<W> {
    pub count: Count<W>,
    pub was_alive: W,
    pub alive: W,
    /// What ordinary Life would give.
    pub life_result: W,
    /// The cells that remove their top entry. All others push `alive`.
    pub pops: W,
    pub entries: [W; 5],
    pub rewind_steps: [W; 5],
    was_rewinding: W,
    /// The cells whose count is in their trigger mask.
    matched: W,
    still_rewinding: W,
}

impl<W: Bits> Decider<W> {
    #[inline(always)]
    pub fn new<L: Lanes<Bits = W>>(lanes: L, rules: &Rules) -> Self {
        Self {
            life: MaskChoice::new(lanes, rules.life.birth, rules.life.survival),
            trigger: MaskChoice::new(lanes, rules.reverse, rules.release),
            allowance: lanes.splat_bits(32 - u64::from(rules.duration)),
        }
    }

    /// Decides the lines of a tile from `row` down. The plane `previous` holds the entry under the top of each stack,
    /// and `counts` is scratch space.
    #[inline(always)]
    pub fn decide<L>(
        &self,
        lanes: L,
        alive: &Surroundings,
        counts: &mut CountTable<W>,
        tile: &Tile,
        previous: usize,
        row: usize,
    ) -> Decision<W>
    where
        L: Lanes<Bits = W>,
    {
        let neighborhood = alive.neighborhood(lanes, row);
        let (was_alive, count) = (neighborhood.center, neighborhood.count());
        counts.set(count);
        let life_result = lanes.compute_now(self.life.test(was_alive, counts));

        let rewind_steps = tile.load_number(lanes, REWIND_STEPS, row);
        let was_rewinding = nonzero(&rewind_steps);
        let expired = lanes.compute_now(overflows(&rewind_steps, &self.allowance));
        let matched = self.trigger.test(was_rewinding, counts);
        // A match sends a forward cell back, and stops a rewinding cell from going back further.
        let goes_back = lanes.compute_now((matched ^ was_rewinding) & !expired);

        let entries: [W; 5] = tile.load_number(lanes, ENTRIES, row);
        let two_or_more = nonzero(&entries[1..]);
        let pops = goes_back & (two_or_more | entries[0]);
        let still_rewinding = pops & two_or_more;
        Decision {
            count,
            was_alive,
            alive: pops.pick(tile.load(lanes, previous, row), life_result),
            life_result,
            pops,
            entries: add_or_subtract_one(entries, pops | !all_ones(&entries), pops),
            rewind_steps: add_one_or_clear(rewind_steps, still_rewinding),
            was_rewinding,
            matched,
            still_rewinding,
        }
    }
}

impl<W: Bits> Decision<W> {
    /// The cells that a pop turns from alive to dead.
    #[inline(always)]
    pub fn exposes_dead(&self) -> W {
        self.pops & self.was_alive & !self.alive
    }

    /// The number of each cell's `Event`, lowest bit first.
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
