//! Undo, after something has replaced the board.

use pastlife_session::{Command, ControlId};

use super::desk::*;
use super::*;

#[test]
fn everything_that_replaces_a_board_can_be_undone() {
    let commands = [
        Command::Reset,
        button(ControlId::Clear),
        button(ControlId::NewSeed),
        button(ControlId::RandomizeRules),
        Command::OpenComposition { id: "convoys".into() },
        set(ControlId::Size, "80"),
        set(ControlId::Topology, "bounded"),
        set(ControlId::Start, "glider"),
    ];
    for command in commands {
        let mut desk = Desk::new(json!({ "experiment": 27 }));
        desk.send(step(30.0));
        desk.send(Command::PaintAtCursor);
        let before = desk.session.snapshot();
        desk.send(command.clone());
        assert_ne!(desk.session.snapshot(), before, "{command:?}");
        desk.send(Command::Undo);
        assert_eq!(desk.session.snapshot(), before, "{command:?}");
    }
}

#[test]
fn undo_brings_back_the_chart_and_the_followed_traveler() {
    let changes = [
        vec![Command::Reset],
        vec![Command::OpenComposition { id: "convoys".into() }],
        vec![seek(50), button(ControlId::Clear)],
    ];
    for commands in changes {
        let mut desk = Desk::new(json!({ "experiment": 27, "start": { "id": "travelers-and-communities" } }));
        desk.send(Command::FindNotableCell);
        desk.send(step(200.0));
        let before = (desk.session.chart_csv(), desk.card().position);
        commands.into_iter().chain([Command::Undo, seek(200)]).for_each(|command| _ = desk.send(command));
        assert_eq!((desk.session.chart_csv(), desk.card().position), before);
    }
}

#[test]
fn looking_through_finds_is_one_undo() {
    let mut desk = Desk::new(empty(20));
    desk.send(Command::PaintAtCursor);
    let before = desk.session.snapshot();
    for seed in 0..5 {
        desk.send(Command::Browse { text: json!({ "experiment": 15, "seed": seed }).to_string(), plays: true });
        for command in [press(9.0, 9.0), Command::Release, step(3.0)] {
            desk.send(command);
        }
    }
    desk.send(Command::Undo);
    assert_eq!(desk.session.snapshot(), before);
}
