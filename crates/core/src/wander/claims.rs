//! Which claims on vacant locations become moves. Steps and forecasts both settle claims with this code.
//!
//! A Step does each part of the job in a short loop of its own, over lists that already have room. That keeps every
//! loop within the processor's registers.

use alloc::vec::Vec;
use core::ops::Range;

use super::layout::*;
use super::worklist::Worklist;
use crate::bits::{TILE_WIDTH, set_bits};
use crate::field::{Direction, Position};
use crate::grid::{Grid, Line};
use crate::pool::Pool;

/// A position in few bytes, which keeps lists of claims short.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Location(u32);

impl Location {
    #[inline(always)]
    fn new((x, y): Position) -> Self {
        Self(y << 16 | x)
    }

    #[inline(always)]
    pub fn position(self) -> Position {
        (self.0 & 0xffff, self.0 >> 16)
    }

    /// The number of its line in reading order.
    #[inline(always)]
    fn line_number(self, across: usize) -> usize {
        let (x, y) = self.position();
        y as usize * across + x as usize / TILE_WIDTH
    }

    /// A line with only this location set.
    #[inline(always)]
    pub fn bit(self) -> u32 {
        1 << (self.0 % TILE_WIDTH as u32)
    }
}

/// For each direction, the difference between a [`Location`] and the next.
static OFFSETS: [i32; 8] = {
    let (mut offsets, mut direction) = ([0; 8], 0);
    while direction < 8 {
        let (dx, dy) = Direction::ALL[direction].offset();
        offsets[direction] = (dy << 16) + dx;
        direction += 1;
    }
    offsets
};

/// Where an entity is, and where it is heading.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Claim {
    pub from: Location,
    pub to: Location,
}

/// Visits the claims that a line's `cells` make, in a tile that has been decided.
#[inline(always)]
pub(super) fn read_claims(grid: &Grid, tile: &Tile, line: Line, cells: u32, mut visit: impl FnMut(Claim)) {
    let plane = |plane: usize| tile.0[plane][line.row];
    let [one, two, four] = [0, 1, 2].map(|place| plane(HEADING + place as usize).rotate_left(place));
    for bit in set_bits((plane(CONTESTED) & cells).into()) {
        let heading = (one.rotate_right(bit) & 1) | (two.rotate_right(bit) & 2) | (four.rotate_right(bit) & 4);
        let from = Location::new(line.position(bit));
        let ahead = Location(from.0.wrapping_add_signed(OFFSETS[heading as usize]));
        let to = if grid.field().contains(ahead.position()) { ahead } else { across_seam(grid, from, heading) };
        visit(Claim { from, to });
    }
}

#[cold]
#[inline(never)]
fn across_seam(grid: &Grid, from: Location, heading: u32) -> Location {
    let ahead = grid.field().beside(from.position(), Direction::from_bits(heading.into()));
    Location::new(ahead.expect("nobody claims a location outside a bounded field"))
}

/// The claims on the locations of one line.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Demand {
    /// The locations that are claimed at all.
    claimed: u32,
    /// The locations that are claimed more than once.
    disputed: u32,
}

impl Demand {
    #[inline(always)]
    pub fn add(&mut self, claim: Claim) {
        self.disputed |= self.claimed & claim.to.bit();
        self.claimed |= claim.to.bit();
    }

    /// Once every claim has been added, whether one on the bit `location` becomes a move. The location is then
    /// unclaimed again, so any rival that is taken later is refused too.
    #[inline(always)]
    pub fn take(&mut self, location: u32) -> bool {
        let is_granted = self.claimed & !self.disputed & location != 0;
        (self.claimed, self.disputed) = (self.claimed & !location, self.disputed & !location);
        is_granted
    }
}

/// The claims of one Step that are not settled yet.
#[derive(Debug, Default)]
pub(super) struct Claims {
    /// The lines that have been decided, and whose claims have not been read yet.
    pub lines: Worklist,
    /// The first `open` of these are not settled yet. The rest is room.
    list: Vec<Claim>,
    open: usize,
    granted: Vec<Claim>,
}

impl Claims {
    /// Adds the new claims to `demands`, which has an entry for each line of the field. Then it settles every claim on
    /// the `ready` rows, and returns those that are granted.
    pub fn settle(
        &mut self,
        grid: &Grid,
        tiles: &Pool<Tile>,
        demands: &mut [Demand],
        ready: &Range<usize>,
    ) -> &[Claim] {
        let first_new = self.open;
        self.read_new(grid, tiles);
        self.add_demands(grid.across(), demands, first_new);
        self.grant(grid.across(), demands, ready)
    }

    #[inline(never)]
    fn read_new(&mut self, grid: &Grid, tiles: &Pool<Tile>) {
        let mut open = self.open;
        let list = with_room(&mut self.list, open + TILE_WIDTH * self.lines.len());
        self.lines.retain(|tile, row| {
            read_claims(grid, tiles.get(tile), grid.line(tile, row), u32::MAX, |claim| {
                list[open] = claim;
                open += 1;
            });
            false
        });
        self.open = open;
    }

    #[inline(never)]
    fn add_demands(&mut self, across: usize, demands: &mut [Demand], first_new: usize) {
        for claim in &self.list[first_new..self.open] {
            demands[claim.to.line_number(across)].add(*claim);
        }
    }

    /// Settles the claims on the `ready` rows, and takes them out of `demands` again.
    #[inline(never)]
    fn grant(&mut self, across: usize, demands: &mut [Demand], ready: &Range<usize>) -> &[Claim] {
        let (list, granted) = (&mut self.list[..self.open], with_room(&mut self.granted, self.open));
        let (mut waiting, mut moving) = (0, 0);
        // The processor could not predict a branch here, so each claim is written to both lists.
        for place in 0..list.len() {
            let claim = list[place];
            let is_ready = (claim.to.position().1 as usize).wrapping_sub(ready.start) < ready.end - ready.start;
            (granted[moving], list[waiting]) = (claim, claim);
            let location = claim.to.bit() * u32::from(is_ready);
            moving += usize::from(demands[claim.to.line_number(across)].take(location));
            waiting += usize::from(!is_ready);
        }
        self.open = waiting;
        &granted[..moving]
    }
}

fn with_room(list: &mut Vec<Claim>, length: usize) -> &mut [Claim] {
    list.resize(list.len().max(length), Claim::default());
    list
}
