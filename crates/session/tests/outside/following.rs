//! The view holds on to one object, among others and across the seam of a torus.

use pastlife_core::Position;
use pastlife_experiments::Region;
use pastlife_session::SelectCommand::*;
use pastlife_session::{Command, Reading, Status, ToolId};
use serde_json::json;

use crate::desk::{Desk, drag, press, seek, set_tool, step};
use crate::selecting::{GLIDER, nudge};

const SIDE: u32 = 100;

/// Plain Life, with a glider that is followed from (48, 48), and these other patterns as far from there.
fn glider_among(others: &[(&str, f64, f64)]) -> Desk {
    let field = json!({ "width": SIDE, "height": SIDE });
    let mut desk = Desk::selecting(
        json!({ "experiment": 15, "field": field, "rules": { "reverse": [] }, "start": { "id": "empty" } }),
    );
    for &(pattern, dx, dy) in others.iter().chain(&[(GLIDER, 0.0, 0.0)]) {
        desk.act(Dismiss);
        desk.float(pattern);
        desk.send(nudge(dx, dy));
        desk.act(Place);
    }
    desk.act(Follow);
    desk
}

fn middle(status: Status) -> Position {
    let Region { x, y, width, height } = status.region;
    ((x + width / 2) % SIDE, (y + height / 2) % SIDE)
}

#[track_caller]
fn assert_on_the_glider(status: Status) {
    let (wanted, (x, y)) = ((49 + status.step as u32 / 4) % SIDE, middle(status));
    assert!([x, y].iter().all(|&at| (at + SIDE + 2 - wanted) % SIDE <= 4), "({x}, {y}) is not near {wanted}");
}

const BYSTANDERS: [(&str, f64, f64); 4] =
    [("b2o$o2bo$o2bo$b2o!", -8.0, 2.0), ("2o$2o!", 14.0, 8.0), ("3o!", 16.0, 23.0), ("3o$o$bo!", 40.0, 22.0)];

#[test]
fn it_passes_others_and_the_seam_and_stays_in_the_middle() {
    let mut desk = glider_among(&BYSTANDERS);
    for _ in 0..40 {
        assert_on_the_glider(desk.send(step(12.0)));
    }
}

#[test]
fn zooming_stepping_back_and_a_link_keep_the_object() {
    let mut desk = glider_among(&BYSTANDERS);
    for command in
        [step(40.0), Command::Zoom { factor: 0.7 }, step(40.0), Command::StepBack, Command::StepBack, step(122.0)]
    {
        assert_on_the_glider(desk.send(command));
    }
    desk.send(seek(190));
    assert_on_the_glider(desk.send(step(30.0)));
    let mut other = Desk::new(crate::desk::empty(20));
    other.session.load(&desk.session.document().link().unwrap()).unwrap();
    other.send(Command::Release);
    assert_on_the_glider(other.send(step(300.0)));
}

#[test]
fn both_sides_of_the_seam_are_drawn_and_can_be_drawn_on() {
    let mut desk = glider_among(&[]);
    let lit = |desk: &Desk| desk.session.canvas().bytes().chunks(4).filter(|pixel| pixel[1] > 200).count();
    desk.send(step(4.0));
    let in_the_open = lit(&desk);
    let Region { x, y, width, .. } = desk.send(step(200.0)).region;
    assert!(desk.living().iter().any(|cell| cell.0 == 0) && desk.living().iter().any(|cell| cell.0 == SIDE - 1));
    assert!(lit(&desk).abs_diff(in_the_open) < in_the_open / 4, "{} of {in_the_open}", lit(&desk));
    assert!(desk.session.canvas().bytes().chunks(4).all(|pixel| pixel[3] > 200));

    desk.send(set_tool(ToolId::Draw));
    for corner in [20.0, 370.0] {
        let before = desk.living();
        for command in [press(corner, corner), drag(corner + 9.0, corner), Command::Release] {
            desk.send(command);
        }
        let drawn: Vec<_> = desk.living().into_iter().filter(|cell| !before.contains(cell)).collect();
        let (field, across) = (desk.session.timeline().world().field(), (corner / 400.0 * f64::from(width)) as u32);
        let (dx, dy) = Region { x, y, width, height: width }.offset_of(drawn[0], field).unwrap();
        assert!(drawn.len() <= 3 && dx.abs_diff(across) <= 1 && dy.abs_diff(across) <= 1, "{drawn:?}");
    }
}

#[test]
fn a_traveler_is_held_as_it_passes_a_block() {
    let mut desk = Desk::selecting(
        json!({ "experiment": 27, "field": { "width": SIDE, "height": SIDE }, "start": { "id": "empty" } }),
    );
    let traveler = pastlife_formats::clip::read_or_pattern("o!", &desk.session.timeline().configuration()).unwrap();
    let [dx, dy] = desk.session.timeline().world().lane_of(&traveler).unwrap().heading;
    desk.float("2o$2o!");
    desk.send(nudge((20 * dx + 4 * dy).into(), (20 * dy - 4 * dx).into()));
    desk.act(Place);
    desk.act(Dismiss);
    desk.float("o!");
    desk.act(Follow);
    let (x, y) = middle(desk.send(step(SIDE.into())));
    assert!(x.abs_diff(49) <= 4 && y.abs_diff(49) <= 4 && desk.living().contains(&(49, 49)), "({x}, {y})");
}

#[test]
fn it_closes_in_on_the_only_object_in_a_wide_selection() {
    let mut desk = glider_among(&[]);
    desk.act(All);
    assert_eq!(desk.act(Follow).region.width, 48);
    assert_on_the_glider(desk.send(step(200.0)));
}
