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

/// Between looks at the progress bar and at Ctrl-C, a run takes at most this many Steps, and updates this many cells.
const BATCH_STEPS: u64 = 1 << 16;
const BATCH_CELLS: u64 = 1 << 28;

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

/// Takes `steps`, or fewer if it is interrupted. It visits the start, every `interval`, and the Step at which it stops.
fn advance(
    simulation: &mut Simulation,
    steps: u64,
    unit: &str,
    interval: u64,
    interrupt: &Interrupt,
    visit: &mut dyn FnMut(&Simulation) -> Result<()>,
) -> Result<()> {
    let bar = crate::progress(steps, unit);
    let batch = BATCH_STEPS.min(BATCH_CELLS / simulation.field().cells() as u64);
    let mut taken = 0;
    loop {
        let is_last = taken == steps || interrupt.has_come();
        if taken % interval == 0 || is_last {
            visit(simulation)?;
        }
        if is_last {
            bar.finish_and_clear();
            return Ok(());
        }
        let next = (steps - taken).min(interval - taken % interval).min(batch);
        simulation.step(next)?;
        taken += next;
        bar.inc(next);
    }
}
