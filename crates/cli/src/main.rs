//! The `pastlife` command: arguments, files and a progress bar.

mod census;
mod collide;
mod destination;
mod identify;
mod input;
mod interrupt;
mod jobs;
mod output;
mod run;
mod search;
mod sweep;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};

/// Two Game of Life experiments in which cells remember: 015 Rewind Life and 027 Wandering Memory.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Run a configuration, snapshot, link or pattern, and write the results
    Run(run::Arguments),
    /// Look for interesting rules, and write them as JSON Lines
    Search(search::Arguments),
    /// Run a configuration for each value of some settings, and write the mean counts as CSV
    Sweep(sweep::Arguments),
    /// Say what a pattern, clip or board is: a still life, an oscillator or a spaceship
    Identify(identify::Arguments),
    /// Count the objects that random soups of 015 leave, and write them as JSON Lines
    Census(census::Arguments),
    /// Try every collision of a spaceship with another object, and write them as JSON Lines
    Collide(collide::Arguments),
}

/// It shows only on a terminal.
fn progress(length: u64, unit: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left");
    ProgressBar::new(length).with_style(ProgressStyle::with_template(&template).expect("the template is valid"))
}

/// Tells the person something. A terminal that has closed is no reason to fail.
fn tell(message: &str) {
    _ = writeln!(io::stderr(), "pastlife: {message}");
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Run(arguments) => run::run(&arguments),
        Command::Identify(arguments) => identify::identify(&arguments).map(|()| ExitCode::SUCCESS),
        Command::Census(arguments) => census::census(&arguments),
        Command::Collide(arguments) => collide::collide(&arguments).map(|()| ExitCode::SUCCESS),
        Command::Search(arguments) => search::search(&arguments).map(|()| ExitCode::SUCCESS),
        Command::Sweep(arguments) => sweep::sweep(&arguments).map(|()| ExitCode::SUCCESS),
    };
    match result {
        Ok(code) => code,
        Err(error) if output::reader_has_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            tell(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}
