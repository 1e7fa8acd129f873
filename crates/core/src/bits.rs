//! Words and strips of bits, apart from what they stand for.

/// The number of words in a strip: one cache line, and the widest vector.
pub(crate) const STRIP: usize = 8;

/// The number of bits in a strip, which is the number of cells in a tile.
pub(crate) const STRIP_BITS: usize = STRIP * 64;

pub(crate) type Strip = [u64; STRIP];

/// The bits that are set in both strips.
#[inline(always)]
pub(crate) fn intersection(a: &Strip, b: &Strip) -> Strip {
    core::array::from_fn(|at| a[at] & b[at])
}

/// The bits of `among` in which two strips differ.
#[inline(always)]
pub(crate) fn difference(a: &Strip, b: &Strip, among: &Strip) -> Strip {
    core::array::from_fn(|at| (a[at] ^ b[at]) & among[at])
}

#[inline(always)]
pub(crate) fn is_empty(strip: &Strip) -> bool {
    strip.iter().fold(0, |any, word| any | word) == 0
}

/// The places of a strip's lowest and highest set bits.
#[inline(always)]
pub(crate) fn extent(strip: &Strip) -> Option<(usize, usize)> {
    let nonzero_words = strip.iter().rfold(0u32, |found, &word| found << 1 | u32::from(word != 0));
    let (first, last) = (nonzero_words.trailing_zeros() as usize % STRIP, nonzero_words.checked_ilog2()? as usize);
    Some((first * 64 + strip[first].trailing_zeros() as usize, last * 64 + 63 - strip[last].leading_zeros() as usize))
}

#[inline(always)]
pub(crate) fn has_bit(word: u64, place: u32) -> bool {
    word >> place & 1 == 1
}

/// Mirrors a square of bits in its diagonal, by swapping ever smaller corner blocks.
#[inline(never)]
pub(crate) fn transposed(mut rows: [u64; 64]) -> [u64; 64] {
    let mut columns = u64::MAX;
    for size in [32, 16, 8, 4, 2, 1] {
        columns ^= columns << size;
        for block in rows.chunks_exact_mut(2 * size) {
            let (upper, lower) = block.split_at_mut(size);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> size ^ *lower) & columns;
                *upper ^= difference << size;
                *lower ^= difference;
            }
        }
    }
    rows
}

/// The places of a word's set bits, lowest first.
///
/// ```
/// assert!(pastlife_core::set_bits(0b10110).eq([1, 2, 4]));
/// ```
#[inline]
pub fn set_bits(mut word: u64) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let place = (word != 0).then_some(word.trailing_zeros())?;
        word &= word - 1;
        Some(place)
    })
}

/// A word with its lowest `count` bits set, for 0 to 64.
#[inline]
pub(crate) const fn low_bits(count: u32) -> u64 {
    match u64::MAX.checked_shr(64 - count) {
        Some(bits) => bits,
        None => 0,
    }
}
