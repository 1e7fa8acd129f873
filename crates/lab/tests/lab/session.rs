//! A board as a person uses it, with a clock that the test moves.

use std::cell::Cell;

use pastlife_lab::formats::Document;
use pastlife_lab::session::{Command, Frame, Next, Status};
use pastlife_lab::{Configuration, Session, experiments};

use super::*;

struct Desk {
    session: Session,
    now: Cell<f64>,
}

impl Desk {
    /// A board with a canvas of 400 × 400.
    fn new(configuration: Value) -> Self {
        let document =
            Document::read(&configuration.to_string(), &Configuration::default_for(experiments::ALL[0])).unwrap();
        let mut desk = Self { session: Session::new(document, 1, false).unwrap(), now: Cell::new(0.0) };
        desk.send(Command::Resize(400.0, 400.0, 1.0));
        desk
    }

    /// A frame, 1/60 of a second after the last. Each look at the clock takes a little time too.
    fn frame(&mut self) -> Frame {
        self.now.set(self.now.get() + 1000.0 / 60.0);
        self.session.frame(&|| self.now.replace(self.now.get() + 0.01))
    }

    /// Sends a command, and waits for any seek to end.
    #[track_caller]
    fn send(&mut self, command: Command) -> Status {
        self.session.command(command).unwrap();
        std::iter::repeat_with(|| self.frame().status.unwrap()).find(|status| status.journey.is_none()).unwrap()
    }

    fn stat(&self, key: &str) -> u32 {
        stat(self.session.simulation(), key)
    }
}

fn empty(side: u32) -> Value {
    json!({ "experiment": 15, "field": { "width": side, "height": side }, "start": { "id": "empty" } })
}

fn set(key: &str, text: &str) -> Command {
    Command::Set(key.into(), text.into())
}

#[test]
fn play_keeps_its_pace_and_a_paused_board_rests() {
    for (place, rate) in [(0.0, 1), (4.0, 20), (6.0, 60), (9.0, 1000)] {
        let mut desk = Desk::new(empty(20));
        desk.send(Command::Speed(place));
        let (start, began) = (desk.send(Command::Play).step, desk.now.get());
        while desk.now.get() < began + 5000.0 {
            assert_eq!(desk.frame().next, Next::Refresh);
        }
        let taken = desk.send(Command::Pause).step - start;
        assert!(taken.abs_diff(5 * rate) <= 1 + rate / 30, "{taken} Steps at {rate} a second");
        let frame = desk.frame();
        assert!(frame.next == Next::Rest && frame.status.is_none() && !frame.drawn);
    }
}

#[test]
fn a_strobing_rule_shows_under_three_pictures_a_second_and_ends_on_the_right_one() {
    let mut desk =
        Desk::new(json!({ "experiment": 15, "start": { "id": "empty" }, "rules": { "life": "B0/S", "reverse": [] } }));
    desk.send(Command::Speed(6.0));
    desk.send(Command::Play);
    assert!((5..=15).contains(&(0..300).filter(|_| desk.frame().drawn).count()));
    for _ in 0..2 {
        desk.send(Command::Step(1.0));
        while desk.frame().next != Next::Rest {}
        assert_eq!(desk.session.canvas().bytes()[1] > 200, desk.stat("alive") > 0);
    }
}

#[test]
fn a_stroke_has_no_gaps_and_one_undo() {
    let mut desk = Desk::new(empty(100));
    desk.send(Command::Tool("alive".into()));
    for command in
        [Command::Press(42.0, 42.0), Command::Drag(202.0, 42.0), Command::Drag(202.0, 9000.0), Command::Release]
    {
        desk.send(command);
    }
    assert_eq!(desk.stat("alive"), 41 + 89);
    desk.send(Command::Brush(5.0));
    desk.send(Command::Press(350.0, 350.0));
    assert_eq!(desk.stat("alive"), 130 + 21);
    for alive in [130, 0] {
        desk.send(Command::Undo);
        assert_eq!(desk.stat("alive"), alive);
    }
}

#[test]
fn everything_that_replaces_a_board_can_be_undone() {
    let commands = [
        Command::Reset,
        Command::Button("clear".into()),
        Command::Button("newSeed".into()),
        Command::Button("randomize".into()),
        Command::Compose("convoys".into()),
        set("profile", "80"),
        set("field.topology", "bounded"),
        set("start", "glider"),
    ];
    for command in commands {
        let mut desk = Desk::new(json!({ "experiment": 27 }));
        desk.send(Command::Step(30.0));
        desk.send(Command::Enter);
        let before = desk.session.simulation().snapshot();
        desk.send(command.clone());
        assert_ne!(desk.session.simulation().snapshot(), before, "{command:?}");
        desk.send(Command::Undo);
        assert_eq!(desk.session.simulation().snapshot(), before, "{command:?}");
    }
}

#[test]
fn typed_values_are_read_kindly_and_refused_by_their_label() {
    let mut desk = Desk::new(json!({ "experiment": 15 }));
    for (key, text, expected) in [
        ("seed", " 007 ", "\"seed\": 7,"),
        ("start.densityPercent", ".5", "\"densityPercent\": 0.5"),
        ("seed", "0", "\"seed\": 0,"),
    ] {
        desk.send(set(key, text));
        assert!(desk.session.simulation().configuration().to_text().contains(expected), "{text}");
    }
    for (key, text, message) in [
        ("field.width", "2", "Width must be a whole number from 3 to 4096, not 2."),
        ("seed", "", "Seed must be a whole number"),
        ("start.densityPercent", "1,5", "Density % must be a number from 0 to 100, not \"1,5\"."),
        ("rules.life", "B3/S2x", "Life rule: \"B3/S2x\" is not a Life rule"),
    ] {
        assert!(desk.session.command(set(key, text)).unwrap_err().0.starts_with(message), "{text}");
    }
    assert_eq!(desk.send(Command::Seek("1,200".into())).step, 1200);
    assert!(desk.session.command(Command::Seek("1,2".into())).is_err());
}

#[test]
fn a_code_loses_its_oldest_digits_and_gains_leading_zeroes() {
    let mut desk = Desk::new(json!({ "experiment": 27, "rules": { "mobilityCode": "1101" } }));
    for (length, code) in [("3", "\"101\""), ("5", "\"00101\"")] {
        desk.send(set("rules.mobilityCode.length", length));
        assert!(desk.session.simulation().configuration().to_text().contains(code));
    }
}

#[test]
fn the_selection_follows_its_entity_both_ways_in_time() {
    let mut desk = Desk::new(json!({ "experiment": 27, "start": { "id": "travelers-and-communities" } }));
    desk.send(Command::Find);
    desk.send(Command::Trace(true));
    let mut origins = Vec::new();
    for command in [Command::Step(0.0), Command::Step(57.0), Command::StepBack] {
        desk.session.command(command).unwrap();
        let frame = desk.frame();
        let (card, life) = (frame.card.unwrap(), frame.biography.unwrap());
        origins.push(inspect(desk.session.simulation(), card.position.into())["entity"]["origin"].clone());
        assert_eq!((life.classes.len() as u64, life.path.last()), (card.step + 1, Some(&card.position.into())));
    }
    assert!(origins[0].is_array() && origins.iter().all(|origin| *origin == origins[0]));
}

#[test]
fn find_selects_a_cell_that_turns_back_and_goes_on_for_five_steps() {
    let mut desk = Desk::new(json!({ "experiment": 15 }));
    for _ in 0..5 {
        desk.session.command(Command::Find).unwrap();
        let position = desk.frame().card.unwrap().position.into();
        assert_eq!(inspect(desk.session.simulation(), position)["next"]["event"], "enter");
        for _ in 0..5 {
            let depth = |desk: &Desk| inspect(desk.session.simulation(), position)["history"].as_str().unwrap().len();
            let before = depth(&desk);
            desk.send(Command::Step(1.0));
            assert_eq!(depth(&desk), before - 1);
        }
    }
    assert!(desk.session.chart()[0].iter().copied().eq((0..=65).map(f64::from)));
}

#[test]
fn a_link_to_a_step_points_out_the_inspected_entity() {
    let mut teacher = Desk::new(json!({ "experiment": 27 }));
    teacher.send(Command::Step(2500.0));
    teacher.send(Command::Find);
    let mut student = Desk::new(json!({ "experiment": 15 }));
    student.session.load(&teacher.session.link_to_step().unwrap()).unwrap();
    assert!(student.send(Command::Release).zoomed);
    let [taught, seen] = [teacher, student].map(|mut desk| {
        desk.session.command(Command::Step(3.0)).unwrap();
        desk.frame().card.unwrap().position
    });
    assert_eq!(seen, taught);
}

#[test]
fn a_command_that_comes_right_after_a_step_finds_it_taken() {
    let mut desk = Desk::new(empty(20));
    for command in [Command::Step(5.0), Command::Step(5.0), Command::Enter, Command::Step(1.0), Command::Pause] {
        desk.session.command(command).unwrap();
    }
    assert_eq!(desk.session.simulation().generation(), 11);
}

#[test]
fn a_long_scribble_is_one_edit_and_replays_exactly() {
    let mut desk = Desk::new(json!({ "experiment": 27 }));
    desk.send(Command::Step(3.0));
    desk.send(Command::Tool("alive".into()));
    desk.send(Command::Press(0.0, 0.0));
    (0..2000).for_each(|n| desk.session.command(Command::Drag(f64::from(n % 400), f64::from(n / 9))).unwrap());
    assert_eq!(desk.session.keepsake().unwrap().tail.matches("paint").count(), 1);
    assert!(
        Simulation::import(&desk.session.link_to_step().unwrap()).unwrap().snapshot()
            == desk.session.simulation().snapshot()
    );
}

#[test]
fn a_field_that_pulses_without_birth_on_zero_does_not_flash_either() {
    let mut desk = Desk::new(json!({ "experiment": 15, "start": { "id": "empty" }, "rules": { "reverse": [0] } }));
    desk.send(Command::Play);
    let is_bright = |_| {
        desk.frame();
        desk.session.canvas().bytes()[1] > 200
    };
    let seen: Vec<bool> = (0..300).map(is_bright).collect();
    assert!(
        seen.windows(2).filter(|pair| pair[0] != pair[1]).count() <= 15 && desk.session.simulation().generation() > 90
    );
}

#[test]
fn the_chart_is_bounded_and_true() {
    let mut desk = Desk::new(json!({ "experiment": 15, "field": { "width": 40, "height": 40 } }));
    desk.send(Command::Step(200_000.0));
    desk.send(Command::Seek("150000".into()));
    desk.send(Command::Enter);
    desk.send(Command::Step(500.0));
    let chart = desk.session.chart();
    assert!((500..=2000).contains(&chart[0].len()) && chart[0].is_sorted() && chart[0].last() <= Some(&150_500.0));
    for place in [0, 1, 300, chart[0].len() - 1] {
        desk.send(Command::Seek(chart[0][place].to_string()));
        assert_eq!(f64::from(desk.stat("alive")), chart[1][place]);
    }
}

#[test]
fn a_long_seek_can_be_cancelled_and_takes_no_edits_meanwhile() {
    let mut desk = Desk::new(empty(20));
    desk.session.command(Command::Seek("1000000000".into())).unwrap();
    assert_eq!(desk.frame().status.unwrap().journey, Some([0, 1_000_000_000]));
    assert!(desk.session.command(Command::Enter).unwrap_err().0.contains("on its way to Step 1,000,000,000"));
    assert!((1..1_000_000_000).contains(&desk.send(Command::Pause).step));
}

#[test]
fn it_can_pause_at_the_outcome() {
    let mut desk = Desk::new(json!({ "experiment": 15, "start": { "id": "glider" }, "rules": { "reverse": [] } }));
    for command in [Command::PauseAtOutcome(true), Command::Speed(10.0), Command::Play] {
        desk.send(command);
    }
    let status = (0..1000).filter_map(|_| desk.frame().status).find(|status| !status.playing).unwrap();
    assert!(status.outcome.unwrap().sentence.starts_with("Repeats every 640 Steps"));
}

#[test]
fn a_keepsake_of_a_long_run_has_the_edits_ahead() {
    let replay = json!({ "step": 120_000, "edits": [{ "step": 120_010, "rules": { "duration": 4 } }] });
    let mut desk = Desk::new(json!({ "experiment": 15, "replay": replay }));
    let mut reopened = Simulation::import(&desk.session.keepsake().unwrap().head.unwrap()).unwrap();
    reopened.step(20).unwrap();
    assert!(reopened.configuration().to_text().contains("\"duration\": 4"));
}

#[test]
fn a_keepsake_reopens_the_board() {
    let mut desk = Desk::new(json!({ "experiment": 27, "field": { "width": 300, "height": 300 } }));
    let mut head = String::new();
    for (command, has_state) in
        [(Command::Step(20.0), false), (Command::Enter, false), (Command::Step(34_000.0), true), (Command::Undo, false)]
    {
        desk.send(command);
        let keepsake = desk.session.keepsake().unwrap();
        head = keepsake.head.unwrap_or(head);
        assert_eq!(head.contains("\"state\""), has_state);
        assert!(
            Simulation::import(&format!("{head}{}", keepsake.tail)).unwrap().snapshot()
                == desk.session.simulation().snapshot()
        );
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_press_hits_the_cell_that_is_drawn_there(
        size in (3..300u32, 3..300u32), screen in (300..700u32, 300..700u32), zoom in 1.0..30.0,
        pan in (-900.0..900.0, -900.0..900.0), at in (0.0..1.0, 0.0..1.0),
    ) {
        let mut desk = Desk::new(json!({ "experiment": 15, "field": { "width": size.0, "height": size.1 }, "start": { "id": "empty" } }));
        let (x, y) = (at.0 * f64::from(screen.0), at.1 * f64::from(screen.1));
        let view = [Command::Resize(screen.0.into(), screen.1.into(), 1.0), Command::ZoomAt(zoom, x, y), Command::Pan(pan.0, pan.1)];
        for command in view.into_iter().chain([Command::Tool("alive".into()), Command::Press(x, y)]) {
            desk.send(command);
        }
        // A cell's last row and column of pixels may be grid line.
        let pixel = |x: f64, y: f64| &desk.session.canvas().bytes()[(y as usize * screen.0 as usize + x as usize) * 4..][..4];
        let is_lit = [(x, y), (x - 1.0, y), (x, y - 1.0), (x - 1.0, y - 1.0)].iter().any(|&(x, y)| pixel(x, y)[1] > 200);
        let on_field = pixel(x, y)[3] == 255;
        prop_assert_eq!(desk.stat("alive"), u32::from(on_field));
        prop_assert!(is_lit || !on_field || x < 1.0 || y < 1.0);
    }
}

#[test]
fn a_refused_command_does_not_hide_the_steps_before_it() {
    let mut desk = Desk::new(empty(20));
    desk.session.command(Command::Step(5.0)).unwrap();
    desk.session.command(Command::Seek("soon".into())).unwrap_err();
    assert_eq!(desk.frame().status.unwrap().step, 5);
}

#[test]
fn a_lone_cell_shows_wherever_it_is_on_a_field_larger_than_the_screen() {
    for (x, y) in [(0, 0), (1, 2), (1000, 1001), (1003, 702), (2047, 2047)] {
        let mut field = empty(2048);
        field["replay"] =
            json!({ "step": 0, "edits": [{ "step": 0, "paint": "alive", "cells": format!("{x},{y},1") }] });
        let desk = Desk::new(field);
        let pixels = desk.session.canvas().bytes().chunks(4).enumerate();
        let lit: Vec<usize> = pixels.filter(|(_, pixel)| pixel[1] > 200).map(|(place, _)| place).collect();
        let along = |cell: usize| (2 * cell + 1) * 400 / 4096;
        assert_eq!(lit, [along(y) * 400 + along(x)]);
    }
}

#[test]
fn specks_do_not_flood_a_thin_field() {
    let field = json!({ "width": 4096, "height": 64 });
    let desk = Desk::new(json!({ "experiment": 15, "field": field, "start": { "densityPercent": 1 } }));
    let count = |test: fn(&&[u8]) -> bool| desk.session.canvas().bytes().chunks(4).filter(test).count();
    assert!(count(|pixel| pixel[1] > 50) * 20 < count(|pixel| pixel[3] > 0));
}
