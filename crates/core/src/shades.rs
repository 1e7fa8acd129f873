//! From bit planes to a byte for each cell, and from those to pixels.

use fearless_simd::{dispatch, prelude::*, u8x16, u16x8};

use crate::automaton::Classes;
use crate::lanes::widest;

/// A shade is the number of a cell's class, plus this if the cell is not alive.
pub const DEAD: u8 = 8;

/// The RGBA color of each shade.
pub type Palette = [[u8; 4]; 16];

/// Writes the shade of each of a word's 64 cells.
#[inline(never)]
pub fn spread(classes: &Classes, alive: u64, shades: &mut [u8; 64]) {
    let [_, a, b, c, d, e, f, g] = *classes;
    let planes = [(1, a | c | e | g), (2, b | c | f | g), (4, d | e | f | g), (DEAD, !alive)];
    dispatch!(widest(), simd => {
        let own_bit = u8x16::from_fn(simd, |lane| 1 << (lane % 8));
        let planes = planes.map(|(weight, bits)| (weight, fearless_simd::u64x2::splat(simd, bits).to_bytes()));
        for (quarter, shades) in shades.chunks_exact_mut(16).enumerate() {
            let own_byte = u8x16::from_fn(simd, |lane| (quarter * 2 + lane / 8) as u8);
            let mut shade = u8x16::splat(simd, 0);
            for (weight, bits) in planes {
                shade |= (bits.swizzle_dyn(own_byte) & own_bit).simd_eq(own_bit).select(u8x16::splat(simd, weight), u8x16::splat(simd, 0));
            }
            shade.store_slice(shades);
        }
    });
}

/// Writes each shade's color to the pixel in the same place.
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
        *pixel = palettes[usize::from(palette)][usize::from(shades[usize::from(place)] % 16)];
    }
}
