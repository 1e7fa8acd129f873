//! `pastlife sweep`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use pastlife_experiments::Error;
use pastlife_study::sweep::{Limit, Sweep, SweepOptions};

use crate::input;
use crate::interrupt::Interrupt;
use crate::jobs::{JobArguments, run_job};

#[derive(clap::Args)]
pub struct Arguments {
    /// The configuration, link or pattern to vary, or - for standard input
    file: PathBuf,
    /// The experiment that a pattern opens in [default: that of its rules, or 015]
    #[arg(long, value_name = "ID")]
    experiment: Option<String>,
    /// A setting and its values, such as rules.duration=1,4,8 or start.densityPercent=10..60:10. Repeat it for more
    #[arg(long, value_name = "PATH=VALUES")]
    vary: Vec<String>,
    /// The seeds to run each combination with: the file's, and those after it
    #[arg(long, value_name = "N", default_value_t = 1)]
    seeds: u64,
    /// The Steps in each run
    #[arg(long, value_name = "N")]
    steps: u64,
    /// The first Step of those whose counts are averaged [default: the last Step]
    #[arg(long, value_name = "N")]
    from: Option<u64>,
    /// The Steps from one count to the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    every: u64,
    #[command(flatten)]
    job: JobArguments,
}

pub fn sweep(arguments: &Arguments) -> Result<()> {
    let document = input::read(&arguments.file, arguments.experiment.as_deref())?;
    let Arguments { seeds, steps, from, every, .. } = *arguments;
    let options = SweepOptions { vary: arguments.vary.clone(), seeds, steps, from: from.unwrap_or(steps), every };
    let sweep = Sweep::new(document.configuration(), options).map_err(by_option)?;
    sweep.check(Limit::COMMAND)?;
    if document.log.opening.state.is_some() || !document.log.edits.is_empty() {
        crate::tell("A sweep takes only the start and the rules from a snapshot or a run with edits.");
    }

    // One write for each line, so that an interrupted sweep leaves only whole ones.
    let print = |line: String| io::stdout().write_all(line.as_bytes());
    if arguments.job.shard.is_first() {
        crate::tell(&sweep.setup());
        print(sweep.csv_header())?;
    }
    run_job(&sweep, &arguments.job, "runs", &Interrupt::default(), |rows| {
        Ok(rows.iter().try_for_each(|row| print(sweep.csv_row(row)))?)
    })?;
    Ok(())
}

/// Names a wrong option as it is typed.
fn by_option(error: Error) -> Error {
    match error.path.as_str() {
        "vary" | "seeds" | "steps" | "from" | "every" => Error { path: format!("--{}", error.path), ..error },
        _ => error,
    }
}
