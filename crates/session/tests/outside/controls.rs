//! The panel's controls.

use pastlife_experiments::SettingId;
use pastlife_session::{Command, ControlId};

use super::desk::*;
use super::*;

#[test]
fn typed_values_are_read_kindly_and_refused_by_their_label() {
    let mut desk = Desk::new(json!({ "experiment": 15 }));
    for (key, text, expected) in [
        (ControlId::Seed, " 007 ", "\"seed\": 7,"),
        (ControlId::Density, ".5", "\"densityPercent\": 0.5"),
        (ControlId::Seed, "0", "\"seed\": 0,"),
    ] {
        desk.send(set(key, text));
        assert!(desk.session.configuration_text().contains(expected), "{text}");
    }
    for (key, text, message) in [
        (ControlId::Width, "2", "Width must be a whole number from 3 to 4096, not 2."),
        (ControlId::Seed, "", "Seed must be a whole number"),
        (ControlId::Density, "half", "Density % must be a number from 0 to 100, not \"half\"."),
        (ControlId::Rule(SettingId::Life), "B3/S2x", "Life rule: \"B3/S2x\" is not a Life rule"),
    ] {
        assert!(desk.session.command(set(key, text)).unwrap_err().to_string().starts_with(message), "{text}");
    }
    assert_eq!(desk.send(seek("1,200")).step, 1200);
    assert!(desk.session.command(seek("1,2")).is_err());
}

#[test]
fn a_code_loses_its_oldest_digits_and_gains_leading_zeroes() {
    let mut desk = Desk::new(json!({ "experiment": 27, "rules": { "mobilityCode": "1101" } }));
    for (length, code) in [("3", "\"101\""), ("5", "\"00101\"")] {
        desk.send(set(ControlId::CodeLength(SettingId::MobilityCode), length));
        assert!(desk.session.configuration_text().contains(code));
    }
}

#[test]
fn on_an_untouched_step_zero_the_configuration_gives_the_board() {
    let mut desk = Desk::new(json!({ "experiment": 27 }));
    let minimum = |text| set(ControlId::Rule(SettingId::CommunityMinimum), text);
    let first = desk.session.snapshot();
    for command in [minimum("4"), minimum("5"), minimum("6"), Command::Release, Command::Undo] {
        desk.send(command);
    }
    assert!(desk.session.snapshot() == first);
    for _ in 0..10 {
        assert!(desk.send(button(ControlId::RandomizeRules)).reproducible);
        assert!(Simulation::import(&desk.session.configuration_text()).unwrap().snapshot() == desk.session.snapshot());
    }
}

#[test]
fn the_rewinding_switch_keeps_the_board_and_brings_the_trigger_back() {
    let mut desk = Desk::new(json!({ "experiment": 15, "rules": { "reverse": [4] } }));
    desk.send(step(9.0));
    let picture_of = |desk: &Desk| desk.session.pattern().split_once("x = ").unwrap().1.to_owned();
    let picture = picture_of(&desk);
    for trigger in [r#""reverse": [],"#, r#""reverse": [4],"#] {
        desk.send(Command::ToggleControl { control: ControlId::Rewinding, index: 0.0 });
        assert!(desk.session.configuration_text().contains(trigger) && picture_of(&desk) == picture);
    }
}

#[test]
fn the_configuration_does_not_reproduce_a_run_with_a_stroke_ahead() {
    let mut desk = Desk::new(empty(20));
    desk.send(step(20.0));
    desk.send(Command::PaintAtCursor);
    assert!(!desk.send(Command::BackToStart).reproducible);
    assert!(desk.send(Command::Undo).reproducible);
}
