//! Still pictures. They have one palette entry for each shade, so their colors are exact.

use std::io::Write;

use pastlife_core::Field;
use pastlife_experiments::numbers::whole;
use pastlife_experiments::{Error, ErrorKind, Region, Result, ViewId, World};

use crate::shader::Shader;

const LONGEST_SIDE: u32 = 8192;
/// The better levels of compression are several times slower, which only a picture of up to this many pixels affords.
const MAX_WELL_COMPRESSED: u64 = 1 << 19;

#[derive(Clone, Copy, Debug)]
pub struct PictureOptions {
    /// The pixels across a cell.
    pub scale: u32,
    pub view: ViewId,
    pub region: Region,
}

impl PictureOptions {
    /// Checks a scale from outside. With no region, the picture is of the whole field.
    pub fn new(scale: f64, view: ViewId, region: Option<Region>, field: Field) -> Result<Self> {
        let name = if region.is_some() { "The scale for this region" } else { "The scale for this field" };
        let region = region.unwrap_or(Region::whole(field));
        let scale = whole(scale, 1..=(LONGEST_SIDE / region.width.max(region.height)).into());
        Ok(Self { scale: scale.map_err(|error| error.at(name))? as u32, view, region })
    }

    /// The picture's width and height.
    pub(crate) fn size(self) -> (u32, u32) {
        (self.region.width * self.scale, self.region.height * self.scale)
    }

    pub(crate) fn pixel_count(self) -> u64 {
        u64::from(self.size().0) * u64::from(self.size().1)
    }

    /// Red, green and blue for each shade.
    pub(crate) fn palette(self, world: &World) -> Vec<u8> {
        let colors = Shader::new(world, self.view).palette(&|class, _| class.color);
        colors.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()
    }

    /// Gives each row of pixels, as shades.
    pub(crate) fn for_each_row(self, world: &World, take: &mut dyn FnMut(&[u8]) -> Result<()>) -> Result<()> {
        let (mut shader, scale) = (Shader::new(world, self.view), self.scale as usize);
        let mut pixels = vec![0; self.size().0 as usize];
        for dy in 0..self.region.height {
            for (dx, start, length) in self.region.row_pieces(dy, world.field()) {
                let (shades, pixels) = (shader.row(start, length), &mut pixels[dx as usize * scale..]);
                if scale == 1 {
                    pixels[..shades.len()].copy_from_slice(shades);
                } else {
                    pixels.chunks_exact_mut(scale).zip(shades).for_each(|(pixels, &shade)| pixels.fill(shade));
                }
            }
            (0..scale).try_for_each(|_| take(&pixels))?;
        }
        Ok(())
    }
}

pub fn write_png(world: &World, options: PictureOptions, out: &mut dyn Write) -> Result<()> {
    let (width, height) = options.size();
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(options.palette(world));
    encoder.set_filter(png::Filter::NoFilter);
    if options.pixel_count() > MAX_WELL_COMPRESSED {
        encoder.set_deflate_compression(png::DeflateCompression::Level(1));
    }
    let mut writer = encoder.write_header().map_err(png_error)?;
    let mut rows = writer.stream_writer_with_size(1 << 16).map_err(png_error)?;
    options.for_each_row(world, &mut |row| Ok(rows.write_all(row)?))?;
    rows.finish().map_err(png_error)?;
    writer.finish().map_err(png_error)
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
