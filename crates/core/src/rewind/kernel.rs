//! One Step for some consecutive tiles.

use fearless_simd::Simd;

use super::decide::Decider;
use super::layout::*;
use super::rules::Rules;
use super::stack;
use crate::bits::Strip;
use crate::board::{Board, Surroundings};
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
    counts: CountTable<S::u64s>,
}

impl<S: Simd> Kernel<S> {
    #[inline(always)]
    pub fn new(lanes: Vector<S>, rules: &Rules) -> Self {
        Self { rule: TileRule { lanes, decider: Decider::new(lanes, rules) }, counts: CountTable::new(lanes) }
    }

    /// Steps `tiles`, of which the first has the number `first`. It reads neighbors from `frozen`, and writes each
    /// tile's living cells to `next`.
    #[inline(always)]
    pub fn step(&mut self, turn: Turn, frozen: &Board, first: usize, tiles: &mut [Tile], next: &mut [Strip]) {
        self.rule.step_tiles(&mut self.counts, turn, frozen, first, tiles, next);
    }

    /// Steps one tile, and returns its living cells.
    #[inline(always)]
    pub fn step_one(&mut self, turn: Turn, frozen: &Board, number: usize, tile: &mut Tile) -> Strip {
        let mut next = [Strip::default()];
        self.step(turn, frozen, number, core::slice::from_mut(tile), &mut next);
        next[0]
    }
}

/// The part of a kernel that never changes. The loop over tiles is faster when the compiler can see that.
struct TileRule<S: Simd> {
    lanes: Vector<S>,
    decider: Decider<S::u64s>,
}

impl<S: Simd> TileRule<S> {
    #[inline(never)]
    fn step_tiles(
        &self,
        counts: &mut CountTable<S::u64s>,
        turn: Turn,
        frozen: &Board,
        first: usize,
        tiles: &mut [Tile],
        next: &mut [Strip],
    ) {
        for ((number, tile), next) in (first..).zip(tiles).zip(next) {
            self.step_tile(counts, turn, &frozen.surroundings(number), tile, next);
        }
    }

    #[inline(always)]
    fn step_tile(
        &self,
        counts: &mut CountTable<S::u64s>,
        turn: Turn,
        board: &Surroundings,
        tile: &mut Tile,
        next: &mut Strip,
    ) {
        let lanes = self.lanes;
        let (previous, pending) = if turn.second { (UNDER_TOP, PENDING_MOVES[1]) } else { (STACK, PENDING_MOVES[0]) };
        across_strip!(lanes, |at| {
            let decision = self.decider.decide(lanes, board, counts, tile, previous, at);
            lanes.store(decision.alive, &mut next[at..]);
            tile.store_number(lanes, pending, at, [decision.pops, decision.was_alive]);
            tile.store_number(lanes, ENTRIES, at, decision.entries);
            tile.store_number(lanes, REWIND_STEPS, at, decision.rewind_steps);
            if turn.last {
                tile.store_number(lanes, EVENT, at, decision.event());
                tile.store(lanes, EXPOSED_DEAD, at, decision.exposes_dead());
            }
        });
        match turn {
            Turn { second: true, .. } => stack::move_twice(lanes, tile),
            Turn { last: true, .. } => stack::move_once(lanes, tile),
            _ => stack::find_under_top(lanes, tile),
        }
    }
}
