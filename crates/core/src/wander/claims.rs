//! Which claims on vacant locations become moves. Steps and forecasts both settle claims with this code.
//!
//! A Step does each part of the job in a short loop of its own, over lists that already have room. That keeps every
//! loop within the processor's registers.

use alloc::vec::Vec;
use core::ops::Range;

use super::layout::*;
use super::worklist::Worklist;
use crate::bits::{STRIP, has_bit, set_bits};
use crate::field::Direction;
use crate::grid::Grid;

/// The bit index of an entity, and of the location that it is heading for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Claim {
    pub from: u32,
    pub to: u32,
}

impl Claim {
    /// Turns a claim on the halo of a torus into one on the location at the opposite edge.
    #[inline(always)]
    pub fn wrapped(self, grid: &Grid) -> Self {
        if grid.holds(self.to as usize) { self } else { Self { to: grid.source_of_halo(self.to), ..self } }
    }
}

/// Reads claims out of tiles that have been decided.
pub(super) struct ClaimReader {
    /// For each direction, the difference between the bit indexes of a location and the next.
    offsets: [i32; 8],
}

impl ClaimReader {
    #[inline(always)]
    pub fn new(grid: &Grid) -> Self {
        Self { offsets: Direction::ALL.map(Direction::offset).map(|(dx, dy)| dy * grid.stride() as i32 + dx) }
    }

    /// Visits the claims that a word's `cells` make. They are not wrapped yet.
    #[inline(always)]
    pub fn read(&self, tile: &Tile, word: usize, cells: u64, mut visit: impl FnMut(Claim)) {
        let plane = |plane: usize| tile.0[plane][word % STRIP];
        let [one, two, four] = [0, 1, 2].map(|place| plane(HEADING + place as usize).rotate_left(place));
        for bit in set_bits(plane(CONTESTED) & cells) {
            let heading = (one.rotate_right(bit) & 1) | (two.rotate_right(bit) & 2) | (four.rotate_right(bit) & 4);
            let from = word as u32 * 64 + bit;
            visit(Claim { from, to: from.wrapping_add_signed(self.offsets[heading as usize]) });
        }
    }
}

/// The claims on the locations of one word.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Demand {
    /// The locations that are claimed at all.
    claimed: u64,
    /// The locations that are claimed more than once.
    disputed: u64,
}

impl Demand {
    #[inline(always)]
    pub fn add(&mut self, claim: Claim) {
        self.disputed |= self.claimed & 1 << (claim.to % 64);
        self.claimed |= 1 << (claim.to % 64);
    }

    /// Once every claim has been added, whether one of them becomes a move.
    #[inline(always)]
    pub fn grants(&self, claim: Claim) -> bool {
        has_bit(!self.disputed, claim.to % 64)
    }
}

/// The claims of one Step that are not settled yet.
#[derive(Debug, Default)]
pub(super) struct Claims {
    /// The words that have been decided, and whose claims have not been read yet.
    pub words: Worklist,
    /// The first `open` of these are not settled yet. The rest is room.
    list: Vec<Claim>,
    open: usize,
    granted: Vec<Claim>,
}

impl Claims {
    /// Adds the new claims to `demands`, which has an entry for each word of the field. Then it settles every claim on
    /// the `ready` words, and returns those that are granted.
    pub fn settle(&mut self, grid: &Grid, tiles: &[Tile], demands: &mut [Demand], ready: &Range<usize>) -> &[Claim] {
        let first_new = self.open;
        self.read_new(grid, tiles);
        self.add_demands(grid, demands, first_new);
        self.grant(demands, ready)
    }

    #[inline(never)]
    fn read_new(&mut self, grid: &Grid, tiles: &[Tile]) {
        let (reader, mut open) = (ClaimReader::new(grid), self.open);
        let list = with_room(&mut self.list, open + 64 * self.words.len());
        self.words.retain(|word| {
            reader.read(&tiles[word / STRIP], word, u64::MAX, |claim| {
                list[open] = claim;
                open += 1;
            });
            false
        });
        self.open = open;
    }

    #[inline(never)]
    fn add_demands(&mut self, grid: &Grid, demands: &mut [Demand], first_new: usize) {
        for claim in &mut self.list[first_new..self.open] {
            *claim = claim.wrapped(grid);
            demands[claim.to as usize / 64].add(*claim);
        }
    }

    #[inline(never)]
    fn grant(&mut self, demands: &[Demand], ready: &Range<usize>) -> &[Claim] {
        let (list, granted) = (&mut self.list[..self.open], with_room(&mut self.granted, self.open));
        let (demands, first) = (&demands[ready.clone()], ready.start);
        let (mut waiting, mut moving) = (0, 0);
        for place in 0..list.len() {
            let claim = list[place];
            if let Some(demand) = demands.get((claim.to as usize / 64).wrapping_sub(first)) {
                granted[moving] = claim;
                moving += usize::from(demand.grants(claim));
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
