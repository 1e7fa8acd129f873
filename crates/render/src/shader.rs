//! Reading a world's rows as shades: one byte for each cell, which a palette turns into a color.

use pastlife_core::shades::{self, DEAD, Palette};
use pastlife_core::{Automaton, Position, Span};
use pastlife_experiments::{Class, Color, ViewId, World};
use pastlife_run::Boards;

pub(crate) struct Shader<'a> {
    boards: Boards<'a>,
    view: ViewId,
    row: Vec<u8>,
}

impl<'a> Shader<'a> {
    pub fn new(boards: Boards<'a>, view: ViewId) -> Self {
        Self { boards, view, row: Vec::new() }
    }

    /// `color` is given a shade's class, and whether the cell is alive.
    pub fn palette(&self, color: &dyn Fn(&Class, bool) -> Color) -> Palette {
        let legend = self.boards.world.description().view(self.view).legend;
        std::array::from_fn(|shade| {
            let class = legend.get(shade % usize::from(DEAD));
            class.map_or(Color::BACKGROUND, |class| color(class, shade < DEAD.into())).rgba()
        })
    }

    /// The shades of `length` cells from `start` rightward, which must not pass the edge of the field.
    pub fn row(&mut self, (x, y): Position, length: u32) -> &[u8] {
        let mut shades = [0; 64];
        self.row.clear();
        for (word, cells) in self.boards.world.grid().cover(Span { x, y, length }) {
            shades::spread(
                &self.boards.classes_in(self.view, word),
                self.boards.alive_in(self.view, word),
                &mut shades,
            );
            self.row.extend_from_slice(&shades[cells.trailing_zeros() as usize..][..cells.count_ones() as usize]);
        }
        &self.row
    }
}

/// Gives the RGBA bytes of the whole field, at one pixel for each cell, a few rows at a time.
pub fn field_pixels(world: &World, take_rows: &mut dyn FnMut(&[u8])) {
    let (mut shader, field) = (Shader::new(world.into(), ViewId::Color), world.field());
    let (palette, width) = (shader.palette(&|class, _| class.color), field.width as usize);
    // Few enough rows to stay in cache.
    let band = (16384 / field.width).min(field.height);
    let mut pixels = vec![[0; 4]; band as usize * width];
    for top in (0..field.height).step_by(band as usize) {
        let count = band.min(field.height - top);
        for (y, row) in (top..top + count).zip(pixels.chunks_exact_mut(width)) {
            shades::colorize(shader.row((0, y), field.width), &palette, row);
        }
        take_rows(pixels[..count as usize * width].as_flattened());
    }
}
