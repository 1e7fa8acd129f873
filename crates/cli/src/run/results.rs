//! What `pastlife run` writes to each of its outputs.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use pastlife_lab::Simulation;
use pastlife_lab::export::{self, Film, PictureOptions};

use super::arguments::Arguments;
use crate::output::Output;

/// The outputs of a run, open and ready.
pub struct Results {
    csv: Option<Output>,
    gif: Option<(Output, Film)>,
    png: Option<Output>,
    rle: Option<Output>,
    snapshot: Option<Output>,
    /// Where the last Step's counts go if nothing else was asked for.
    summary: Option<Output>,
    picture_options: PictureOptions,
}

impl Results {
    pub fn open(arguments: &Arguments, simulation: &Simulation) -> Result<Self> {
        let picture_options = arguments.picture_options();
        picture_options.check(simulation).context("--scale")?;
        let frames = arguments.steps.div_ceil(arguments.every) + 1;
        let film = arguments.gif.as_ref().map(|_| Film::new(simulation, picture_options, frames));
        let film = film.transpose().context("--gif (see --every and --scale)")?;

        let count = arguments.outputs().count();
        let create = |path: Option<&Path>| path.map(|path| Output::create(path, count > 1)).transpose();
        let mut results = Self {
            csv: create(arguments.csv.as_deref())?,
            gif: create(arguments.gif.as_deref())?.zip(film),
            png: create(arguments.png.as_deref())?,
            rle: create(arguments.rle.as_deref())?,
            snapshot: create(arguments.snapshot.as_deref())?,
            summary: create((count == 0).then_some(Path::new("-")))?,
            picture_options,
        };
        if let Some(csv) = &mut results.csv {
            csv.write_text(&simulation.csv_header())?;
        }
        Ok(results)
    }

    /// Whether any output shows the Steps on the way, and not only the last.
    pub fn has_samples(&self) -> bool {
        self.csv.is_some() || self.gif.is_some()
    }

    pub fn sample(&mut self, simulation: &Simulation) -> Result<()> {
        if let Some((_, film)) = &mut self.gif {
            film.add(simulation)?;
        }
        self.csv.as_mut().map_or(Ok(()), |csv| csv.write_text(&simulation.csv_row()))
    }

    /// Finishes every output, even if another fails, and returns the first failure.
    pub fn finish(self, simulation: &Simulation) -> Result<()> {
        let (gif, film) = self.gif.unzip();
        let finished = [
            complete(self.snapshot, |out| Ok(out.write_all(simulation.snapshot()?.as_bytes())?)),
            complete(self.rle, |out| Ok(out.write_all(simulation.pattern().as_bytes())?)),
            complete(self.png, |out| Ok(out.write_all(&export::png(simulation, self.picture_options)?)?)),
            complete(gif, |out| film.map_or(Ok(()), |film| Ok(out.write_all(&film.finish()?)?))),
            complete(self.csv, |_| Ok(())),
            complete(self.summary, |out| Ok(write!(out, "{}{}", simulation.csv_header(), simulation.csv_row())?)),
        ];
        finished.into_iter().collect()
    }
}

/// Writes the rest of an output, if it was asked for, and finishes it.
fn complete(output: Option<Output>, contents: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let Some(mut output) = output else { return Ok(()) };
    output.write(contents)?;
    output.finish()
}
