//! My boards, one case at a time.

use pastlife_formats::boards::{self, BoardLabel, FiledObject};
use pastlife_session::{Command, ControlId, Row, discardable};

use super::browser::*;
use super::desk::*;
use super::*;

#[test]
fn a_long_run_keeps_its_past_and_opens_without_replaying_it() {
    let mut browser = Browser::default();
    let mut tab = browser.new_tab();
    tab.desk.session.load(r#"{"experiment": 15}"#).unwrap();
    browser.send(&mut tab, dab(0).into_iter().chain([step(120_000.0)]));
    let (late, (row, board)) = (tab.desk.session.snapshot(), browser.listed()[0].clone());
    browser.send(&mut tab, [Command::BackToStart]);

    let mut other = browser.new_tab().desk;
    other.session.open_stored(&board, row, None).unwrap();
    assert!(other.session.snapshot() == late);
    other.send(Command::BackToStart);
    assert!(other.session.snapshot() == tab.desk.session.snapshot());
    // Nobody has seen the Steps between, so the chart draws no line across them.
    other.send(seek(120_000));
    assert!(other.session.chart()[1].contains(&None));
}

#[test]
fn a_reload_during_a_seek_comes_back_to_a_step_that_was_reached() {
    let mut browser = Browser::default();
    let mut tab = browser.new_tab();
    browser.send(&mut tab, dab(0));
    tab.desk.session.command(seek(1_000_000_000)).unwrap();
    let reached = tab.desk.frame().status.unwrap().step;
    browser.send(&mut tab, []);
    browser.reload(&mut tab);
    assert_eq!(tab.desk.session.timeline().destination(), reached);
}

#[test]
fn trying_settings_makes_one_board_and_a_kept_one_is_not_overwritten() {
    let mut browser = Browser::default();
    let mut tab = browser.new_tab();
    let try_some =
        [button(ControlId::NewSeed), button(ControlId::RandomizeRules), Command::Reset, button(ControlId::NewSeed)];
    browser.send(&mut tab, try_some);
    assert_eq!(browser.list().len(), 1);
    browser.send(&mut tab, [Command::KeepBoard, button(ControlId::NewSeed)]);
    assert_eq!(browser.list().len(), 2);
}

#[test]
fn only_old_or_surplus_boards_outside_the_list_are_discarded() {
    let row = |number: u32, is_listed| Row {
        id: number.to_string(),
        revision: String::new(),
        name: None,
        is_listed,
        time: number.into(),
    };
    let rows: Vec<Row> = [row(0, true)].into_iter().chain((1..=102).map(|number| row(number, false))).collect();
    assert_eq!(discardable(&rows, 200.0), ["1", "2"]);
    assert_eq!(discardable(&rows, 1e10).len(), 102);
}

#[test]
fn a_file_of_all_boards_opens_them_again() {
    let mut browser = Browser::default();
    let mut tab = browser.new_tab();
    browser.send(&mut tab, dab(7).into_iter().chain([step(4.0)]).chain(dab(9)));
    let label =
        |picture: &str| BoardLabel { name: "<b>\"".into(), revision: "r".into(), time: 5.0, picture: picture.into() };
    let all = [(label("https://example.org/a.png"), browser.listed()[0].1.clone())];
    let clip = include_str!("../../../../tests/saved/027-clip.txt").into();
    let objects = [FiledObject { name: "Mine".into(), time: 6.0, clip }];
    let file = Buffer::text_of(|out| boards::write(&all, &objects, out)).unwrap();

    let boards::FileContents { boards: read, objects: read_objects } = boards::read(&file).unwrap();
    assert_eq!(read_objects, [(objects[0].clone(), "027")]);
    let damaged = boards::read(&file.replace("PastlifeClip1:", "PastlifeClip1:A")).unwrap_err();
    assert!(damaged.to_string().starts_with("objects[0].clip"), "{damaged}");
    assert_eq!((&read[0].label, read[0].step), (&label(""), 4));
    assert!(Simulation::import(read[0].opening).unwrap().snapshot() == tab.desk.session.snapshot());
    assert!(refusal(&file).contains("My boards"));
    assert!(
        boards::read(&file.replace("\"width\":40", "\"width\":1"))
            .unwrap_err()
            .to_string()
            .starts_with("boards[0].board.field.width")
    );
}

#[test]
fn a_name_from_the_list_shows_and_protects_the_board_in_every_tab() {
    let mut browser = Browser::default();
    let mut tab = browser.new_tab();
    browser.send(&mut tab, [button(ControlId::NewSeed)]);
    let list = browser.list();
    browser.row(&tab.stored_id()).name = Some("Good".into());
    browser.note_row(&mut tab);
    assert_eq!(tab.desk.send(Command::Release).name.as_deref(), Some("Good"));
    browser.send(&mut tab, [button(ControlId::NewSeed)]);
    assert_eq!((browser.list().len(), &browser.list()[0]), (2, &list[0]));
}

#[test]
fn opening_the_open_board_does_nothing_unless_another_tab_has_edited_it() {
    let mut browser = Browser::default();
    let (mut painter, mut viewer) = (browser.new_tab(), browser.new_tab());
    browser.send(&mut painter, dab(1));
    let id = painter.stored_id();
    browser.open(&mut viewer, &id, None);
    browser.open(&mut viewer, &id, None);
    assert!(!viewer.desk.send(Command::Undo).can_undo);

    browser.send(&mut viewer, [Command::Redo]);
    browser.send(&mut painter, dab(2));
    browser.open(&mut viewer, &id, None);
    assert_eq!(viewer.desk.stat("alive"), 2);
}

#[test]
fn a_board_that_was_discarded_while_open_outlasts_a_reload_and_stays_out_of_the_list() {
    let mut browser = Browser::default();
    let mut tab = browser.new_tab();
    browser.send(&mut tab, dab(1));
    browser.store.clear();
    browser.note_row(&mut tab);
    browser.reload(&mut tab);
    assert_eq!((tab.desk.stat("alive"), browser.list().len()), (1, 0));
}

#[test]
fn reset_does_not_bring_a_deleted_board_back() {
    let mut browser = Browser::default();
    let mut tab = browser.new_tab();
    browser.send(&mut tab, [button(ControlId::NewSeed)]);
    browser.row(&tab.stored_id()).is_listed = false;
    browser.note_row(&mut tab);
    browser.send(&mut tab, [Command::Reset]);
    assert_eq!(browser.list(), []);
}
