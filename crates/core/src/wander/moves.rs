//! Moving entities. Few of them have an open way, so this is done one entity at a time.

use alloc::vec::Vec;
use core::ops::Range;

use fearless_simd::{prelude::*, u8x16};

use super::claims::{Claim, Claims, Location};
use super::engine::Wander;
use super::entity::{MAX_RECORDS, Origin};
use super::layout::*;
use crate::bits::{TILE_CELLS, TILE_WIDTH};
use crate::grid::Shape;
use crate::lanes::{Bits, Vector};
use crate::pool::Spot;

/// The planes that every move carries, all at once. Long codes and intervals need a few more.
const FIRST_SIXTEEN: Range<usize> = HEADING..HEADING + 16;

impl Wander {
    /// Settles the claims on the `ready` rows, and moves the entities whose claims are granted. Returns whether any
    /// moved.
    #[inline(never)]
    pub(super) fn make_moves<S: Simd>(&mut self, lanes: Vector<S>, claims: &mut Claims, ready: &Range<usize>) -> bool {
        let granted = claims.settle(&self.grid, &self.tiles.planes, &mut self.demands, ready);
        if granted.is_empty() {
            return false;
        }
        self.last_move = self.last_move.max(self.generation);

        // One short loop for each kind of state keeps every loop within the processor's registers, and lets
        // the waits for memory overlap.
        move_in_halo_planes(self.grid.shape(), granted, self.alive.lines_mut(), self.occupied.lines_mut());
        let ((slots, tiles), clocks) = (self.tiles.planes.by_slot(), self.clocks.planes());
        find_spots(self.grid.shape(), slots, granted, &mut self.moves);
        let (moves, origins) = (self.moves.as_mut_slice(), self.tiles.origins.as_mut_slice());
        for Move { from, to } in &*moves {
            origins[to.slot()][to.cell()] = origins[from.slot()][from.cell()];
        }
        // Those that may have changes to carry gather at the start of the list.
        let mut with_changes = 0;
        lanes.with_instruction_set(
            #[inline(always)]
            || {
                for place in 0..moves.len() {
                    let step = moves[place];
                    moves[with_changes] = step;
                    with_changes += usize::from(step.carry_planes(lanes.0, tiles, clocks.end));
                }
            },
        );
        for &Move { from, to } in &moves[..with_changes] {
            // Where entities have been pasted, an identity does not tell the whole age.
            let born = Origin::unpack(origins[to.slot()][to.cell()]).generation;
            let age = if self.head_starts.is_empty() { self.generation - born } else { MAX_RECORDS.into() };
            let has_changes = self.tiles.histories.carry(from, to, age);
            *line(tiles, to, HAS_CHANGES) |= if has_changes { to.bit() } else { 0 };
        }
        true
    }
}

#[inline(never)]
fn move_in_halo_planes(shape: Shape, granted: &[Claim], alive: &mut [u32], occupied: &mut [u32]) {
    // Giving both one length halves the bounds checks.
    let occupied = &mut occupied[..alive.len()];
    for Claim { from, to } in granted {
        let (source, target) = (shape.line_at(from.position()).place, shape.line_at(to.position()).place);
        let was_alive = alive[source] & from.bit() != 0;
        alive[source] &= !from.bit();
        occupied[source] &= !from.bit();
        alive[target] |= if was_alive { to.bit() } else { 0 };
        occupied[target] |= to.bit();
    }
}

/// Fills `moves` with the spots in the pool that the granted claims go from and to.
#[inline(never)]
fn find_spots(shape: Shape, slots: &[u16], granted: &[Claim], moves: &mut Vec<Move>) {
    let spot = |location: Location| {
        let ((x, _), line) = (location.position(), shape.line_at(location.position()));
        Spot::new(slots[line.tile], line.cell(x % TILE_WIDTH as u32))
    };
    moves.clear();
    moves.extend(granted.iter().map(|claim| Move { from: spot(claim.from), to: spot(claim.to) }));
}

/// The line that holds a location, in one of the planes.
#[inline(always)]
fn line(tiles: &mut [Tile], spot: Spot, plane: usize) -> &mut u32 {
    &mut tiles[spot.slot()].0[plane][spot.row()]
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    from: Spot,
    to: Spot,
}

impl Move {
    /// Moves an entity's bits in the planes below `end`. Returns whether it may have changes to carry too.
    #[inline(always)]
    fn carry_planes<S: Simd>(self, simd: S, tiles: &mut [Tile], end: usize) -> bool {
        let Self { from, to } = self;
        let (left, arrived) = (from.bit(), to.bit());

        let mut at_source = |plane: usize, cleared: u32| {
            let line = line(tiles, from, plane);
            core::mem::replace(line, *line & !cleared) & left
        };
        at_source(CONTESTED, left);
        let has_changes = at_source(HAS_CHANGES, left) != 0;
        let latched_or_switched = at_source(LATCHED, 0) | at_source(SWITCHED, 0) != 0;

        *line(tiles, to, MOVED) |= arrived;
        *line(tiles, to, MOBILE) |= arrived;
        // An arrival beats a birth.
        *line(tiles, to, BORN) &= !arrived;

        self.carry_sixteen(simd, tiles);
        let mut carry = |plane: usize| {
            let bits = line(tiles, from, plane).rotate_left(to.cell().wrapping_sub(from.cell()) as u32);
            let line = line(tiles, to, plane);
            *line = arrived.pick(bits, *line);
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
        const BYTES: usize = TILE_CELLS / 8;
        let column = |tiles: &[Tile], spot: Spot| {
            let planes: &[[u8; BYTES]] = bytemuck::cast_slice(&tiles[spot.slot()].0[FIRST_SIXTEEN]);
            u8x16::from_fn(simd, |plane| planes[plane][spot.byte()])
        };
        let [left, arrived] = [self.from, self.to].map(|spot| u8x16::splat(simd, 1 << (spot.cell() % 8)));
        let (is_set, old) = ((column(tiles, self.from) & left).simd_eq(left), column(tiles, self.to));
        let new = is_set.select(old | arrived, old & !arrived);
        let planes: &mut [[u8; BYTES]] = bytemuck::cast_slice_mut(&mut tiles[self.to.slot()].0[FIRST_SIXTEEN]);
        for (plane, bytes) in planes.iter_mut().enumerate() {
            bytes[self.to.byte()] = new[plane];
        }
    }
}
