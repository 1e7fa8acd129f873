//! The files in `tests/saved` were written by a release. Every later one must open them to the same state.

use std::fs;

use pastlife_formats::boards::{read_board, read_object};

use super::*;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/saved");

fn saved(name: &str) -> String {
    fs::read_to_string(format!("{FOLDER}/{name}")).unwrap()
}

#[test]
fn saved_files_keep_opening() {
    let expected: Value = serde_json::from_str(&saved("expected.json")).unwrap();
    let others =
        ["expected.json", "all-boards.json", "browser-storage.json", "census-1-of-2.jsonl", "census-2-of-2.jsonl"];
    assert_eq!(expected.as_object().unwrap().len() + others.len(), fs::read_dir(FOLDER).unwrap().count());
    for (name, expected) in expected.as_object().unwrap() {
        let mut simulation = Simulation::import(&saved(name)).unwrap();
        let opened = (pastlife_formats::csv::row(&pastlife_run::Sample::of(simulation.world())), digest(&simulation));
        simulation.step(100).unwrap();
        let found = json!({ "counts": opened.0.trim(), "cells": opened.1, "after100Steps": digest(&simulation) });
        assert_eq!(found, *expected, "{name}");
    }
}

#[test]
fn the_file_of_all_boards_keeps_opening() {
    let text = saved("all-boards.json");
    let (boards, objects) = super::boards_file::entries(&text);
    let snapshot_of = |text: &str| Simulation::import(text).unwrap().snapshot();
    let (board, (object, _)) = (read_board(boards[0], 2e12).unwrap(), read_object(objects[0], 2e12).unwrap());
    assert_eq!((board.label.name.as_str(), object.name.as_str()), ("Stored run", "Kept clip"));
    assert_eq!(snapshot_of(board.opening), snapshot_of(&saved("stored-run.json")));
    assert_eq!(snapshot_of(&object.clip), snapshot_of(&saved("015-clip.txt")));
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
