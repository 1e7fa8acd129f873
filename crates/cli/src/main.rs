//! The `pastlife` command: arguments, files and a progress bar over the lab.

mod input;
mod output;
mod run;
mod search;

use std::io::ErrorKind;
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
}

/// It shows only on a terminal.
fn progress(length: u64, unit: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left");
    ProgressBar::new(length).with_style(ProgressStyle::with_template(&template).expect("the template is valid"))
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Run(arguments) => run::run(&arguments),
        Command::Search(arguments) => search::search(&arguments),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` has all that it wants.
        Err(error) if error.downcast_ref::<std::io::Error>().is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("pastlife: {error:#}");
            ExitCode::FAILURE
        }
    }
}
