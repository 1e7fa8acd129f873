//! What the inspector says in words is what the next Step does.

use super::*;

/// Each cell's inspection before and after each of 40 Steps.
fn transitions(mut configuration: Value) -> Vec<(Value, Value)> {
    configuration["field"] = json!({ "width": 16, "height": 16, "topology": "bounded" });
    let mut run = open(configuration);
    let cells = |run: &Simulation| (0..16 * 16).map(|index| inspect(run, (index % 16, index / 16))).collect::<Vec<_>>();
    let mut transitions = Vec::new();
    for _ in 0..40 {
        let before = cells(&run);
        run.step(1).unwrap();
        transitions.extend(before.into_iter().zip(cells(&run)));
    }
    transitions
}

/// Each phrase is used, and exactly where its condition holds.
fn check(transitions: &[(Value, Value)], phrase: &str, condition: impl Fn(&Value, &Value) -> bool) {
    let says = |cell: &Value| cell["reason"].as_str().unwrap().contains(phrase);
    assert!(transitions.iter().any(|(before, _)| says(before)), "no cell says {phrase:?}");
    for (before, after) in transitions {
        assert_eq!(says(before), condition(before, after), "{phrase:?} of {before}, which becomes {after}");
    }
}

#[test]
fn a_cell_of_rewind_life_does_what_its_reason_says() {
    let transitions = transitions(json!({ "experiment": 15, "rules": { "duration": 3 } }));
    let goes_back = |after: &Value| ["enter", "rewind", "oldest"].contains(&after["event"].as_str().unwrap());
    for (phrase, alive, alive_next) in
        [("survives", true, true), ("dies", true, false), ("is born", false, true), ("stays dead", false, false)]
    {
        check(&transitions, phrase, |before, after| {
            !goes_back(after) && before["alive"] == alive && after["alive"] == alive_next
        });
    }
    check(&transitions, "when it was alive", |_, after| goes_back(after) && after["alive"] == true);
    for (phrase, event) in
        [("which ends its rewind", "condition"), ("the most allowed", "duration"), ("its oldest state", "oldest")]
    {
        check(&transitions, phrase, |_, after| after["event"] == event);
    }
}

#[test]
fn an_entity_does_what_its_reason_says() {
    let transitions = transitions(json!({ "experiment": 27, "start": { "densityPercent": 15, "deadPercent": 5 } }));
    for (phrase, action) in [
        ("it survives", "survived"),
        ("it dies", "died"),
        ("comes back to life", "revived"),
        ("is occupied", "blocked"),
        ("The field ends", "edge"),
        ("an entity is born", "born"),
        ("it moves in", "moved"),
    ] {
        check(&transitions, phrase, |_, after| after["entity"]["action"] == action);
    }
}
