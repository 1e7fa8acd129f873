//! Play and seeks in a session, with the chart and the outcome.

use pastlife_session::{Command, Next, ToolId};

use super::desk::*;
use super::*;

#[test]
fn play_keeps_its_pace_and_a_paused_board_rests() {
    for (stop, rate) in [(0.0, 1), (4.0, 20), (6.0, 60), (9.0, 1000)] {
        let mut desk = Desk::new(empty(20));
        desk.send(Command::SetSpeed { stop });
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
    desk.send(Command::SetSpeed { stop: 11.0 });
    desk.send(Command::Play);
    let timeline = desk.session.timeline();
    assert!(timeline.generation() > 16 * timeline.chart().samples().len() as u64);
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
    for command in [Command::SetPauseAtOutcome { on: true }, Command::SetSpeed { stop: 10.0 }, Command::Play] {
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
        for command in view.into_iter().chain([set_tool(ToolId::Draw), press(x, y)]) {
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
fn the_outcome_holds_at_the_step_that_it_names() {
    let mut desk = Desk::new(json!({ "experiment": 15, "start": { "text": "o$bo$2bo$3bo$4bo!" } }));
    desk.send(step(300.0));
    while desk.frame().next != Next::Rest {}
    assert_eq!(desk.send(seek(3)).outcome.unwrap().sentence, "Died out at Step 3");
    assert_eq!((desk.send(Command::StepBack).outcome, desk.stat("alive")), (None, 1));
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
