//! `pastlife run`

mod arguments;
mod results;

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use pastlife_formats::{Document, patched_rules};
use pastlife_session::{Reading, Simulation};

pub use self::arguments::Arguments;
use self::results::Results;
use crate::destination::Destination;
use crate::input;
use crate::interrupt::Interrupt;

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    // Everything is checked before the first Step, since replaying a link may take long too.
    let document = input::read(&arguments.file, arguments.experiment.as_deref())?;
    check_destinations(arguments, &document)?;
    let replay = document.steps_to_replay();
    if let Some(rules) = &arguments.rules {
        patched_rules(document.configuration().rules, rules).context("--rules")?;
    }
    let mut simulation = Simulation::open_at_the_start(document).with_context(|| input::name(&arguments.file))?;
    simulation.timeline().check_steps(replay + arguments.steps).context("--steps")?;
    let mut results = Results::open(arguments, &simulation)?;
    if let Some(view) = results.view() {
        simulation.prepare_view(view)?;
    }

    advance(&mut simulation, replay, "Steps replayed", u64::MAX, &Interrupt::default(), &mut |_| Ok(()))?;
    if let Some(rules) = &arguments.rules {
        simulation.set_rules(rules).context("--rules")?;
    }
    let interrupt = Interrupt::listen()?;
    let interval = if results.has_samples() { arguments.every } else { u64::MAX };
    advance(&mut simulation, arguments.steps, "Steps", interval, &interrupt, &mut |now| results.sample(now))?;
    results.finish(&simulation)?;

    if interrupt.has_come() {
        crate::tell(&format!("Stopped at Step {}. The outputs end there.", simulation.generation()));
        return Ok(interrupt.end_process());
    }
    Ok(ExitCode::SUCCESS)
}

/// Refuses outputs that would replace the input, or each other.
fn check_destinations(arguments: &Arguments, document: &Document) -> Result<()> {
    let (input, mut earlier) = (input::file(&arguments.file), Vec::new());
    for (option, path) in arguments.outputs() {
        let destination = Destination::of(path).with_context(|| path.display().to_string())?;
        let is_input = input.as_ref().is_some_and(|input| destination.is_file(input));
        // A later snapshot would have neither the input's edits nor a pattern's own text.
        let continues_in_place = option == "--snapshot" && document.log.edits.is_empty() && !document.is_bare_pattern;
        ensure!(
            !is_input || continues_in_place,
            "{option} would replace the input, {}. Choose another path.",
            input::name(&arguments.file)
        );
        ensure!(
            !earlier.iter().any(|other| destination.is_same_as(other)),
            "Two outputs would both go to {}.",
            path.display()
        );
        earlier.push(destination);
    }
    Ok(())
}

/// Takes `steps`, or fewer if it is interrupted. It shows its progress, and samples at every `interval`.
fn advance(
    simulation: &mut Simulation,
    steps: u64,
    unit: &str,
    interval: u64,
    interrupt: &Interrupt,
    visit: &mut dyn FnMut(&Simulation) -> Result<()>,
) -> Result<()> {
    let bar = crate::progress(steps, unit);
    let goes_on = |taken| {
        bar.set_position(taken);
        !interrupt.has_come()
    };
    simulation.step_and_sample(steps, interval, goes_on, visit)?;
    bar.finish_and_clear();
    Ok(())
}
