//! The files in `tests/saved` were written by a release. Every later one must open them to the same state.

use std::fs;

use super::*;

#[test]
fn saved_files_keep_opening() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/saved");
    let expected: Value =
        serde_json::from_str(&fs::read_to_string(format!("{folder}/expected.json")).unwrap()).unwrap();
    assert_eq!(expected.as_object().unwrap().len() + 1, fs::read_dir(folder).unwrap().count());
    for (name, expected) in expected.as_object().unwrap() {
        let mut simulation = Simulation::import(&fs::read_to_string(format!("{folder}/{name}")).unwrap()).unwrap();
        let opened = (pastlife_formats::csv::row(&pastlife_run::Sample::of(simulation.world())), digest(&simulation));
        simulation.step(100).unwrap();
        let found = json!({ "counts": opened.0.trim(), "cells": opened.1, "after100Steps": digest(&simulation) });
        assert_eq!(found, *expected, "{name}");
    }
}

/// A checksum of every cell's state, apart from its wording.
fn digest(simulation: &Simulation) -> String {
    let state = |position| {
        let cell = inspect(simulation, position);
        let entity = ["origin", "history", "compass", "clockwise", "heading", "latched", "action", "cause"]
            .map(|key| &cell["entity"][key]);
        json!([cell["legend"], cell["history"], cell["rewindSteps"], cell["event"], entity]).to_string()
    };
    let text: String = positions(simulation).map(state).collect();
    format!("{:08x}", crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(text.as_bytes()))
}
