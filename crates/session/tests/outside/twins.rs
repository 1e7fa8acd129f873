//! A second board that steps with the first.

use super::*;

#[test]
fn a_twin_equals_a_separate_run_through_edits_and_seeks() {
    let run = |at_step_ten: Value, later_rules: Value| {
        let stroke = json!({ "step": 20, "paint": "alive", "cells": "3,3,9" });
        let edits = json!([at_step_ten, stroke, { "step": 700, "rules": later_rules }]);
        open(
            json!({ "experiment": 15, "field": { "width": 200, "height": 170 }, "replay": { "step": 10, "edits": edits } }),
        )
    };
    let mut pair = run(json!({ "step": 10, "compare": "rules.duration=3" }), json!({ "duration": 9, "release": [1] }));
    let mut first = run(json!({ "step": 10, "rules": {} }), json!({ "duration": 9, "release": [1] }));
    let mut second = run(json!({ "step": 10, "rules": { "duration": 3 } }), json!({ "release": [1] }));
    for step in [30, 1200, 600, 10, 710] {
        [&mut pair, &mut first, &mut second].into_iter().for_each(|run| run.seek(step).unwrap());
        assert_eq!(pair.world().state_fingerprint(), first.world().state_fingerprint());
        assert_eq!(pair.timeline().twin().unwrap().0.state_fingerprint(), second.world().state_fingerprint());
    }
    pair.seek(9).unwrap();
    assert!(pair.timeline().twin().is_none());
}
