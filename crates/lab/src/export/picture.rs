//! PNG and animated GIF. Both have one palette entry for each shade, so their colors are exact.

use std::borrow::Cow;

use crate::draw::strobe::{self, Glare};
use crate::draw::{Shader, palette};
use crate::error::refuse;
use crate::numbers::whole;
use crate::{Error, Result, Simulation};

const LONGEST_SIDE: u32 = 8192;
pub const MAX_FRAMES: u64 = 2000;
/// The most pixels in all of a GIF's frames, which bounds its time and its size.
const MAX_FILM_PIXELS: u64 = 2_000_000_000;

/// The milliseconds for which a frame shows.
const FRAME_TIME: f64 = 60.0;

#[derive(Clone, Copy, Debug)]
pub struct PictureOptions {
    /// The pixels across a cell.
    pub scale: u32,
    /// A place in the experiment's list of views.
    pub view: usize,
}

impl PictureOptions {
    pub fn check(self, simulation: &Simulation) -> Result<()> {
        let (field, views) = (simulation.field(), simulation.experiment().views.len() as u64);
        whole(self.view as f64, "The view", 0, views - 1)?;
        whole(self.scale.into(), "The scale for this field", 1, (LONGEST_SIDE / field.width.max(field.height)).into())?;
        Ok(())
    }
}

/// One byte for each pixel.
struct Indexed {
    width: u32,
    height: u32,
    palette: Vec<u8>,
    shades: Vec<u8>,
}

fn indexed(simulation: &Simulation, PictureOptions { scale, view }: PictureOptions) -> Result<Indexed> {
    let (world, field) = (simulation.world(), simulation.world().grid().field());
    PictureOptions { scale, view }.check(simulation)?;
    let (mut shader, width, height) = (Shader::new(world, view), field.width * scale, field.height * scale);
    let mut shades = pastlife_core::filled(0, width as usize * height as usize)?;
    for (y, band) in (0..).zip(shades.chunks_exact_mut((width * scale) as usize)) {
        for (pixels, &shade) in band.chunks_exact_mut(scale as usize).zip(shader.row(0, y, field.width)) {
            pixels.fill(shade);
        }
        (1..scale).for_each(|line| band.copy_within(..width as usize, (line * width) as usize));
    }
    let palette =
        palette(shader.legend(), &|class, _| class.color).iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
    Ok(Indexed { width, height, palette, shades })
}

fn unwritable(error: impl std::fmt::Display) -> Error {
    Error(format!("The picture could not be written: {error}."))
}

pub fn png(simulation: &Simulation, options: PictureOptions) -> Result<Vec<u8>> {
    let (picture, mut bytes) = (indexed(simulation, options)?, Vec::new());
    let mut encoder = png::Encoder::new(&mut bytes, picture.width, picture.height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(picture.palette);
    encoder.set_filter(png::Filter::NoFilter);
    if picture.shades.len() > 1 << 22 {
        encoder.set_deflate_compression(png::DeflateCompression::Level(1));
    }
    let mut writer = encoder.write_header().map_err(unwritable)?;
    writer.write_image_data(&picture.shades).and_then(|()| writer.finish()).map_err(unwritable)?;
    Ok(bytes)
}

/// An animated GIF, one frame at a time.
pub struct Film {
    encoder: gif::Encoder<Vec<u8>>,
    options: PictureOptions,
    /// The last frame, which waits for the next to say how long it shows.
    pending: Option<(Indexed, Glare)>,
}

impl Film {
    /// Checks that a film of `frames` is within the limits. It has no frame yet.
    pub fn new(simulation: &Simulation, options: PictureOptions, frames: u64) -> Result<Self> {
        let picture = indexed(simulation, options)?;
        if frames > MAX_FRAMES + 1 || frames * picture.shades.len() as u64 > MAX_FILM_PIXELS {
            let most = MAX_FRAMES.min(MAX_FILM_PIXELS / picture.shades.len() as u64 - 1);
            refuse!(
                "At {} × {} pixels, a GIF can have at most {most} frames after its first.",
                picture.width,
                picture.height
            );
        }
        let encoder = gif::Encoder::new(Vec::new(), picture.width as u16, picture.height as u16, &picture.palette);
        let mut encoder = encoder.map_err(unwritable)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(unwritable)?;
        Ok(Self { encoder, options, pending: None })
    }

    pub fn add(&mut self, simulation: &Simulation) -> Result<()> {
        let (world, view) = (simulation.world(), self.options.view);
        let glare = Glare::of(world, view, world.census(view));
        let could_flash = self.pending.as_ref().is_some_and(|&(_, earlier)| glare.could_flash_after(earlier));
        self.flush(if could_flash { strobe::INTERVAL } else { FRAME_TIME })?;
        self.pending = Some((indexed(simulation, self.options)?, glare));
        Ok(())
    }

    /// The last frame stays a little longer, since the first comes after it.
    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.flush(strobe::INTERVAL)?;
        self.encoder.into_inner().map_err(unwritable)
    }

    fn flush(&mut self, milliseconds: f64) -> Result<()> {
        let Some((Indexed { width, height, shades, .. }, _)) = self.pending.take() else { return Ok(()) };
        let (width, height, delay) = (width as u16, height as u16, (milliseconds / 10.0) as u16);
        let frame = gif::Frame { width, height, delay, buffer: Cow::Owned(shades), ..Default::default() };
        self.encoder.write_frame(&frame).map_err(unwritable)
    }
}
