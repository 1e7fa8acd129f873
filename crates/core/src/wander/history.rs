//! Every entity's history, as a ring of planes that never shifts.
//!
//! The plane of a generation says which entities changed their life state in the Step that led to it. Keeping changes
//! rather than states makes travel cheap: a vacant location holds only zeroes, and so does an entity that has never
//! died or revived, so most travelers have nothing to carry.

use alloc::vec::Vec;

use super::entity::MAX_RECORDS;
use crate::bits::{Records, Strip, TILE_WIDTH, low_bits, set_bits, to_lines, to_records};
use crate::lanes::Bits;
use crate::planes::Tile;
use crate::pool::Spot;
use crate::storage::{OutOfMemory, reserved};

/// The number of planes in the ring.
const RING: usize = MAX_RECORDS as usize;

/// A copy of a tile's changes, newest first.
pub(super) type TileHistory = [Strip; RING];

/// The ring. Its methods name a tile by its slot, and a plane by `back`: how many Steps before the newest it is.
#[derive(Debug)]
pub(super) struct Histories {
    /// These are stored plane after plane, not tile after tile, since a Step reads only a few planes.
    strips: Vec<Tile<1>>,
    /// The number of strips from one plane to the next, which is the number of slots that there is room for. It is odd,
    /// so that the planes do not compete for the same cache sets.
    pitch: usize,
    /// The most that the pitch can grow to.
    widest_pitch: usize,
    /// The place of the newest plane in the ring.
    newest: usize,
}

impl Histories {
    /// Reserves room for some slots, but has none until it grows.
    pub fn new(slots: usize) -> Result<Self, OutOfMemory> {
        Ok(Self { strips: reserved((slots | 1) * RING)?, pitch: 0, widest_pitch: slots | 1, newest: 0 })
    }

    /// Makes room for so many slots, by moving the planes further apart.
    #[inline(never)]
    pub fn grow(&mut self, slots: usize) {
        if slots > self.pitch {
            let (old, new) = (self.pitch, (slots.max(2 * self.pitch) | 1).min(self.widest_pitch));
            self.strips.resize(new * RING, Tile::EMPTY);
            for plane in (0..RING).rev() {
                self.strips.copy_within(plane * old..(plane + 1) * old, plane * new);
                // What lies past the old planes is empty already.
                let stale = (plane * new + old).min(old * RING)..((plane + 1) * new).min(old * RING);
                self.strips[stale].fill(Tile::EMPTY);
            }
            self.pitch = new;
        }
    }

    pub fn clear(&mut self) {
        self.strips.clear();
        self.pitch = 0;
    }

    /// The memory that it has reserved, in bytes.
    pub fn memory_bytes(&self) -> usize {
        self.strips.capacity() * size_of::<Strip>()
    }

    #[inline(always)]
    pub fn of(&self, slot: usize) -> TileChanges<'_> {
        TileChanges { strips: &self.strips[slot..], pitch: self.pitch, newest: self.newest }
    }

    #[inline(always)]
    fn strip_mut(&mut self, slot: usize, back: usize) -> &mut Strip {
        &mut self.strips[(self.newest + back) % RING * self.pitch + slot].0[0]
    }

    /// Writes the changes of the Step under way over the oldest ones, which no rule reads.
    #[inline(always)]
    pub fn record(&mut self, slot: usize, changes: &Strip) {
        *self.strip_mut(slot, RING - 1) = *changes;
    }

    /// Turns the ring by some Steps, which may be negative. After one, the changes just recorded are the newest.
    pub fn turn(&mut self, steps: i64) {
        self.newest = self.newest.wrapping_sub(steps as usize) % RING;
    }

    /// Gives each of a line's `cells` its entry of `changes`.
    pub fn set_changes(&mut self, slot: usize, row: usize, cells: u32, changes: &Records) {
        for (back, bits) in to_lines(changes).into_iter().enumerate() {
            let line = &mut self.strip_mut(slot, back)[row];
            *line = cells.pick(bits, *line);
        }
    }

    #[inline(never)]
    pub fn set_tile(&mut self, slot: usize, changes: &TileHistory) {
        changes.iter().enumerate().for_each(|(back, strip)| *self.strip_mut(slot, back) = *strip);
    }

    /// Clears the changes of a line's `cells`.
    pub fn forget(&mut self, slot: usize, row: usize, cells: u32) {
        (0..RING).for_each(|back| self.strip_mut(slot, back)[row] &= !cells);
    }

    /// Moves an entity's changes, the one just recorded included, to a location that is vacant. The entity is no older
    /// than `age`. Returns whether it had any changes.
    #[inline(never)]
    pub fn carry(&mut self, from: Spot, to: Spot, age: u64) -> bool {
        let (start, span) = ((self.newest + RING - 1) % RING, age.min(RING as u64) as usize);
        let (strips, pitch, row, cell) = (self.strips.as_mut_slice(), self.pitch, from.row(), from.bit());
        // Each plane's bit is gathered in the cell's own place, and the rest are rotated to make room for the next.
        let mut found = 0u64;
        let before_wrap = span.min(RING - start);
        for (first, planes) in [(start, before_wrap), (0, span - before_wrap)] {
            let mut strip = first * pitch + from.slot();
            for _ in 0..planes {
                found = (found | u64::from(strips[strip].0[0][row] & cell)).rotate_right(1);
                strip += pitch;
            }
        }
        let changes = found.rotate_left((span + 64 - from.cell() % TILE_WIDTH) as u32);
        for back in set_bits(changes) {
            let plane = (start + back as usize) % RING * pitch;
            for spot in [from, to] {
                strips[plane + spot.slot()].0[0][spot.row()] ^= spot.bit();
            }
        }
        changes != 0
    }
}

/// One tile's changes. It holds copies, so that a loop over it need not read [`Histories`] again after each store.
#[derive(Clone, Copy)]
pub(super) struct TileChanges<'a> {
    strips: &'a [Tile<1>],
    pitch: usize,
    newest: usize,
}

impl<'a> TileChanges<'a> {
    #[inline(always)]
    pub fn strip(self, back: usize) -> &'a Strip {
        &self.strips[(self.newest + back) % RING * self.pitch].0[0]
    }

    /// One location's changes, the newest in bit 0.
    pub fn of_cell(self, row: usize, bit: u32) -> u64 {
        (0..RING).fold(0, |changes, back| changes | u64::from(self.strip(back)[row] >> bit & 1) << back)
    }

    /// The changes of each of a line's locations.
    pub fn of_line(self, row: usize) -> Records {
        to_records(&core::array::from_fn(|back| self.strip(back)[row]))
    }

    pub fn copied(self) -> TileHistory {
        core::array::from_fn(|back| *self.strip(back))
    }
}

/// The `records` newest states of an entity, from its present state and its changes.
pub(super) fn history(alive: bool, changes: u64, records: u8) -> u64 {
    let running_xor = [1, 2, 4, 8, 16, 32].iter().fold(changes << 1 | u64::from(alive), |bits, by| bits ^ bits << by);
    running_xor & low_bits(records.into())
}

/// The changes between the records of a history.
pub(super) fn changes(history: u64, records: u8) -> u64 {
    (history ^ history >> 1) & low_bits(records.saturating_sub(1).into())
}
