//! `pastlife census`

mod counts;

use std::fs::File;
use std::io::{BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytes;
use pastlife_experiments::words::{counted, grouped};
use pastlife_formats::patched_rules;
use pastlife_study::census::{Census, CensusOptions, Sample, lines};

use self::counts::Counts;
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

    let (mut sample, mut counts, interrupt) = (census.empty_tally().sample, Counts::new()?, Interrupt::listen()?);
    run_job(&census, &arguments.job, "soups", &interrupt, |part| {
        sample.add(&part.sample)?;
        counts.start_part();
        part.entries.into_values().try_for_each(|entry| counts.add(entry))
    })?;
    print(counts, &sample)?;
    if interrupt.has_come() {
        crate::tell("Stopped early. The counts are those of the soups that were tried.");
        return Ok(interrupt.exit_code());
    }
    Ok(ExitCode::SUCCESS)
}

fn merge(files: &[PathBuf]) -> Result<()> {
    let (mut whole, mut counts) = (None::<Sample>, Counts::new()?);
    let mut add = |file: &Path| -> Result<()> {
        counts.start_part();
        // Windows PowerShell saves a command's output as UTF-16.
        let text = BufReader::new(DecodeReaderBytes::new(File::open(file)?));
        let sample = lines::read(text, |entry| counts.add(entry))?;
        match &mut whole {
            Some(whole) => whole.add(&sample)?,
            None => whole = Some(sample),
        }
        Ok(())
    };
    files.iter().try_for_each(|file| add(file).with_context(|| file.display().to_string()))?;
    print(counts, &whole.expect("there is at least one file"))
}

fn print(counts: Counts, sample: &Sample) -> Result<()> {
    let mut out = BufWriter::new(std::io::stdout());
    let kinds = counts.commonest_first(|entry| Ok(writeln!(out, "{}", lines::write(Some(entry), sample))?))?;
    // A merge has to count the soups of a shard that found nothing.
    if kinds == 0 {
        writeln!(out, "{}", lines::write(None, sample))?;
    }
    out.flush()?;
    let (soups, given_up) = (counted(sample.soups, "soup"), grouped(sample.given_up));
    crate::tell(&format!("{soups} gave {} of object. Soups given up: {given_up}.", counted(kinds, "kind")));
    Ok(())
}
