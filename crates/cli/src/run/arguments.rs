//! The options of `pastlife run`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use pastlife_core::{Field, MAX_GENERATION, Position};
use pastlife_experiments::{Region, ViewId, World, typed};
use pastlife_render::{FilmOptions, PictureOptions};
use pastlife_run::Speed;

#[derive(clap::Args)]
#[command(after_help = "A PATH of - is standard output. With no output, the last Step's counts are printed as CSV.")]
pub struct Arguments {
    /// A configuration, snapshot, link or pattern, or - for standard input
    pub file: PathBuf,
    /// The Steps to take
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u64).range(..=MAX_GENERATION))]
    pub steps: u64,
    /// The experiment that a pattern opens in [default: that of its rules, or 015]
    #[arg(long, value_name = "ID")]
    pub experiment: Option<String>,
    /// Rules to change before the first Step, such as '{"reverse": []}' for plain Life
    #[arg(long, value_name = "JSON")]
    pub rules: Option<String>,
    /// Write the counts at the start and after each Step
    #[arg(long, value_name = "PATH")]
    pub csv: Option<PathBuf>,
    /// Write a picture of the last Step
    #[arg(long, value_name = "PATH")]
    pub png: Option<PathBuf>,
    /// Write an animation of the run
    #[arg(long, value_name = "PATH")]
    pub gif: Option<PathBuf>,
    /// Write a slice through time: the last 200 Steps of one row
    #[arg(long, value_name = "PATH")]
    pub slice: Option<PathBuf>,
    /// Write the living cells of the last Step
    #[arg(long, value_name = "PATH")]
    pub rle: Option<PathBuf>,
    /// Write the whole state at the last Step
    #[arg(long, value_name = "PATH")]
    pub snapshot: Option<PathBuf>,
    /// The Steps between the CSV's rows and the GIF's frames
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    pub every: u64,
    /// The pixels across a cell in pictures
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub scale: u32,
    /// The part of the field that pictures show [default: all of it]
    #[arg(long, value_name = "X,Y,WIDTH,HEIGHT")]
    pub region: Option<String>,
    /// The cell that the slice goes through [default: the middle one]
    #[arg(long, value_name = "X,Y", requires = "slice")]
    pub cell: Option<String>,
    /// How pictures color the cells: color or dead-and-alive, in 015 also local-time or overruled, in 027 trails [default: color]
    #[arg(long, value_name = "VIEW")]
    pub view: Option<String>,
    /// The Steps a second at which the GIF plays [default: a frame every 60 ms]
    #[arg(long, value_name = "N", value_parser = Speed::typed)]
    pub speed: Option<Speed>,
    /// Leave the last Step out of the GIF, so that one period of an oscillator loops without a seam
    #[arg(long = "loop")]
    pub loops: bool,
}

impl Arguments {
    /// Each output that was asked for, with the name of its option.
    pub fn outputs(&self) -> impl Iterator<Item = (&'static str, &Path)> {
        let Self { csv, png, gif, slice, rle, snapshot, .. } = self;
        let options = [
            ("--csv", csv),
            ("--png", png),
            ("--gif", gif),
            ("--slice", slice),
            ("--rle", rle),
            ("--snapshot", snapshot),
        ];
        options.into_iter().filter_map(|(option, path)| Some((option, path.as_deref()?)))
    }

    pub fn picture_options(&self, world: &World) -> Result<PictureOptions> {
        let region = self
            .region
            .as_ref()
            .map(|text| Region::typed(text, world.field()).map_err(|error| error.within("--region")));
        let view =
            self.view.as_ref().map(|key| world.description().view_named(key).map_err(|error| error.at("--view")));
        let (region, view) = (region.transpose()?, view.unwrap_or(Ok(ViewId::default()))?);
        PictureOptions::new(self.scale.into(), view, region, world.field()).context("--scale")
    }

    pub fn slice_cell(&self, field: Field) -> Result<Position> {
        let cell = self.cell.as_ref().map(|text| typed::cell(text, field).map_err(|error| error.at("--cell")));
        Ok(cell.unwrap_or(Ok(field.center()))?)
    }

    pub fn film_options(&self, picture: PictureOptions) -> FilmOptions {
        FilmOptions { picture, steps: self.steps, every: Some(self.every), speed: self.speed, loops: self.loops }
    }
}
