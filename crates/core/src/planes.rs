//! The planes that only a cell's own rule reads. They are stored tile by tile, so that a kernel finds all that it needs
//! side by side.

use crate::bits::{EMPTY_STRIP, Records, Strip, to_lines, to_records};
use crate::lanes::{Bits, Lanes};

/// The same 512 cells in each of `N` planes. Its methods take the first `row` of the lines to load or store.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Tile<const N: usize>(pub [Strip; N]);

impl<const N: usize> Tile<N> {
    pub const EMPTY: Self = Self([EMPTY_STRIP; N]);

    #[inline(always)]
    pub fn load<L: Lanes>(&self, lanes: L, plane: usize, row: usize) -> L::Bits {
        lanes.load(&self.0[plane][row..])
    }

    #[inline(always)]
    pub fn store<L: Lanes>(&mut self, lanes: L, plane: usize, row: usize, bits: L::Bits) {
        lanes.store(bits, &mut self.0[plane][row..]);
    }

    /// Loads `BITS` planes from `first` on, which together hold a number for each cell, lowest bit first.
    #[inline(always)]
    pub fn load_number<L: Lanes, const BITS: usize>(&self, lanes: L, first: usize, row: usize) -> [L::Bits; BITS] {
        let mut number = [lanes.splat(false); BITS];
        for (place, bit) in number.iter_mut().enumerate() {
            *bit = self.load(lanes, first + place, row);
        }
        number
    }

    #[inline(always)]
    pub fn store_number<L: Lanes, const BITS: usize>(
        &mut self,
        lanes: L,
        first: usize,
        row: usize,
        number: [L::Bits; BITS],
    ) {
        for (place, bit) in number.into_iter().enumerate() {
            self.store(lanes, first + place, row, bit);
        }
    }
}

/// One cell's record: its bit from each of up to 64 planes, with the first plane lowest.
#[inline(never)]
pub(crate) fn record(planes: &[Strip], row: usize, bit: u32) -> u64 {
    planes.iter().rfold(0, |record, strip| record << 1 | u64::from(strip[row] >> bit & 1))
}

/// The records of all the cells of a line.
#[inline(never)]
pub(crate) fn records(planes: &[Strip], row: usize) -> Records {
    let mut lines = [0; 64];
    for (line, strip) in lines.iter_mut().zip(planes) {
        *line = strip[row];
    }
    to_records(&lines)
}

/// Gives each of a line's `cells` its entry of `records`.
#[inline(never)]
pub(crate) fn set_records(planes: &mut [Strip], row: usize, cells: u32, records: &Records) {
    for (strip, bits) in planes.iter_mut().zip(to_lines(records)) {
        strip[row] = cells.pick(bits, strip[row]);
    }
}
