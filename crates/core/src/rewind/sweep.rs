//! The kernel: one Step for a run of tiles.

use core::ops::Range;

use super::rule::{Before, Logic};
use crate::board::{Board, Surroundings};
use crate::lanes::{Lanes, Word};
use crate::planes::{STRIP, Tile};

/// The 31 entries under the top of the stack, newest first. Those past a cell's depth are 0.
pub(super) const STACK: usize = 0;
pub(super) const EARLIER: usize = 31;
pub(super) const REWIND_STEPS: usize = 36;
/// This plane and those after it are evidence, which no rule reads.
pub(super) const EVENT: usize = 41;
pub(super) const EXPOSED_DEAD: usize = 44;
pub(super) const PLANES: usize = 45;

#[inline(always)]
pub(super) fn read<L: Lanes>(lanes: L, tile: &Tile<PLANES>, board: &Surroundings, at: usize) -> Before<L::Word> {
    let neighborhood = board.neighborhood(lanes, at);
    Before {
        alive: neighborhood.center,
        count: neighborhood.count(),
        previous: tile.load(lanes, STACK, at),
        earlier: tile.load_number(lanes, EARLIER, at),
        rewind_steps: tile.load_number(lanes, REWIND_STEPS, at),
    }
}

pub(super) struct Sweep<'a> {
    pub frozen: &'a Board,
    pub next: &'a mut Board,
    pub tiles: &'a mut [Tile<PLANES>],
    /// Only the last Step of a batch can be looked at, so only that one leaves evidence.
    pub leaves_evidence: bool,
}

impl Sweep<'_> {
    #[inline(always)]
    pub fn run<L: Lanes>(&mut self, lanes: L, logic: &Logic<L::Word>, band: Range<usize>) {
        for (number, tile) in band.clone().zip(&mut self.tiles[band]) {
            let (board, next) = (self.frozen.surroundings(number), self.next.strip_mut(number));
            for part in 0..STRIP / L::WIDTH {
                let at = part * L::WIDTH;
                let before = read(lanes, tile, &board, at);
                let after = logic.apply(&before);
                lanes.store(after.alive, &mut next[at..]);
                tile.store_number(lanes, EARLIER, at, after.earlier);
                tile.store_number(lanes, REWIND_STEPS, at, after.rewind_steps);
                if self.leaves_evidence {
                    tile.store_number(lanes, EVENT, at, after.event());
                    tile.store(lanes, EXPOSED_DEAD, at, after.pops & before.alive & !after.alive);
                }

                // Every cell pushes or pops, so each entry is replaced by the one above it or the one below it.
                let (mut above, mut entry) = (before.alive, before.previous);
                for plane in STACK..EARLIER {
                    let below = if plane + 1 < EARLIER { tile.load(lanes, plane + 1, at) } else { lanes.splat(false) };
                    tile.store(lanes, plane, at, after.pops.pick(below, above));
                    (above, entry) = (entry, below);
                }
            }
        }
    }
}
