//! A list of the few words of a plane that are not zero. Walking the list is faster than testing every word, since the
//! processor cannot predict such tests.

use alloc::vec::Vec;

use crate::bits::{STRIP, Strip};

#[derive(Debug, Default)]
pub(super) struct Worklist {
    /// The first `length` of these are listed. The rest is room.
    words: Vec<u32>,
    length: usize,
}

impl Worklist {
    /// Makes room to add this many tiles.
    pub fn make_room(&mut self, tiles: usize) {
        self.words.resize(self.words.len().max(self.length + tiles * STRIP), 0);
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
