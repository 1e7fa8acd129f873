//! A list of the few lines of a plane that are not zero. Walking the list is faster than testing every line, since the
//! processor cannot predict such tests.

use alloc::vec::Vec;

use crate::bits::{Strip, TILE_HEIGHT, is_empty};

#[derive(Debug, Default)]
pub(super) struct Worklist {
    /// Each is a line's row, after the rows of all earlier tiles. The first `length` are listed. The rest is room.
    lines: Vec<u32>,
    length: usize,
}

impl Worklist {
    /// Makes room to add this many tiles.
    pub fn make_room(&mut self, tiles: usize) {
        self.lines.resize(self.lines.len().max(self.length + tiles * TILE_HEIGHT), 0);
    }

    pub fn len(&self) -> usize {
        self.length
    }

    /// Lists the lines of a tile's strip that are not zero. To avoid a branch, it writes every line's number, and
    /// moves on only after a line that is not zero.
    #[inline(always)]
    pub fn add(&mut self, tile: usize, strip: &Strip) {
        if is_empty(strip) {
            return;
        }
        let (room, mut kept) = (&mut self.lines[self.length..][..TILE_HEIGHT], 0);
        for (row, &line) in strip.iter().enumerate() {
            room[kept % TILE_HEIGHT] = (tile * TILE_HEIGHT + row) as u32;
            kept += usize::from(line != 0);
        }
        self.length += kept;
    }

    /// Visits the tile and the row of every line, and keeps those for which `keep` says so.
    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(usize, usize) -> bool) {
        let (lines, mut kept) = (&mut self.lines[..self.length], 0);
        for place in 0..lines.len() {
            lines[kept] = lines[place];
            kept += usize::from(keep(lines[kept] as usize / TILE_HEIGHT, lines[kept] as usize % TILE_HEIGHT));
        }
        self.length = kept;
    }
}
