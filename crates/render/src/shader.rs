//! Reading a world's rows as shades: one byte for each cell, which a palette turns into a color.

use pastlife_core::shades::{self, DEAD, Palette};
use pastlife_core::{Automaton, Position, Span};
use pastlife_experiments::{Class, Color, Gauge, Trace, View, ViewId, World};
use pastlife_run::Boards;

/// The shades below this stand for classes. In a view of time, the next [`LEVELS`] stand for places on its scale.
const FIRST_LEVEL: u8 = 2 * DEAD;
const LEVELS: u8 = 112;

/// What a shade stands for.
#[derive(Clone, Copy)]
pub(crate) enum Meaning {
    Cell {
        class: &'static Class,
        alive: bool,
    },
    /// A cell of class 0, with its color on a scale.
    Ground(Color),
}

impl Meaning {
    pub fn color(self) -> Color {
        match self {
            Self::Cell { class, .. } => class.color,
            Self::Ground(color) => color,
        }
    }
}

/// How many shades a view has. It is a power of two.
pub(crate) fn shade_count(view: &View) -> usize {
    usize::from(if view.scale.is_some() { FIRST_LEVEL + LEVELS } else { FIRST_LEVEL })
}

pub(crate) fn palette(view: &'static View, color: &dyn Fn(Meaning) -> Color) -> Palette {
    let mut palette = [Color::BACKGROUND.rgba(); 256];
    for (shade, entry) in (0..).zip(&mut palette[..shade_count(view)]) {
        let meaning = match view.scale {
            Some(scale) if shade >= FIRST_LEVEL => {
                Meaning::Ground(scale.color(f64::from(shade - FIRST_LEVEL) / f64::from(LEVELS - 1)))
            }
            _ => {
                let class = view.legend.get(usize::from(shade % DEAD)).unwrap_or(&view.legend[0]);
                Meaning::Cell { class, alive: shade < DEAD }
            }
        };
        *entry = color(meaning).rgba();
    }
    palette
}

pub(crate) struct Shader<'a> {
    boards: Boards<'a>,
    view: ViewId,
    ground: Option<Ground<'a>>,
    rows: Vec<u8>,
}

impl<'a> Shader<'a> {
    pub fn new(boards: Boards<'a>, view: ViewId) -> Self {
        let ground = boards.trace.zip(boards.gauge(view)).map(|(trace, gauge)| Ground::new(trace, gauge));
        Self { boards, view, ground, rows: Vec::new() }
    }

    /// The shades of `length` cells from `start` rightward, which must not pass the edge of the field.
    pub fn row(&mut self, start: Position, length: u32) -> &[u8] {
        &self.row_and_ground(start, length)[..length as usize]
    }

    /// The same, followed by the shade of the ground under each of those cells.
    pub fn row_and_ground(&mut self, (x, y): Position, length: u32) -> &[u8] {
        let (Self { boards, view, ground, rows }, mut shades) = (self, [0; 64]);
        rows.resize(2 * length as usize, DEAD);
        let ((row, under), mut next) = (rows.split_at_mut(length as usize), 0);
        for (word, cells) in boards.world.grid().cover(Span { x, y, length }) {
            let (first_bit, count) = (cells.trailing_zeros() as usize, cells.count_ones() as usize);
            let (row, under) = (&mut row[next..][..count], &mut under[next..][..count]);
            shades::spread(&boards.classes_in(*view, word), boards.alive_in(*view, word), &mut shades);
            row.copy_from_slice(&shades[first_bit..][..count]);
            match ground {
                Some(ground) => ground.shade(word, first_bit, row, under),
                None => under.fill(DEAD),
            }
            next += count;
        }
        rows
    }
}

/// Finds the shades of the numbers in a trace.
///
/// Eight binary places of a number are enough for that. The lower ones are finer than a level, and the higher ones
/// follow from the number's being on the scale.
struct Ground<'a> {
    trace: &'a Trace,
    ceiling: u64,
    lowest_place: u32,
    /// The shade for each value of those eight places.
    shades: [u8; 256],
}

impl<'a> Ground<'a> {
    fn new(trace: &'a Trace, gauge: Gauge) -> Self {
        let (mut lowest_place, mut shades) = (0, [FIRST_LEVEL; 256]);
        while (gauge.high >> lowest_place) - (gauge.low >> lowest_place) > 255 {
            lowest_place += 1;
        }
        for coarse in gauge.low >> lowest_place..=gauge.high >> lowest_place {
            shades[(coarse % 256) as usize] +=
                (gauge.share(coarse << lowest_place) * f64::from(LEVELS - 1)).round() as u8;
        }
        Self { trace, ceiling: gauge.high, lowest_place, shades }
    }

    /// Writes the ground `under` some cells of a word, and puts it in the `row` wherever a cell is of class 0.
    fn shade(&self, word: usize, first_bit: usize, row: &mut [u8], under: &mut [u8]) {
        let mut bytes = [0; 64];
        shades::spread_bytes(self.trace.places(word, self.lowest_place, self.ceiling), &mut bytes);
        for place in 0..row.len() {
            under[place] = self.shades[usize::from(bytes[first_bit + place])];
            row[place] = if row[place] == DEAD { under[place] } else { row[place] };
        }
    }
}

/// Gives the RGBA bytes of the whole field, at one pixel for each cell, a few rows at a time.
pub fn field_pixels(world: &World, take_rows: &mut dyn FnMut(&[u8])) {
    let (mut shader, field) = (Shader::new(world.into(), ViewId::Color), world.field());
    let (palette, width) = (palette(world.description().view(ViewId::Color), &Meaning::color), field.width as usize);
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
