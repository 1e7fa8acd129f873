//! Whether two engines have the same future under the same rules.

use super::cell::Cell;
use super::engine::Rewind;
use super::layout::{EVENT, pack, same_memory};
use crate::bits::{TILE_HEIGHT, difference, has_bit};
use crate::fingerprint::Fingerprint;
use crate::lanes::{Lanes, Scalar};

impl Rewind {
    /// Whether every history and counter equals that of `other`, an engine with the same field.
    pub fn same_state(&self, other: &Self) -> bool {
        let same_ground = self.untouched_cell() == other.untouched_cell();
        (0..self.grid.tiles()).all(|tile| {
            let inside = self.grid.inside_strip(tile);
            same_ground && !self.tiles.in_use().contains(tile) && !other.tiles.in_use().contains(tile)
                || self.alive.cells(&self.grid, tile) == other.alive.cells(&other.grid, tile)
                    && same_memory(self.tiles.get(tile), other.tiles.get(tile), inside)
        })
    }

    /// A hash of everything that [`Self::same_state`] compares. Equal states have equal hashes on every platform.
    pub fn state_fingerprint(&self) -> u128 {
        // What is hashed is how each cell differs from ground with a full history. Such ground adds nothing to the
        // hash, so it makes no difference whether its tiles are in use.
        let full_ground = Cell::untouched(u64::MAX);
        let (ground_is_full, ground_record) = (self.untouched_cell() == full_ground, pack(full_ground));
        let mut fingerprint = Fingerprint::default();
        for tile in (0..self.grid.tiles()).filter(|&tile| !ground_is_full || self.tiles.in_use().contains(tile)) {
            let (inside, first) = (self.grid.inside_strip(tile), tile * (EVENT + 1));
            for (plane, strip) in self.tiles.get(tile).0[..EVENT].iter().enumerate() {
                let ground = [Scalar.splat(has_bit(ground_record, plane as u32)); TILE_HEIGHT];
                fingerprint.add(first + plane, &difference(strip, &ground, inside));
            }
            fingerprint.add(first + EVENT, &self.alive.cells(&self.grid, tile));
        }
        fingerprint.finish()
    }
}
