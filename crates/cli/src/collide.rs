//! `pastlife collide`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use pastlife_session::Reading;
use pastlife_study::collide::Collisions;
use pastlife_study::identify::Specimen;

use crate::input;
use crate::interrupt::Interrupt;
use crate::jobs::{JobArguments, run_job};

#[derive(clap::Args)]
pub struct Arguments {
    /// A spaceship, as any file that identify takes, or - for standard input. Both objects run under its rules
    a: PathBuf,
    /// A spaceship, oscillator or still life
    b: PathBuf,
    /// Change some rules first, with a rule string such as B3/S23/R, or JSON such as '{"reverse": []}'
    #[arg(long, value_name = "RULES")]
    rules: Option<String>,
    #[command(flatten)]
    job: JobArguments,
}

pub fn collide(Arguments { a, b, rules, job }: &Arguments) -> Result<()> {
    ensure!(a != "-" || b != "-", "Only one of the two objects can come from standard input.");
    let specimen = |file: &Path| -> Result<Specimen> {
        let simulation = input::open(file, None, rules.as_deref())?;
        Ok(Specimen::lift(simulation.world(), None, simulation.timeline().configuration().seed)?)
    };
    let collisions = Collisions::new(&specimen(a)?, &specimen(b)?)?;
    run_job(&collisions, job, "approaches", &Interrupt::default(), |found| {
        // One write for each line, so that an interrupted run leaves only whole ones.
        for collision in found {
            std::io::stdout().write_all((serde_json::to_string(&collision)? + "\n").as_bytes())?;
        }
        Ok(())
    })?;
    Ok(())
}
