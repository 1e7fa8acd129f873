//! The kernel: everything in a Step that leaves entities where they are.

use super::Wander;
use super::layout::*;
use super::rule::{Before, Logic};
use crate::board::Surroundings;
use crate::counter::nudge;
use crate::lanes::{Lanes, Word};
use crate::neighbors::Lookup;
use crate::planes::{STRIP, Tile};

#[inline(always)]
pub(super) fn read<L: Lanes>(
    lanes: L,
    tile: &Tile<PLANES>,
    alive: &Surroundings,
    occupied: &Surroundings,
    at: usize,
) -> Before<L::Word> {
    let living = alive.neighborhood(lanes, at);
    Before {
        alive: living.center,
        count: living.count(),
        occupied: occupied.neighborhood(lanes, at),
        mobile: tile.load(lanes, MOBILE, at),
        heading: tile.load_number(lanes, HEADING, at),
        compass: tile.load_number(lanes, COMPASS, at),
        latched: tile.load(lanes, LATCHED, at),
        ready: tile.load_number(lanes, READY, at),
    }
}

impl Wander {
    #[inline(always)]
    pub(super) fn run<L: Lanes>(&mut self, lanes: L, steps: u64) {
        let (logic, lonely) = (Logic::new(lanes, &self.rules), Lookup::new(lanes, self.rules.lonely()));
        for _ in 0..steps {
            self.generation += 1;
            self.sweep(lanes, &logic, &lonely);
            self.memory.turn();
            core::mem::swap(&mut self.alive, &mut self.spare);
            self.travel();
            self.give_birth();
            self.mend_halos();
        }
    }

    /// Leaves every claim marked as contested and every fertile location as born, for the passes that follow.
    #[inline(always)]
    fn sweep<L: Lanes>(&mut self, lanes: L, logic: &Logic<L>, lonely: &Lookup<L::Word>) {
        let alarms = self.clocks.alarms(lanes, self.generation);
        for (number, tile) in self.planes.tiles.iter_mut().enumerate() {
            let (alive, occupied) = (self.alive.surroundings(number), self.occupied.surroundings(number));
            let (next, inside) = (self.spare.strip_mut(number), &self.grid.inside_from(number * STRIP)[..STRIP]);
            for part in 0..STRIP / L::WIDTH {
                let at = part * L::WIDTH;
                let before = read(lanes, tile, &alive, &occupied, at);
                let after = logic.apply(
                    &before,
                    #[inline(always)]
                    |back| self.memory.change(lanes, back, number, at),
                );
                let inside = lanes.load(&inside[at..]);
                let changed = (before.alive ^ after.alive) & inside;
                lanes.store(after.alive, &mut next[at..]);
                self.memory.record(lanes, number, at, changed);
                tile.store(lanes, VARIED, at, tile.load(lanes, VARIED, at) | changed);

                // The frozen count is at hand only now, so it chooses the mode of any newborn here.
                tile.store(lanes, MOBILE, at, after.fertile.pick(lonely.test(before.count), after.mobile));
                tile.store_number(lanes, HEADING, at, after.heading);
                tile.store(lanes, LATCHED, at, after.repeats);
                tile.store(lanes, SWITCHED, at, after.switched);
                tile.store(lanes, FLIPPED, at, after.flipped);
                tile.store(lanes, MOVED, at, lanes.splat(false));
                tile.store(lanes, CONTESTED, at, after.claims & inside);
                tile.store(lanes, BORN, at, after.fertile & inside);

                let counterclockwise = !tile.load(lanes, CLOCKWISE, at);
                tile.store_number(lanes, COMPASS, at, nudge(before.compass, alarms.turning(tile, at), counterclockwise));
                tile.store_number(lanes, READY, at, alarms.ripen(tile, at, before.ready));
            }
        }
    }
}
