//! `pastlife search`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use pastlife_study::search::{Find, Gallery, Search, SearchOptions};

use crate::input;
use crate::interrupt::Interrupt;
use crate::jobs::{JobArguments, run_job};

#[derive(clap::Args)]
pub struct Arguments {
    /// The configuration to vary, or - for standard input [default: the experiment's own]
    file: Option<PathBuf>,
    /// The experiment to search [default: 015]
    #[arg(long, value_name = "ID")]
    experiment: Option<String>,
    /// The candidates to try, in all shards together
    #[arg(long, value_name = "N", default_value_t = 5000)]
    candidates: u32,
    /// The same seed gives the same candidates
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// Stay near the configuration's rules, rather than look anywhere
    #[arg(long)]
    near: bool,
    /// Keep these rules, and the rest of their groups, such as life,duration
    #[arg(long, value_name = "RULES", value_delimiter = ',')]
    lock: Vec<String>,
    /// Write only a varied gallery of the best, rather than every find in the order of its candidate
    #[arg(long, value_name = "N")]
    best: Option<usize>,
    #[command(flatten)]
    job: JobArguments,
}

pub fn search(arguments: &Arguments) -> Result<()> {
    let experiment = arguments.experiment.as_deref();
    let base = match &arguments.file {
        Some(file) => input::read(file, experiment)?.configuration(),
        None => input::default_configuration(experiment)?,
    };
    let Arguments { seed, candidates, near, .. } = *arguments;
    let search = Search::new(base, SearchOptions { seed, candidates, is_near: near, locked: arguments.lock.clone() })?;

    // One write for each line, so that an interrupted search leaves only whole ones.
    let print = |find: &Find| std::io::stdout().write_all(format!("{}\n", find.line).as_bytes());
    let mut gallery = Gallery::default();
    run_job(&search, &arguments.job, "candidates", &Interrupt::default(), |finds| {
        match arguments.best {
            Some(_) => finds.into_iter().for_each(|find| gallery.add(find)),
            None => finds.iter().try_for_each(print)?,
        }
        Ok(())
    })?;
    Ok(gallery.best(arguments.best.unwrap_or(0)).into_iter().try_for_each(print)?)
}
