//! Tabs that share a store. Like the page, this only reads and writes: the rules are those that ship.

use std::collections::BTreeMap;

use pastlife_formats::StoredBoard;
use pastlife_session::{Command, Keep, QueuedSave, Row, Save, TabState, ToolId};

use super::desk::*;

#[derive(Default)]
pub struct Browser {
    pub store: BTreeMap<String, (Row, StoredBoard)>,
    /// Every save that any tab has made.
    pub saves: Vec<QueuedSave<String>>,
    visits: u32,
}

pub struct Tab {
    pub desk: Desk,
    pub visit: String,
    /// For each ID, the revision that it last opened or wrote.
    known_revisions: BTreeMap<String, String>,
    pub return_point: Option<(String, TabState)>,
}

impl Tab {
    pub fn stored_id(&self) -> String {
        self.return_point.as_ref().unwrap().0.clone()
    }

    pub fn stored_revision(&self) -> Option<&String> {
        self.return_point.as_ref().map(|(id, _)| &self.known_revisions[id])
    }
}

impl Browser {
    pub fn new_tab(&mut self) -> Tab {
        self.visits += 1;
        let visit = format!("visit{}", self.visits);
        let mut desk = Desk::of_visit(empty(40), &visit);
        desk.send(set_tool(ToolId::Draw));
        Tab { desk, visit, known_revisions: BTreeMap::new(), return_point: None }
    }

    pub fn send(&mut self, tab: &mut Tab, commands: impl IntoIterator<Item = Command>) {
        commands.into_iter().for_each(|command| _ = tab.desk.send(command));
        for Keep { saves, board, tab: state, .. } in std::mem::take(&mut tab.desk.keeps) {
            for Save { version, step, shortcut, content, .. } in saves {
                tab.known_revisions.insert(version.id.clone(), version.revision.clone());
                let save = QueuedSave { version, step, shortcut, content, picture: String::new(), time: 0.0 };
                self.write(&save);
                self.saves.push(save);
            }
            tab.return_point = board.map(|id| (id, state));
        }
    }

    pub fn write(&mut self, save: &QueuedSave<String>) {
        let row = |id: &str| self.store.get(id).map(|(row, _)| row.clone());
        let replaced = save.content.as_ref().and_then(|content| row(&content.replaces.as_ref()?.id));
        for row in save.clone().rows_to_write(row(&save.version.id), replaced) {
            let (stored, board) = self.store.entry(row.id.clone()).or_default();
            if row.id == save.version.id {
                (board.step, board.shortcut) = (row.step, save.shortcut.clone());
                if let Some(content) = save.content.clone() {
                    board.opening = content.opening.unwrap_or(board.opening.clone());
                    board.replay = Some(content.replay);
                }
            }
            *stored = row;
        }
    }

    pub fn open(&mut self, tab: &mut Tab, id: &str, state: Option<TabState>) {
        let (row, board) = &self.store[id];
        tab.desk.session.open_stored(board, row.clone(), state).unwrap();
        tab.known_revisions.insert(row.id.clone(), row.revision.clone());
        self.send(tab, [Command::Release]);
    }

    /// Tells a tab what the store has of its board, as the page does whenever the store changes.
    pub fn note_row(&mut self, tab: &mut Tab) {
        if let Some((id, _)) = tab.return_point.clone() {
            let row = self.store.get(&id).map(|(row, _)| row.clone());
            self.send(tab, [Command::NoteRow { id, row }]);
        }
    }

    pub fn duplicate(&mut self, tab: &Tab) -> Tab {
        let mut copy = self.new_tab();
        if let Some((id, state)) = tab.return_point.clone() {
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
