//! A list of the few words of a plane that are not zero. Walking the list is faster than testing every word, since the
//! processor cannot predict such tests.

use alloc::vec::Vec;

use crate::bits::{STRIP, Strip};
use crate::grid::Grid;
use crate::storage::{OutOfMemory, filled};

#[derive(Debug, Default)]
pub(super) struct Worklist {
    words: Vec<u32>,
    length: usize,
}

impl Worklist {
    pub fn new(grid: &Grid) -> Result<Self, OutOfMemory> {
        Ok(Self { words: filled(0, grid.words())?, length: 0 })
    }

    pub fn memory_bytes(&self) -> usize {
        size_of_val(self.words.as_slice())
    }

    pub fn len(&self) -> usize {
        self.length
    }

    /// Lists the words of a tile's strip that are not zero. To avoid a branch, it writes every word's number, and
    /// moves on only after a word that is not zero.
    #[inline(always)]
    pub fn add(&mut self, tile: usize, strip: &Strip) {
        let (room, mut kept) = (&mut self.words[self.length..][..STRIP], 0);
        for (at, &word) in strip.iter().enumerate() {
            room[kept] = (tile * STRIP + at) as u32;
            kept += usize::from(word != 0);
        }
        self.length += kept;
    }

    /// Visits every word, and keeps those for which `keep` says so.
    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(usize) -> bool) {
        let (words, mut kept) = (&mut self.words[..self.length], 0);
        for place in 0..words.len() {
            words[kept] = words[place];
            kept += usize::from(keep(words[kept] as usize));
        }
        self.length = kept;
    }
}
