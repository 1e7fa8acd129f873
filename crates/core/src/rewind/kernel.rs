//! One Step for one tile.

use fearless_simd::Simd;

use super::decide::Decider;
use super::layout::*;
use super::rules::Rules;
use super::stack;
use crate::bits::Strip;
use crate::halo_plane::Surroundings;
use crate::lanes::{Lanes, Vector, across_strip};
use crate::neighbors::CountTable;

/// Where a Step stands among those of one call.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    /// Steps go in pairs, and this is the second of a pair.
    pub second: bool,
    /// No Step follows in this call. Nobody can look at the others, so only this one writes its events.
    pub last: bool,
}

impl Turn {
    /// A Step that is taken by itself.
    pub const ALONE: Self = Self { second: false, last: true };
}

/// Steps tiles with the vectors of the instruction set `S`.
pub(super) struct Kernel<S: Simd> {
    rule: TileRule<S>,
    /// Working space. Making it takes as long as stepping a tile, so it is kept between calls.
    counts: CountTable<S::u32s>,
}

impl<S: Simd> Kernel<S> {
    #[inline(always)]
    pub fn new(lanes: Vector<S>, rules: &Rules) -> Self {
        Self { rule: TileRule { lanes, decider: Decider::new(lanes, rules) }, counts: CountTable::new(lanes) }
    }

    /// Steps a tile whose living cells and their neighbors are `frozen`, and returns those that are alive afterwards.
    #[inline(always)]
    pub fn step(&mut self, turn: Turn, frozen: &Surroundings, tile: &mut Tile) -> Strip {
        let mut next = Strip::default();
        self.rule.step_tile(&mut self.counts, turn, frozen, tile, &mut next);
        next
    }

    pub fn lanes(&self) -> Vector<S> {
        self.rule.lanes
    }
}

/// The part of a kernel that never changes. A Step is faster when the compiler can see that.
struct TileRule<S: Simd> {
    lanes: Vector<S>,
    decider: Decider<S::u32s>,
}

impl<S: Simd> TileRule<S> {
    // WebAssembly engines reward short functions. Elsewhere a call costs more than it saves.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn step_tile(
        &self,
        counts: &mut CountTable<S::u32s>,
        turn: Turn,
        frozen: &Surroundings,
        tile: &mut Tile,
        next: &mut Strip,
    ) {
        let lanes = self.lanes;
        let (previous, pending) = if turn.second { (UNDER_TOP, PENDING_MOVES[1]) } else { (STACK, PENDING_MOVES[0]) };
        across_strip!(lanes, |row| {
            let decision = self.decider.decide(lanes, frozen, counts, tile, previous, row);
            lanes.store(decision.alive, &mut next[row..]);
            tile.store_number(lanes, pending, row, [decision.pops, decision.was_alive]);
            tile.store_number(lanes, ENTRIES, row, decision.entries);
            tile.store_number(lanes, REWIND_STEPS, row, decision.rewind_steps);
            if turn.last {
                tile.store_number(lanes, EVENT, row, decision.event());
                tile.store(lanes, EXPOSED_DEAD, row, decision.exposes_dead());
            }
        });
        match turn {
            Turn { second: true, .. } => stack::move_twice(lanes, tile),
            Turn { last: true, .. } => stack::move_once(lanes, tile),
            _ => stack::find_under_top(lanes, tile),
        }
    }
}
