//! What is in view, and how that is shared.

use pastlife_experiments::{Region, ViewId};
use pastlife_session::{Command, ControlId, Owner, ShowText, ToolId};

use super::desk::*;
use super::*;

fn glider() -> Value {
    json!({ "experiment": 15, "start": { "id": "glider" }, "rules": { "reverse": [] } })
}

#[test]
fn a_link_opens_with_what_was_on_show() {
    let mut desk = Desk::new(glider());
    let view = [Command::ZoomAt { factor: 4.0, x: 100.0, y: 300.0 }, Command::SetView { view: ViewId::Overruled }];
    let shown = view
        .into_iter()
        .chain([Command::SetSpeed { stop: 2.0 }, step(7.0)])
        .map(|command| desk.send(command))
        .last()
        .unwrap();
    let mut other = Desk::new(empty(20));
    other.session.load(&desk.session.document().link().unwrap()).unwrap();
    let seen = other.send(Command::Release);
    assert_eq!((seen.step, seen.region, seen.view, seen.chosen_rate), (7, shown.region, ViewId::Overruled, Some(5)));
}

#[test]
fn zoom_keeps_the_middle_of_the_view_and_a_composition_fits_the_field() {
    let mut desk = Desk::new(glider());
    desk.send(Command::Show(ShowText { region: Some("0,40,40,40".into()), ..ShowText::default() }));
    assert_eq!(desk.send(Command::Zoom { factor: 2.0 }).region, Region { x: 10, y: 50, width: 20, height: 20 });
    assert!(!desk.send(Command::OpenComposition { id: "blue-storm".into() }).zoomed);
}

#[test]
fn the_view_follows_an_object() {
    let mut desk = Desk::new(glider());
    let show = ShowText { region: Some("72,72,16,16".into()), follow: Some("on".into()), ..ShowText::default() };
    desk.send(Command::Show(show));
    let Region { x, y, .. } = desk.send(step(200.0)).region;
    assert!(x.abs_diff(122) <= 2 && y.abs_diff(122) <= 2, "({x}, {y})");
}

#[test]
fn a_loop_shows_each_of_its_steps_and_no_other() {
    let mut desk = Desk::new(glider());
    desk.send(step(10.0));
    desk.send(Command::Show(ShowText { loop_steps: Some("4".into()), ..ShowText::default() }));
    desk.send(Command::Play);
    let mut steps: Vec<u64> = (0..60).filter_map(|_| Some(desk.frame().status?.step)).collect();
    steps.dedup();
    assert_eq!(steps[..9], [12, 13, 10, 11, 12, 13, 10, 11, 12]);
}

#[test]
fn sixty_long_strokes_fit_in_a_link() {
    let mut desk = Desk::new(empty(160));
    desk.send(set_tool(ToolId::Draw));
    for stroke in (0..60).map(f64::from) {
        desk.session.command(Command::SetBrush { size: 2.0 + stroke % 5.0 }).unwrap();
        desk.session.command(press(0.0, 200.0)).unwrap();
        for x in (1..100).map(|event| f64::from(4 * event)) {
            desk.session.command(drag(x, 200.0 + 3.0 * stroke * (x / (60.0 + stroke)).sin())).unwrap();
        }
        desk.send(Command::Release);
    }
    let link = desk.session.document().link().unwrap();
    assert!(Simulation::import(&link).unwrap().snapshot() == desk.session.snapshot());
}

/// A board that was drawn on at Step 2 and had a rule changed at Step 20, to be opened at Step 10.
fn run_with_edits() -> Value {
    let mut desk = Desk::new(empty(20));
    let commands = [step(2.0), set_tool(ToolId::Draw), Command::SetBrush { size: 2.0 }];
    for command in commands.into_iter().chain([press(200.0, 200.0), Command::Release, step(18.0)]) {
        desk.send(command);
    }
    desk.send(Command::ToggleControl { control: ControlId::Rewinding, index: 0.0 });
    desk.send(seek(10));
    serde_json::from_str(&desk.session.document().to_text(pastlife_formats::Layout::OneLine).unwrap()).unwrap()
}

#[test]
fn a_guests_reset_goes_back_to_what_was_embedded_and_how_it_was_shown() {
    let mut desk = Desk::of_owner(run_with_edits(), Owner::Guest);
    let opened = desk.send(Command::Show(ShowText { region: Some("5,5,10,10".into()), ..ShowText::default() }));
    let snapshot = desk.session.snapshot();
    assert!(desk.stat("alive") > 0);
    for command in [step(30.0), Command::Fit, button(ControlId::Clear), Command::Play] {
        desk.send(command);
    }
    let status = desk.send(Command::Reset);
    assert_eq!((status.step, status.region, status.playing), (10, opened.region, false));
    assert_eq!(desk.session.snapshot(), snapshot);
}

#[test]
fn reset_builds_the_start_on_the_site_and_where_a_guests_reader_has_changed_a_rule() {
    let mut guest = Desk::of_owner(run_with_edits(), Owner::Guest);
    guest.send(button(ControlId::RandomizeRules));
    for mut desk in [guest, Desk::new(run_with_edits())] {
        let configuration = desk.session.configuration_text();
        assert_eq!((desk.send(Command::Reset).step, desk.stat("alive")), (0, 0));
        assert_eq!(desk.session.configuration_text(), configuration);
    }
}

#[test]
fn only_a_guest_takes_up_the_loop_of_what_it_opens() {
    let looped = json!({ "experiment": 15, "show": { "loop": 4 } });
    assert_eq!(Desk::of_owner(looped.clone(), Owner::Guest).session.document().show.loop_steps, Some(4));
    assert_eq!(Desk::new(looped).session.document().show.loop_steps, None);
}
