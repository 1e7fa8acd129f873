//! Hashes of planes, which are the same on every platform.

use core::hash::Hasher;

use siphasher::sip128::{Hasher128, SipHasher13};

#[derive(Default)]
pub(crate) struct Fingerprint(SipHasher13);

impl Fingerprint {
    #[inline(never)]
    pub fn add(&mut self, words: &[u64]) {
        self.0.write(bytemuck::cast_slice(words));
    }

    pub fn finish(&self) -> u128 {
        self.0.finish128().as_u128()
    }
}
