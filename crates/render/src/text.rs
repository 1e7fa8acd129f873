//! Writing on a canvas, in Noto Sans Mono.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};
use pastlife_experiments::Color;

use crate::Canvas;

const WEIGHT: FontWeight = FontWeight::Regular;
const RASTER: RasterHeight = RasterHeight::Size32;
/// The samples along each side of a pixel.
const SAMPLES: usize = 4;

/// The font at one size. It has the characters of ASCII.
pub(crate) struct Font {
    width: usize,
    height: usize,
    /// The opacity of each pixel of each character that has been written.
    glyphs: Vec<(char, Vec<u8>)>,
}

impl Font {
    /// A character's width, as a share of the height of a line.
    pub const ASPECT: f64 = get_raster_width(WEIGHT, RASTER) as f64 / RASTER.val() as f64;

    /// `line` is the height of a line, in pixels.
    pub fn new(line: f64) -> Self {
        let [width, height] = [line * Self::ASPECT, line].map(|length| length.round().max(1.0) as usize);
        Self { width, height, glyphs: Vec::new() }
    }

    pub fn width_of(&self, text: &str) -> i32 {
        (text.len() * self.width) as i32
    }

    /// Writes a line whose middle is at a pixel.
    pub fn write_about(&mut self, canvas: &mut Canvas, text: &str, [x, y]: [i32; 2], color: Color) {
        self.write_from(canvas, text, [x - self.width_of(text) / 2, y], color);
    }

    /// Writes a line whose left end is at a pixel.
    pub fn write_from(&mut self, canvas: &mut Canvas, text: &str, [left, middle]: [i32; 2], color: Color) {
        let (width, top) = (self.width, middle - self.height as i32 / 2);
        for (left, character) in (left..).step_by(width).zip(text.chars()) {
            for (y, row) in (top..).zip(self.glyph(character).chunks_exact(width)) {
                for (x, &opacity) in (left..).zip(row).filter(|&(_, &opacity)| opacity > 0) {
                    canvas.tint(x..x + 1, y..y + 1, color, opacity);
                }
            }
        }
    }

    fn glyph(&mut self, character: char) -> &[u8] {
        let place = self.glyphs.iter().position(|(known, _)| *known == character).unwrap_or_else(|| {
            self.glyphs.push((character, scaled(character, self.width, self.height)));
            self.glyphs.len() - 1
        });
        &self.glyphs[place].1
    }
}

fn scaled(character: char, width: usize, height: usize) -> Vec<u8> {
    let Some(raster) = get_raster(character, WEIGHT, RASTER) else { return Vec::new() };
    let source = |pixel: usize, sample: usize, from: usize, to: usize| {
        (2 * (pixel * SAMPLES + sample) + 1) * from / (2 * to * SAMPLES)
    };
    let opacity = |pixel: usize| {
        let samples = (0..SAMPLES * SAMPLES).filter_map(|sample| {
            let x = source(pixel % width, sample % SAMPLES, raster.width(), width);
            raster.pixel(x, source(pixel / width, sample / SAMPLES, raster.height(), height))
        });
        (samples.map(usize::from).sum::<usize>() / (SAMPLES * SAMPLES)) as u8
    };
    (0..width * height).map(opacity).collect()
}
