//! Moves. Few entities have an open way, so these are paid for one at a time.

use alloc::vec::Vec;
use core::ops::Range;

use fearless_simd::{prelude::*, u8x16};

use super::layout::*;
use super::worklist::Worklist;
use super::{Origin, Wander};
use crate::counter::value_at;
use crate::lanes::{Vector, Word};
use crate::planes::{STRIP, ones};
use crate::storage::{OutOfMemory, filled};
use crate::{Grid, Point};

/// The planes that every move carries. Long codes and intervals need a few more.
const SIXTEEN: Range<usize> = HEADING..HEADING + 16;

/// Room to settle one Step's claims. It is empty between Steps.
#[derive(Debug)]
pub(super) struct Claims {
    /// The words that have a claimant.
    pub words: Worklist,
    /// The bit index of each claimant, and of its target.
    list: Vec<(u32, u32)>,
    /// Those that have just been granted.
    moves: Vec<(u32, u32)>,
    /// For each word, the locations that are claimed at all, and those that are claimed more than once.
    tally: Vec<[u64; 2]>,
}

impl Claims {
    pub fn new(grid: &Grid) -> Result<Self, OutOfMemory> {
        Ok(Self {
            words: Worklist::new(grid)?,
            list: Vec::new(),
            moves: Vec::new(),
            tally: filled([0; 2], grid.words())?,
        })
    }

    #[inline(never)]
    fn gather(&mut self, grid: &Grid, tiles: &[Tile]) {
        let offsets = Point::ALL.map(Point::offset).map(|(dx, dy)| dy as isize * grid.stride() as isize + dx as isize);
        let tally = self.tally.as_mut_slice();
        self.words.retain(|word| {
            let plane = |plane: usize| tiles[word / STRIP].0[plane][word % STRIP];
            for bit in ones(plane(CONTESTED)) {
                let heading = usize::from(value_at(&[HEADING, HEADING + 1, HEADING + 2].map(plane), bit)) % 8;
                let from = word * 64 + bit as usize;
                let mut to = from.wrapping_add_signed(offsets[heading]);
                if !grid.holds(to) {
                    to = wrapped(grid, from, Point::ALL[heading]);
                }
                let [claimed, disputed] = &mut tally[to / 64];
                *disputed |= *claimed & 1 << (to % 64);
                *claimed |= 1 << (to % 64);
                self.list.push((from as u32, to as u32));
            }
            false
        });
    }

    /// Takes the claims on the words that are `ripe` off the list, and makes moves of those that nobody disputes.
    #[inline(never)]
    fn settle(&mut self, ripe: &Range<usize>) {
        self.moves.clear();
        self.moves.resize(self.list.len(), (0, 0));
        let (list, moves, tally) = (self.list.as_mut_slice(), self.moves.as_mut_slice(), self.tally.as_slice());
        let (mut waiting, mut moving) = (0, 0);
        for place in 0..list.len() {
            let claim @ (_, to) = list[place];
            let (is_ripe, [_, disputed]) = (ripe.contains(&(to as usize / 64)), tally[to as usize / 64]);
            (list[waiting], moves[moving]) = (claim, claim);
            waiting += usize::from(!is_ripe);
            moving += usize::from(is_ripe & (disputed >> (to % 64) & 1 == 0));
        }
        self.list.truncate(waiting);
        self.moves.truncate(moving);
    }

    /// Ends a Step.
    pub fn clear(&mut self) {
        self.tally.fill([0; 2]);
    }
}

#[cold]
fn wrapped(grid: &Grid, from: usize, heading: Point) -> usize {
    let target = grid.field().beside(grid.position(from / 64, from as u32 % 64), heading);
    grid.index(target.expect("the edge of a bounded field blocks the way"))
}

impl Wander {
    /// Makes the moves into the words that are `ripe`.
    #[inline(never)]
    pub(super) fn travel<S: Simd>(&mut self, lanes: Vector<S>, ripe: &Range<usize>) {
        self.claims.gather(&self.grid, &self.planes.tiles);
        self.claims.settle(ripe);
        let moves = self.claims.moves.as_slice();
        if !moves.is_empty() {
            self.last_move = self.generation;
        }

        // One short loop for each kind of state keeps every loop within the processor's registers.
        let moves = || moves.iter().map(|&(from, to)| Move { from: from as usize, to: to as usize });
        for board in [self.alive.words_mut(), self.occupied.words_mut()] {
            for step in moves() {
                let cell = board[step.from / 64] & step.left();
                board[step.from / 64] ^= cell;
                board[step.to / 64] |= step.shifted(cell);
            }
        }
        let origins = self.origins.as_mut_slice();
        moves().for_each(|step| origins[step.to] = origins[step.from]);
        let (tiles, clocks) = (self.planes.tiles.as_mut_slice(), self.clocks.planes());
        lanes.enabled(
            #[inline(always)]
            || {
                for step in moves() {
                    if step.carry_planes(lanes.0, tiles, clocks.end) {
                        let age = self.generation - Origin::unpack(origins[step.to]).generation;
                        let varied = self.memory.carry(step.from, step.to, age);
                        tiles[step.to / 64 / STRIP].0[VARIED][step.to / 64 % STRIP] |=
                            u64::from(varied) << (step.to % 64);
                    }
                }
            },
        );
    }
}

/// From one bit index to another.
#[derive(Clone, Copy)]
struct Move {
    from: usize,
    to: usize,
}

impl Move {
    fn left(self) -> u64 {
        1 << (self.from % 64)
    }

    /// A word, turned so that the source's bit is in the target's place.
    fn shifted(self, word: u64) -> u64 {
        word.rotate_left(self.to.wrapping_sub(self.from) as u32 % 64)
    }

    /// Moves an entity's bits in the planes below `end`. Returns whether it may have changes to carry too.
    #[inline(always)]
    fn carry_planes<S: Simd>(self, simd: S, tiles: &mut [Tile], end: usize) -> bool {
        let (source, target) = (self.from / 64, self.to / 64);
        let (left, arrived) = (self.left(), 1 << (self.to % 64));

        let mut at_source = |plane: usize, cleared: u64| {
            let word = &mut tiles[source / STRIP].0[plane][source % STRIP];
            core::mem::replace(word, *word & !cleared) & left
        };
        at_source(CONTESTED, left);
        let varied = at_source(VARIED, left) != 0;
        let eventful = at_source(LATCHED, 0) | at_source(SWITCHED, 0) != 0;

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
        (SIXTEEN.end..end.min(PLANES)).for_each(&mut carry);
        if eventful {
            (LATCHED..=FLIPPED).for_each(carry);
        }
        varied
    }

    /// Copies an entity's bits in [`SIXTEEN`], with one byte of each plane in a lane of a vector.
    #[inline(always)]
    fn carry_sixteen<S: Simd>(self, simd: S, tiles: &mut [Tile]) {
        let column = |tiles: &[Tile], index: usize| {
            let planes: &[[u8; STRIP * 8]] = bytemuck::cast_slice(&tiles[index / 64 / STRIP].0[SIXTEEN]);
            u8x16::from_fn(simd, |plane| planes[plane][index / 8 % (STRIP * 8)])
        };
        let [left, arrived] = [self.from, self.to].map(|index| u8x16::splat(simd, 1 << (index % 8)));
        let (is_set, old) = ((column(tiles, self.from) & left).simd_eq(left), column(tiles, self.to));
        let new = is_set.select(old | arrived, old & !arrived);
        let planes: &mut [[u8; STRIP * 8]] = bytemuck::cast_slice_mut(&mut tiles[self.to / 64 / STRIP].0[SIXTEEN]);
        for (plane, bytes) in planes.iter_mut().enumerate() {
            bytes[self.to / 8 % (STRIP * 8)] = new[plane];
        }
    }
}
