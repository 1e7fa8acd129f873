//! Deciding what to store, so that nothing that a person made is lost.
//!
//! A *board* is what has one row in My boards. Opening something starts a new board, and so does a change that would
//! hide earlier work. A board joins the list when it is first edited or kept. Until then it is stored only so that a
//! reload or Back comes back to it, under an ID that it shares with all of its experiment that is looked at in one entry
//! of the tab's history.
//!
//! Content is written to an ID only by the session that made it. A board that is opened from the store gets a new ID at
//! its first edit, so two tabs can never overwrite each other.

use std::sync::{Arc, Weak};

use pastlife_core::Automaton;
use pastlife_experiments::{Result, Start};
use pastlife_formats::{Document, Layout, StoredBoard};
use pastlife_run::{Edit, Log, Opening, TimedEdit, Timeline};

use crate::save::{Content, Save, Version};
use crate::store::Row;

/// The milliseconds between saves while a gesture makes edits, and while play takes Steps.
const GESTURE_INTERVAL: f64 = 500.0;
const PLAY_INTERVAL: f64 = 2000.0;
/// A run that takes more cell updates than this to replay is stored with a snapshot too, if its field is small.
const QUICK_REPLAY: u64 = 3_000_000_000;
/// The most cells whose snapshot is quick enough to take during play.
const SMALL_FIELD: usize = 320 * 320;

/// Which of the session's boards it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BoardNumber(usize);

/// What a session knows of one board's row.
#[derive(Default)]
struct RowState {
    /// The version that was last saved or opened.
    stored: Option<Version>,
    /// Whether that version has been seen in the store.
    is_confirmed: bool,
    /// Whether other settings must go on as a new board, since this one was kept, named, deleted or opened again.
    forks_on_new_settings: bool,
    /// Whether it was opened from the store, and has not been changed since.
    is_borrowed: bool,
    name: Option<String>,
    is_listed: bool,
}

/// What the person is in the middle of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Activity {
    Nothing,
    Gesture,
    Playing,
}

pub(crate) struct Saving {
    /// Text that no other session has. With none, as in an embed, nothing is stored.
    writer: Option<String>,
    rows: Vec<RowState>,
    current: BoardNumber,
    /// How often the tab has moved to another entry of its history.
    history_moves: u32,
    has_new_content: bool,
    saved_generation: u64,
    saved_time: f64,
    /// The ID and the opening of the last content that was saved.
    last_opening: (String, Weak<Opening>),
    revisions: u32,
    outbox: Vec<Save>,
    has_failed: bool,
}

impl Saving {
    pub fn new(writer: Option<String>, timeline: &Timeline) -> Self {
        Self {
            writer,
            rows: vec![RowState::default()],
            current: BoardNumber(0),
            history_moves: 0,
            has_new_content: false,
            saved_generation: timeline.generation(),
            saved_time: f64::NEG_INFINITY,
            last_opening: (String::new(), Weak::new()),
            revisions: 0,
            outbox: Vec::new(),
            has_failed: false,
        }
    }

    pub fn current(&self) -> BoardNumber {
        self.current
    }

    fn row(&self) -> &RowState {
        &self.rows[self.current.0]
    }

    pub fn name(&self) -> Option<&str> {
        self.row().name.as_deref()
    }

    pub fn stored_id(&self) -> Option<&str> {
        self.row().stored.as_ref().map(|version| version.id.as_str())
    }

    pub fn is_listed(&self) -> bool {
        self.row().is_listed
    }

    /// Whether opening this row would give the board that is open, or an older version of it.
    pub fn is_open(&self, row: &Row) -> bool {
        self.row().stored.as_ref().is_some_and(|version| version.id == row.id) && !self.was_rewritten(row)
    }

    /// Whether another session has written to the open board's row since it was opened.
    fn was_rewritten(&self, row: &Row) -> bool {
        let RowState { stored, is_borrowed, .. } = self.row();
        *is_borrowed && stored.as_ref().is_some_and(|version| version.revision != row.revision)
    }

    /// Whether the board is only settings that were chosen in this session, so that changing them again loses nothing.
    pub fn is_only_settings(&self, log: &Log) -> bool {
        let is_setting = |timed: &TimedEdit| {
            timed.edit.is_comparison() || timed.generation == 0 && matches!(timed.edit, Edit::Rules(_))
        };
        !self.row().forks_on_new_settings && log.opening.state.is_none() && log.edits.iter().all(is_setting)
    }

    /// Saves whatever is new about the board. It must be called before anything that could switch to another.
    pub fn flush(&mut self, timeline: &Timeline) {
        let has_moved = timeline.generation() != self.saved_generation && timeline.goal().is_none();
        let Some(writer) = self.writer.clone().filter(|_| self.has_new_content || has_moved) else { return };
        match self.save(&writer, timeline) {
            Ok(save) => {
                self.outbox.push(save);
                self.has_new_content = false;
            }
            Err(_) => self.has_failed = true,
        }
        self.saved_generation = timeline.generation();
    }

    /// Switches to a new board, which nobody has edited.
    pub fn start_board(&mut self) {
        self.switch_to_new(RowState::default());
        self.has_new_content = true;
    }

    /// Switches to a board from the store.
    pub fn start_stored_board(&mut self, row: Row, step: u64) {
        let Row { id, revision, name, is_listed, .. } = row;
        let stored = Some(Version { id, revision });
        self.switch_to_new(RowState {
            stored,
            is_confirmed: true,
            forks_on_new_settings: true,
            is_borrowed: true,
            name,
            is_listed,
        });
        (self.has_new_content, self.saved_generation) = (false, step);
    }

    fn switch_to_new(&mut self, row: RowState) {
        self.rows.push(row);
        self.current = BoardNumber(self.rows.len() - 1);
    }

    /// Notes an undo or a redo, which arrived at this board.
    pub fn return_to(&mut self, number: BoardNumber, step: u64) {
        let is_same_board = std::mem::replace(&mut self.current, number) == number;
        // Another board is as it was when it was left. But an unlisted one has been overwritten in the store since.
        self.has_new_content = is_same_board || !self.is_listed();
        self.saved_generation = step;
    }

    /// Notes a change that is no work of the person's, such as Clear on a board that they only looked at.
    pub fn note_change(&mut self) {
        self.has_new_content = true;
    }

    pub fn note_edit(&mut self) {
        self.rows[self.current.0].is_listed = true;
        self.has_new_content = true;
    }

    pub fn store_board(&mut self) {
        self.has_new_content |= self.row().stored.is_none();
    }

    /// Puts the board in the list as it is.
    pub fn keep_board(&mut self) {
        self.rows[self.current.0].forks_on_new_settings = true;
        self.note_edit();
    }

    /// Notes what the store now has under `id`, which any tab may have changed.
    pub fn note_row(&mut self, id: &str, row: Option<Row>) {
        if self.stored_id() != Some(id) {
            return;
        }
        // The tab that this one is a duplicate of may have gone on to look at something else.
        let row = row.filter(|row| row.is_listed || !self.was_rewritten(row));
        let known = &mut self.rows[self.current.0];
        if let Some(row) = row {
            let has_left_the_list = known.is_listed && !row.is_listed;
            known.forks_on_new_settings |= row.name.is_some() || has_left_the_list;
            known.is_confirmed |= known.stored.as_ref().is_some_and(|version| version.revision == row.revision);
            known.is_listed |= row.is_listed;
            known.name = row.name;
        } else {
            // A reload must still find the board, so all of it is saved again. One that was deleted stays out of the list.
            let has_unstored_edit = self.has_new_content || !known.is_confirmed;
            known.is_listed &= has_unstored_edit;
            (self.has_new_content, self.last_opening) = (true, Default::default());
        }
    }

    /// Leaves the board that was looked at in the last entry of the tab's history where Back will find it.
    pub fn note_history_move(&mut self) {
        self.history_moves += 1;
    }

    /// Whether an edit is waiting for the next save.
    pub fn is_waiting(&self) -> bool {
        self.writer.is_some() && self.has_new_content && !self.has_failed
    }

    /// Saves what is new, unless the last save of a gesture or of play was only a moment ago.
    pub fn flush_if_due(&mut self, timeline: &Timeline, activity: Activity, now: f64) {
        let interval = match activity {
            Activity::Gesture => GESTURE_INTERVAL,
            Activity::Playing if !self.is_waiting() => PLAY_INTERVAL,
            Activity::Playing | Activity::Nothing => 0.0,
        };
        if now - self.saved_time >= interval || !self.outbox.is_empty() {
            self.has_failed = false;
            self.flush(timeline);
            self.saved_time = if self.outbox.is_empty() && !self.has_failed { self.saved_time } else { now };
        }
    }

    /// The saves that have been made, and whether any failed. It is `None` while an edit is held back, and in an embed.
    pub fn take_saves(&mut self) -> Option<(Vec<Save>, bool)> {
        self.writer.as_ref()?;
        (!self.is_waiting()).then(|| (std::mem::take(&mut self.outbox), self.has_failed))
    }

    fn save(&mut self, writer: &str, timeline: &Timeline) -> Result<Save> {
        let (step, shortcut) = (step_to_reopen(timeline), shortcut(timeline));
        let picture =
            if self.is_listed() { pastlife_render::thumbnail(timeline.world())?.bytes().into() } else { Vec::new() };
        if let Some(version) = self.row().stored.clone().filter(|_| !self.has_new_content) {
            return Ok(Save { version, step, shortcut, picture, content: None });
        }

        let (log, row, experiment) = (timeline.log(), self.row(), timeline.world().description().id);
        let id = match row.is_listed {
            true => format!("{writer}-{}", self.current.0),
            false => format!("{writer}-unlisted-{experiment}-{}", self.history_moves),
        };
        let opening = (id.clone(), Arc::downgrade(&log.opening));
        let is_new_opening = self.last_opening.0 != opening.0 || !self.last_opening.1.ptr_eq(&opening.1);
        let content = Content {
            experiment: experiment.into(),
            opening: is_new_opening.then(|| StoredBoard::opening_of(log)).transpose()?,
            replay: StoredBoard::replay_of(log)?,
            title: title(log),
            name: row.name.clone(),
            is_listed: row.is_listed,
            replaces: row.stored.clone().filter(|stored| row.is_listed && stored.id != id),
        };
        self.revisions += 1;
        let version = Version::new(id, writer, self.revisions);
        let row = &mut self.rows[self.current.0];
        (row.stored, row.is_confirmed, row.is_borrowed) = (Some(version.clone()), false, false);
        self.last_opening = opening;
        Ok(Save { version, step, shortcut, picture, content: Some(content) })
    }
}

/// The goal of a seek counts only if the run has been there before.
pub(crate) fn step_to_reopen(timeline: &Timeline) -> u64 {
    timeline.goal().filter(|&goal| goal <= timeline.log().furthest).unwrap_or(timeline.generation())
}

fn shortcut(timeline: &Timeline) -> Option<String> {
    let (log, world) = (timeline.log(), timeline.world());
    let is_whole = timeline.twin().is_none() && !timeline.has_edit_due();
    let is_worth_it =
        world.field().cells() <= SMALL_FIELD && log.work_between(log.first(), 0, world.generation()) > QUICK_REPLAY;
    (is_whole && is_worth_it).then(|| Document::of_snapshot(timeline).ok()?.to_text(Layout::OneLine).ok())?
}

fn title(log: &Log) -> String {
    let Opening { configuration, state } = &*log.opening;
    let origin = match (state, configuration.composition(), &configuration.start) {
        (Some(_), ..) => "A snapshot",
        (_, Some(composition), _) => composition.name,
        (.., Start::Preset(preset)) => preset.name,
        (.., Start::Pattern(_)) => "A pattern",
        (.., Start::Clip(_)) => "A clip",
        (.., Start::Random { .. }) => "A random start",
    };
    let has = |test: fn(&Edit) -> bool| log.edits.iter().any(|timed| test(&timed.edit));
    match (has(Edit::is_drawing), has(|edit| *edit == Edit::Clear)) {
        (true, true) => "A drawing".into(),
        (true, false) => format!("{origin}, painted"),
        (false, _) if !has(|edit| !edit.is_comparison()) => origin.into(),
        (false, _) => format!("{origin}, edited"),
    }
}
