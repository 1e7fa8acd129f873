//! Still pictures. They have one palette entry for each shade, so their colors are exact.

use std::io::Write;
use std::ops::Range;

use pastlife_core::Field;
use pastlife_experiments::numbers::whole;
use pastlife_experiments::{Error, ErrorKind, Region, Result, ViewId, World};
use pastlife_run::Boards;

use crate::Slice;
use crate::overlay::FIELD_EDGE;
use crate::raster::Style;
use crate::shader::{Meaning, Shader, palette, shade_count};

const LONGEST_SIDE: u32 = 8192;
/// The better levels of compression are several times slower, which only a picture of up to this many pixels affords.
const MAX_WELL_COMPRESSED: u64 = 1 << 19;
/// The shade of the line between a board and its twin. No cell has it, since it stands for living background.
const DIVIDER: u8 = 0;

/// What a PNG, or each frame of a GIF, shows.
///
/// ```
/// use pastlife_experiments::{Configuration, ExperimentId, ViewId};
/// use pastlife_render::{PictureOptions, write_png};
///
/// let (world, mut png) = (Configuration::default_for(ExperimentId::Rewind).build()?, Vec::new());
/// write_png((&world).into(), PictureOptions::new(2.0, ViewId::Color, None, world.field())?, &mut png)?;
/// assert!(png.starts_with(b"\x89PNG"));
/// # Ok::<(), pastlife_experiments::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct PictureOptions {
    /// The pixels across a cell.
    pub scale: u32,
    pub view: ViewId,
    pub region: Region,
    /// Whether a twin is to the right of the board, behind a line that is one cell wide.
    pub(crate) is_pair: bool,
}

impl PictureOptions {
    /// Checks a scale from outside. With no region, the picture is of the whole field.
    pub fn new(scale: f64, view: ViewId, region: Option<Region>, field: Field) -> Result<Self> {
        let name = if region.is_some() { "The scale for this region" } else { "The scale for this field" };
        let region = region.unwrap_or(Region::whole(field));
        let scale = whole(scale, 1..=(LONGEST_SIDE / region.width.max(region.height)).into());
        Ok(Self { scale: scale.map_err(|error| error.at(name))? as u32, view, region, is_pair: false })
    }

    /// Makes room for a twin, if there is one to show beside the board.
    pub(crate) fn widened_for(self, boards: Boards) -> Self {
        Self { is_pair: boards.twin_beside(self.view).is_some(), ..self }
    }

    /// The picture's width and height.
    pub(crate) fn size(self) -> (u32, u32) {
        let cells_across = if self.is_pair { 2 * self.region.width + 1 } else { self.region.width };
        (cells_across * self.scale, self.region.height * self.scale)
    }

    pub(crate) fn pixel_count(self) -> u64 {
        u64::from(self.size().0) * u64::from(self.size().1)
    }

    /// Red, green and blue for each shade.
    pub(crate) fn palette(self, world: &World) -> Vec<u8> {
        let view = world.description().view(self.view);
        let mut colors = palette(view, &Meaning::color);
        if self.is_pair {
            colors[usize::from(DIVIDER)] = FIELD_EDGE.rgba();
        }
        colors[..shade_count(view)].iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()
    }

    /// Gives each row of pixels, as shades. In a pair, the board stands in for a twin that has ended.
    pub(crate) fn for_each_row(self, boards: Boards, take: &mut dyn FnMut(&[u8]) -> Result<()>) -> Result<()> {
        let mut shader = Shader::new(boards, self.view);
        let mut twin_shader = self.is_pair.then(|| Shader::new(boards.swapped(), self.view));
        let (field, twin_left) = (boards.world.field(), (self.region.width + 1) * self.scale);
        let mut pixels = vec![DIVIDER; self.size().0 as usize];
        let style = Style::of(self.view, self.scale.into());
        let dot = if let Style::Dots(_) = style {
            style.inside(0..self.scale as i32, self.scale.into())
        } else {
            0..self.scale as i32
        };
        for (dy, line) in (0..self.region.height).flat_map(|dy| (0..self.scale as i32).map(move |line| (dy, line))) {
            if [0, dot.start, dot.end].contains(&line) {
                let filled = if dot.contains(&line) { dot.start as usize..dot.end as usize } else { 0..0 };
                self.fill_row(&mut shader, field, dy, filled.clone(), &mut pixels);
                if let Some(twin_shader) = &mut twin_shader {
                    self.fill_row(twin_shader, field, dy, filled, &mut pixels[twin_left as usize..]);
                }
            }
            take(&pixels)?;
        }
        Ok(())
    }

    /// Puts row `dy` of the region at the start of `pixels`. A cell has the `filled` ones of its own, and its ground the rest.
    fn fill_row(self, shader: &mut Shader, field: Field, dy: u32, filled: Range<usize>, pixels: &mut [u8]) {
        let scale = self.scale as usize;
        for (dx, start, length) in self.region.row_pieces(dy, field) {
            let (shades, ground) = shader.row_and_ground(start, length).split_at(length as usize);
            let pixels = &mut pixels[dx as usize * scale..];
            if scale == 1 {
                pixels[..shades.len()].copy_from_slice(shades);
                continue;
            }
            for (pixels, (&shade, &ground)) in pixels.chunks_exact_mut(scale).zip(shades.iter().zip(ground)) {
                if filled.len() < scale {
                    pixels.fill(ground);
                }
                pixels[filled.clone()].fill(shade);
            }
        }
    }
}

pub fn write_png(boards: Boards, options: PictureOptions, out: &mut dyn Write) -> Result<()> {
    let options = options.widened_for(boards);
    let (width, height) = options.size();
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(options.palette(boards.world));
    encoder.set_filter(png::Filter::NoFilter);
    if options.pixel_count() > MAX_WELL_COMPRESSED {
        encoder.set_deflate_compression(png::DeflateCompression::Level(1));
    }
    let mut writer = encoder.write_header().map_err(png_error)?;
    let mut rows = writer.stream_writer_with_size(1 << 16).map_err(png_error)?;
    options.for_each_row(boards, &mut |row| Ok(rows.write_all(row)?))?;
    rows.finish().map_err(png_error)?;
    writer.finish().map_err(png_error)
}

impl Slice {
    pub fn write_png(&self, out: &mut dyn Write) -> Result<()> {
        let canvas = self.draw()?;
        let mut encoder = png::Encoder::new(out, canvas.width, canvas.height);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header().map_err(png_error)?;
        writer.write_image_data(canvas.bytes()).map_err(png_error)?;
        writer.finish().map_err(png_error)
    }
}

fn png_error(error: png::EncodingError) -> Error {
    match error {
        png::EncodingError::IoError(error) => error.into(),
        other => unwritable(other),
    }
}

pub(crate) fn unwritable(error: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Output(std::io::ErrorKind::Other), format!("The picture could not be written: {error}."))
}
