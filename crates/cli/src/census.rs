//! `pastlife census`

use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use pastlife_experiments::words::{counted, grouped};
use pastlife_formats::patched_rules;
use pastlife_study::census::{Census, CensusOptions, Tally};

use crate::input;
use crate::interrupt::Interrupt;
use crate::jobs::{JobArguments, run_job};

#[derive(clap::Args)]
pub struct Arguments {
    /// The configuration whose rules to use, or - for standard input [default: the rules of 015]
    file: Option<PathBuf>,
    /// The soups to try, in all shards together
    #[arg(long, value_name = "N", required_unless_present = "merge")]
    soups: Option<u64>,
    /// Change some rules, such as '{"reverse": []}' for plain Life
    #[arg(long, value_name = "JSON")]
    rules: Option<String>,
    /// The side of each square soup, from 1 to 32
    #[arg(long, value_name = "CELLS", default_value_t = 6)]
    side: u32,
    /// The percentage of a soup's cells that are alive
    #[arg(long, value_name = "PERCENT", default_value_t = 50.0)]
    density: f64,
    /// The same seed gives the same soups
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// Give a soup up once more cells than this are rewinding [default: its area, and at least 48]
    #[arg(long, value_name = "CELLS")]
    limit: Option<u32>,
    /// Try no soups, but add up the outputs of shards
    #[arg(long, value_name = "FILE", num_args = 1.., exclusive = true)]
    merge: Vec<PathBuf>,
    #[command(flatten)]
    job: JobArguments,
}

pub fn census(arguments: &Arguments) -> Result<ExitCode> {
    let Some(soups) = arguments.soups else { return merge(&arguments.merge).map(|()| ExitCode::SUCCESS) };
    let mut rules = match &arguments.file {
        Some(file) => input::read(file, None)?.configuration().rules,
        None => input::default_configuration(None)?.rules,
    };
    if let Some(change) = &arguments.rules {
        rules = patched_rules(rules, change).context("--rules")?;
    }
    let Arguments { side, density, seed, limit, .. } = *arguments;
    let limit = limit.unwrap_or(CensusOptions::for_side(side).limit);
    let census = Census::new(rules, CensusOptions { seed, side, density, limit }, soups)?;

    let (mut tally, interrupt) = (census.empty_tally(), Interrupt::listen()?);
    run_job(&census, &arguments.job, "soups", &interrupt, |part| Ok(tally.add(part)?))?;
    print(&tally)?;
    if interrupt.has_come() {
        crate::tell("Stopped early. The counts are those of the soups that were tried.");
        return Ok(interrupt.exit_code());
    }
    Ok(ExitCode::SUCCESS)
}

fn merge(files: &[PathBuf]) -> Result<()> {
    let mut whole: Option<Tally> = None;
    for file in files {
        let mut add = || -> Result<()> {
            match (&mut whole, Tally::read(&std::fs::read_to_string(file)?)?) {
                (_, None) => crate::tell(&format!("{} lists no object, so its soups are not counted.", file.display())),
                (Some(whole), Some(part)) => whole.add(part)?,
                (None, first) => whole = first,
            }
            Ok(())
        };
        add().with_context(|| file.display().to_string())?;
    }
    whole.as_ref().map_or(Ok(()), print)
}

fn print(tally: &Tally) -> Result<()> {
    let mut out = BufWriter::new(std::io::stdout());
    tally.lines().try_for_each(|line| writeln!(out, "{line}"))?;
    out.flush()?;
    let (soups, given_up) = (counted(tally.sample.soups, "soup"), grouped(tally.sample.given_up));
    let kinds = counted(tally.commonest_first().len() as u64, "kind");
    crate::tell(&format!("{soups} gave {kinds} of object. Soups given up: {given_up}."));
    Ok(())
}
