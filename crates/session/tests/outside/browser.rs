//! A store that does what the page's does, and tabs that share it.

use std::collections::BTreeMap;

use pastlife_formats::StoredBoard;
use pastlife_session::{Command, Keep, Row, Save, TabState, ToolId};

use super::desk::*;

#[derive(Default)]
pub struct Browser {
    pub store: BTreeMap<String, (Row, StoredBoard)>,
    visits: u32,
}

pub struct Tab {
    pub desk: Desk,
    pub visit: String,
    /// For each ID, the revision that it last opened or wrote.
    known_revisions: BTreeMap<String, String>,
    last_opening: String,
    pub place: Option<(String, TabState)>,
}

impl Tab {
    pub fn stored_id(&self) -> String {
        self.place.as_ref().unwrap().0.clone()
    }

    pub fn stored_revision(&self) -> Option<&String> {
        self.place.as_ref().map(|(id, _)| &self.known_revisions[id])
    }
}

impl Browser {
    pub fn new_tab(&mut self) -> Tab {
        self.visits += 1;
        let visit = format!("visit{}", self.visits);
        let mut desk = Desk::of_visit(empty(40), &visit);
        desk.send(Command::SetTool { tool: ToolId::Alive });
        Tab { desk, visit, known_revisions: BTreeMap::new(), last_opening: String::new(), place: None }
    }

    pub fn send(&mut self, tab: &mut Tab, commands: impl IntoIterator<Item = Command>) {
        commands.into_iter().for_each(|command| _ = tab.desk.send(command));
        for Keep { saves, board, tab: state, .. } in std::mem::take(&mut tab.desk.keeps) {
            for save in saves {
                self.write(save, tab);
            }
            tab.place = board.map(|id| (id, state));
        }
    }

    fn write(&mut self, Save { version, step, shortcut, content, .. }: Save, tab: &mut Tab) {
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
        tab.last_opening = content.opening.unwrap_or(std::mem::take(&mut tab.last_opening));
        tab.known_revisions.insert(version.id.clone(), version.revision.clone());
        let name = self.store.get(&version.id).and_then(|(row, _)| row.name.clone()).or(content.name);
        let row = Row { id: version.id, revision: version.revision, name, is_listed: content.is_listed, time: 0.0 };
        let board = StoredBoard { opening: tab.last_opening.clone(), replay: Some(content.replay), shortcut, step };
        self.store.insert(row.id.clone(), (row, board));
    }

    pub fn open(&mut self, tab: &mut Tab, id: &str, state: Option<TabState>) {
        let (row, board) = &self.store[id];
        tab.desk.session.open_stored(board, row.clone(), state).unwrap();
        tab.known_revisions.insert(row.id.clone(), row.revision.clone());
        self.send(tab, [Command::Release]);
    }

    /// Tells a tab what the store has of its board, as the page does whenever the store changes.
    pub fn note_row(&mut self, tab: &mut Tab) {
        if let Some((id, _)) = tab.place.clone() {
            let row = self.store.get(&id).map(|(row, _)| row.clone());
            self.send(tab, [Command::NoteRow { id, row }]);
        }
    }

    pub fn duplicate(&mut self, tab: &Tab) -> Tab {
        let mut copy = self.new_tab();
        if let Some((id, state)) = tab.place.clone() {
            self.open(&mut copy, &id, Some(state));
        }
        copy
    }

    pub fn reload(&mut self, tab: &mut Tab) {
        *tab = self.duplicate(tab);
    }

    pub fn row(&mut self, id: &str) -> &mut Row {
        &mut self.store.get_mut(id).unwrap().0
    }

    pub fn listed(&self) -> Vec<&(Row, StoredBoard)> {
        self.store.values().filter(|(row, _)| row.is_listed).collect()
    }

    /// The revision and the Step of each listed board.
    pub fn list(&self) -> Vec<(String, u64)> {
        self.listed().iter().map(|(row, board)| (row.revision.clone(), board.step)).collect()
    }
}

/// A dab whose cell tells it from every other.
pub fn dab(number: u32) -> [Command; 2] {
    [press(f64::from(number % 40 * 10 + 5), f64::from(number / 40 * 10 + 5)), Command::Release]
}
