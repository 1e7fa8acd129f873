//! Drawing on a board.

use pastlife_session::{Command, ToolId};

use super::desk::*;
use super::*;

#[test]
fn a_stroke_has_no_gaps_and_one_undo() {
    let mut desk = Desk::new(empty(100));
    desk.send(set_tool(ToolId::Draw));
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
fn a_long_scribble_is_one_edit_and_replays_exactly() {
    let mut desk = Desk::new(json!({ "experiment": 27 }));
    desk.send(step(3.0));
    desk.send(set_tool(ToolId::Draw));
    desk.send(press(0.0, 0.0));
    (0..2000).for_each(|n| desk.session.command(drag(f64::from(n % 400), f64::from(n / 9))).unwrap());
    assert_eq!(desk.session.timeline().log().edits.len(), 1);
    assert!(
        Simulation::import(&desk.session.document().link().unwrap()).unwrap().snapshot() == desk.session.snapshot()
    );
}

#[test]
fn a_click_with_alive_clears_a_living_cell_and_a_drag_from_one_paints() {
    let mut desk = Desk::new(empty(20));
    desk.send(set_tool(ToolId::Draw));
    for (end, alive) in [(10.0, 1), (10.0, 0), (10.0, 1), (50.0, 3)] {
        for command in [press(10.0, 10.0), drag(end, 10.0), Command::Release] {
            desk.send(command);
        }
        assert_eq!(desk.stat("alive"), alive);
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
fn a_stored_journal_may_call_draw_by_its_paint() {
    let mut desk = Desk::new(json!({ "experiment": "015", "field": { "width": 8, "height": 8 } }));
    let commands = json!([{ "goTo": { "step": 3 } }, { "setTool": { "tool": "dead" } }]);
    let commands: Vec<Command> = serde_json::from_value(commands).unwrap();
    for command in commands {
        desk.send(command);
    }
    let status = desk.send(Command::Release);
    assert_eq!((status.step, status.tool, status.paint), (3, ToolId::Draw, "dead"));
    assert_eq!(serde_json::from_value::<ToolId>(json!("erase")).unwrap(), ToolId::Draw);
}
