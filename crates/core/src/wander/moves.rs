//! Moving entities. Few of them have an open way, so this is done one entity at a time.

use core::ops::Range;

use fearless_simd::{prelude::*, u8x16};

use super::claims::{Claim, Claims};
use super::engine::Wander;
use super::entity::{MAX_RECORDS, Origin};
use super::layout::*;
use crate::bits::STRIP;
use crate::lanes::{Vector, Word};

/// The planes that every move carries, all at once. Long codes and intervals need a few more.
const FIRST_SIXTEEN: Range<usize> = HEADING..HEADING + 16;

impl Wander {
    /// Settles the claims on the `ready` words, and moves the entities whose claims are granted. Returns whether any
    /// moved.
    #[inline(never)]
    pub(super) fn make_moves<S: Simd>(&mut self, lanes: Vector<S>, claims: &mut Claims, ready: &Range<usize>) -> bool {
        let moves = claims.settle(&self.grid, &self.planes.tiles, &mut self.demands, ready);
        if moves.is_empty() {
            return false;
        }
        self.last_move = self.last_move.max(self.generation);

        // One short loop for each kind of state keeps every loop within the processor's registers.
        let moves = || moves.iter().map(|&Claim { from, to }| Move { from: from as usize, to: to as usize });
        let [alive, occupied] = [&mut self.alive, &mut self.occupied].map(|board| board.bytes_mut(&self.grid));
        for Move { from, to } in moves() {
            let (left, arrived) = (1 << (from % 8), 1 << (to % 8));
            let was_alive = alive[from / 8] & left != 0;
            alive[from / 8] &= !left;
            occupied[from / 8] &= !left;
            alive[to / 8] |= if was_alive { arrived } else { 0 };
            occupied[to / 8] |= arrived;
        }
        let origins = self.origins.as_mut_slice();
        moves().for_each(|step| origins[step.to] = origins[step.from]);
        let (tiles, clocks) = (self.planes.tiles.as_mut_slice(), self.clocks.planes());
        lanes.with_instruction_set(
            #[inline(always)]
            || {
                for step in moves() {
                    if step.carry_planes(lanes.0, tiles, clocks.end) {
                        // Where entities have been pasted, an identity does not tell the whole age.
                        let steps_taken = self.generation - Origin::unpack(origins[step.to]).generation;
                        let age = if self.head_starts.is_empty() { steps_taken } else { MAX_RECORDS.into() };
                        let has_changes = self.histories.carry(step.from, step.to, age);
                        tiles[step.to / 64 / STRIP].0[HAS_CHANGES][step.to / 64 % STRIP] |=
                            u64::from(has_changes) << (step.to % 64);
                    }
                }
            },
        );
        true
    }
}

/// A move from one bit index to another.
#[derive(Clone, Copy)]
struct Move {
    from: usize,
    to: usize,
}

impl Move {
    fn source_bit(self) -> u64 {
        1 << (self.from % 64)
    }

    /// A word, rotated so that the source's bit is in the target's place.
    fn shifted(self, word: u64) -> u64 {
        word.rotate_left(self.to.wrapping_sub(self.from) as u32 % 64)
    }

    /// Moves an entity's bits in the planes below `end`. Returns whether it may have changes to carry too.
    #[inline(always)]
    fn carry_planes<S: Simd>(self, simd: S, tiles: &mut [Tile], end: usize) -> bool {
        let (source, target) = (self.from / 64, self.to / 64);
        let (left, arrived) = (self.source_bit(), 1 << (self.to % 64));

        let mut at_source = |plane: usize, cleared: u64| {
            let word = &mut tiles[source / STRIP].0[plane][source % STRIP];
            core::mem::replace(word, *word & !cleared) & left
        };
        at_source(CONTESTED, left);
        let has_changes = at_source(HAS_CHANGES, left) != 0;
        let latched_or_switched = at_source(LATCHED, 0) | at_source(SWITCHED, 0) != 0;

        let planes = &mut tiles[target / STRIP].0;
        planes[MOVED][target % STRIP] |= arrived;
        planes[MOBILE][target % STRIP] |= arrived;
        // An arrival beats a birth.
        planes[BORN][target % STRIP] &= !arrived;

        self.carry_sixteen(simd, tiles);
        let mut carry = |plane: usize| {
            let bits = self.shifted(tiles[source / STRIP].0[plane][source % STRIP]);
            let word = &mut tiles[target / STRIP].0[plane][target % STRIP];
            *word = arrived.pick(bits, *word);
        };
        (FIRST_SIXTEEN.end..end.min(MOBILE)).for_each(&mut carry);
        if latched_or_switched {
            (LATCHED..=BY_REPETITION).for_each(carry);
        }
        has_changes
    }

    /// Copies an entity's bits in [`FIRST_SIXTEEN`], with one byte of each plane in a lane of a vector.
    #[inline(always)]
    fn carry_sixteen<S: Simd>(self, simd: S, tiles: &mut [Tile]) {
        let column = |tiles: &[Tile], index: usize| {
            let planes: &[[u8; STRIP * 8]] = bytemuck::cast_slice(&tiles[index / 64 / STRIP].0[FIRST_SIXTEEN]);
            u8x16::from_fn(simd, |plane| planes[plane][index / 8 % (STRIP * 8)])
        };
        let [left, arrived] = [self.from, self.to].map(|index| u8x16::splat(simd, 1 << (index % 8)));
        let (is_set, old) = ((column(tiles, self.from) & left).simd_eq(left), column(tiles, self.to));
        let new = is_set.select(old | arrived, old & !arrived);
        let planes: &mut [[u8; STRIP * 8]] =
            bytemuck::cast_slice_mut(&mut tiles[self.to / 64 / STRIP].0[FIRST_SIXTEEN]);
        for (plane, bytes) in planes.iter_mut().enumerate() {
            bytes[self.to / 8 % (STRIP * 8)] = new[plane];
        }
    }
}
