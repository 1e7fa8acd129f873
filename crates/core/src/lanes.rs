//! The two widths at which rules run: the processor's widest vector, and one line.
//!
//! A *kernel* is a function that runs a rule over a tile with vectors.
//!
//! Whatever a kernel calls is `#[inline(always)]`, since code that is compiled apart from the kernel loses the
//! instruction set that was chosen at run time.

use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use fearless_simd::{Level, prelude::*, u32x16};

use crate::bits::Strip;

/// One bit for each of many cells. Shifts act within each line.
pub(crate) trait Bits:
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

impl<W> Bits for W where
    W: Copy
        + BitAnd<Output = W>
        + BitOr<Output = W>
        + BitXor<Output = W>
        + Not<Output = W>
        + Shl<u32, Output = W>
        + Shr<u32, Output = W>
{
}

/// Makes, loads and stores [`Bits`] of one width. Loads and stores use the start of the slice.
pub(crate) trait Lanes: Copy {
    type Bits: Bits;
    /// How many lines they span.
    const WIDTH: usize;

    /// Every bit equal to `bit`.
    fn splat(self, bit: bool) -> Self::Bits;
    fn load(self, from: &[u32]) -> Self::Bits;
    fn store(self, bits: Self::Bits, to: &mut [u32]);

    /// Makes the compiler compute `bits` at this point. A WebAssembly engine otherwise issues every load up to the next store
    /// before any arithmetic, and runs out of registers.
    #[inline(always)]
    fn compute_now(self, bits: Self::Bits) -> Self::Bits {
        if cfg!(target_arch = "wasm32") && Self::WIDTH > 1 {
            core::hint::black_box(bits);
        }
        bits
    }

    /// The lowest `N` bits of `value`, each in every cell.
    #[inline(always)]
    fn splat_bits<const N: usize>(self, value: u64) -> [Self::Bits; N] {
        let mut bits = [self.splat(false); N];
        for (place, bit) in bits.iter_mut().enumerate() {
            *bit = self.splat(value >> place & 1 == 1);
        }
        bits
    }
}

/// One line at a time.
#[derive(Clone, Copy)]
pub(crate) struct Scalar;

impl Lanes for Scalar {
    type Bits = u32;
    const WIDTH: usize = 1;

    fn splat(self, bit: bool) -> u32 {
        u32::from(bit).wrapping_neg()
    }

    fn load(self, from: &[u32]) -> u32 {
        from[0]
    }

    fn store(self, bits: u32, to: &mut [u32]) {
        to[0] = bits;
    }
}

/// As many lines as fit in one vector of the instruction set `S`.
#[derive(Clone, Copy)]
pub(crate) struct Vector<S>(pub S);

impl<S: Simd> Vector<S> {
    /// Runs `work` with the instruction set of these vectors. WebAssembly has only one, and needs no call for it.
    #[inline(always)]
    pub fn with_instruction_set(self, work: impl FnOnce()) {
        if cfg!(target_arch = "wasm32") { work() } else { self.0.vectorize(work) }
    }

    /// Whether one of a strip's vectors starts at this row.
    #[inline(always)]
    pub fn starts_at(self, row: usize) -> bool {
        row.is_multiple_of(Self::WIDTH)
    }

    /// A whole strip as one value, which takes several registers. It suits loops with few values and many turns.
    #[inline(always)]
    pub fn strip(self, lines: &Strip) -> u32x16<S> {
        u32x16::load_array_ref(self.0, lines)
    }

    /// A strip that is filled with the lowest bit of `bits`.
    #[inline(always)]
    pub fn filled_strip(self, bits: u64) -> u32x16<S> {
        // A vector is filled faster from memory than from a register.
        static FILLS: [u32; 2] = [0, u32::MAX];
        u32x16::splat(self.0, FILLS[bits as usize & 1])
    }
}

impl<S: Simd> Lanes for Vector<S> {
    type Bits = S::u32s;
    const WIDTH: usize = S::u32s::LEN;

    #[inline(always)]
    fn splat(self, bit: bool) -> Self::Bits {
        S::u32s::splat(self.0, Scalar.splat(bit))
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> Self::Bits {
        S::u32s::from_slice(self.0, &from[..Self::WIDTH])
    }

    #[inline(always)]
    fn store(self, bits: Self::Bits, to: &mut [u32]) {
        bits.store_slice(&mut to[..Self::WIDTH]);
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

/// Repeats a block for each vector of a strip, with the vector's first row.
macro_rules! across_strip {
    ($lanes:ident, |$row:ident| $body:block) => {
        $lanes.with_instruction_set(
            #[inline(always)]
            || $crate::lanes::unrolled!(for $row in [0 4 8 12] { if $lanes.starts_at($row) $body }),
        )
    };
}

pub(crate) use {across_strip, unrolled};

/// The widest vectors that this processor is known to have.
pub(crate) fn widest() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}
