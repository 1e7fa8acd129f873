//! The few words of a plane that have a cell set, listed so that visiting them needs no guesses from the processor.

use alloc::vec::Vec;

use crate::Grid;
use crate::planes::STRIP;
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

    pub fn len(&self) -> usize {
        self.length
    }

    /// Lists the words of a tile's strip that are not zero. It writes them all, and keeps those by counting them.
    #[inline(always)]
    pub fn add(&mut self, tile: usize, strip: &[u64; STRIP]) {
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
