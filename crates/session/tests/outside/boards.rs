//! My boards, with a store that does what the page's does, and tabs that share it.

use std::collections::{BTreeMap, BTreeSet};

use pastlife_formats::StoredBoard;
use pastlife_formats::boards::{self, BoardLabel};
use pastlife_run::Edit as LogEdit;
use pastlife_session::{Command, ControlId, Keep, Row, Save, TabState, ToolId, discardable};

use super::desk::*;
use super::*;

#[derive(Default)]
struct Browser {
    store: BTreeMap<String, (Row, StoredBoard)>,
    visits: u32,
}

struct Tab {
    desk: Desk,
    last_opening: String,
    place: Option<(String, TabState)>,
}

impl Browser {
    fn new_tab(&mut self) -> Tab {
        self.visits += 1;
        let mut desk = Desk::of_visit(empty(40), &format!("visit{}", self.visits));
        desk.send(Command::SetTool { tool: ToolId::Alive });
        Tab { desk, last_opening: String::new(), place: None }
    }

    fn send(&mut self, tab: &mut Tab, commands: impl IntoIterator<Item = Command>) {
        commands.into_iter().for_each(|command| _ = tab.desk.send(command));
        for Keep { saves, board, tab: state, .. } in std::mem::take(&mut tab.desk.keeps) {
            saves.into_iter().for_each(|save| self.write(save, &mut tab.last_opening));
            tab.place = board.map(|id| (id, state));
        }
    }

    fn write(&mut self, Save { version, step, shortcut, content, .. }: Save, last_opening: &mut String) {
        let Some(content) = content else {
            if let Some((_, board)) =
                self.store.get_mut(&version.id).filter(|(row, _)| row.revision == version.revision)
            {
                (board.step, board.shortcut) = (step, shortcut);
            }
            return;
        };
        if let Some(replaced) = content.replaces {
            let (row, _) = self.store.get_mut(&replaced.id).unwrap();
            row.is_listed &= row.revision != replaced.revision;
        }
        *last_opening = content.opening.unwrap_or(std::mem::take(last_opening));
        let row = Row {
            id: version.id,
            revision: version.revision,
            name: content.name,
            is_listed: content.is_listed,
            time: 0.0,
        };
        let board = StoredBoard { opening: last_opening.clone(), replay: Some(content.replay), shortcut, step };
        self.store.insert(row.id.clone(), (row, board));
    }

    fn open(&mut self, tab: &mut Tab, id: &str, state: Option<TabState>) {
        let (row, board) = &self.store[id];
        tab.desk.session.open_stored(board, row.clone(), state).unwrap();
        self.send(tab, [Command::Release]);
    }

    fn reload(&mut self, tab: &mut Tab) {
        if let Some((id, state)) = std::mem::replace(tab, self.new_tab()).place {
            self.open(tab, &id, Some(state));
        }
    }

    fn listed(&self) -> Vec<&(Row, StoredBoard)> {
        self.store.values().filter(|(row, _)| row.is_listed).collect()
    }

    /// The revision and the Step of each listed board.
    fn list(&self) -> Vec<(String, u64)> {
        self.listed().iter().map(|(row, board)| (row.revision.clone(), board.step)).collect()
    }
}

/// A dab whose cell tells it from every other.
fn dab(number: u32) -> [Command; 2] {
    [press(f64::from(number % 40 * 10 + 5), f64::from(number / 40 * 10 + 5)), Command::Release]
}

/// The dabs that opening a run would show at some Step: those that no Clear at their own Step has wiped out.
fn dabs_in(log: &pastlife_run::Log) -> BTreeSet<u32> {
    let is_wiped = |place: usize| {
        let same_step = log.edits[place..].iter().take_while(|later| later.generation == log.edits[place].generation);
        same_step.into_iter().any(|later| later.edit == LogEdit::Clear)
    };
    let dab_at = |(place, timed): (usize, &pastlife_run::TimedEdit)| match &timed.edit {
        LogEdit::Stroke(stroke) if !is_wiped(place) => Some((stroke.start.1 * 40 + stroke.start.0) as u32),
        _ => None,
    };
    log.edits.iter().enumerate().filter_map(dab_at).collect()
}

#[derive(Clone, Debug)]
enum Action {
    Paint,
    Send(Command),
    Undo,
    Import,
    OpenListed(usize),
    Reload,
    SwitchTab,
}

fn action() -> impl Strategy<Value = Action> {
    let commands = vec![
        step(3.0),
        step(100.0),
        Command::StepBack,
        Command::BackToStart,
        Command::Reset,
        Command::Redo,
        button(ControlId::Clear),
        button(ControlId::NewSeed),
        button(ControlId::RandomizeRules),
        Command::UseAsStart,
        Command::NameBoard { name: "Mine".into() },
        Command::Visit { text: empty(40).to_string(), plays: false },
    ];
    prop_oneof![
        5 => Just(Action::Paint),
        9 => prop::sample::select(commands).prop_map(Action::Send),
        3 => Just(Action::Undo),
        1 => Just(Action::Import),
        2 => any::<usize>().prop_map(Action::OpenListed),
        2 => Just(Action::Reload),
        2 => Just(Action::SwitchTab),
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn whatever_was_painted_and_not_undone_can_still_be_opened(actions in prop::collection::vec(action(), 1..60)) {
        let mut browser = Browser::default();
        let (mut tab, mut other_tab, mut painted) = (browser.new_tab(), browser.new_tab(), BTreeSet::new());
        for (number, action) in (0..).zip(actions) {
            let (list, dabs) = (browser.list(), dabs_in(tab.desk.session.timeline().log()));
            match action {
                Action::Paint => {
                    browser.send(&mut tab, dab(number));
                    painted.insert(number);
                }
                Action::Send(command) => browser.send(&mut tab, [command]),
                Action::Undo => {
                    let edits = |tab: &Tab| tab.desk.session.timeline().log().edits.clone();
                    let before = edits(&tab);
                    browser.send(&mut tab, [Command::Undo]);
                    // The one dab that an undo may take away is the last edit.
                    let undone = dabs.last().filter(|_| before.last().is_some_and(|last| last.edit.is_drawing()) && edits(&tab) != before);
                    painted.retain(|dab| Some(dab) != undone);
                }
                Action::Import => {
                    tab.desk.session.load(&empty(40).to_string()).unwrap();
                    browser.send(&mut tab, [Command::Release]);
                    prop_assert_eq!(browser.list(), list);
                }
                Action::OpenListed(_) if list.is_empty() => {}
                Action::OpenListed(place) => {
                    let id = browser.listed()[place % list.len()].0.id.clone();
                    browser.open(&mut tab, &id, None);
                    prop_assert_eq!(browser.list(), list);
                }
                Action::Reload => {
                    let own = tab.place.as_ref().map(|(id, _)| browser.store[id].1.document().unwrap().log.edits);
                    let (before, edits) = (tab.desk.session.snapshot(), tab.desk.session.timeline().log().edits.clone());
                    browser.reload(&mut tab);
                    prop_assert_eq!(browser.list(), list);
                    // The other tab may have gone on with the same board.
                    prop_assert!(tab.desk.session.snapshot() == before || own.is_some_and(|own| own != edits) || other_tab.place.is_some());
                }
                Action::SwitchTab => std::mem::swap(&mut tab, &mut other_tab),
            }
            let kept: BTreeSet<u32> = browser.listed().iter().flat_map(|(_, board)| dabs_in(&board.document().unwrap().log)).collect();
            prop_assert!(painted.is_subset(&kept), "painted {painted:?}, kept {kept:?}");
        }
    }
}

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
fn trying_settings_makes_one_board_and_a_named_one_is_not_overwritten() {
    let mut browser = Browser::default();
    let mut tab = browser.new_tab();
    let try_some =
        [button(ControlId::NewSeed), button(ControlId::RandomizeRules), Command::Reset, button(ControlId::NewSeed)];
    browser.send(&mut tab, try_some);
    assert_eq!(browser.list().len(), 1);
    browser.send(&mut tab, [Command::NameBoard { name: "Good".into() }, button(ControlId::NewSeed)]);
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
    let file = Buffer::text_of(|out| boards::write(&all, out)).unwrap();

    let read = boards::read(&file).unwrap();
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
