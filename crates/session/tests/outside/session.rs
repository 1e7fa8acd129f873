//! A board as a person uses it.

use pastlife_experiments::SettingId;
use pastlife_session::{Command, ControlId, Next, ToolId};

use super::desk::*;
use super::*;

#[test]
fn play_keeps_its_pace_and_a_paused_board_rests() {
    for (place, rate) in [(0.0, 1), (4.0, 20), (6.0, 60), (9.0, 1000)] {
        let mut desk = Desk::new(empty(20));
        desk.send(Command::SetSpeed { place });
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
fn the_top_speed_takes_many_steps_between_the_charts_samples() {
    let mut desk = Desk::new(json!({ "experiment": 15 }));
    desk.clock_tick = 1.0;
    desk.send(Command::SetSpeed { place: 11.0 });
    desk.send(Command::Play);
    let timeline = desk.session.timeline();
    assert!(timeline.generation() > 16 * timeline.chart().samples().len() as u64);
}

#[test]
fn a_strobing_rule_shows_under_three_pictures_a_second_and_ends_on_the_right_one() {
    let mut desk =
        Desk::new(json!({ "experiment": 15, "start": { "id": "empty" }, "rules": { "life": "B0/S", "reverse": [] } }));
    desk.send(Command::SetSpeed { place: 6.0 });
    desk.send(Command::Play);
    assert!((5..=15).contains(&(0..300).filter(|_| desk.frame().drawn).count()));
    for _ in 0..2 {
        desk.send(step(1.0));
        while desk.frame().next != Next::Rest {}
        assert_eq!(desk.session.canvas().bytes()[1] > 200, desk.stat("alive") > 0);
    }
}

#[test]
fn a_stroke_has_no_gaps_and_one_undo() {
    let mut desk = Desk::new(empty(100));
    desk.send(Command::SetTool { tool: ToolId::Alive });
    for command in [press(42.0, 42.0), drag(202.0, 42.0), drag(202.0, 9000.0), Command::Release] {
        desk.send(command);
    }
    assert_eq!(desk.stat("alive"), 41 + 89);
    desk.send(Command::SetBrush { size: 5.0 });
    desk.send(press(350.0, 350.0));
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
fn the_selection_follows_its_entity_both_ways_in_time() {
    let mut desk = Desk::new(json!({ "experiment": 27, "start": { "id": "travelers-and-communities" } }));
    desk.send(Command::FindNotableCell);
    desk.send(Command::SetTrace { on: true });
    let mut origins = Vec::new();
    for command in [step(0.0), step(57.0), Command::StepBack] {
        desk.session.command(command).unwrap();
        let frame = desk.frame();
        let (card, life) = (frame.card.unwrap(), frame.biography.unwrap());
        origins.push(inspect(&desk.session, card.position.into())["entity"]["origin"].clone());
        assert_eq!((life.classes.len() as u64, life.path.last()), (card.step + 1, Some(&card.position.into())));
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
fn a_command_that_comes_right_after_a_step_finds_it_taken() {
    let mut desk = Desk::new(empty(20));
    for command in [step(5.0), step(5.0), Command::PaintAtCursor, step(1.0), Command::Pause] {
        desk.session.command(command).unwrap();
    }
    assert_eq!(desk.session.timeline().generation(), 11);
}

#[test]
fn a_long_scribble_is_one_edit_and_replays_exactly() {
    let mut desk = Desk::new(json!({ "experiment": 27 }));
    desk.send(step(3.0));
    desk.send(Command::SetTool { tool: ToolId::Alive });
    desk.send(press(0.0, 0.0));
    (0..2000).for_each(|n| desk.session.command(drag(f64::from(n % 400), f64::from(n / 9))).unwrap());
    assert_eq!(desk.session.timeline().log().edits.len(), 1);
    assert!(
        Simulation::import(&desk.session.document().link().unwrap()).unwrap().snapshot() == desk.session.snapshot()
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
        seen.windows(2).filter(|pair| pair[0] != pair[1]).count() <= 15 && desk.session.timeline().generation() > 90
    );
}

#[test]
fn the_chart_is_bounded_and_true() {
    let mut desk = Desk::new(json!({ "experiment": 15, "field": { "width": 40, "height": 40 } }));
    desk.send(step(200_000.0));
    desk.send(seek("150000"));
    desk.send(Command::PaintAtCursor);
    desk.send(step(500.0));
    let chart = desk.chart();
    assert!((500..=2000).contains(&chart[0].len()) && chart[0].is_sorted() && chart[0].last() <= Some(&150_500.0));
    for place in [0, 1, 300, chart[0].len() - 1] {
        desk.send(seek(chart[0][place]));
        assert_eq!(f64::from(desk.stat("alive")), chart[1][place]);
    }
}

#[test]
fn a_long_seek_can_be_cancelled_and_takes_no_edits_meanwhile() {
    let mut desk = Desk::new(empty(20));
    desk.session.command(seek("1000000000")).unwrap();
    assert_eq!(desk.frame().status.unwrap().journey, Some([0, 1_000_000_000]));
    assert!(
        desk.session
            .command(Command::PaintAtCursor)
            .unwrap_err()
            .to_string()
            .contains("on its way to Step 1,000,000,000")
    );
    assert!((1..1_000_000_000).contains(&desk.send(Command::Pause).step));
}

#[test]
fn it_can_pause_at_the_outcome() {
    let mut desk = Desk::new(json!({ "experiment": 15, "start": { "id": "glider" }, "rules": { "reverse": [] } }));
    for command in [Command::SetPauseAtOutcome { on: true }, Command::SetSpeed { place: 10.0 }, Command::Play] {
        desk.send(command);
    }
    let status = (0..1000).filter_map(|_| desk.frame().status).find(|status| !status.playing).unwrap();
    assert!(status.outcome.unwrap().sentence.starts_with("Repeats every 640 Steps"));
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
        let view = [Command::Resize { width: screen.0.into(), height: screen.1.into(), ratio: 1.0 }, Command::ZoomAt { factor: zoom, x, y }, Command::Pan { dx: pan.0, dy: pan.1 }];
        for command in view.into_iter().chain([Command::SetTool { tool: ToolId::Alive }, press(x, y)]) {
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
    desk.session.command(step(5.0)).unwrap();
    desk.session.command(seek("soon")).unwrap_err();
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
    assert!(count(|pixel| pixel[3] == 255 && pixel[1] > 50) * 20 < count(|pixel| pixel[3] == 255));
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
        desk.send(Command::Visit { text: json!({ "experiment": 15, "seed": seed }).to_string(), plays: true });
        for command in [press(9.0, 9.0), Command::Release, step(3.0)] {
            desk.send(command);
        }
    }
    desk.send(Command::Undo);
    assert_eq!(desk.session.snapshot(), before);
}

#[test]
fn the_outcome_holds_at_the_step_that_it_names() {
    let mut desk = Desk::new(json!({ "experiment": 15, "start": { "text": "o$bo$2bo$3bo$4bo!" } }));
    desk.send(step(300.0));
    while desk.frame().next != Next::Rest {}
    assert_eq!(desk.send(seek(3)).outcome.unwrap().sentence, "Died out at Step 3");
    assert_eq!((desk.send(Command::StepBack).outcome, desk.stat("alive")), (None, 1));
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
    let mut reopened = Simulation::import(&desk.session.future()).unwrap();
    reopened.step(1).unwrap();
    assert_eq!(stat(&reopened, "alive"), 1);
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
fn many_strokes_at_one_step_are_replayed_in_slices_and_can_be_cancelled() {
    let stroke = json!({ "step": 0, "paint": "alive", "brush": 64, "path": format!("0,50 {}", "2".repeat(100)) });
    let mut desk = Desk::new(empty(100));
    let mut run = empty(100);
    run["replay"] = json!({ "step": 0, "edits": vec![stroke; 400] });
    desk.session.load(&run.to_string()).unwrap();
    desk.clock_tick = 1.0;
    assert_eq!(desk.frame().status.unwrap().journey, Some([0, 0]));
    assert!((1..400).contains(&desk.send(Command::Pause).edits_ahead));
    assert_eq!(desk.send(step(0.0)).edits_ahead, 0);
}

#[test]
fn a_click_with_alive_clears_a_living_cell_and_a_drag_from_one_paints() {
    let mut desk = Desk::new(empty(20));
    desk.send(Command::SetTool { tool: ToolId::Alive });
    for (end, alive) in [(10.0, 1), (10.0, 0), (10.0, 1), (50.0, 3)] {
        for command in [press(10.0, 10.0), drag(end, 10.0), Command::Release] {
            desk.send(command);
        }
        assert_eq!(desk.stat("alive"), alive);
    }
}

#[test]
fn the_rewinding_switch_keeps_the_board_and_brings_the_trigger_back() {
    let mut desk = Desk::new(json!({ "experiment": 15, "rules": { "reverse": [4] } }));
    desk.send(step(9.0));
    let picture = desk.session.pattern();
    for trigger in [r#""reverse": [],"#, r#""reverse": [4],"#] {
        desk.send(Command::ToggleControl { control: ControlId::Rewinding, place: 0.0 });
        assert!(desk.session.configuration_text().contains(trigger) && desk.session.pattern() == picture);
    }
}

#[test]
fn a_board_that_is_used_as_the_start_outlasts_a_reset() {
    let mut desk = Desk::new(json!({ "experiment": 27, "field": { "width": 60, "height": 41 } }));
    desk.send(step(30.0));
    let look = |desk: &Desk| desk.session.timeline().world().visible_cells().unwrap();
    let before = look(&desk);
    for command in [Command::UseAsStart, step(5.0), Command::Reset] {
        desk.send(command);
    }
    assert!(!before.dead.is_empty() && look(&desk) == before);
}

#[test]
fn the_first_traveler_that_is_found_keeps_moving() {
    let mut desk = Desk::new(json!({ "experiment": 27 }));
    desk.send(Command::FindNotableCell);
    desk.send(step(60.0));
    let position = desk.card().position.into();
    assert_eq!(inspect(&desk.session, position)["entity"]["action"], "moved");
}
