//! Turning a world into RGBA.

mod camera;
mod canvas;
mod overlay;
mod raster;
pub(crate) mod strobe;

use pastlife_core::shades::{self, DEAD, Palette};

pub(crate) use self::camera::Camera;
pub use self::canvas::Canvas;
pub(crate) use self::overlay::{draw_arrows, draw_path, draw_selection, draw_specks};
pub(crate) use self::raster::draw_board;
use crate::experiments::{Class, Color, World};

/// Reads a world's rows as shades, in the classes of one view.
pub(crate) struct Shader<'a> {
    world: &'a dyn World,
    view: usize,
    words: Vec<[u8; 64]>,
}

impl<'a> Shader<'a> {
    pub fn new(world: &'a dyn World, view: usize) -> Self {
        Self { world, view, words: vec![[0; 64]; world.grid().field().width as usize / 64 + 2] }
    }

    pub fn legend(&self) -> &'static [Class] {
        self.world.rules().experiment().views[self.view].legend
    }

    /// The shades of `length` cells from `(x, y)` rightward.
    pub fn row(&mut self, x: u32, y: u32, length: u32) -> &[u8] {
        let (first, bit) = self.world.grid().locate((x, y));
        for (word, shades) in (first..).zip(&mut self.words[..(bit + length).div_ceil(64) as usize]) {
            shades::spread(&self.world.classes_in(self.view, word), self.world.alive(word), shades);
        }
        &self.words.as_flattened()[bit as usize..][..length as usize]
    }
}

/// `color` is given a shade's class, and whether the cell is alive.
pub(crate) fn palette(legend: &[Class], color: &dyn Fn(&Class, bool) -> Color) -> Palette {
    std::array::from_fn(|shade| {
        let class = legend.get(shade % usize::from(DEAD));
        class.map_or(Color::BACKGROUND, |class| color(class, shade < DEAD.into())).rgba()
    })
}

/// Gives the whole field at one pixel for each cell, a few rows at a time.
pub(crate) fn pixels(world: &dyn World, rows: &mut dyn FnMut(&[u8])) {
    let (mut shader, field) = (Shader::new(world, 0), world.grid().field());
    let (palette, width) = (palette(shader.legend(), &|class, _| class.color), field.width as usize);
    // Few enough rows to stay in cache.
    let band = (16384 / field.width).min(field.height);
    let mut pixels = vec![[0; 4]; band as usize * width];
    for top in (0..field.height).step_by(band as usize) {
        let count = band.min(field.height - top);
        for (y, row) in (top..top + count).zip(pixels.chunks_exact_mut(width)) {
            shades::colorize(shader.row(0, y, field.width), &palette, row);
        }
        rows(pixels[..count as usize * width].as_flattened());
    }
}
