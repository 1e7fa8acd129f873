//! From bit planes to a byte for each cell, and from those to pixels.

use fearless_simd::{dispatch, prelude::*, u8x16, u16x8};

use crate::automaton::Classes;
use crate::lanes::widest;

/// A shade is the number of a cell's class, plus this if the cell is not alive.
pub const DEAD: u8 = 8;

/// The RGBA color of each shade. Those from 16 up are for the caller to give a meaning.
pub type Palette = [[u8; 4]; 256];

/// Writes the shade of each of a word's 64 cells.
#[inline(never)]
pub fn spread(classes: &Classes, alive: u64, shades: &mut [u8; 64]) {
    let [_, a, b, c, d, e, f, g] = *classes;
    spread_planes([a | c | e | g, b | c | f | g, d | e | f | g, !alive], shades);
}

/// Writes a byte for each of a word's 64 cells. `planes` has a word for each of its bits, lowest first.
#[inline(never)]
pub fn spread_bytes(planes: [u64; 8], bytes: &mut [u8; 64]) {
    spread_planes(planes, bytes);
}

#[inline(always)]
fn spread_planes<const N: usize>(planes: [u64; N], bytes: &mut [u8; 64]) {
    dispatch!(widest(), simd => {
        let (own_bit, zero) = (u8x16::from_fn(simd, |lane| 1 << (lane % 8)), u8x16::splat(simd, 0));
        let planes = planes.map(|bits| fearless_simd::u64x2::splat(simd, bits).to_bytes());
        for (quarter, bytes) in bytes.chunks_exact_mut(16).enumerate() {
            let own_byte = u8x16::from_fn(simd, |lane| (quarter * 2 + lane / 8) as u8);
            let mut byte = zero;
            for (place, bits) in planes.iter().enumerate() {
                byte |= (bits.swizzle_dyn(own_byte) & own_bit).simd_eq(own_bit).select(u8x16::splat(simd, 1 << place), zero);
            }
            byte.store_slice(bytes);
        }
    });
}

/// Writes each shade's color to the pixel in the same place. The shades must be below 16.
#[inline(never)]
pub fn colorize(shades: &[u8], palette: &Palette, pixels: &mut [[u8; 4]]) {
    let (shades, rest) = shades.as_chunks::<16>();
    let (pixels, tail) = pixels.split_at_mut(shades.len() * 16);
    dispatch!(widest(), simd => {
        let channels = [0, 1, 2, 3].map(|channel| u8x16::from_fn(simd, |shade| palette[shade][channel]));
        for (shades, pixels) in shades.iter().zip(pixels.as_flattened_mut().chunks_exact_mut(64)) {
            let [r, g, b, a] = channels.map(|channel| channel.swizzle_dyn(u8x16::load_array_ref(simd, shades)));
            let ((rg0, rg1), (ba0, ba1)) = (r.interleave(g), b.interleave(a));
            for (pixels, (rg, ba)) in pixels.chunks_exact_mut(32).zip([(rg0, ba0), (rg1, ba1)]) {
                let (low, high) = u16x8::from_bytes(rg).interleave(u16x8::from_bytes(ba));
                low.to_bytes().store_slice(&mut pixels[..16]);
                high.to_bytes().store_slice(&mut pixels[16..]);
            }
        }
    });
    for (&shade, pixel) in rest.iter().zip(tail) {
        *pixel = palette[usize::from(shade)];
    }
}

/// Writes a pixel for each entry of `plan`. An entry is the place of a shade in `shades`, and the number of a palette.
#[inline(never)]
pub fn resample(shades: &[u8], plan: &[(u16, u8)], palettes: &[Palette], pixels: &mut [[u8; 4]]) {
    for (pixel, &(place, palette)) in pixels.iter_mut().zip(plan) {
        *pixel = palettes[usize::from(palette)][usize::from(shades[usize::from(place)])];
    }
}
