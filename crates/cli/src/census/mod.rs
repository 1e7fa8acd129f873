//! `pastlife census`

mod counts;

use std::fs::File;
use std::io::{BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytes;
use pastlife_experiments::words::{counted, grouped};
use pastlife_formats::patched_rules;
use pastlife_study::census::{Census, CensusOptions, Coverage, Merge, Sample, Symmetry, lines};

use self::counts::Counts;
use crate::input;
use crate::interrupt::Interrupt;
use crate::jobs::{JobArguments, run_job};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    soups: Soups,
    /// Try no soups, but add up the outputs of shards
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["Soups", "JobArguments"])]
    merge: Vec<PathBuf>,
    /// Merge even though some shards are missing
    #[arg(long, conflicts_with = "Soups")]
    partial: bool,
    #[command(flatten)]
    job: JobArguments,
}

/// Which soups to try, and under which rules.
#[derive(clap::Args)]
struct Soups {
    /// The configuration whose rules to use, or - for standard input [default: the rules of 015]
    file: Option<PathBuf>,
    /// The soups to try, in all shards together
    #[arg(long, value_name = "N", required_unless_present = "merge")]
    soups: Option<u64>,
    /// Change some rules, with a rule string such as B3/S23/R68/F367/D12, or JSON such as '{"reverse": []}'
    #[arg(long, value_name = "RULES")]
    rules: Option<String>,
    /// The side of each square soup, from 1 to 32
    #[arg(long, value_name = "CELLS", default_value_t = 6)]
    side: u32,
    /// The symmetry of each soup, by Catagolue's name: C1, C2_1, C2_2, C2_4, C4_1, C4_4, D2_+1, D2_+2, D2_x, D4_+1,
    /// D4_+2, D4_+4, D4_x1, D4_x4, D8_1 or D8_4
    #[arg(long, value_name = "NAME", default_value = "C1")]
    #[expect(clippy::doc_markdown, reason = "this is the help text")]
    symmetry: String,
    /// The percentage of a soup's cells that are alive
    #[arg(long, value_name = "PERCENT", default_value_t = 50.0)]
    density: f64,
    /// The same seed gives the same soups
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// Give a soup up once more cells than this are rewinding [default: its area, and at least 48, times the
    /// copies that its symmetry makes]
    #[arg(long, value_name = "CELLS")]
    limit: Option<u32>,
}

pub fn census(arguments: &Arguments) -> Result<ExitCode> {
    let Soups { ref file, soups, rules: ref change, side, ref symmetry, density, seed, limit } = arguments.soups;
    let Some(soups) = soups else { return merge(&arguments.merge, arguments.partial).map(|()| ExitCode::SUCCESS) };
    let mut rules = match file {
        Some(file) => input::read(file, None)?.configuration().rules,
        None => input::default_configuration(None)?.rules,
    };
    if let Some(change) = change {
        rules = patched_rules(rules, change).context("--rules")?;
    }
    let symmetry = Symmetry::named(symmetry)?;
    let limit = limit.unwrap_or(CensusOptions::symmetric(side, symmetry).limit);
    let census = Census::new(rules, CensusOptions { seed, side, symmetry, density, limit }, soups)?;

    let (mut sample, mut counts, interrupt) = (census.empty_tally().sample, Counts::new()?, Interrupt::listen()?);
    let tried = run_job(&census, &arguments.job, "soups", &interrupt, |part| {
        sample.add(&part.sample)?;
        counts.start_part();
        part.entries.into_values().try_for_each(|entry| counts.add(entry))
    })?;
    print(counts, sample, Some(Coverage::of_run(arguments.job.shard.items(soups), tried, soups)))?;
    if interrupt.has_come() {
        crate::tell("Stopped early. The counts are those of the soups that were tried.");
        return Ok(interrupt.end_process());
    }
    Ok(ExitCode::SUCCESS)
}

fn merge(files: &[PathBuf], allows_gaps: bool) -> Result<()> {
    let (mut merge, mut counts) = (Merge::default(), Counts::new()?);
    let mut add = |file: &Path| -> Result<()> {
        counts.start_part();
        // Windows PowerShell saves a command's output as UTF-16.
        let text = BufReader::new(DecodeReaderBytes::new(File::open(file)?));
        let output = lines::read(text, |entry| counts.add(entry))?;
        Ok(merge.add(&file.display().to_string(), &output)?)
    };
    files.iter().try_for_each(|file| add(file).with_context(|| file.display().to_string()))?;

    let (sample, coverage) = merge.finish().expect("there is at least one file");
    match &coverage {
        None => crate::tell("Some files are from before version 0.3, so a missing shard or line would not show."),
        Some(coverage) => {
            if let Some(gaps) = coverage.gaps() {
                ensure!(
                    allows_gaps || coverage.stopped,
                    "The files lack {gaps}. Give every shard, or add --partial to merge only these."
                );
                crate::tell(&format!("The total lacks {gaps}."));
            }
        }
    }
    print(counts, sample, coverage)
}

fn print(counts: Counts, sample: Sample, coverage: Option<Coverage>) -> Result<()> {
    let (soups, given_up, kinds) = (counted(sample.soups, "soup"), grouped(sample.given_up), counts.kinds()?);
    let summary = lines::Summary { sample, kinds: Some(kinds), coverage };
    let mut out = BufWriter::new(std::io::stdout());
    counts.commonest_first(|entry| Ok(writeln!(out, "{}", lines::write(Some(entry), &summary))?))?;
    // A merge has to count the soups of a shard that found nothing.
    if kinds == 0 {
        writeln!(out, "{}", lines::write(None, &summary))?;
    }
    out.flush()?;
    crate::tell(&format!("{soups} gave {} of object. Soups given up: {given_up}.", counted(kinds, "kind")));
    Ok(())
}
