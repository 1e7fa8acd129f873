//! Which claims on vacant locations become moves.
//!
//! Each job is a short loop of its own over lists that already have room, which keeps it within the processor's
//! registers.

use alloc::vec::Vec;
use core::ops::Range;

use super::layout::*;
use super::worklist::Worklist;
use crate::planes::{STRIP, set_bits};
use crate::storage::{OutOfMemory, filled};
use crate::{Direction, Grid};

/// The bit index of an entity, and of the location that it is heading for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Claim {
    pub from: u32,
    pub to: u32,
}

/// Room to settle one Step's claims. None is open between Steps.
#[derive(Debug)]
pub(super) struct Claims {
    /// The words that have a claimant.
    pub words: Worklist,
    /// The first `open` of these are not settled yet.
    list: Vec<Claim>,
    open: usize,
    granted: Vec<Claim>,
    /// For each word, the locations that are claimed at all, and those that are claimed more than once.
    tally: Vec<[u64; 2]>,
}

impl Claims {
    pub fn new(grid: &Grid) -> Result<Self, OutOfMemory> {
        let (words, tally) = (Worklist::new(grid)?, filled([0; 2], grid.words())?);
        Ok(Self { words, list: Vec::new(), open: 0, granted: Vec::new(), tally })
    }

    /// Takes in the new claims, and settles all that are on `ripe` words. Returns those that nobody disputes.
    pub fn settle(&mut self, grid: &Grid, tiles: &[Tile], ripe: &Range<usize>) -> &[Claim] {
        let known = self.open;
        self.gather(grid, tiles);
        self.count(grid, known);
        self.grant(ripe)
    }

    /// Ends a Step.
    pub fn clear(&mut self) {
        self.tally.fill([0; 2]);
    }

    #[inline(never)]
    fn gather(&mut self, grid: &Grid, tiles: &[Tile]) {
        let offsets = Direction::ALL.map(Direction::offset).map(|(dx, dy)| dy * grid.stride() as i32 + dx);
        let mut open = self.open;
        let list = with_room(&mut self.list, open + 64 * self.words.len());
        self.words.retain(|word| {
            let plane = |plane: usize| tiles[word / STRIP].0[plane][word % STRIP];
            let [one, two, four] = [0, 1, 2].map(|place| plane(HEADING + place as usize).rotate_left(place));
            for bit in set_bits(plane(CONTESTED)) {
                let heading = (one.rotate_right(bit) & 1) | (two.rotate_right(bit) & 2) | (four.rotate_right(bit) & 4);
                let from = word as u32 * 64 + bit;
                list[open] = Claim { from, to: from.wrapping_add_signed(offsets[heading as usize]) };
                open += 1;
            }
            false
        });
        self.open = open;
    }

    /// Tallies the claims after the `known` ones. Only on a torus can one be on the halo.
    #[inline(never)]
    fn count(&mut self, grid: &Grid, known: usize) {
        let tally = self.tally.as_mut_slice();
        for Claim { to, .. } in &mut self.list[known..self.open] {
            if !grid.holds(*to as usize) {
                *to = grid.behind_halo(*to);
            }
            let [claimed, disputed] = &mut tally[*to as usize / 64];
            *disputed |= *claimed & 1 << (*to % 64);
            *claimed |= 1 << (*to % 64);
        }
    }

    #[inline(never)]
    fn grant(&mut self, ripe: &Range<usize>) -> &[Claim] {
        let (list, granted) = (&mut self.list[..self.open], with_room(&mut self.granted, self.open));
        let (tally, first) = (&self.tally[ripe.clone()], ripe.start);
        let (mut waiting, mut moving) = (0, 0);
        for place in 0..list.len() {
            let claim = list[place];
            if let Some([_, disputed]) = tally.get((claim.to as usize / 64).wrapping_sub(first)) {
                granted[moving] = claim;
                moving += (!disputed >> (claim.to % 64) & 1) as usize;
            } else {
                list[waiting] = claim;
                waiting += 1;
            }
        }
        self.open = waiting;
        &granted[..moving]
    }
}

fn with_room(list: &mut Vec<Claim>, length: usize) -> &mut [Claim] {
    list.resize(list.len().max(length), Claim::default());
    list
}
