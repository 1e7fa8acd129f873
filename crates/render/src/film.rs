//! An animated GIF, one frame at a time.

use std::io::Write;

use pastlife_experiments::{Error, Region, Result, refuse};
use pastlife_run::{Boards, Speed};

use crate::flash::{Brightness, SAFE_INTERVAL};
use crate::picture::{PictureOptions, unwritable};

/// The most frames after the first.
pub const MAX_FRAMES: u64 = 2000;
/// The most pixels in all of a GIF's frames, which bounds its time and its size.
const MAX_PIXELS: u64 = 2_000_000_000;
/// Viewers slow a GIF down if it has more frames a second than this.
const MAX_FRAME_RATE: u32 = 50;
/// The Steps a second of a GIF that is to be as fast as possible.
const FASTEST_RATE: u32 = 1000;
/// The milliseconds for which a frame shows if no speed is given.
const DEFAULT_FRAME_TIME: f64 = 60.0;

#[derive(Clone, Copy, Debug)]
pub struct FilmOptions {
    pub picture: PictureOptions,
    /// The Steps that it covers.
    pub steps: u64,
    /// The Steps from one frame to the next. By default it is 1, or more if the speed needs that.
    pub every: Option<u64>,
    pub speed: Option<Speed>,
    /// Whether the last Step is taken to look like the first, and so is left out: the GIF then loops without a seam.
    pub loops: bool,
}

impl FilmOptions {
    pub fn steps_between_frames(self) -> u64 {
        self.every.unwrap_or(self.rate().map_or(1, |rate| rate.div_ceil(MAX_FRAME_RATE).into()))
    }

    /// Refuses a film that is past the limits.
    pub fn check(self) -> Result<()> {
        let most = MAX_FRAMES.min(MAX_PIXELS / self.picture.pixel_count() - 1);
        if self.steps.div_ceil(self.steps_between_frames()) > most {
            let (width, height) = self.picture.size();
            refuse!(OverLimit, "At {width} × {height} pixels, a GIF can have at most {most} frames after its first.");
        }
        Ok(())
    }

    fn rate(self) -> Option<u32> {
        self.speed.map(|speed| speed.steps_per_second().unwrap_or(FASTEST_RATE))
    }

    /// The milliseconds for which each frame shows.
    fn frame_time(self) -> f64 {
        let time = self.rate().map(|rate| 1000.0 * self.steps_between_frames() as f64 / f64::from(rate));
        time.map_or(DEFAULT_FRAME_TIME, |time| time.max(1000.0 / f64::from(MAX_FRAME_RATE)))
    }
}

pub struct Film<W: Write> {
    encoder: gif::Encoder<W>,
    options: FilmOptions,
    /// The bits in a shade.
    shade_bits: u8,
    /// The last frame, which waits for the next to say how long it shows.
    shades: Vec<u8>,
    last_brightness: Option<Brightness>,
    /// A GIF counts in hundredths of a second. This is what rounding has left over, in milliseconds.
    time_owed: f64,
    frames_shown: u64,
}

impl<W: Write> Film<W> {
    /// It has no frame yet.
    pub fn new(boards: Boards, options: FilmOptions, out: W) -> Result<Self> {
        let options = FilmOptions { picture: options.picture.widened_for(boards), ..options };
        options.check()?;
        let ((width, height), palette) = (options.picture.size(), options.picture.palette(boards.world));
        let mut encoder = gif::Encoder::new(out, width as u16, height as u16, &palette).map_err(gif_error)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(gif_error)?;
        let mut shades = Vec::new();
        shades.try_reserve_exact(options.picture.pixel_count() as usize)?;
        let shade_bits = (palette.len() / 3).ilog2() as u8;
        Ok(Self { encoder, options, shade_bits, shades, last_brightness: None, time_owed: 0.0, frames_shown: 0 })
    }

    /// Takes the boards at the first Step, at each frame's, and at the last.
    pub fn add(&mut self, boards: Boards) -> Result<()> {
        self.add_region(boards, self.options.picture.region)
    }

    pub(crate) fn add_region(&mut self, boards: Boards, region: Region) -> Result<()> {
        let FilmOptions { picture, steps, loops, .. } = self.options;
        let brightness = Brightness::of(boards, picture.view, boards.class_counts_in(picture.view));
        let could_flash =
            self.last_brightness.replace(brightness).is_some_and(|last| brightness.could_flash_after(last));
        self.write_frame(could_flash)?;
        let is_last = self.frames_shown * self.options.steps_between_frames() >= steps;
        if !(loops && is_last && steps > 0) {
            self.frames_shown += 1;
            PictureOptions { region, ..picture }.for_each_row(boards, &mut |row| {
                self.shades.extend_from_slice(row);
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Unless it loops, the last frame stays a little longer, since the first comes after it.
    pub fn finish(mut self) -> Result<W> {
        self.write_frame(true)?;
        self.encoder.into_inner().map_err(gif_error)
    }

    fn write_frame(&mut self, is_held: bool) -> Result<()> {
        if self.shades.is_empty() {
            return Ok(());
        }
        self.time_owed += self.options.frame_time().max(if is_held { SAFE_INTERVAL } else { 0.0 });
        let delay = (self.time_owed / 10.0).round() as u16;
        self.time_owed -= 10.0 * f64::from(delay);
        let (width, height) = self.options.picture.size();
        let buffer = compressed(&self.shades, self.shade_bits)?.into();
        let frame = gif::Frame { width: width as u16, height: height as u16, delay, buffer, ..Default::default() };
        self.encoder.write_lzw_pre_encoded_frame(&frame).map_err(gif_error)?;
        self.shades.clear();
        Ok(())
    }
}

/// A frame's pixels as a GIF holds them: the number of bits in a shade, and then the LZW codes. `gif` would do this with
/// an older and slower release of the same library.
fn compressed(shades: &[u8], shade_bits: u8) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve(shades.len() / 4 + 1)?;
    bytes.push(shade_bits);
    let mut encoder = weezl::encode::Encoder::new(weezl::BitOrder::Lsb, shade_bits);
    encoder.into_vec(&mut bytes).encode_all(shades).status.map_err(unwritable)?;
    Ok(bytes)
}

fn gif_error(error: gif::EncodingError) -> Error {
    match error {
        gif::EncodingError::Io(error) => error.into(),
        gif::EncodingError::OutOfMemory => pastlife_core::OutOfMemory.into(),
        other => unwritable(other),
    }
}
