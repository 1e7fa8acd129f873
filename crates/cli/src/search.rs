//! `pastlife search`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use pastlife_lab::search::{Find, Gallery, Search};
use rayon::prelude::*;

use crate::input;

/// The candidates that are tried together before their finds are written.
const BATCH: usize = 2048;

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
    /// Try only part I of N, counting from 1
    #[arg(long, value_name = "I/N", default_value = "1/1", value_parser = shard)]
    shard: (u32, u32),
    /// The threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,
}

fn shard(text: &str) -> Result<(u32, u32), &'static str> {
    let numbers = text.split_once('/').and_then(|(part, parts)| part.parse().ok().zip(parts.parse().ok()));
    numbers.filter(|&(part, parts)| (1..=parts).contains(&part)).ok_or("it must be I/N with I from 1 to N, such as 2/8")
}

pub fn search(arguments: &Arguments) -> Result<()> {
    let experiment = arguments.experiment.as_deref();
    let base = match &arguments.file {
        Some(file) => input::read(file, experiment)?.configuration(),
        None => pastlife_lab::Configuration::default_of(experiment)?,
    };
    let search = Search::new(base, arguments.seed, arguments.near, &arguments.lock)?;
    rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.map_or(0, usize::from)).build_global()?;

    // Each shard is a stretch of its own, so their outputs in order are the whole search's.
    let (part, parts) = arguments.shard;
    let boundary = |part: u32| (u64::from(arguments.candidates) * u64::from(part) / u64::from(parts)) as u32;
    let (first, end) = (boundary(part - 1), boundary(part));
    let (bar, mut gallery) = (crate::progress((end - first).into(), "candidates"), Gallery::default());
    // One write for each line, so that an interrupted search leaves only whole ones.
    let print = |find: &Find| bar.suspend(|| std::io::stdout().write_all(format!("{}\n", find.line).as_bytes()));

    for start in (first..end).step_by(BATCH) {
        let batch = (start..end.min(start.saturating_add(BATCH as u32))).into_par_iter().inspect(|_| bar.inc(1));
        for find in batch.filter_map(|candidate| search.attempt(candidate)).collect::<Vec<_>>() {
            if arguments.best.is_some() { gallery.add(find) } else { print(&find)? }
        }
    }
    bar.finish_and_clear();
    Ok(gallery.best(arguments.best.unwrap_or(0)).into_iter().try_for_each(print)?)
}
