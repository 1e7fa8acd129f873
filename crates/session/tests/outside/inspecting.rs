//! Choosing a cell, following it, and what the inspector says of it.

use pastlife_session::Command;

use super::desk::*;
use super::*;

#[test]
fn the_selection_follows_its_entity_both_ways_in_time() {
    let mut desk = Desk::new(json!({ "experiment": 27, "start": { "id": "travelers-and-communities" } }));
    desk.send(Command::FindNotableCell);
    let mut origins = Vec::new();
    for command in [step(0.0), step(57.0), Command::StepBack] {
        desk.session.command(command).unwrap();
        let frame = desk.frame();
        let card = frame.card.unwrap();
        origins.push(inspect(&desk.session, card.position.into())["entity"]["origin"].clone());
    }
    assert!(origins[0].is_array() && origins.iter().all(|origin| *origin == origins[0]));
}

#[test]
fn find_selects_a_cell_that_turns_back_and_goes_on_for_five_steps() {
    let mut desk = Desk::new(json!({ "experiment": 15 }));
    for _ in 0..5 {
        desk.session.command(Command::FindNotableCell).unwrap();
        let position = desk.frame().card.unwrap().position.into();
        assert_eq!(inspect(&desk.session, position)["next"]["event"], "enter");
        for _ in 0..5 {
            let depth = |desk: &Desk| inspect(&desk.session, position)["history"].as_str().unwrap().len();
            let before = depth(&desk);
            desk.send(step(1.0));
            assert_eq!(depth(&desk), before - 1);
        }
    }
    assert!(desk.chart()[0].iter().copied().eq((0..=65).map(f64::from)));
}

#[test]
fn a_link_to_a_step_points_out_the_inspected_entity() {
    let mut teacher = Desk::new(json!({ "experiment": 27 }));
    teacher.send(step(2500.0));
    teacher.send(Command::FindNotableCell);
    let mut student = Desk::new(json!({ "experiment": 15 }));
    student.session.load(&teacher.session.document().link().unwrap()).unwrap();
    assert!(student.send(Command::Release).zoomed);
    let [taught, seen] = [teacher, student].map(|mut desk| {
        desk.session.command(step(3.0)).unwrap();
        desk.frame().card.unwrap().position
    });
    assert_eq!(seen, taught);
}

#[test]
fn the_next_result_takes_in_a_stroke_that_lies_ahead() {
    let mut desk = Desk::new(empty(20));
    for command in [step(5.0), Command::PaintAtCursor, Command::StepBack] {
        desk.send(command);
    }
    let facts = desk.card().explanation.facts;
    assert_eq!(facts.iter().find(|fact| fact.label == "Exact next result").unwrap().value, "painted alive");
    assert_eq!(inspect(&desk.session, (10, 10))["next"]["alive"], true);
    let mut reopened = Simulation::import(&desk.session.snapshot_with_edits_ahead()).unwrap();
    reopened.step(1).unwrap();
    assert_eq!(stat(&reopened, "alive"), 1);
}

#[test]
fn the_first_traveler_that_is_found_keeps_moving() {
    let mut desk = Desk::new(json!({ "experiment": 27 }));
    desk.send(Command::FindNotableCell);
    desk.send(step(60.0));
    let position = desk.card().position.into();
    assert_eq!(inspect(&desk.session, position)["entity"]["action"], "moved");
}
