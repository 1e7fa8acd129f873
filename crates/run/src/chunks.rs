//! Bytes that are kept in small pieces, so that a large snapshot never needs one block of memory, or a second copy.

use pastlife_experiments::Result;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Chunks {
    /// Every one but the last is full.
    chunks: Vec<Vec<u8>>,
}

impl Chunks {
    /// The bytes in a full chunk. It is a multiple of three, so that chunks can be put in Base64 one at a time.
    pub const CHUNK_BYTES: usize = 3 << 14;

    pub fn append(&mut self, mut bytes: &[u8]) -> Result<()> {
        while !bytes.is_empty() {
            let mut chunk = self.chunks.pop_if(|last| last.len() < Self::CHUNK_BYTES).unwrap_or_default();
            let (piece, rest) = bytes.split_at(bytes.len().min(Self::CHUNK_BYTES - chunk.len()));
            chunk.try_reserve_exact(Self::CHUNK_BYTES - chunk.len())?;
            chunk.extend_from_slice(piece);
            self.chunks.try_reserve(1)?;
            self.chunks.push(chunk);
            bytes = rest;
        }
        Ok(())
    }

    /// Appends `other`, and frees each of its chunks as soon as that is copied.
    pub(crate) fn take_in(&mut self, other: Self) -> Result<()> {
        other.chunks.into_iter().try_for_each(|chunk| self.append(&chunk))
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        self.chunks.iter().map(Vec::as_slice)
    }

    /// The bytes from `offset` to the end of the chunk that it is in.
    pub(crate) fn piece_from(&self, offset: usize) -> &[u8] {
        self.chunks.get(offset / Self::CHUNK_BYTES).map_or(&[], |chunk| &chunk[offset % Self::CHUNK_BYTES..])
    }

    pub fn byte_count(&self) -> usize {
        self.iter().map(<[u8]>::len).sum()
    }
}
