//! Hashes of planes, which are the same on every platform.

use core::hash::Hasher;

use siphasher::sip128::{Hasher128, SipHasher13};

use crate::bits::{Strip, TILE_HEIGHT, is_empty};

/// A hash of some strips. An empty strip has no effect on it, so the caller may leave out tiles that are not in use.
#[derive(Default)]
pub(crate) struct Fingerprint(SipHasher13);

impl Fingerprint {
    /// Adds a strip, with a number that tells it from the others.
    #[inline(never)]
    pub fn add(&mut self, number: usize, strip: &Strip) {
        if !is_empty(strip) {
            // The hash reads 8 bytes at a time, so the number takes up two lines.
            let mut lines = [number as u32; TILE_HEIGHT + 2];
            lines[2..].copy_from_slice(strip);
            self.0.write(bytemuck::cast_slice(&lines));
        }
    }

    pub fn finish(&self) -> u128 {
        self.0.finish128().as_u128()
    }
}
