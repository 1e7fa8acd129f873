//! Lines and strips of bits, apart from what they stand for.

/// The number of cells across a tile: the bits of a `u32`.
pub(crate) const TILE_WIDTH: usize = 32;
/// The number of lines in a tile.
pub(crate) const TILE_HEIGHT: usize = 16;
pub(crate) const TILE_CELLS: usize = TILE_WIDTH * TILE_HEIGHT;

/// One plane of one tile, line by line from the top. It is as large as the widest vector.
pub(crate) type Strip = [u32; TILE_HEIGHT];

pub(crate) const EMPTY_STRIP: Strip = [0; TILE_HEIGHT];

/// The records of a line's cells, from left to right.
pub(crate) type Records = [u64; TILE_WIDTH];

/// The bits that are set in both strips.
#[inline(always)]
pub(crate) fn intersection(a: &Strip, b: &Strip) -> Strip {
    core::array::from_fn(|row| a[row] & b[row])
}

/// The bits of `among` in which two strips differ.
#[inline(always)]
pub(crate) fn difference(a: &Strip, b: &Strip, among: &Strip) -> Strip {
    core::array::from_fn(|row| (a[row] ^ b[row]) & among[row])
}

/// The bits that are set in any of some lines.
#[inline(always)]
pub(crate) fn union(lines: &[u32]) -> u32 {
    lines.iter().fold(0, |any, line| any | line)
}

#[inline(always)]
pub(crate) fn is_empty(strip: &Strip) -> bool {
    union(strip) == 0
}

#[inline(always)]
pub(crate) fn has_bit(bits: impl Into<u64>, place: u32) -> bool {
    bits.into() >> place & 1 == 1
}

/// Turns one line of each of 64 planes into the records of its cells.
#[inline(always)]
pub(crate) fn to_records(lines: &[u32; 64]) -> Records {
    transposed_halves(core::array::from_fn(|plane| u64::from(lines[plane]) | u64::from(lines[plane + 32]) << 32))
}

/// The reverse of [`to_records`].
#[inline(always)]
pub(crate) fn to_lines(records: &Records) -> [u32; 64] {
    let pairs = transposed_halves(*records);
    core::array::from_fn(|plane| (pairs[plane % 32] >> (plane / 32 * 32)) as u32)
}

/// Mirrors two squares of bits, side by side, each in its own diagonal. It swaps ever smaller corner blocks.
#[inline(never)]
fn transposed_halves(mut rows: [u64; 32]) -> [u64; 32] {
    let mut columns = u64::from(u32::MAX);
    for size in [16, 8, 4, 2, 1] {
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
