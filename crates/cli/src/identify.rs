//! `pastlife identify`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use pastlife_experiments::Region;
use pastlife_session::Reading;
use pastlife_study::identify::{Identifier, MAX_STEPS, Specimen};

use crate::input;

#[derive(clap::Args)]
pub struct Arguments {
    /// A pattern, clip, configuration, snapshot or link, or - for standard input
    file: PathBuf,
    /// The experiment that a pattern opens in [default: that of its rules, or 015]
    #[arg(long, value_name = "ID")]
    experiment: Option<String>,
    /// Change some rules first, with a rule string such as B3/S23/R68/F367/D12, or JSON such as '{"reverse": []}'
    #[arg(long, value_name = "RULES")]
    rules: Option<String>,
    /// The part of the field to identify [default: all of it]
    #[arg(long, value_name = "X,Y,WIDTH,HEIGHT")]
    region: Option<String>,
    /// Run it for so many Steps before giving up, however it grows [default: 10000, or fewer if it explodes]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_STEPS)))]
    max_steps: Option<u32>,
}

pub fn identify(arguments: &Arguments) -> Result<()> {
    let simulation = input::open(&arguments.file, arguments.experiment.as_deref(), arguments.rules.as_deref())?;
    let region = arguments.region.as_ref().map(|text| Region::typed(text, simulation.field()));
    let region = region.transpose().map_err(|error| error.within("--region"))?;
    let specimen = Specimen::lift(simulation.world(), region, simulation.timeline().configuration().seed)?;
    let found = Identifier::default().identify(&specimen, arguments.max_steps)?;
    Ok(writeln!(std::io::stdout(), "{}", serde_json::to_string(&found.identification)?)?)
}
