use super::*;

fn exported(text: &str) -> Value {
    serde_json::from_str(&Simulation::import(text).unwrap().configuration_text()).unwrap()
}

#[test]
fn only_the_experiment_is_required_and_export_writes_every_key() {
    let field = json!({ "width": 160, "height": 160, "topology": "toroidal" });
    let rewind = json!({
        "format": "pastlife/1", "experiment": "015", "field": field, "seed": 15,
        "start": { "kind": "random", "densityPercent": 30 },
        "rules": { "life": "B3/S23", "reverse": [5, 6, 7, 8], "release": [0], "duration": 12 },
    });
    for name in [r#""015""#, r#""15""#, "15"] {
        assert_eq!(exported(&format!(r#"{{"experiment": {name}, "$schema": "anything"}}"#)), rewind);
    }
    let wander = json!({
        "format": "pastlife/1", "experiment": "027", "field": field, "seed": 27,
        "start": { "kind": "preset", "id": "wanderers" },
        "rules": {
            "life": "B367/S18", "communityMinimum": 3, "compassInterval": 9, "clockwisePercent": 18,
            "mobilityCode": "010", "settlementCode": "0000",
            "repetition": { "enabled": false, "segmentLength": 2, "threshold": 5 },
        },
    });
    assert_eq!(exported(r#"{"experiment": 27}"#), wander);
}

#[test]
fn json_opens_as_people_paste_it() {
    let clean = "{\n  \"experiment\": \"027\",\n  \"seed\": 4\n}\n";
    for text in [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        format!("```json\n{clean}```\n"),
        format!("\n  ```\r\n{clean}\r\n```  \r\n"),
        format!("~~~\n{clean}~~~"),
    ] {
        assert_eq!(exported(&text), exported(clean), "{text:?}");
    }
}

#[test]
fn an_error_names_the_key_and_what_is_allowed() {
    for (experiment, rest, message) in [
        (15, r#""rules": {"duration": 32}"#, "rules.duration must be a whole number from 1 to 31, not 32."),
        (15, r#""rules": {"duration": "ten"}"#, "rules.duration must be a whole number from 1 to 31, not \"ten\"."),
        (15, r#""rules": {"duration": 1.5}"#, "not 1.5."),
        (15, r#""rules": {"reverse": [1, 9]}"#, "rules.reverse[1] must be a whole number from 0 to 8, not 9."),
        (15, r#""rules": {"life": "B9/S23"}"#, "rules.life: \"B9/S23\" has the count 9"),
        (
            15,
            r#""rules": {"durations": 3}"#,
            "\"rules.durations\" is not a known key. The keys there are life, reverse, release and duration.",
        ),
        (15, r#""rules": {"duration": 3, "duration": 4}"#, "rules.duration is given more than once."),
        (15, r#""rules": null"#, "rules must be an object, not null."),
        (15, r#""rules": {"duration": null}"#, "rules.duration must be a whole number from 1 to 31, not null."),
        (15, r#""field": [20, 30]"#, "field must be an object, not a list."),
        (15, r#""rules": {"reverse": 5}"#, "rules.reverse must be a list, not a number."),
        (15, r#""replay": {"edits": []}"#, "replay.step is missing."),
        (15, r#""replay": {"step": 1, "edits": [{"step": 0}]}"#, "replay.edits[0] must have just one of these"),
        (15, r#""show": {"region": {"x": 0, "y": 0, "width": 161, "height": 1}}"#, "show.region.width must be"),
        (15, r#""seed": 4294967296"#, "seed must be a whole number from 0 to 4294967295"),
        (15, r#""seed": -1"#, "seed must be a whole number"),
        (15, r#""field": {"width": 4294967296}"#, "field.width must be a whole number from 3 to 4096"),
        (15, r#""field": {"topology": "round"}"#, "field.topology must be \"toroidal\" or \"bounded\", not \"round\"."),
        (15, r#""start": {"deadPercent": 3}"#, "start.deadPercent is not a key of this start"),
        (15, r#""start": {"id": "wanderers"}"#, "start.id must be \"empty\", \"glider\""),
        (15, r#""start": {"kind": "pattern"}"#, "start.text is missing."),
        (15, r#""start": {"text": "9o!"}, "field": {"width": 8}"#, "is 9 × 1, but the field is only 8 × 160."),
        (27, r#""start": {"densityPercent": 70, "deadPercent": 31}"#, "must add up to 100 at most"),
        (27, r#""rules": {"mobilityCode": 10}"#, "rules.mobilityCode must be a string of 1 to 64 digits"),
        (27, r#""rules": {"mobilityCode": "012"}"#, "each 0 or 1, not \"012\"."),
        (27, r#""rules": {"repetition": {"enabled": 1}}"#, "rules.repetition.enabled must be true or false"),
        (
            27,
            r#""rules": {"repetition": {"segmentLength": 11}}"#,
            "rules.repetition: Segment length × (threshold + 1) must be at most 64, the length of a history, but 11 × (5 + 1) is 66.",
        ),
        (16, r#""seed": 1"#, "experiment must be \"015\" or \"027\", not 16."),
    ] {
        let error = refusal(&format!(r#"{{"format": "pastlife/1", "experiment": {experiment}, {rest}}}"#));
        assert!(error.contains(message) && !error.contains("another program"), "{error}");
    }
}

#[test]
fn other_programs_and_later_formats_are_named() {
    assert!(refusal(r#"{"experiment": 15, "grid": 1}"#).contains("may come from another program: see the format page"));
    assert!(refusal(r#"{"format": "gol/3", "experiment": 15}"#).contains("another program"));
    assert!(refusal(r#"{"format": "pastlife/2", "anything": 1}"#).contains("from a later Pastlife"));
}

#[test]
fn a_syntax_error_gives_its_place_in_the_text_as_it_was_pasted() {
    assert!(refusal("{\n  \"é\": 15,,\n}").contains("line 2, column 11"));
    assert!(refusal("\n```json\n{\n  \"experiment\": 15,\n}\n```").contains("line 5, column 1: trailing comma"));
    assert!(refusal("Mine:\n{\"experiment\": 15,}").contains("JSON has an error at line 2, column 19"));
    assert!(refusal("{\"experiment\": 15").contains("ends too soon"));
}

#[test]
fn absurd_input_is_refused() {
    assert!(refusal(&"[".repeat(1 << 20)).contains("must be an object, not a list"));
    assert!(refusal(&format!("{{\"found\": {}", "[".repeat(1 << 20))).contains("ends too soon"));
    let zeroes = format!(r#"{{"experiment": 15, "rules": {{"reverse": [{}0]}}}}"#, "0,".repeat(1 << 20));
    assert!(refusal(&zeroes).contains("rules.reverse has too many items. The limit is 1,000,000."));
    assert!(refusal(&format!("{{\"{}\": 1}}", "k".repeat(1 << 20))).len() < 300);
    assert!(refusal(" \n").contains("empty"));
    assert!(refusal("\u{fffd}\u{fffd}{\0\"\0").contains("UTF-8"));
}

#[test]
fn a_refused_call_changes_nothing() {
    let mut simulation = open(json!({ "experiment": 15, "field": { "width": 12, "height": 9 } }));
    simulation.step(5).unwrap();
    let before = simulation.snapshot();
    assert!(simulation.set_rules(r#"{"life": "B36/S23", "duration": 0}"#).is_err());
    assert!(simulation.paint("alive", &[(0, 0), (12, 0)]).is_err());
    assert!(simulation.paint("erase", &[(0, 0)]).is_err());
    assert!(simulation.step(pastlife_core::MAX_GENERATION).is_err());
    assert!(simulation.locate(pastlife_experiments::Identity { generation: 0, position: (0, 0) }).is_err());
    assert_eq!((simulation.snapshot(), simulation.undo()), (before, Ok(false)));
}

#[test]
fn a_live_edit_keeps_what_it_leaves_out() {
    let mut simulation = open(json!({ "experiment": 27, "rules": { "repetition": { "segmentLength": 3 } } }));
    simulation.set_rules(r#"{"repetition": {"enabled": true}}"#).unwrap();
    let rules = &exported(&simulation.configuration_text())["rules"];
    assert_eq!(rules["repetition"], json!({ "enabled": true, "segmentLength": 3, "threshold": 5 }));
}

#[test]
fn it_knows_when_the_configuration_no_longer_gives_the_board() {
    for (experiment, steps, change, reproducible) in [
        (15, 0, r#"{"duration": 3}"#, true),
        (15, 1, r#"{"duration": 3}"#, false),
        (15, 1, r#"{"duration": 12}"#, true),
        (27, 0, r#"{"compassInterval": 3}"#, true),
        (27, 0, r#"{"communityMinimum": 0}"#, false),
    ] {
        let mut simulation = open(json!({ "experiment": experiment }));
        simulation.step(steps).unwrap();
        simulation.set_rules(change).unwrap();
        assert_eq!(simulation.timeline().is_reproducible(), reproducible, "{experiment} {steps} {change}");
        simulation.reset().unwrap();
        assert!(simulation.timeline().is_reproducible());
        simulation.paint("dead", &[(1, 1)]).unwrap();
        assert!(!simulation.timeline().is_reproducible());
    }
}
