//! The two widths at which rules run: the processor's widest vector, and one `u64`.
//!
//! A *kernel* is a function that runs a rule over a tile with vectors.
//!
//! Whatever a kernel calls is `#[inline(always)]`, since code that is compiled apart from the kernel loses the
//! instruction set that was chosen at run time.

use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use fearless_simd::{Level, prelude::*, u64x8};

use crate::bits::Strip;

/// One bit for each of many cells. Shifts act within 64-bit lanes.
pub(crate) trait Word:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// Bit by bit: `yes` where `self` is set, `no` elsewhere.
    #[inline(always)]
    fn pick(self, yes: Self, no: Self) -> Self {
        no ^ (self & (yes ^ no))
    }
}

impl<W> Word for W where
    W: Copy
        + BitAnd<Output = W>
        + BitOr<Output = W>
        + BitXor<Output = W>
        + Not<Output = W>
        + Shl<u32, Output = W>
        + Shr<u32, Output = W>
{
}

/// Makes, loads and stores words of one width. Loads and stores use the start of the slice.
pub(crate) trait Lanes: Copy {
    type Word: Word;
    /// How many `u64`s a word spans.
    const WIDTH: usize;

    /// A word with every bit equal to `bit`.
    fn splat(self, bit: bool) -> Self::Word;
    fn load(self, from: &[u64]) -> Self::Word;
    fn load_bytes(self, from: &[u8]) -> Self::Word;
    fn store(self, word: Self::Word, to: &mut [u64]);

    /// Makes the compiler compute `word` at this point. A WebAssembly engine otherwise issues every load up to the next store
    /// before any arithmetic, and runs out of registers.
    #[inline(always)]
    fn compute_now(self, word: Self::Word) -> Self::Word {
        if cfg!(target_arch = "wasm32") && Self::WIDTH > 1 {
            core::hint::black_box(word);
        }
        word
    }

    /// The lowest `N` bits of `value`, each filling a word.
    #[inline(always)]
    fn splat_bits<const N: usize>(self, value: u64) -> [Self::Word; N] {
        let mut bits = [self.splat(false); N];
        for (place, bit) in bits.iter_mut().enumerate() {
            *bit = self.splat(value >> place & 1 == 1);
        }
        bits
    }
}

/// Words of one `u64`.
#[derive(Clone, Copy)]
pub(crate) struct Scalar;

impl Lanes for Scalar {
    type Word = u64;
    const WIDTH: usize = 1;

    fn splat(self, bit: bool) -> u64 {
        u64::from(bit).wrapping_neg()
    }

    fn load(self, from: &[u64]) -> u64 {
        from[0]
    }

    fn load_bytes(self, from: &[u8]) -> u64 {
        bytemuck::pod_read_unaligned(&from[..8])
    }

    fn store(self, word: u64, to: &mut [u64]) {
        to[0] = word;
    }
}

/// Words of one vector of the instruction set `S`.
#[derive(Clone, Copy)]
pub(crate) struct Vector<S>(pub S);

impl<S: Simd> Vector<S> {
    /// Runs `work` with the instruction set of these vectors. WebAssembly has only one, and needs no call for it.
    #[inline(always)]
    pub fn with_instruction_set(self, work: impl FnOnce()) {
        if cfg!(target_arch = "wasm32") { work() } else { self.0.vectorize(work) }
    }

    /// Whether one of a strip's vectors starts at this word of the strip.
    #[inline(always)]
    pub fn starts_at(self, word: usize) -> bool {
        word.is_multiple_of(Self::WIDTH)
    }

    /// A whole strip as one word, which takes several registers. It suits loops with few values and many turns.
    #[inline(always)]
    pub fn strip(self, words: &Strip) -> u64x8<S> {
        u64x8::load_array_ref(self.0, words)
    }

    /// A strip that is filled with the lowest bit of `bits`.
    #[inline(always)]
    pub fn filled_strip(self, bits: u64) -> u64x8<S> {
        // A vector is filled faster from memory than from a register.
        static FILLS: [u64; 2] = [0, u64::MAX];
        u64x8::splat(self.0, FILLS[bits as usize & 1])
    }
}

impl<S: Simd> Lanes for Vector<S> {
    type Word = S::u64s;
    const WIDTH: usize = S::u64s::LEN;

    #[inline(always)]
    fn splat(self, bit: bool) -> Self::Word {
        S::u64s::splat(self.0, Scalar.splat(bit))
    }

    #[inline(always)]
    fn load(self, from: &[u64]) -> Self::Word {
        S::u64s::from_slice(self.0, &from[..Self::WIDTH])
    }

    #[inline(always)]
    fn load_bytes(self, from: &[u8]) -> Self::Word {
        S::u64s::from_bytes(S::u8s::from_slice(self.0, &from[..Self::WIDTH * 8]))
    }

    #[inline(always)]
    fn store(self, word: Self::Word, to: &mut [u64]) {
        word.store_slice(&mut to[..Self::WIDTH]);
    }
}

/// Repeats a block for each listed value. The compiler leaves loops of this size rolled, which costs WebAssembly an
/// address calculation for every load and store.
macro_rules! unrolled {
    (for $name:ident in [$($value:literal)*] $body:block) => {
        {$({
            let $name: usize = $value;
            $body
        })*}
    };
}

/// Repeats a block for each vector of a strip, with the number of the vector's first `u64`.
macro_rules! across_strip {
    ($lanes:ident, |$at:ident| $body:block) => {
        $lanes.with_instruction_set(
            #[inline(always)]
            || $crate::lanes::unrolled!(for $at in [0 2 4 6] { if $lanes.starts_at($at) $body }),
        )
    };
}

pub(crate) use {across_strip, unrolled};

/// The widest vectors that this processor is known to have.
pub(crate) fn widest() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}
