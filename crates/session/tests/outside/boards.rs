//! My boards, one case at a time.

use pastlife_formats::boards::BoardLabel;
use pastlife_session::{Addition, Command, ControlId, Row, discardable};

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
    let row = |number: u32, is_listed| Row { id: number.to_string(), is_listed, time: number.into(), ..Row::default() };
    let rows: Vec<Row> = [row(0, true)].into_iter().chain((1..=102).map(|number| row(number, false))).collect();
    assert_eq!(discardable(&rows, 200.0), ["2", "1"]);
    assert_eq!(discardable(&rows, 1e10).len(), 102);
}

#[test]
fn an_older_revision_never_replaces_a_newer_one() {
    let mut browser = Browser::default();
    let mut tab = browser.new_tab();
    // Revision 9 is older than revision 10, though it sorts after it.
    browser.send(&mut tab, (0..12).flat_map(dab));
    let newest = browser.list();
    for save in browser.saves.clone() {
        browser.write(&save);
        assert_eq!(browser.list(), newest);
    }
    browser.reload(&mut tab);
    assert_eq!(tab.desk.stat("alive"), 12);
}

#[test]
fn looking_at_one_experiment_leaves_the_other_where_the_tab_will_find_it() {
    let mut browser = Browser::default();
    let mut tab = browser.new_tab();
    let ids = ["015", "027"].map(|experiment| {
        tab.desk.session.load(&json!({ "experiment": experiment }).to_string()).unwrap();
        browser.send(&mut tab, [Command::Release]);
        tab.stored_id()
    });
    assert_eq!(ids.map(|id| browser.row(&id).experiment.clone()), ["015", "027"]);
}

#[test]
fn a_board_from_a_file_brings_its_name_only_if_that_is_the_newer() {
    let add = |name: &str, named_at, listed: Option<&Row>| {
        let label = BoardLabel { name: name.into(), named_at, revision: "r-1".into(), ..BoardLabel::default() };
        Addition::of(label, "015".into(), 0, listed.cloned())
    };
    let Addition::Added(first) = add("A drawing", None, None) else { panic!("it is new") };
    assert_eq!(add("A drawing", None, Some(&first)), Addition::Known);
    assert!(matches!(add("From a release that kept no times", None, Some(&first)), Addition::Renamed(_)));

    let Addition::Renamed(renamed) = add("Mine", Some(5.0), Some(&first)) else { panic!("its name is new") };
    assert_eq!(renamed, Row { name: Some("Mine".into()), named_at: Some(5.0), ..first });
    for named_at in [None, Some(4.0)] {
        assert_eq!(add("A drawing", named_at, Some(&renamed)), Addition::Known);
    }
    assert!(matches!(add("Mine", None, Some(&Row { is_listed: false, ..renamed })), Addition::Added(_)));
}

#[test]
fn a_name_that_was_cleared_does_not_come_back_with_the_next_edit() {
    let mut browser = Browser::default();
    let mut tab = browser.new_tab();
    browser.send(&mut tab, dab(1));
    browser.row(&tab.stored_id()).name = Some("Good".into());
    browser.note_row(&mut tab);
    browser.row(&tab.stored_id()).name = None;
    browser.send(&mut tab, dab(2));
    assert_eq!(browser.row(&tab.stored_id()).name, None);
}

#[test]
fn a_board_is_stored_whole_again_if_the_store_is_wiped_between_two_edits() {
    let mut browser = Browser::default();
    let mut tab = browser.new_tab();
    browser.send(&mut tab, dab(1));
    browser.note_row(&mut tab);
    browser.store.clear();
    browser.send(&mut tab, dab(2));
    browser.note_row(&mut tab);
    browser.reload(&mut tab);
    assert_eq!((tab.desk.stat("alive"), browser.list().len()), (2, 1));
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
    browser.note_row(&mut tab);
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
