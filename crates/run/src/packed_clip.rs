//! A clip, compressed. The log keeps pastes in this form, so they take little memory and are quick to save.

use std::sync::Arc;

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use pastlife_experiments::{Clip, Result, Rules, refuse};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedClip {
    rules: Rules,
    size: (u32, u32),
    zlib: Arc<[u8]>,
}

impl PackedClip {
    pub fn of(clip: &Clip) -> Self {
        Self::with_zlib(clip, &compress_to_vec_zlib(&clip.to_bytes(), 6))
    }

    /// Checks a stream from outside. Returns the clip in both forms.
    pub fn read(rules: Rules, zlib: &[u8]) -> Result<(Self, Clip)> {
        let clip = unpack(rules, zlib)?;
        Ok((Self::with_zlib(&clip, zlib), clip))
    }

    fn with_zlib(clip: &Clip, zlib: &[u8]) -> Self {
        Self { rules: clip.rules(), size: clip.size(), zlib: zlib.into() }
    }

    pub fn unpack(&self) -> Result<Clip> {
        unpack(self.rules, &self.zlib)
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Its width and height.
    pub fn size(&self) -> (u32, u32) {
        self.size
    }

    /// A zlib stream of [`Clip::to_bytes`].
    pub fn zlib(&self) -> &[u8] {
        &self.zlib
    }
}

fn unpack(rules: Rules, zlib: &[u8]) -> Result<Clip> {
    let Ok(bytes) = decompress_to_vec_zlib_with_limit(zlib, Clip::MAX_BYTES) else {
        refuse!(Unreadable, "This clip is damaged, or holds more cells than a clip can.");
    };
    Clip::from_bytes(rules, &bytes)
}
