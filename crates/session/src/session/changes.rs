//! Every way in which a session's run is edited or replaced, and what each means for the boards that are kept.

use pastlife_experiments::words::grouped;
use pastlife_experiments::{Configuration, ExperimentId, Region, Result, Rules, Start, refuse};
use pastlife_formats::{Buffer, Document, StoredBoard};
use pastlife_run::{Edit, Log, Run, Speed, Timeline, Undo};

use super::{Bookmark, Session};
use crate::editor::Gesture;
use crate::selector::State;
use crate::{Reading, Row, TabState};

impl Session {
    /// Opens anything that [`Document::read`] reads, paused. Returns a sentence on what it did.
    pub fn load(&mut self, text: &str) -> Result<String> {
        let mut document = Document::read(text, &self.timeline().configuration())?;
        // A guest's view and speed may be those of its attributes, which come first.
        if document.is_link && self.embedded.is_none() {
            document.show.view.get_or_insert_default();
            document.show.speed.get_or_insert_default();
        }
        let note = document.note_and_remarks();
        self.place_lifted_cells()?;
        self.open(document, None)?;
        self.player.pace.pause();
        Ok(note)
    }

    /// Opens a board from the store, paused. With `tab`, it is as that tab left it, and there is nothing to undo.
    pub fn open_stored(&mut self, board: &StoredBoard, row: Row, tab: Option<TabState>) -> Result<()> {
        if tab.is_none() && self.saving.is_open(&row) {
            return Ok(());
        }
        let Document { mut log, step, .. } = board.document()?;
        let step = tab.as_ref().map_or(step, |tab| tab.step.max(log.first()));
        log.furthest = log.furthest.max(step).max(tab.as_ref().map_or(0, |tab| tab.furthest));
        let is_first = tab.is_some() && !self.run.can_undo();
        self.place_lifted_cells()?;
        let paste = self.selector.paste();
        self.replace_run(log, step, None)?;
        if is_first {
            self.run.forget_changes();
        }
        if let Some(shortcut) = board.shortcut().filter(|shortcut| shortcut.step <= step) {
            // Without it, the run is replayed from its start.
            _ = self.trace_for_view().and_then(|()| self.run.skip_to(&shortcut.log.opening));
        }
        self.saving.start_stored_board(row, step);
        self.player.pace.pause();
        self.viewport.steer(|camera| camera.fit());
        match tab {
            Some(tab) => self.restore_view_and_tool(tab),
            None => self.hold_again(paste, State::Offered),
        }
        Ok(())
    }

    /// Goes to where this tab was before a reload, on a default board that was never stored.
    pub fn restore_tab(&mut self, tab: TabState) -> Result<()> {
        self.seek(tab.step)?;
        self.run.note_reached(tab.furthest);
        self.restore_view_and_tool(tab);
        Ok(())
    }

    fn restore_view_and_tool(&mut self, tab: TabState) {
        let (field, world) = (self.field(), self.run.world());
        self.viewport.restore(tab.camera, false);
        self.viewport.set_view(tab.view, world);
        self.player.pace.set_speed(tab.speed.map_or(Speed::Fastest, Speed::StepsPerSecond));
        self.editor.hand = tab.hand;
        if let Some(cell) = tab.cursor.filter(|&(x, y)| x < field.width && y < field.height) {
            self.inspector.choose_on_arrival(cell);
        }
        self.keep_selection_up();
        if let Some(selection) = tab.selection {
            // It fails only if another tab has stored a different board in this one's place.
            _ = self.selector.restore(selection, self.run.world());
        }
        self.is_stale = true;
    }

    /// Opens something to look at, with the whole field in view unless it says otherwise. Play goes on.
    pub(super) fn open(&mut self, document: Document, gesture: Option<Gesture>) -> Result<()> {
        let embedded = self.embedded.is_some().then(|| document.clone());
        let paste = self.selector.paste().filter(|_| gesture != Some(Gesture::Browsing));
        self.replace_run(document.log, document.step, gesture)?;
        self.embedded = embedded;
        self.saving.start_board();
        self.viewport.steer(|camera| camera.fit());
        self.show_as_opened(document.inspect, document.show);
        self.hold_again(paste, State::Offered);
        Ok(())
    }

    /// Builds the start again under the present rules, paused. A guest goes back to what was embedded instead, unless
    /// its reader has changed the rules or the start.
    pub(super) fn reset(&mut self) -> Result<()> {
        let (configuration, step) = (self.timeline().configuration(), self.timeline().generation());
        if let Some(embedded) =
            self.embedded.clone().filter(|embedded| embedded.configuration_at(step) == configuration)
        {
            self.open(embedded, None)?;
        } else {
            self.rebuild(configuration, None)?;
            self.saving.note_change();
        }
        self.player.pace.pause();
        Ok(())
    }

    /// Starts again with settings that the person changed. Play goes on.
    pub(super) fn reconfigure(&mut self, configuration: Configuration, gesture: Option<Gesture>) -> Result<()> {
        self.rebuild(configuration, gesture)?;
        self.saving.note_edit();
        Ok(())
    }

    pub(super) fn use_as_start(&mut self) -> Result<()> {
        let start = present_as_start(self.timeline())?;
        self.reconfigure(Configuration { start, ..self.timeline().configuration() }, None)?;
        self.player.pace.pause();
        Ok(())
    }

    /// It is the same board only if nothing of the old one is lost.
    fn rebuild(&mut self, configuration: Configuration, gesture: Option<Gesture>) -> Result<()> {
        let log = self.timeline().log();
        let old_start = &log.opening.configuration.start;
        let drops_a_pattern =
            matches!(old_start, Start::Pattern(_) | Start::Clip(_)) && *old_start != configuration.start;
        let is_same_board = self.editor.continues(gesture) || self.saving.is_only_settings(log) && !drops_a_pattern;
        let paste = self.selector.paste();
        self.replace_run(Log::of(configuration), 0, gesture)?;
        self.hold_again(paste, State::Pasted);
        if !is_same_board {
            self.saving.start_board();
        }
        Ok(())
    }

    fn replace_run(&mut self, log: Log, step: u64, gesture: Option<Gesture>) -> Result<()> {
        self.saving.flush(self.run.timeline());
        self.run.replace(log, step, self.undo_for(gesture))?;
        self.editor.set_gesture(gesture);
        self.start_run();
        Ok(())
    }

    /// Tells each part that another run is open.
    fn start_run(&mut self) {
        let world = self.run.world();
        self.player.start_run(self.run.timeline());
        self.viewport.start_run(world);
        self.editor.start_run(world.description());
        self.selector.select(None);
        self.inspector.start_run(world.field());
        self.is_stale = true;
    }

    /// A live edit. On an untouched Step 0 it builds the board again if the new rules would start differently, so that
    /// the configuration always gives what is on show there.
    pub(super) fn change_rules(&mut self, rules: Rules, gesture: Option<Gesture>) -> Result<()> {
        if rules == self.run.world().rules() {
            Ok(())
        } else if self.is_rebuilt_under(rules) {
            self.reconfigure(Configuration { rules, ..self.timeline().configuration() }, gesture)
        } else {
            self.edit(Edit::Rules(rules), gesture)
        }
    }

    /// Whether this is an untouched Step 0 that `rules` would have built differently.
    pub(super) fn is_rebuilt_under(&self, rules: Rules) -> bool {
        let timeline = self.timeline();
        timeline.destination() == 0 && timeline.is_reproducible() && !rules.gives_same_start(&timeline.world().rules())
    }

    /// An edit that hides earlier work goes on as a new board, since Undo does not outlast a reload.
    pub(super) fn edit(&mut self, edit: Edit, gesture: Option<Gesture>) -> Result<()> {
        self.check_arrived()?;
        let is_work = edit != Edit::Clear;
        let has_work_ahead = self.timeline().edits_ahead().iter().any(|timed| !timed.edit.is_comparison());
        let hides_work = self.saving.is_listed() && (edit == Edit::Clear || has_work_ahead);
        if hides_work {
            self.saving.flush(self.run.timeline());
        }
        self.run.edit(edit, self.undo_for(gesture))?;
        self.editor.set_gesture(gesture);
        if hides_work {
            self.saving.start_board();
        }
        if is_work {
            self.saving.note_edit();
        } else {
            self.saving.note_change();
        }
        Ok(())
    }

    /// Refuses a change during a seek.
    pub(super) fn check_arrived(&self) -> Result<()> {
        if let Some(goal) = self.timeline().goal() {
            refuse!(Unavailable, "The board is on its way to Step {}. Wait for it, or cancel.", grouped(goal));
        }
        Ok(())
    }

    /// `go` is the run's undo or its redo.
    pub(super) fn undo_with(&mut self, go: fn(&mut Run<Bookmark>, Bookmark) -> Result<Option<Bookmark>>) -> Result<()> {
        self.saving.flush(self.run.timeline());
        let here = self.bookmark();
        if let Some(Bookmark { cursor, selection, paste, board, camera, follows }) = go(&mut self.run, here)? {
            self.player.pace.pause();
            self.editor.set_gesture(None);
            self.start_run();
            self.inspector.restore(cursor);
            self.selector.select(selection.filter(|_| self.editor.is_selecting()));
            self.hold_again(paste, State::Offered);
            if board != self.saving.current() {
                self.viewport.restore(camera, follows);
            }
            self.saving.return_to(board, self.run.timeline().destination());
        }
        Ok(())
    }

    fn undo_for(&self, gesture: Option<Gesture>) -> Undo<Bookmark> {
        if self.editor.continues(gesture) { Undo::WithPrevious(self.bookmark()) } else { Undo::Alone(self.bookmark()) }
    }
}

/// The present board as a start: a clip, or RLE where there is no memory to keep.
fn present_as_start(timeline: &Timeline) -> Result<Start> {
    let (world, opening) = (timeline.world(), &timeline.log().opening);
    let starts_with_memory = match world.rules().experiment() {
        ExperimentId::Rewind => false,
        ExperimentId::Wander => true,
    };
    let has_memory = starts_with_memory
        || timeline.generation() > 0
        || opening.state.is_some()
        || matches!(opening.configuration.start, Start::Clip(_))
        || timeline.past_edits().iter().any(|timed| matches!(timed.edit, Edit::Paste { .. }));
    if has_memory && !world.is_plain_life() {
        return Ok(Start::Clip(world.copy(Region::whole(world.field()))?.into()));
    }
    let (cells, life) = (world.visible_cells()?, world.rules().life());
    let text = Buffer::text_of(|out| Ok(pastlife_patterns::write_cells_to(&cells, world.field(), life, out)?))?;
    Ok(Start::Pattern(text.into()))
}
