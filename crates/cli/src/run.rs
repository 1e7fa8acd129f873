//! `pastlife run`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use pastlife_lab::export::{self, Film, PictureOptions};
use pastlife_lab::{MAX_GENERATION, Simulation};

use crate::input;
use crate::output::{self, Output};

/// The cell updates between looks at the progress bar.
const BATCH: u64 = 1 << 28;

#[derive(clap::Args)]
#[command(after_help = "A PATH of - is standard output. With no output, the last Step's counts are printed as CSV.")]
pub struct Arguments {
    /// A configuration, snapshot, link or pattern, or - for standard input
    file: PathBuf,
    /// The Steps to take
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u64).range(..=MAX_GENERATION))]
    steps: u64,
    /// The experiment that a pattern opens in [default: 015]
    #[arg(long, value_name = "ID")]
    experiment: Option<String>,
    /// Rules to change before the first Step, such as '{"reverse": []}' for plain Life
    #[arg(long, value_name = "JSON")]
    rules: Option<String>,
    /// Write the counts at the start and after each Step
    #[arg(long, value_name = "PATH")]
    csv: Option<PathBuf>,
    /// Write a picture of the last Step
    #[arg(long, value_name = "PATH")]
    png: Option<PathBuf>,
    /// Write an animation of the run
    #[arg(long, value_name = "PATH")]
    gif: Option<PathBuf>,
    /// Write the living cells of the last Step
    #[arg(long, value_name = "PATH")]
    rle: Option<PathBuf>,
    /// Write the whole state at the last Step
    #[arg(long, value_name = "PATH")]
    snapshot: Option<PathBuf>,
    /// The Steps between the CSV's rows and the GIF's frames
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    every: u64,
    /// The pixels across a cell in pictures
    #[arg(long, value_name = "N", default_value_t = 1)]
    scale: u32,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { csv, png, gif, rle, snapshot, steps, every, .. } = arguments;
    let paths: Vec<PathBuf> =
        [csv, png, gif, rle, snapshot].into_iter().flatten().map(|path| output::resolve(path)).collect();
    for (place, path) in paths.iter().enumerate() {
        ensure!(!paths[..place].contains(path), "Two outputs would both go to {}.", path.display());
    }
    let mut simulation = open(arguments)?;
    simulation.check_steps(*steps)?;
    let options = PictureOptions { scale: arguments.scale, view: 0 };
    if png.is_some() {
        options.check(&simulation).context("--scale")?;
    }
    let film = gif.as_ref().map(|_| Film::new(&simulation, options, steps.div_ceil(*every) + 1));
    let mut film = film.transpose().context("--gif (see --every and --scale)")?;

    output::clean_up_on_interrupt()?;
    let create = |path: &Option<PathBuf>| path.as_deref().map(|path| Output::create(path, paths.len() > 1)).transpose();
    let (mut csv, png, gif, rle, snapshot) =
        (create(csv)?, create(png)?, create(gif)?, create(rle)?, create(snapshot)?);
    csv.as_mut().map(|csv| csv.write(simulation.csv_header())).transpose()?;
    let interval = if csv.is_some() || film.is_some() { *every } else { u64::MAX };
    advance(&mut simulation, *steps, "Steps", interval, &mut |simulation| {
        film.as_mut().map(|film| film.add(simulation)).transpose()?;
        csv.as_mut().map_or(Ok(()), |csv| csv.write(simulation.csv_row()))
    })?;

    let complete = |output: Option<Output>, contents: &mut dyn FnMut() -> pastlife_lab::Result<Vec<u8>>| {
        output.map_or(Ok(()), |mut output| output.write(contents()?).and_then(|()| output.finish()))
    };
    complete(snapshot, &mut || simulation.snapshot().map(String::into_bytes))?;
    complete(rle, &mut || Ok(simulation.pattern().into_bytes()))?;
    complete(png, &mut || export::png(&simulation, options))?;
    complete(gif, &mut || film.take().map_or(Ok(Vec::new()), Film::finish))?;
    csv.map_or(Ok(()), Output::finish)?;
    let summary = paths.is_empty().then(|| Output::create(Path::new("-"), false)).transpose()?;
    complete(summary, &mut || Ok((simulation.csv_header() + &simulation.csv_row()).into_bytes()))
}

fn open(arguments: &Arguments) -> Result<Simulation> {
    let document = input::read(&arguments.file, arguments.experiment.as_deref())?;
    let replay = document.steps_to_replay();
    let mut simulation =
        Simulation::open_lightly(document.at_its_opening()).with_context(|| input::name(&arguments.file))?;
    advance(&mut simulation, replay, "Steps replayed", u64::MAX, &mut |_| Ok(()))?;
    if let Some(rules) = &arguments.rules {
        simulation.set_rules(rules).context("--rules")?;
    }
    Ok(simulation)
}

/// Takes `steps`, and visits the start, every `interval`, and the end.
fn advance(
    simulation: &mut Simulation,
    steps: u64,
    unit: &str,
    interval: u64,
    visit: &mut dyn FnMut(&Simulation) -> Result<()>,
) -> Result<()> {
    let (bar, batch) = (crate::progress(steps, unit), BATCH / simulation.field().cells() as u64);
    let mut taken = 0;
    loop {
        if taken % interval == 0 || taken == steps {
            visit(simulation)?;
        }
        if taken == steps {
            bar.finish_and_clear();
            return Ok(());
        }
        let next = (steps - taken).min(interval - taken % interval).min(batch);
        simulation.step(next)?;
        taken += next;
        bar.inc(next);
    }
}
