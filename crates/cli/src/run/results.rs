//! What `pastlife run` writes to each of its outputs.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use pastlife_core::Position;
use pastlife_experiments::ViewId;
use pastlife_formats::csv;
use pastlife_render::{Film, PictureOptions, SliceSize, write_png};
use pastlife_run::Sample;
use pastlife_session::{Reading, Simulation};

use super::arguments::Arguments;
use crate::output::Output;

/// The outputs of a run, open and ready.
pub struct Results {
    csv: Option<Output>,
    /// The film, and what errors call its output.
    gif: Option<(Film<Output>, String)>,
    png: Option<Output>,
    slice: Option<Output>,
    rle: Option<Output>,
    snapshot: Option<Output>,
    /// Where the last Step's counts go if nothing else was asked for.
    summary: Option<Output>,
    picture_options: PictureOptions,
    slice_cell: Position,
}

impl Results {
    pub fn open(arguments: &Arguments, simulation: &Simulation) -> Result<Self> {
        let picture_options = arguments.picture_options(simulation.world())?;
        let slice_cell = arguments.slice_cell(simulation.field())?;
        let film_options = arguments.film_options(picture_options);
        if arguments.gif.is_some() {
            film_options.check().context("--gif (see --every and --scale)")?;
        }
        let start_film = |output: Output| -> Result<_> {
            let name = output.name().to_owned();
            Ok((Film::new(simulation.timeline().boards(), film_options, output).with_context(|| name.clone())?, name))
        };

        let count = arguments.outputs().count();
        let create = |path: Option<&Path>| path.map(|path| Output::create(path, count > 1)).transpose();
        let mut results = Self {
            csv: create(arguments.csv.as_deref())?,
            gif: create(arguments.gif.as_deref())?.map(start_film).transpose()?,
            png: create(arguments.png.as_deref())?,
            slice: create(arguments.slice.as_deref())?,
            rle: create(arguments.rle.as_deref())?,
            snapshot: create(arguments.snapshot.as_deref())?,
            summary: create((count == 0).then_some(Path::new("-")))?,
            picture_options,
            slice_cell,
        };
        if let Some(table) = &mut results.csv {
            table.write_text(&csv::header(simulation.description()))?;
        }
        Ok(results)
    }

    /// The view that its pictures are in, if it has any.
    pub fn view(&self) -> Option<ViewId> {
        (self.png.is_some() || self.gif.is_some()).then_some(self.picture_options.view)
    }

    /// Whether any output shows the Steps on the way, and not only the last.
    pub fn has_samples(&self) -> bool {
        self.csv.is_some() || self.gif.is_some()
    }

    pub fn sample(&mut self, simulation: &Simulation) -> Result<()> {
        if let Some((film, name)) = &mut self.gif {
            film.add(simulation.timeline().boards()).with_context(|| name.clone())?;
        }
        self.csv.as_mut().map_or(Ok(()), |table| table.write_text(&csv::row(&Sample::of(simulation.world()))))
    }

    /// Finishes every output, even if another fails, and returns the first failure.
    pub fn finish(self, simulation: &Simulation) -> Result<()> {
        let world = simulation.world();
        let summary = csv::header(world.description()) + &csv::row(&Sample::of(world));
        let finished = [
            complete(self.snapshot, |out| Ok(simulation.write_snapshot_with_edits_ahead(out)?)),
            complete(self.rle, |out| Ok(simulation.write_pattern(out)?)),
            complete(self.png, |out| Ok(write_png(simulation.timeline().boards(), self.picture_options, out)?)),
            complete(self.slice, |out| {
                Ok(simulation.slice(self.slice_cell, SliceSize::PICTURE, u64::MAX)?.write_png(out)?)
            }),
            self.gif.map_or(Ok(()), |(film, name)| film.finish().context(name)?.finish()),
            complete(self.csv, |_| Ok(())),
            complete(self.summary, |out| Ok(out.write_all(summary.as_bytes())?)),
        ];
        finished.into_iter().collect()
    }
}

/// Writes the rest of an output, if it was asked for, and finishes it.
fn complete(output: Option<Output>, contents: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let Some(mut output) = output else { return Ok(()) };
    output.add(contents)?;
    output.finish()
}
