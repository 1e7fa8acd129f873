//! What floats: its lane, its spare copies, and what becomes of it. On a field of 40 cells, a cell is ten pixels.

use std::collections::HashSet;

use pastlife_core::Automaton;
use pastlife_experiments::{Clip, Orientation, Region};
use pastlife_formats::clip;
use pastlife_session::SelectCommand::*;
use pastlife_session::{Command, ControlId, Reading, Selection, ShowText, ToolId};
use serde_json::json;

use crate::browser::Browser;
use crate::clips::{self, spaceship};
use crate::desk::{Desk, empty, set, set_tool, step};
use crate::selecting::{GLIDER, nudge};
use crate::{Simulation, Texts};

const BLOCK: &str = "2o$2o!";

fn spare(region: Region) -> Option<Selection> {
    Some(Selection { region, floating: false, spare: true })
}

fn floating(region: Region) -> Option<Selection> {
    Some(Selection { region, floating: true, spare: false })
}

fn clip_of(pattern: &str, board: &Simulation) -> Clip {
    clip::read_or_pattern(pattern, &board.timeline().configuration()).unwrap()
}

#[test]
fn a_spaceship_or_a_traveler_flies_along_its_lane_however_it_is_turned() {
    let traveler = clip_of("o!", &clips::empty("027", 400, 400));
    for (experiment, object, steps) in [("015", spaceship(0), 400), ("015", spaceship(7), 400), ("027", traveler, 100)]
    {
        let mut headings = HashSet::new();
        for orientation in Orientation::all() {
            let (board, object) = (clips::empty(experiment, 400, 400), object.oriented(orientation).unwrap());
            let lane = board.world().lane_of(&object).unwrap();
            let cells: HashSet<_> = (0..190).flat_map(|distance| lane.cells_ahead(distance)).collect();
            let mut world = board.world().try_clone().unwrap();
            world.paste(&object, (200, 200)).unwrap();
            world.step(60);
            let mut visited = HashSet::new();
            for _ in 0..steps {
                visited
                    .extend(world.positions(|word| world.alive(word)).map(|(x, y)| [x as i32 - 200, y as i32 - 200]));
                world.step(1);
            }
            assert!(visited.is_subset(&cells), "{experiment} {orientation:?}");
            let row: Vec<_> = lane.cells_ahead(70).collect();
            assert!(2 * row.iter().filter(|cell| visited.contains(*cell)).count() > row.len(), "it is too wide");
            headings.insert(lane.heading);
        }
        assert_eq!(headings.len(), if experiment == "015" { 8 } else { 4 });
    }
}

#[test]
fn the_lane_is_that_of_the_boards_own_rules() {
    let life = crate::open(json!({ "experiment": "015", "rules": { "reverse": [] } }));
    let heading = |clip: &Clip| life.world().lane_of(clip).map(|lane| lane.heading);
    assert_eq!(heading(&clip_of(GLIDER, &life)), Some([1, 1]));
    for pattern in [BLOCK, "3o!", "o!", "b2o$2o$bo!"] {
        assert_eq!(heading(&clip_of(pattern, &life)), None, "{pattern}");
    }
    assert_ne!(heading(&spaceship(0)), Some([2, 5]));
}

#[test]
fn what_floats_is_the_brightest_thing_on_a_busy_board() {
    for experiment in ["015", "027"] {
        let mut desk = Desk::busy(experiment);
        let Region { x, y, .. } = desk.float(BLOCK);
        while desk.frame().withheld {}
        let pixels = desk.session.canvas().bytes();
        let brightest =
            |x: u32, y: u32| *pixels[(4 * (400 * (10 * y + 5) + 10 * x + 5)) as usize..][..3].iter().max().unwrap();
        let cells = (0..1600).map(|cell| (cell % 40, cell / 40));
        let bright: Vec<_> = cells.filter(|&(x, y)| brightest(x, y) > 160).collect();
        assert_eq!(bright, [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]);
    }
}

#[test]
fn after_undo_one_press_tries_the_same_paste_a_cell_further() {
    let mut desk = Desk::selecting(empty(40));
    desk.float(GLIDER);
    desk.act(Turn);
    let region = desk.send(nudge(-7.0, 3.0)).selection.unwrap().region;
    desk.act(Place);
    let first = desk.living();
    desk.send(step(30.0));
    assert_eq!((desk.send(Command::Undo).selection, desk.living()), (spare(region), vec![]));
    desk.send(nudge(1.0, 0.0));
    desk.send(set_tool(ToolId::Inspect));
    assert_eq!(desk.living(), first.iter().map(|&(x, y)| (x + 1, y)).collect::<Vec<_>>());
}

#[test]
fn a_spare_is_placed_only_when_that_is_asked_for() {
    let commands = [Command::Play, set_tool(ToolId::Draw), step(1.0), Command::Undo, Command::Select(Dismiss)];
    for (command, population) in commands.map(|command| (command, 0)).into_iter().chain([(Command::Select(Place), 4)]) {
        let mut desk = Desk::selecting(empty(40));
        desk.float(BLOCK);
        desk.act(Place);
        desk.send(Command::Undo);
        desk.send(command);
        assert_eq!(desk.living().len(), population);
    }
}

#[test]
fn each_click_on_a_paste_stamps_one_copy_with_one_undo() {
    let mut desk = Desk::selecting(empty(40));
    desk.float(BLOCK);
    for cell in [(5, 5), (15, 5), (25, 5)] {
        (0..3).for_each(|_| _ = desk.sweep(cell, cell));
    }
    assert_eq!(desk.living().len(), 12);
    assert_eq!(
        desk.sweep((30, 30), (33, 34)).map(|selection| (selection.region.height, selection.spare)),
        Some((5, false))
    );
    for population in [8, 4, 0] {
        assert_eq!((desk.send(Command::Undo).can_undo, desk.living().len()), (population > 0, population));
    }
}

#[test]
fn the_same_paste_comes_back_as_it_was_turned_and_another_does_not() {
    let mut desk = Desk::selecting(empty(40));
    let middle = desk.float(GLIDER);
    desk.act(FlipLeftRight);
    let region = desk.send(nudge(9.0, 9.0)).selection.unwrap().region;
    let flipped = desk.session.copy_selection().unwrap();
    desk.act(Dismiss);
    assert_eq!((desk.float(GLIDER), desk.session.copy_selection().unwrap()), (region, flipped));
    desk.act(Dismiss);
    assert_eq!(desk.float("3o$o$bo!"), middle);
}

#[test]
fn a_paste_is_never_out_of_view() {
    let mut desk = Desk::selecting(empty(40));
    desk.float(BLOCK);
    desk.act(Place);
    desk.send(Command::Show(ShowText { region: Some("0,0,10,10".into()), ..ShowText::default() }));
    assert_eq!(desk.float(BLOCK), Region { x: 4, y: 4, width: 2, height: 2 });
}

#[test]
fn a_paste_comes_along_to_another_board_as_a_spare() {
    let mut desk = Desk::selecting(empty(40));
    let region = desk.float(GLIDER);
    desk.session.load(&empty(50).to_string()).unwrap();
    assert_eq!((desk.send(Command::Release).selection, desk.living()), (spare(region), vec![]));
    desk.send(nudge(0.0, 0.0));
    desk.session.load(r#"{ "experiment": "027" }"#).unwrap();
    assert_eq!(desk.send(Command::Release).selection, None);
    assert_eq!(desk.send(Command::Undo).selection, spare(region));
}

#[test]
fn a_paste_or_a_move_still_floats_after_a_reload() {
    for is_moved in [false, true] {
        let mut browser = Browser::default();
        let mut tab = browser.new_tab();
        tab.desk.session.load(&empty(40).to_string()).unwrap();
        let paste = || Command::Select(Float { text: BLOCK.into() });
        browser.send(&mut tab, [step(5.0), paste(), Command::Select(Place), step(3.0)]);
        browser.send(&mut tab, (!is_moved).then(paste).into_iter().chain([nudge(10.0, 0.0)]));

        let ((id, state), mut reloaded) = (tab.return_point.clone().unwrap(), browser.new_tab());
        browser.open(&mut reloaded, &id, Some(state));
        let region = Region { x: 29, y: 19, width: 2, height: 2 };
        assert_eq!(reloaded.desk.send(Command::Release).selection, floating(region));
        for desk in [&mut tab.desk, &mut reloaded.desk] {
            desk.act(Place);
        }
        assert_eq!(reloaded.desk.living().len(), if is_moved { 4 } else { 8 });
        assert!(reloaded.desk.session.snapshot() == tab.desk.session.snapshot());
    }
}

#[test]
fn try_alone_keeps_the_boards_rules_and_undo_brings_back_the_view_and_the_paste() {
    let mut desk = Desk::selecting(empty(40));
    desk.send(set(ControlId::RuleString, "D4"));
    let (rules, region) = (desk.session.timeline().world().rules(), desk.float(&clip::write(&spaceship(0))));
    let alone = desk.act(TryAlone { clip: None, plays: false });
    assert!(alone.zoomed && alone.view_follows && alone.selection.is_none() && !desk.living().is_empty());
    assert_eq!(desk.session.timeline().world().rules(), rules);
    let back = desk.send(Command::Undo);
    assert_eq!((back.zoomed, back.view_follows, back.selection), (false, false, spare(region)));
}

#[test]
fn only_a_link_or_a_configuration_is_a_whole_board() {
    let desk = Desk::new(empty(40));
    let texts = [desk.session.document().link().unwrap(), clip::write(&spaceship(0)), GLIDER.into(), "words".into()];
    assert_eq!(texts.map(|text| desk.session.is_whole_board(&text)), [true, false, false, false]);
}
