use pastlife_lab::formats::{Document, rule_string};
use pastlife_lab::{Configuration, experiments};

use super::*;

fn living(simulation: &Simulation) -> Vec<Position> {
    positions(simulation).filter(|&position| inspect(simulation, position)["alive"] == true).collect()
}

/// The living cells of a pattern on a 9 × 9 field.
fn placed(text: &str) -> Vec<Position> {
    living(&open(json!({ "experiment": 15, "field": { "width": 9, "height": 9 }, "start": { "text": text } })))
}

#[test]
fn rule_strings_in_every_spelling() {
    for (meaning, spellings) in [
        (
            "B3/S23",
            &[
                "b3/s23",
                "b3s23",
                "S23/B3",
                "s23b3",
                "B3/23",
                "B3 / S23",
                "Life",
                "LifeHistory",
                "23/3",
                "B33/S32",
                "B3/S23:T160",
            ][..],
        ),
        ("B2/S", &["B2/S", "B2", "/2"]),
        ("B/S", &["B/S", "/"]),
        ("B/S23", &["S23", "23/"]),
        ("B012345678/S8", &["B876543210/S8"]),
    ] {
        for spelling in spellings {
            assert_eq!(rule_string::write(rule_string::read(spelling).unwrap().life), meaning, "{spelling}");
        }
    }
}

#[test]
fn other_kinds_of_rule_are_refused_by_name() {
    for (rule, name) in [
        ("B9/S23", "count 9"),
        ("B3/S23H", "hexagonal"),
        ("B3/S23V", "von Neumann"),
        ("B2c/S", "non-totalistic"),
        ("B2-a/S12", "non-totalistic"),
        ("345/2/4", "Generations"),
        ("B3/S23/C4", "Generations"),
        ("B3/S23:K10,10", "Klein"),
        ("B3/S23:C10", "cross-surface"),
        ("B3/S23:S10", "sphere"),
        ("B3/S23:T10+1,10", "shifted"),
        ("B3/S23:T0,10", "3 to 4096"),
        ("B3/B2", "not a Life rule"),
        ("23", "not a Life rule"),
        ("", "not a Life rule"),
        ("WireWorld", "not a Life rule"),
    ] {
        assert!(rule_string::read(rule).unwrap_err().to_string().contains(name), "{rule}");
    }
}

#[test]
fn one_glider_in_every_format() {
    let glider = [(4, 3), (5, 4), (3, 5), (4, 5), (5, 5)];
    for text in [
        "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!",
        "\u{feff}#N Glider\r\n#C caf\u{fffd}\r\n  x=3,y=3,rule=23/3\r\nbob$\r\n#C between rows\r\n2bo$3\r\no",
        "x = 1, y = 99\n4$5bo$6bo$4b3o! and then * anything",
        "#N Glider\rx = 3, y = 3\rbo$2bo$3o!\r",
        "bx$bby$zzz!",
        ".A$2.A$3A!",
        "x = 3, y = 3, rule = LifeHistory\nBCD$FBE$3A!",
        "!Name: Glider\n.O\n..O\nOOO\n",
        "\n.o.\n..*\nOOO",
        "#Life 1.05\n#N\n#P -1 -1\n.*\n\n..*\n#P -1 1\n***",
        "#Life 1.06\r\n1 2\r\n0 0\r\n-1 2\r\n1\t1\r\n0 2\r\n0 2\r\n",
    ] {
        assert_eq!(placed(text), glider, "{text:?}");
    }
}

#[test]
fn a_blank_plaintext_line_is_an_empty_row() {
    assert_eq!(placed("O\n\nO"), [(4, 3), (4, 5)]);
}

#[test]
fn a_position_places_the_pattern_if_it_fits_there() {
    assert_eq!(placed("#CXRLE Pos=-4,-4 Gen=7\nx = 2, y = 2\n$bo!"), [(1, 1)]);
    assert_eq!(placed("#CXRLE Pos=4,4\n2o!"), [(3, 4), (4, 4)]);
}

#[test]
fn once_alive_cells_become_dead_entities() {
    let simulation = open(json!({ "experiment": 27, "start": { "text": "x = 4, y = 1, rule = LifeHistory\nA2BD!" } }));
    assert_eq!(["mobileLife", "mobileDead"].map(|key| stat(&simulation, key)), [1, 2]);
}

#[test]
fn a_pattern_brings_its_rule_and_grid_and_says_so() {
    let base = Configuration::default_for(experiments::ALL[0]);
    let note = |text| Document::read(text, &base).unwrap().note;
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

#[test]
fn bad_patterns_are_refused_with_their_line() {
    for (text, message) in [
        ("x = 1, y = 1\n1000000000000o!", "Line 2 of the pattern: A run of more than a million"),
        ("4097o!", "larger than the largest field"),
        ("o5000$o!", "larger than the largest field"),
        ("#Life 1.06\n0 0\n2000000000 0", "Line 3 of the pattern: The pattern is larger"),
        ("#Life 1.06\n1 2 3", "is not a pair of coordinates"),
        ("x = 3, y = 1, rule = B2c/S\nobo!", "Line 1 of the pattern: \"B2c/S\" is a non-totalistic"),
        ("x = 3, y = 1\nAB!", "\"B\" is not a cell of this rule"),
        ("!Name\n.O?", "Line 2 of the pattern: \"?\" is not a cell"),
        ("Hello, world!", "This is not"),
        ("bob", "This is not"),
        ("!important", "This is not"),
        ("[M2] (golly 4.2)\n#R B3/S23", "error at line 1"),
    ] {
        let error = refusal(text);
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn rle_lines_are_short_and_keep_counts_with_their_symbols() {
    let text = open(json!({ "experiment": 15, "start": { "densityPercent": 4 } })).pattern();
    assert!(text.lines().count() > 20);
    assert!(text.lines().skip(2).all(|line| line.len() <= 70 && !line.ends_with(|c: char| c.is_ascii_digit())));
}
