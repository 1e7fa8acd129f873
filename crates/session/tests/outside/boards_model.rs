//! Two tabs do things in any order, beside a model of what must be kept and what each tab must show.

use std::collections::BTreeSet;

use pastlife_run::{Edit, Log, TimedEdit};
use pastlife_session::{Command, ControlId, TabState};

use super::browser::*;
use super::desk::*;
use super::*;

#[derive(Clone, Debug)]
enum Action {
    Paint,
    /// A command that is no work, and so leaves the list alone.
    Look(Command),
    /// A command that may add one board to the list.
    Change(Command),
    Undo,
    Redo,
    Import,
    VisitFind,
    OpenListed(usize),
    DeleteListed(usize),
    OpenLink,
    Back,
    Reload,
    SwitchTab,
    DuplicateTab,
    /// A journal brings an edit that went in long ago.
    RepeatSave(usize),
}

fn action() -> impl Strategy<Value = Action> {
    let looks =
        vec![step(3.0), step(100.0), Command::StepBack, Command::BackToStart, Command::Reset, button(ControlId::Clear)];
    let changes =
        vec![button(ControlId::NewSeed), button(ControlId::RandomizeRules), Command::UseAsStart, Command::KeepBoard];
    prop_oneof![
        8 => Just(Action::Paint),
        8 => prop::sample::select(looks).prop_map(Action::Look),
        3 => prop::sample::select(changes).prop_map(Action::Change),
        5 => Just(Action::Undo),
        3 => Just(Action::Redo),
        1 => Just(Action::Import),
        2 => Just(Action::VisitFind),
        3 => any::<usize>().prop_map(Action::OpenListed),
        1 => any::<usize>().prop_map(Action::DeleteListed),
        1 => Just(Action::OpenLink),
        1 => Just(Action::Back),
        3 => Just(Action::Reload),
        3 => Just(Action::SwitchTab),
        1 => Just(Action::DuplicateTab),
        3 => any::<usize>().prop_map(Action::RepeatSave),
    ]
}

/// A board with its whole timeline.
#[derive(Clone, Debug, PartialEq)]
struct Shown {
    snapshot: String,
    edits: Vec<TimedEdit>,
    furthest: u64,
}

/// The other side of a change, and the dab that the change was.
type Change = (Shown, Option<u32>);

/// An entry of a tab's history.
struct Entry {
    return_point: (String, TabState),
    shown: Shown,
}

/// A tab, with the model's own account of its Undo, Redo and Back.
struct Window {
    tab: Tab,
    done: Vec<Change>,
    undone: Vec<Change>,
    is_browsing_finds: bool,
    history: Vec<Entry>,
}

impl Window {
    fn of(tab: Tab) -> Self {
        Self { tab, done: Vec::new(), undone: Vec::new(), is_browsing_finds: false, history: Vec::new() }
    }

    fn shown(&self) -> Shown {
        let (session, log) = (&self.tab.desk.session, self.tab.desk.session.timeline().log());
        Shown { snapshot: session.snapshot(), edits: log.edits.clone(), furthest: log.furthest }
    }

    fn revision(&mut self) -> u32 {
        self.tab.desk.send(Command::Release).revision
    }
}

struct Model {
    browser: Browser,
    window: Window,
    other: Window,
    /// The dabs that were painted and not undone.
    painted: BTreeSet<u32>,
    /// The dabs of boards that were deleted.
    deleted: BTreeSet<u32>,
}

impl Model {
    fn new() -> Self {
        let mut browser = Browser::default();
        let (window, other) = (Window::of(browser.new_tab()), Window::of(browser.new_tab()));
        Self { browser, window, other, painted: BTreeSet::new(), deleted: BTreeSet::new() }
    }

    /// `number` makes its dab or its board unlike any other.
    fn act(&mut self, action: &Action, number: u32) {
        let mut board = empty(40);
        board["seed"] = number.into();
        let (text, revisions) = (board.to_string(), self.listed_revisions());
        match action {
            Action::Paint => self.paint(number),
            Action::Look(command) | Action::Change(command) => self.send(command.clone()),
            Action::Undo | Action::Redo => self.undo(matches!(action, Action::Redo)),
            Action::Import => self.import(&text),
            Action::VisitFind => self.visit_find(text),
            Action::OpenListed(_) | Action::DeleteListed(_) if revisions.is_empty() => {}
            Action::OpenListed(index) => self.open_listed(index % revisions.len()),
            Action::DeleteListed(index) => self.delete_listed(index % revisions.len()),
            Action::OpenLink => self.open_link(&text),
            Action::Back => self.back(),
            Action::Reload => {
                let history = std::mem::take(&mut self.window.history);
                self.window = Window { history, ..self.duplicate() };
            }
            Action::SwitchTab => std::mem::swap(&mut self.window, &mut self.other),
            Action::DuplicateTab => self.other = self.duplicate(),
            Action::RepeatSave(index) => self.repeat_save(*index),
        }
        self.browser.note_row(&mut self.window.tab);
        self.browser.note_row(&mut self.other.tab);

        match action {
            Action::Paint | Action::Change(_) | Action::Undo | Action::Redo => {
                assert!((0..=1).contains(&(self.listed_revisions().len() as i32 - revisions.len() as i32)));
            }
            Action::DeleteListed(_) => {}
            // A board that is only settings is written again.
            Action::Look(Command::Reset) => assert_eq!(self.listed_revisions().len(), revisions.len()),
            _ => assert_eq!(self.listed_revisions(), revisions, "looking changed the list"),
        }
        let documents = self.browser.listed().into_iter().map(|(_, board)| board.document().unwrap());
        let kept: BTreeSet<u32> = documents.flat_map(|document| dabs_in(&document.log)).collect();
        assert_eq!(&(&self.painted - &self.deleted) - &kept, BTreeSet::new(), "dabs were lost");
    }

    fn listed_revisions(&self) -> Vec<String> {
        self.browser.list().into_iter().map(|(revision, _)| revision).collect()
    }

    /// Does something that Undo must take back, if it changes the run.
    fn change(&mut self, dab: Option<u32>, act: impl FnOnce(&mut Browser, &mut Tab)) {
        let (before, revision) = (self.window.shown(), self.window.revision());
        act(&mut self.browser, &mut self.window.tab);
        if self.window.revision() != revision {
            self.window.done.push((before, dab));
            self.window.undone.clear();
            self.window.is_browsing_finds = false;
        }
    }

    fn send(&mut self, command: Command) {
        self.change(None, |browser, tab| browser.send(tab, [command]));
    }

    fn paint(&mut self, number: u32) {
        let (count, timeline) = (self.browser.list().len(), self.window.tab.desk.session.timeline());
        let goes_on = timeline.edits_ahead().is_empty() && self.is_listed_as_shown();
        self.change(Some(number), |browser, tab| browser.send(tab, dab(number)));
        self.painted.insert(number);
        assert!(!goes_on || self.browser.list().len() == count, "painting on made a copy");
    }

    /// Whether the open board is in the list, and the other tab has not written to it since it was opened.
    fn is_listed_as_shown(&self) -> bool {
        self.window.tab.stored_revision().is_some_and(|revision| self.listed_revisions().contains(revision))
    }

    fn undo(&mut self, is_redo: bool) {
        let before = self.window.shown();
        let Window { tab, done, undone, .. } = &mut self.window;
        let (command, from, to) = if is_redo { (Command::Redo, undone, done) } else { (Command::Undo, done, undone) };
        self.browser.send(tab, [command]);
        let Some((expected, dab)) = from.pop() else { return assert!(self.window.shown() == before) };
        to.push((before, dab));
        self.window.is_browsing_finds = false;
        assert!(self.window.shown() == expected, "Undo or Redo went to another board");
        self.painted.retain(|&painted| Some(painted) != dab);
        self.painted.extend(dab.filter(|_| is_redo));
    }

    fn import(&mut self, text: &str) {
        self.change(None, |browser, tab| {
            tab.desk.session.load(text).unwrap();
            browser.send(tab, [Command::Release]);
        });
    }

    fn visit_find(&mut self, text: String) {
        let shares_an_undo = self.window.is_browsing_finds;
        self.send(Command::Browse { text, plays: false });
        if shares_an_undo {
            self.window.done.pop();
        }
        self.window.is_browsing_finds = true;
    }

    fn open_listed(&mut self, index: usize) {
        let (row, board) = self.browser.listed()[index].clone();
        self.change(None, |browser, tab| browser.open(tab, &row.id, None));
        assert_eq!(self.window.shown().edits, board.document().unwrap().log.edits);
    }

    fn delete_listed(&mut self, index: usize) {
        let (row, board) = self.browser.listed()[index].clone();
        self.deleted.extend(dabs_in(&board.document().unwrap().log));
        self.browser.row(&row.id).is_listed = false;
    }

    fn repeat_save(&mut self, index: usize) {
        let edits: Vec<_> = self.browser.saves.iter().filter(|save| save.content.is_some()).cloned().collect();
        if !edits.is_empty() {
            self.browser.write(&edits[index % edits.len()]);
        }
    }

    /// Back is tried only to boards that were never listed. A listed one may be edited from any entry.
    fn open_link(&mut self, text: &str) {
        let (shown, point) = (self.window.shown(), self.window.tab.return_point.clone());
        let is_only_looked_at =
            |(id, _): &(String, TabState)| id.starts_with(&format!("{}-unlisted", self.window.tab.visit));
        self.window.history.extend(point.filter(is_only_looked_at).map(|return_point| Entry { return_point, shown }));
        self.send(Command::NoteHistoryMove);
        self.import(text);
    }

    fn back(&mut self) {
        let Some(Entry { return_point: (id, state), shown }) = self.window.history.pop() else { return };
        let had_changes = !self.window.done.is_empty();
        self.send(Command::NoteHistoryMove);
        self.change(None, |browser, tab| browser.open(tab, &id, Some(state)));
        if !had_changes {
            self.window.done.clear();
        }
        assert!(self.window.shown() == shown, "Back went to another board");
    }

    /// A new visit at the same point shows the same, unless the other tab has gone on with the same listed board.
    fn duplicate(&mut self) -> Window {
        let copy = Window::of(self.browser.duplicate(&self.window.tab));
        if copy.tab.stored_revision() == self.window.tab.stored_revision() {
            let (before, after) = (self.window.shown(), copy.shown());
            // The other tab may have played a listed board further.
            let stored_step = copy.tab.return_point.as_ref().map_or(0, |(id, _)| self.browser.store[id].1.step);
            assert!((before.furthest..=before.furthest.max(stored_step)).contains(&after.furthest));
            assert!(after == Shown { furthest: after.furthest, ..before }, "a reload went to another board");
        } else {
            assert!(self.browser.row(&copy.tab.stored_id()).is_listed, "a reload went to what another tab looked at");
        }
        copy
    }
}

/// The dabs that opening a run would show at some Step: those that no Clear at their own Step has wiped out.
fn dabs_in(log: &Log) -> BTreeSet<u32> {
    let is_wiped = |index: usize| {
        let same_step = log.edits[index..].iter().take_while(|later| later.generation == log.edits[index].generation);
        same_step.into_iter().any(|later| later.edit == Edit::Clear)
    };
    let dab_at = |(index, timed): (usize, &TimedEdit)| match &timed.edit {
        Edit::Stroke(stroke) if !is_wiped(index) => Some((stroke.start.1 * 40 + stroke.start.0) as u32),
        _ => None,
    };
    log.edits.iter().enumerate().filter_map(dab_at).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_was_painted_and_not_undone_can_still_be_opened(actions in prop::collection::vec(action(), 1..60)) {
        let mut model = Model::new();
        for (number, action) in (0..).zip(&actions) {
            model.act(action, number);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_saves_that_are_not_outdated_make_the_same_store(actions in prop::collection::vec(action(), 1..40)) {
        let mut model = Model::new();
        for (number, action) in (0..).zip(&actions).filter(|(_, action)| !matches!(action, Action::DeleteListed(_))) {
            model.act(action, number);
        }
        // The store has refused everything until now.
        let (saves, mut late) = (&model.browser.saves, Browser::default());
        for (index, save) in saves.iter().enumerate() {
            if !saves[index + 1..].iter().any(|later| later.outdates(save)) {
                late.write(save);
            }
        }
        let texts = |browser: &Browser| -> Vec<_> {
            browser.store.values().map(|(row, board)| (row.revision.clone(), board.opening.clone(), board.replay.clone())).collect()
        };
        prop_assert_eq!(texts(&late), texts(&model.browser));
        for (row, _) in model.browser.listed() {
            prop_assert!(late.row(&row.id).is_listed);
        }
    }
}
