//! Keeping up with an object that moves.

use pastlife_core::{Automaton, Topology, set_bits};
use pastlife_experiments::{Region, World};

/// A window that stays centered on the living cells in it.
#[derive(Clone, Copy, Debug)]
pub struct Tracker {
    window: Region,
    /// The middle of those cells. On a torus it goes on past the edges, so that its path has no jumps.
    center: [f64; 2],
    /// The window's corner, in the same terms as `center`.
    corner: [i64; 2],
}

impl Tracker {
    /// It must be shown the world at least this often, in Steps, or a fast object could leave the window unseen.
    pub const INTERVAL: u64 = 4;

    pub fn new(world: &World, window: Region) -> Self {
        let corner = [window.x, window.y].map(i64::from);
        let mut tracker = Self { window, center: window.center(), corner };
        tracker.keep_up(world);
        tracker
    }

    pub fn center(&self) -> [f64; 2] {
        self.center
    }

    /// Moves to the middle of the living cells in the window. With none, it stays.
    pub fn keep_up(&mut self, world: &World) {
        let (field, window) = (world.field(), self.window);
        let (mut count, mut sums) = (0u64, [0u64; 2]);
        for_each_living(world, window, &mut |dx, dy| {
            count += 1;
            sums = [sums[0] + u64::from(dx), sums[1] + u64::from(dy)];
        });
        if count == 0 {
            return;
        }
        self.center = [0, 1].map(|axis| self.corner[axis] as f64 + sums[axis] as f64 / count as f64 + 0.5);
        let wanted = [0, 1]
            .map(|axis| (self.center[axis] - f64::from([window.width, window.height][axis]) / 2.0).floor() as i64);
        self.window = window.moved_to((wanted[0], wanted[1]), field);
        self.corner = match field.topology {
            Topology::Toroidal => wanted,
            Topology::Bounded => [self.window.x, self.window.y].map(i64::from),
        };
    }
}

/// Visits each living cell of a region, by its offset from the region's corner.
fn for_each_living(world: &World, region: Region, visit: &mut dyn FnMut(u32, u32)) {
    for dy in 0..region.height {
        for (dx, start, length) in region.row_pieces(dy, world.field()) {
            let (first, skipped) = world.grid().locate(start);
            for word in 0..(skipped + length).div_ceil(64) {
                let places = set_bits(world.alive(first + word as usize))
                    .filter_map(|bit| (64 * word + bit).checked_sub(skipped));
                places.filter(|&place| place < length).for_each(|place| visit(dx + place, dy));
            }
        }
    }
}
