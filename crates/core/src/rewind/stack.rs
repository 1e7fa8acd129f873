//! Moving the stacks, as the planes of pending moves say.
//!
//! Every cell pushes or pops in every Step, so all 31 planes move. Two Steps move a stack two places or not at all,
//! which costs little more than one does.

#![expect(unused_assignments, reason = "the last pass of an unrolled loop sets values that no later pass reads")]

use core::hint::black_box;

use fearless_simd::Simd;

use super::layout::*;
use crate::lanes::{Bits, Lanes, Vector, across_strip, unrolled};

/// Repeats a block for each plane of the stack, from the newest entry to the oldest.
macro_rules! down_the_stack {
    (|$plane:ident| $body:block) => {
        unrolled!(for $plane in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30] $body)
    };
}

/// One plane of the stack. Below the last plane, every entry is 0.
#[inline(always)]
fn entry<L: Lanes>(lanes: L, tile: &Tile, plane: usize, row: usize) -> L::Bits {
    if plane < ENTRIES { tile.load(lanes, plane, row) } else { lanes.splat(false) }
}

/// After the first Step of a pair, finds the one entry that the second needs, without moving the stack.
#[inline(always)]
pub(super) fn find_under_top<S: Simd>(lanes: Vector<S>, tile: &mut Tile) {
    across_strip!(lanes, |row| {
        let [popped, top] = tile.load_number(lanes, PENDING_MOVES[0], row);
        tile.store(lanes, UNDER_TOP, row, popped.pick(entry(lanes, tile, 1, row), top));
    });
}

/// Moves the stacks for a Step that has no partner.
#[inline(never)]
pub(super) fn move_once<S: Simd>(lanes: Vector<S>, tile: &mut Tile) {
    across_strip!(lanes, |row| {
        let [popped, mut above] = tile.load_number(lanes, PENDING_MOVES[0], row);
        let mut here = entry(lanes, tile, 0, row);
        down_the_stack!(|plane| {
            let below = entry(lanes, tile, plane + 1, row);
            tile.store(lanes, plane, row, popped.pick(below, above));
            (above, here) = (here, below);
        });
    });
}

/// Moves the stacks for both Steps of a pair. Two pops raise a stack, and two pushes sink it.
#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub(super) fn move_twice<S: Simd>(lanes: Vector<S>, tile: &mut Tile) {
    across_strip!(lanes, |row| {
        let [first, older_top] = tile.load_number(lanes, PENDING_MOVES[0], row);
        let [second, newer_top] = tile.load_number(lanes, PENDING_MOVES[1], row);
        // `sinks` is hidden from the optimizer, which would use an "and not" that takes two instructions in WebAssembly.
        let (rises, stays, sinks) = (first & second, first ^ second, black_box(!(first | second)));
        let (mut above, mut here) = ([newer_top, older_top], tile.load_number::<_, 2>(lanes, STACK, row));
        down_the_stack!(|plane| {
            // A push drops the last entry, and a pop after it does not bring that back.
            let stays = if plane + 1 == ENTRIES { stays & first } else { stays };
            let (below, side) = (entry(lanes, tile, plane + 2, row), plane % 2);
            tile.store(lanes, plane, row, (rises & below) | (stays & here[side]) | (sinks & above[side]));
            (above[side], here[side]) = (here[side], below);
        });
    });
}
