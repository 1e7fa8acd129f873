//! A rule string is taken wherever a Life rule is, and the RLE that we write carries all its rules.

use pastlife_experiments::{Configuration, Dice, ExperimentId, Rules};
use pastlife_formats::{Buffer, Document};
use pastlife_run::Variation;
use pastlife_session::{Reading, Simulation};

const GUN_RULES: &str = "B3/S23/R68/F367/D12";

fn rule_string_of(text: &str) -> String {
    let simulation = Simulation::import(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    simulation.world().rules().rule_string().unwrap()
}

fn rle_under(rules: Rules) -> String {
    let configuration = Configuration { rules, ..Document::parse("bo$2bo$3o!", None).unwrap().configuration() };
    let simulation = Simulation::open(configuration.into(), 0).unwrap();
    Buffer::text_of(|out| simulation.write_pattern(out)).unwrap()
}

#[test]
fn a_rule_string_opens_wherever_it_stands() {
    for text in [
        r#"{"experiment": 15, "rules": "B3/S23/R68/F367/D12"}"#,
        r#"{"experiment": 15, "rules": {"life": "B3/S23/R68/F367", "reverse": [8, 6]}}"#,
        "x = 3, y = 3, rule = B3/S23/R68/F367/D12\nbo$2bo$3o!",
        "x = 3, y = 3, rule = B3/S23/R68/F367:T40,40 bo$2bo$3o!",
        "B3/S23/R68/F367/D12 bo$2bo$3o!",
        "Try bo$2bo$3o! under `B3/S23/R68/F367/D12`.",
        "In B3/S23/R68/F367/D12:\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!",
    ] {
        assert_eq!(rule_string_of(text), GUN_RULES, "{text}");
    }
    let two_patterns = "x = 3, y = 1, rule = B3/S23\n3o!\nx = 3, y = 1, rule = B3/S23/R68\n3o!";
    assert_eq!(rule_string_of(two_patterns), "B3/S23/R5678/F0/D12");
    let mut simulation = Simulation::import("3o!").unwrap();
    for change in ["R68", r#""F367""#] {
        simulation.set_rules(change).unwrap();
    }
    assert_eq!(simulation.world().rules().rule_string().unwrap(), GUN_RULES);
}

#[test]
fn a_rule_string_that_cannot_hold_is_refused_or_remarked_on() {
    for (text, cause) in [
        (r#"{"experiment": 15, "rules": {"life": "B3/S23/D4", "duration": 5}}"#, "disagrees"),
        (r#"{"experiment": 27, "rules": {"life": "B3/S23/D4"}}"#, "experiment 027 lacks"),
        ("#C Pastlife 027 rules: compassInterval=0\nx = 3, y = 1\n3o!", "rules, compassInterval must be"),
        ("#C Pastlife 015 rules: B3/S23/R5/F9\nx = 3, y = 1\n3o!", "count 9"),
    ] {
        let error = Document::parse(text, None).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    let note = Document::parse("Is it B3/S23/R6 or B3/S23/R7? bo$2bo$3o!", None).unwrap().note_and_remarks();
    assert!(note.contains("none beside the pattern was used"), "{note}");
}

#[test]
fn a_twin_takes_a_rule_string_that_differs_in_one_rule() {
    let opening = Configuration::default_for(ExperimentId::Rewind);
    let twin = |text| Variation::typed(text, &opening, opening.rules).map(|variation| variation.unwrap().text());
    assert_eq!(twin("rules.life=B3/S23/R5678/F0/D4").unwrap(), "rules.duration=4");
    assert!(twin("rules.life=B3/S23/R5/F0/D4").unwrap_err().to_string().contains("differs in one rule"));
}

#[test]
fn written_rle_reopens_under_all_its_rules() {
    let mut dice = Dice::new(1, 0);
    for experiment in ExperimentId::ALL.repeat(40) {
        let rules = Rules::default_for(experiment).randomized(&mut dice, &|_| true);
        let rle = rle_under(rules);
        let header = rle.lines().find(|line| line.starts_with("x = ")).unwrap();
        assert_eq!(header.matches('/').count(), 1, "Golly reads only a Life rule: {header}");
        assert!(rle.lines().all(|line| line.len() <= 70), "{rle}");
        let quoted: String = rle.lines().map(|line| format!("> {line}\r\n")).collect();
        for text in [format!("Look: [code]{rle}[/code]"), rle.replace('\n', " "), quoted, rle] {
            assert_eq!(Document::parse(&text, None).unwrap().configuration().rules, rules, "{text}");
        }
    }
}

#[test]
fn a_header_overrules_the_comment() {
    let rle = rle_under(Rules::default_for(ExperimentId::Rewind).with_rule_string(GUN_RULES).unwrap());
    assert_eq!(rule_string_of(&rle.replace("rule = B3/S23", "rule = B36/S23")), "B36/S23/R68/F367/D12");
}

#[test]
fn rle_that_is_opened_in_the_other_experiment_says_so() {
    let rle = rle_under(Rules::default_for(ExperimentId::Wander));
    let document = Document::parse(&rle, Some(ExperimentId::Rewind)).unwrap();
    assert_eq!(document.configuration().rules.rule_string().unwrap(), "B367/S18/R5678/F0/D12");
    assert!(document.remarks[0].contains("Its rules are for experiment 027"));
}
