//! What every fuzz target asks of an input that is accepted.

use pastlife_lab::formats::Document;
use pastlife_lab::{Configuration, Simulation, experiments};

/// A large field or a long replay is work that was asked for, and would only slow the fuzzer.
const MOST_CELLS: usize = 20_000;
const MOST_STEPS: u64 = 200;

/// If `text` opens, it can be stepped, inspected and saved in each form, and what was saved opens again.
pub fn exercise(text: &str, experiment: usize) {
    let mut base = Configuration::default_for(experiments::ALL[experiment % experiments::ALL.len()]);
    (base.field.width, base.field.height) = (24, 16);
    let Ok(document) = Document::read(text, &base) else { return };
    if document.configuration().field.cells() > MOST_CELLS || document.steps_to_replay() > MOST_STEPS {
        return;
    }
    let Ok(mut simulation) = Simulation::open(document) else { return };
    simulation.inspect((1, 1)).unwrap();
    let mut twin = Simulation::import(&simulation.future().unwrap()).unwrap();
    if simulation.step(3).is_ok() {
        twin.step(3).unwrap();
    }
    let snapshot = simulation.snapshot().unwrap();
    assert_eq!(twin.snapshot().unwrap(), snapshot);
    assert_eq!(Simulation::import(&snapshot).unwrap().snapshot().unwrap(), snapshot);
    assert_eq!(Simulation::import(&simulation.pattern()).unwrap().pattern(), simulation.pattern());
}
