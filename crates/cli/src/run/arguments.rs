//! The options of `pastlife run`.

use std::path::{Path, PathBuf};

use pastlife_lab::MAX_GENERATION;
use pastlife_lab::export::PictureOptions;

#[derive(clap::Args)]
#[command(after_help = "A PATH of - is standard output. With no output, the last Step's counts are printed as CSV.")]
pub struct Arguments {
    /// A configuration, snapshot, link or pattern, or - for standard input
    pub file: PathBuf,
    /// The Steps to take
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u64).range(..=MAX_GENERATION))]
    pub steps: u64,
    /// The experiment that a pattern opens in [default: 015]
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
}

impl Arguments {
    /// Each output that was asked for, with the name of its option.
    pub fn outputs(&self) -> impl Iterator<Item = (&'static str, &Path)> {
        let Self { csv, png, gif, rle, snapshot, .. } = self;
        let options = [("--csv", csv), ("--png", png), ("--gif", gif), ("--rle", rle), ("--snapshot", snapshot)];
        options.into_iter().filter_map(|(option, path)| Some((option, path.as_deref()?)))
    }

    pub fn picture_options(&self) -> PictureOptions {
        PictureOptions { scale: self.scale, view: 0 }
    }
}
