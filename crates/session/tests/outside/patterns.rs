//! What a pattern does to the configuration that it opens in.

use pastlife_experiments::{Configuration, ExperimentId};
use pastlife_formats::Document;

use super::*;

#[test]
fn once_alive_cells_become_dead_entities() {
    let simulation = open(json!({ "experiment": 27, "start": { "text": "x = 4, y = 1, rule = LifeHistory\nA2BD!" } }));
    assert_eq!(["mobileLife", "mobileDead"].map(|key| stat(&simulation, key)), [1, 2]);
}

#[test]
fn a_pattern_brings_its_rule_and_grid_and_says_so() {
    let base = Configuration::default_for(ExperimentId::Rewind);
    let note = |text| Document::read(text, &base).unwrap().note_and_remarks();
    assert_eq!(note("3o!"), "Opened a 3 × 1 pattern.");
    assert_eq!(
        note("x = 0, y = 0, rule = B36/S23:P30,20\n3o!"),
        "Opened a 3 × 1 pattern: the Life rule is now B36/S23 and the field is now 30 × 20, bounded."
    );
    assert_eq!(note("200o!"), "Opened a 200 × 1 pattern: the field was enlarged to 320 × 160 to hold it.");
    assert_eq!(stat(&Simulation::import("4096o!").unwrap(), "alive"), 4096);
}

#[test]
fn a_configuration_overrules_its_pattern() {
    let simulation = open(json!({ "experiment": 15, "start": { "text": "x = 1, y = 1, rule = B2/S:P5,5\no!" } }));
    assert!(simulation.pattern().contains("rule = B3/S23:T160,160"));
}
