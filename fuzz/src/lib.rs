//! What every fuzz target asks of an input that is accepted.

use std::io::Write;

use pastlife_experiments::{Configuration, ExperimentId, Result};
use pastlife_formats::{Buffer, Document};
use pastlife_session::{DEFAULT_REPLAY_LIMIT, Reading, Simulation};

/// A large field or a long replay is work that was asked for, and would only slow the fuzzer.
const MOST_CELLS: usize = 20_000;
const MOST_STEPS: u64 = 200;

/// If `text` opens, it can be stepped, inspected and saved in each form, and what was saved opens again.
pub fn exercise(text: &str, experiment: usize) {
    let mut base = Configuration::default_for(ExperimentId::ALL[experiment % ExperimentId::ALL.len()]);
    (base.field.width, base.field.height) = (24, 16);
    let Ok(document) = Document::read(text, &base) else { return };
    if document.configuration().field.cells() > MOST_CELLS || document.steps_to_replay() > MOST_STEPS {
        return;
    }
    let Ok(mut simulation) = Simulation::open(document, DEFAULT_REPLAY_LIMIT) else { return };
    simulation.inspect((1, 1)).unwrap();
    let mut copy = Simulation::import(&written(&simulation, Simulation::write_snapshot_with_edits_ahead)).unwrap();
    if simulation.step(3).is_ok() {
        copy.step(3).unwrap();
    }
    assert_eq!(written(&copy, Simulation::write_snapshot), written(&simulation, Simulation::write_snapshot));
    for write in [Simulation::write_snapshot as Writer, Simulation::write_pattern] {
        let text = written(&simulation, write);
        assert_eq!(written(&Simulation::import(&text).unwrap(), write), text);
    }
}

type Writer = fn(&Simulation, &mut dyn Write) -> Result<()>;

fn written(simulation: &Simulation, write: Writer) -> String {
    Buffer::text_of(|out| write(simulation, out)).unwrap()
}
