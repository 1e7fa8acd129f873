//! A rectangle of pixels.

use std::ops::Range;

use pastlife_core::filled;
use pastlife_experiments::{Color, Result};

#[derive(Default)]
pub struct Canvas {
    pub width: u32,
    pub height: u32,
    pub(crate) pixels: Vec<[u8; 4]>,
}

impl Canvas {
    pub fn new(width: u32, height: u32) -> Result<Self> {
        Ok(Self { width, height, pixels: filled([0; 4], width as usize * height as usize)? })
    }

    pub fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    pub fn is_empty(&self) -> bool {
        self.pixels.is_empty()
    }

    pub fn size(&self) -> [u32; 2] {
        [self.width, self.height]
    }

    /// Copies in a smaller canvas, which must fit with its top-left corner at a pixel.
    pub fn put(&mut self, part: &Self, [left, top]: [u32; 2]) {
        for y in 0..part.height {
            let row = &part.pixels[(y * part.width) as usize..][..part.width as usize];
            self.pixels[((top + y) * self.width + left) as usize..][..row.len()].copy_from_slice(row);
        }
    }

    /// Fills in whatever is transparent from a canvas of the same size.
    pub fn fill_from(&mut self, other: &Self) {
        for (pixel, other) in self.pixels.iter_mut().zip(&other.pixels).filter(|(pixel, _)| pixel[3] == 0) {
            *pixel = *other;
        }
    }

    /// Draws a smooth line with round ends, which is `weight` pixels wide.
    pub(crate) fn line(&mut self, [from, to]: [[f64; 2]; 2], weight: f64, color: Color) {
        let near =
            |axis: usize| (from[axis].min(to[axis]) - weight) as i32..(from[axis].max(to[axis]) + weight) as i32 + 1;
        let [dx, dy] = [to[0] - from[0], to[1] - from[1]];
        for (x, y) in near(1).flat_map(|y| near(0).map(move |x| (x, y))) {
            let [right, down] = [f64::from(x) + 0.5 - from[0], f64::from(y) + 0.5 - from[1]];
            let along = ((right * dx + down * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
            let distance = ((right - along * dx).powi(2) + (down - along * dy).powi(2)).sqrt();
            self.tint(x..x + 1, y..y + 1, color, ((weight / 2.0 + 0.5 - distance) * 255.0) as u8);
        }
    }

    /// Mixes `color` into a rectangle, as far as that is on the canvas. An `opacity` of 255 replaces.
    pub(crate) fn tint(&mut self, columns: Range<i32>, rows: Range<i32>, color: Color, opacity: u8) {
        let [left, right] =
            [columns.start, columns.end.max(columns.start)].map(|x| x.clamp(0, self.width as i32) as usize);
        for y in rows.start.max(0)..rows.end.min(self.height as i32) {
            for pixel in &mut self.pixels[y as usize * self.width as usize..][left..right] {
                for (channel, new) in pixel.iter_mut().zip(color.rgba()) {
                    *channel =
                        ((u32::from(new) * u32::from(opacity) + u32::from(*channel) * u32::from(!opacity)) / 255) as u8;
                }
            }
        }
    }
}
