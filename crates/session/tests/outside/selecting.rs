//! The Select tool, as a person uses it. The field is 40 cells across, so a cell is ten pixels.

use pastlife_core::{Automaton, Position};
use pastlife_experiments::{Orientation, Region};
use pastlife_formats::clip;
use pastlife_session::{Command, Reading, SelectCommand, Selection, Status, ToolId};
use serde_json::json;

use crate::clips::spaceship;
use crate::desk::{Desk, drag, empty, press, set_tool, step};
use crate::{Simulation, Texts};

pub const GLIDER: &str = "bo$2bo$3o!";
const REGION: Region = Region { x: 10, y: 12, width: 9, height: 6 };

impl Desk {
    pub fn selecting(configuration: serde_json::Value) -> Self {
        let mut desk = Self::new(configuration);
        desk.send(set_tool(ToolId::Select));
        desk
    }

    /// A busy board of an experiment, with [`REGION`] selected.
    pub fn busy(experiment: &str) -> Self {
        let field = json!({ "width": 40, "height": 40 });
        let mut desk =
            Self::selecting(json!({ "experiment": experiment, "field": field, "start": { "densityPercent": 30 } }));
        desk.send(step(9.0));
        assert_eq!(desk.sweep((18, 17), (10, 12)), selected(REGION));
        desk
    }

    pub fn act(&mut self, command: SelectCommand) -> Status {
        self.send(Command::Select(command))
    }

    pub fn float(&mut self, text: &str) -> Region {
        self.act(SelectCommand::Float { text: text.into() }).selection.unwrap().region
    }

    /// Presses on one cell, and lets go on another or the same.
    pub fn sweep(&mut self, from: Position, to: Position) -> Option<Selection> {
        let pixel = |cell: u32| f64::from(cell) * 10.0 + 5.0;
        self.send(press(pixel(from.0), pixel(from.1)));
        self.send(drag(pixel(to.0), pixel(to.1)));
        self.send(Command::Release).selection
    }

    pub fn living(&self) -> Vec<Position> {
        let world = self.session.timeline().world();
        world.positions(|word| world.alive(word)).collect()
    }

    fn reopened(&self) -> Simulation {
        Simulation::import(&self.session.document().link().unwrap()).unwrap()
    }
}

fn selected(region: Region) -> Option<Selection> {
    Some(Selection { region, floating: false, spare: false })
}

pub fn nudge(dx: f64, dy: f64) -> Command {
    Command::MoveCursor { dx, dy }
}

#[test]
fn each_action_is_one_undo_and_reopens_from_a_link() {
    use SelectCommand::*;
    let actions = [Turn, TurnBack, FlipLeftRight, FlipTopBottom, Advance, Fill, ClearInside, ClearOutside];
    let mut gestures: Vec<Vec<Command>> = actions.map(|action| vec![Command::Select(action)]).into();
    gestures.push(vec![press(125.0, 145.0), drag(200.0, 200.0), drag(395.0, 395.0), Command::Release]);
    gestures.push(vec![nudge(1.0, 0.0), Command::Select(Turn), nudge(0.0, -10.0), Command::PaintAtCursor]);
    gestures.push(vec![Command::Select(Float { text: GLIDER.into() }), nudge(10.0, 0.0), Command::Select(Place)]);
    for experiment in ["015", "027"] {
        for gesture in &gestures {
            let mut desk = Desk::busy(experiment);
            let before = desk.session.snapshot();
            gesture.iter().for_each(|command| _ = desk.send(command.clone()));
            let after = desk.session.snapshot();
            assert_ne!(after, before, "{gesture:?}");
            assert_eq!(desk.reopened().snapshot(), after, "{gesture:?}");

            assert!(!desk.send(Command::Undo).can_undo, "{gesture:?}");
            assert_eq!(desk.session.snapshot(), before, "{gesture:?}");
            desk.send(Command::Redo);
            assert_eq!(desk.session.snapshot(), after, "{gesture:?}");
        }
    }
}

#[test]
fn a_drag_moves_cells_with_their_memory_around_the_torus_and_leaves_nothing_behind() {
    for experiment in ["015", "027"] {
        let mut desk = Desk::busy(experiment);
        desk.act(SelectCommand::ClearOutside);
        let (clip, living) = (desk.session.copy_selection().unwrap(), desk.living());
        assert_eq!(desk.sweep((11, 13), (38, 39)), selected(Region { x: 37, y: 38, ..REGION }));
        assert_eq!(desk.session.copy_selection().unwrap(), clip);
        assert!(living.iter().all(|&(x, y)| desk.living().contains(&((x + 27) % 40, (y + 26) % 40))));
        desk.act(SelectCommand::ClearOutside);
        assert_eq!(desk.living().len(), living.len());
        desk.act(SelectCommand::ClearInside);
        assert_eq!(desk.living(), []);
        assert_eq!(desk.reopened().snapshot(), desk.session.snapshot());
        assert_eq!(desk.send(Command::Undo).selection, selected(Region { x: 37, y: 38, ..REGION }));
    }
}

#[test]
fn turns_and_flips_go_the_way_that_they_say_and_keep_their_place() {
    use SelectCommand::*;
    for (action, flip, turn) in
        [(Turn, false, 1), (TurnBack, false, 3), (FlipLeftRight, true, 0), (FlipTopBottom, true, 2)]
    {
        let mut desk = Desk::busy("027");
        desk.act(ClearOutside);
        let clip = clip::read(&desk.session.copy_selection().unwrap()).unwrap();
        desk.act(action.clone());
        assert_eq!(clip::read(&desk.session.copy_selection().unwrap()), clip.oriented(Orientation { flip, turn }));
        let selections = [(); 3].map(|()| desk.act(action.clone()).selection);
        assert_eq!(selections[2], selected(REGION));
    }
}

#[test]
fn a_paste_floats_until_a_click_on_it_places_it() {
    let mut desk = Desk::selecting(empty(40));
    assert_eq!(desk.float(GLIDER), Region { x: 18, y: 18, width: 3, height: 3 });
    let floating =
        |x, y| Some(Selection { region: Region { x, y, width: 3, height: 3 }, floating: true, spare: false });
    assert_eq!(desk.sweep((5, 5), (5, 5)), floating(4, 4));
    assert_eq!(desk.sweep((4, 4), (7, 4)), floating(7, 4));
    assert_eq!(desk.send(step(3.0)).selection, floating(7, 4));
    assert_eq!(desk.living(), []);
    desk.sweep((8, 5), (8, 5));
    assert_eq!(desk.living(), [(8, 4), (9, 5), (7, 6), (8, 6), (9, 6)]);
}

#[test]
fn undo_escape_and_delete_drop_a_floating_paste_and_leave_the_board_alone() {
    for command in [Command::Undo, Command::Select(SelectCommand::Dismiss), Command::Select(SelectCommand::ClearInside)]
    {
        let mut desk = Desk::busy("015");
        desk.act(SelectCommand::Fill);
        let before = desk.session.snapshot();
        desk.float(GLIDER);
        assert_eq!(desk.send(command).selection, None);
        assert_eq!(desk.session.snapshot(), before);
    }
}

#[test]
fn placing_lifted_cells_unmoved_is_no_edit() {
    let mut desk = Desk::busy("027");
    desk.send(nudge(0.0, 0.0));
    assert!(!desk.act(SelectCommand::Place).can_undo);
}

#[test]
fn a_floating_spaceship_that_is_advanced_by_its_period_has_moved_on() {
    let [mut advanced, mut stepped] = [(); 2].map(|()| Desk::selecting(empty(40)));
    let ship = clip::write(&spaceship(0));
    let region = advanced.float(&ship);
    (0..20).for_each(|_| _ = advanced.act(SelectCommand::Advance));
    let moved = Region { x: region.x + 2, y: region.y + 5, ..region };
    assert_eq!(advanced.act(SelectCommand::Place).selection, selected(moved));
    stepped.float(&ship);
    stepped.act(SelectCommand::Place);
    stepped.send(step(60.0));
    advanced.send(step(40.0));
    assert_eq!(advanced.living(), stepped.living());
}

#[test]
fn a_click_takes_one_object_with_its_margin_even_across_the_edge() {
    let mut desk = Desk::selecting(empty(40));
    for corner in [(0, 0), (20, 8)] {
        desk.float("2o$2o!");
        desk.sweep(corner, corner);
        desk.act(SelectCommand::Place);
    }
    assert_eq!(desk.sweep((1, 1), (1, 1)), selected(Region { x: 37, y: 37, width: 6, height: 6 }));
    assert_eq!(desk.sweep((20, 8), (20, 8)), selected(Region { x: 17, y: 5, width: 6, height: 6 }));
    assert_eq!(desk.sweep((30, 30), (30, 30)), None);
}

#[test]
fn with_select_a_clip_joins_the_board_and_a_link_still_opens_in_its_place() {
    let mut desk = Desk::busy("015");
    let (before, link) = (desk.session.snapshot(), Desk::busy("027").session.document().link().unwrap());
    assert_eq!(desk.session.paste(&clip::write(&spaceship(0))).unwrap(), "");
    assert!(desk.frame().status.unwrap().selection.unwrap().floating);
    assert!(desk.session.paste(&link[..40]).unwrap_err().to_string().starts_with("This link is cut short"));
    assert!(desk.session.paste("50o!").unwrap_err().to_string().contains("larger than the 40 × 40 field"));
    assert_eq!(desk.session.snapshot(), before);
    assert_eq!(desk.session.paste(&link).unwrap(), "Opened the run.");
    assert_eq!(desk.frame().status.unwrap().selection, None);
}

#[test]
fn rle_is_enough_only_once_nothing_rewinds_or_ever_will() {
    let mut simulation = crate::open(json!({ "experiment": "015" }));
    assert!(!simulation.is_plain_life());
    simulation.step(20).unwrap();
    simulation.set_rules(r#"{ "reverse": [] }"#).unwrap();
    assert!(!simulation.is_plain_life());
    simulation.step(13).unwrap();
    assert!(simulation.is_plain_life());
}

#[test]
fn a_board_that_is_made_the_start_keeps_its_memory() {
    for experiment in ["015", "027"] {
        let mut desk = Desk::busy(experiment);
        let histories = |desk: &Desk| -> Vec<_> {
            let explained = |position| desk.session.timeline().world().explain(position);
            (0..1600).map(|cell| explained((cell % 40, cell / 40)).history.map(|history| history.digits)).collect()
        };
        let before = histories(&desk);
        for command in [Command::UseAsStart, step(5.0), Command::Reset] {
            desk.send(command);
        }
        assert_eq!((desk.session.timeline().generation(), histories(&desk)), (0, before));
    }
}

#[test]
fn what_floats_is_placed_by_play_or_another_tool() {
    for command in [Command::Play, set_tool(ToolId::Draw), Command::Select(SelectCommand::All)] {
        let mut desk = Desk::selecting(empty(40));
        desk.float("2o$2o!");
        assert!(!desk.send(command).selection.is_some_and(|selection| selection.floating));
        assert_eq!(desk.living(), [(19, 19), (20, 19), (19, 20), (20, 20)]);
        desk.send(Command::Undo);
        assert_eq!(desk.living(), []);
    }
}

#[test]
fn a_move_is_placed_before_the_board_changes_and_a_paste_goes_on_floating() {
    let rule_edit = || crate::desk::set(pastlife_session::ControlId::RuleString, "D4");
    for command in [Command::TogglePlay, step(1.0), rule_edit(), set_tool(ToolId::Inspect)] {
        let mut desk = Desk::selecting(empty(40));
        desk.float("2o$2o!");
        desk.act(SelectCommand::Place);
        desk.send(Command::MoveCursor { dx: 10.0, dy: 0.0 });
        desk.send(command);
        assert_eq!(desk.living(), [(29, 19), (30, 19), (29, 20), (30, 20)]);
    }
    for command in [step(1.0), rule_edit(), Command::Reset] {
        let mut desk = Desk::selecting(empty(40));
        let region = desk.float(GLIDER);
        assert_eq!(desk.send(command).selection, Some(Selection { region, floating: true, spare: false }));
    }
}

#[test]
fn a_click_on_a_crowded_board_selects_nothing_and_says_why() {
    let mut desk = Desk::busy("015");
    desk.session.command(press(305.0, 305.0)).unwrap();
    assert!(desk.session.command(Command::Release).unwrap_err().to_string().contains("Drag over"));
    assert_eq!(desk.frame().status.unwrap().selection, None);
}
