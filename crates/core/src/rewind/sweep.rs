//! The kernel: one Step for a band of tiles.

use fearless_simd::Simd;

use super::layout::*;
use super::rule::Logic;
use super::stack;
use crate::board::{Board, Surroundings};
use crate::lanes::{Lanes, Vector, across_strip};
use crate::neighbors::Tally;
use crate::planes::STRIP;

/// Where a Step stands in its batch.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    /// Steps go in pairs, and this is the second of one.
    pub second: bool,
    /// Only the last Step can be looked at, so only it leaves evidence.
    pub last: bool,
}

/// `first` is the number of the band's first tile.
#[inline(never)]
pub(super) fn step<S: Simd>(
    lanes: Vector<S>,
    logic: &Logic<S::u64s>,
    turn: Turn,
    frozen: &Board,
    next: &mut Board,
    first: usize,
    band: &mut [Tile],
) {
    let mut tally = Tally::new(lanes);
    for ((number, tile), next) in (first..).zip(band).zip(&mut next.strips_mut()[first..]) {
        step_tile(lanes, logic, &mut tally, turn, &frozen.surroundings(number), tile, next);
    }
}

#[inline(always)]
fn step_tile<S: Simd>(
    lanes: Vector<S>,
    logic: &Logic<S::u64s>,
    tally: &mut Tally<S::u64s>,
    turn: Turn,
    board: &Surroundings,
    tile: &mut Tile,
    next: &mut [u64; STRIP],
) {
    let (previous, note) = if turn.second { (PEEK, NOTES[1]) } else { (STACK, NOTES[0]) };
    across_strip!(lanes, |at| {
        let after = logic.apply(lanes, board, tally, tile, previous, at);
        lanes.store(after.alive, &mut next[at..]);
        tile.store_number(lanes, note, at, [after.pops, after.was_alive]);
        tile.store_number(lanes, EARLIER, at, after.earlier);
        tile.store_number(lanes, REWIND_STEPS, at, after.rewind_steps);
        if turn.last {
            tile.store_number(lanes, EVENT, at, after.event());
            tile.store(lanes, EXPOSED_DEAD, at, after.exposes_dead());
        }
    });
    match turn {
        Turn { second: true, .. } => stack::move_twice(lanes, tile),
        Turn { last: true, .. } => stack::move_once(lanes, tile),
        _ => stack::peek(lanes, tile),
    }
}
