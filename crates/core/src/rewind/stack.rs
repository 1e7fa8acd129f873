//! Moving the stacks, by the notes that Steps leave.
//!
//! Every cell pushes or pops in every Step, so all 31 planes move. Two Steps move a stack two places or not at all,
//! which costs little more than one does.

#![expect(unused_assignments, reason = "the last pass of an unrolled loop hands nothing on")]

use core::hint::black_box;

use fearless_simd::Simd;

use super::layout::*;
use crate::lanes::{Lanes, Vector, Word, across_strip, unrolled};

macro_rules! down_the_stack {
    (|$plane:ident| $body:block) => {
        unrolled!(for $plane in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30] $body)
    };
}

#[inline(always)]
fn entry<L: Lanes>(lanes: L, tile: &Tile, plane: usize, at: usize) -> L::Word {
    if plane < EARLIER { tile.load(lanes, plane, at) } else { lanes.splat(false) }
}

/// Finds the one entry that the second Step of a pair needs.
#[inline(always)]
pub(super) fn peek<S: Simd>(lanes: Vector<S>, tile: &mut Tile) {
    across_strip!(lanes, |at| {
        let [popped, top] = tile.load_number(lanes, NOTES[0], at);
        tile.store(lanes, PEEK, at, popped.pick(entry(lanes, tile, 1, at), top));
    });
}

#[inline(never)]
pub(super) fn move_once<S: Simd>(lanes: Vector<S>, tile: &mut Tile) {
    across_strip!(lanes, |at| {
        let [popped, mut above] = tile.load_number(lanes, NOTES[0], at);
        let mut here = entry(lanes, tile, 0, at);
        down_the_stack!(|plane| {
            let below = entry(lanes, tile, plane + 1, at);
            tile.store(lanes, plane, at, popped.pick(below, above));
            (above, here) = (here, below);
        });
    });
}

#[inline(never)]
pub(super) fn move_twice<S: Simd>(lanes: Vector<S>, tile: &mut Tile) {
    across_strip!(lanes, |at| {
        let [first, older_top] = tile.load_number(lanes, NOTES[0], at);
        let [second, newer_top] = tile.load_number(lanes, NOTES[1], at);
        // Hidden from the optimizer, whose "and not" takes two instructions in WebAssembly.
        let (rises, stays, sinks) = (first & second, first ^ second, black_box(!(first | second)));
        let (mut above, mut here) = ([newer_top, older_top], tile.load_number::<_, 2>(lanes, STACK, at));
        down_the_stack!(|plane| {
            // A push drops the last entry, and a pop after it does not bring that back.
            let stays = if plane + 1 == EARLIER { stays & first } else { stays };
            let (below, side) = (entry(lanes, tile, plane + 2, at), plane % 2);
            tile.store(lanes, plane, at, (rises & below) | (stays & here[side]) | (sinks & above[side]));
            (above[side], here[side]) = (here[side], below);
        });
    });
}
