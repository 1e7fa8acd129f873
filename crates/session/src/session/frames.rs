//! Time passing in a session: the Steps that are due, then what there is to show and to store.

use pastlife_experiments::{Gauge, PaintTool, Result, ViewId, topology_name};
use pastlife_run::{Run, Stroke, Timeline};

use super::selecting::draw_selection;
use super::{Bookmark, Session};
use crate::pace::SPEED_STOPS;
use crate::player::{Follower, Player};
use crate::saving::{Activity, step_to_reopen};
use crate::viewport::Overlay;
use crate::{Frame, Keep, Next, Panel, Reading, Status, TabState};

impl Session {
    /// `clock` gives the time in milliseconds.
    pub fn frame(&mut self, clock: &dyn Fn() -> f64) -> Frame {
        let mut frame = Frame::default();
        let advanced = self
            .trace_for_view()
            .and_then(|()| self.with_follower(|player, run, follower| player.advance(run, clock, follower)));
        match advanced {
            Ok(progress) => {
                self.is_stale |= progress.has_changed;
                if progress.has_looped {
                    self.viewport.show_region_again();
                }
            }
            Err(error) => {
                (frame.failure, self.is_stale) = (Some(error.to_string()), true);
                if self.needs_trace() && !self.timeline().is_traced() {
                    self.viewport.set_view(ViewId::default(), self.run.world());
                }
            }
        }
        if std::mem::take(&mut self.is_stale) || self.viewport.owes_picture() || self.saving.is_waiting() {
            let now = clock();
            self.describe(&mut frame, now);
            let activity = self.activity();
            self.saving.flush_if_due(self.run.timeline(), activity, now);
            frame.keep = self.keep();
        }
        frame.withheld = self.viewport.owes_picture();
        frame.next = if self.player.is_hurrying(self.timeline()) {
            Next::Now
        } else if self.player.pace.is_playing()
            || frame.withheld
            || self.saving.is_waiting()
            || self.run.is_dating_outcome()
        {
            Next::Refresh
        } else {
            Next::Rest
        };
        frame
    }

    fn needs_trace(&self) -> bool {
        self.run.world().description().view(self.viewport.view()).scale.is_some()
    }

    /// Has the run keep a trace exactly while a view of time is on. Beginning one may take a replay.
    pub(super) fn trace_for_view(&mut self) -> Result<()> {
        let on = self.needs_trace();
        if on != self.timeline().is_traced() {
            self.player.set_traced(&mut self.run, on)?;
            self.finish_short_seek()?;
        }
        Ok(())
    }

    pub(super) fn finish_short_seek(&mut self) -> Result<()> {
        self.with_follower(|player, run, follower| player.finish_short_seek(run, follower))
    }

    /// Lets the player move the run, while the viewport keeps up with any object that it follows.
    fn with_follower<T>(&mut self, play: impl FnOnce(&mut Player, &mut Run<Bookmark>, &mut Follower) -> T) -> T {
        let Self { player, run, viewport, inspector, .. } = self;
        let follows = viewport.is_following() && !inspector.has_entity(run.world());
        // The view was framed for the Step at which the run opens, so following starts only there.
        if follows && run.timeline().goal().is_none() {
            viewport.take_up_object(run.world());
        }
        let look = &mut |timeline: &Timeline| viewport.follow_object(timeline.world());
        play(player, run, &mut Follower { interval: if follows { 1 } else { u64::MAX }, look })
    }

    fn describe(&mut self, frame: &mut Frame, now: f64) {
        self.keep_selection_up();
        if let Err(error) = self.arrange_boards() {
            frame.failure = Some(error.to_string());
        }
        let (timeline, boards, is_moving) = (self.run.timeline(), self.run.timeline().boards(), self.is_moving());
        if let Some(position) = self.inspector.keep_up(timeline) {
            self.viewport.keep_in_view(position);
        }
        let class_counts = boards.class_counts_in(self.viewport.view());
        let cursor = self.inspector.chosen().filter(|_| self.selector.selection().is_none());
        let overlay: Overlay = &|canvas, camera, ratio| draw_selection(&self.selector, timeline, canvas, camera, ratio);
        frame.drawn = self.viewport.draw(boards, class_counts, cursor, overlay, now);
        frame.card = self.inspector.card(timeline, is_moving, now);

        let configuration = timeline.configuration();
        if self.described.as_ref() != Some(&configuration) {
            let is_new_experiment =
                self.described.as_ref().is_none_or(|known| known.experiment() != configuration.experiment());
            frame.experiment = is_new_experiment.then(|| configuration.description());
            frame.panel = Some(Panel::new(&configuration));
            self.described = Some(configuration);
        }
        frame.status = Some(self.status(class_counts));
    }

    fn activity(&self) -> Activity {
        match self.editor.is_drawing() {
            true => Activity::Gesture,
            false if self.is_moving() => Activity::Playing,
            false => Activity::Nothing,
        }
    }

    fn keep(&mut self) -> Option<Keep> {
        let timeline = self.run.timeline();
        let (saves, has_failed) = self.saving.take_saves()?;
        let tab = TabState {
            step: step_to_reopen(timeline),
            furthest: timeline.log().furthest,
            camera: *self.viewport.camera(),
            view: self.viewport.view(),
            speed: self.player.pace.speed().steps_per_second(),
            hand: self.editor.hand,
            cursor: self.inspector.chosen(),
            selection: self.selector.stored(),
        };
        Some(Keep { saves, board: self.saving.stored_id().map(str::to_owned), tab, has_failed })
    }

    fn status(&self, class_counts: [u32; 8]) -> Status {
        let (timeline, field, pace, hand) = (self.timeline(), self.field(), &self.player.pace, self.editor.hand);
        Status {
            step: timeline.generation(),
            first: timeline.log().first(),
            last: timeline.log().furthest,
            journey: self.player.journey(timeline),
            playing: pace.is_playing(),
            speed: [pace.slider_stop(), SPEED_STOPS.len()],
            chosen_rate: pace.speed().steps_per_second(),
            measured_rate: pace.rate(),
            width: field.width,
            height: field.height,
            topology: topology_name(field.topology),
            outcome: self.run.outcome().cloned(),
            pauses_at_outcome: self.player.pauses_at_outcome,
            view: self.viewport.view(),
            class_counts,
            scale: timeline.boards().gauge(self.viewport.view()).map(Gauge::figures),
            region: self.viewport.region(),
            zoomed: self.viewport.camera().is_zoomed(),
            tool: hand.tool,
            paint: PaintTool::key_of(hand.paint),
            selection: self.selector.selection(),
            brush: [hand.brush, *Stroke::BRUSHES.end()].map(u32::from),
            cursor_follows: self.inspector.follows_entities(),
            view_follows: self.viewport.is_following(),
            has_chosen_cell: self.inspector.chosen().is_some(),
            choices: self.inspector.choices(),
            revision: self.run.revision(),
            can_undo: self.run.can_undo() || self.selector.floating().is_some(),
            can_redo: self.run.can_redo(),
            reproducible: timeline.is_reproducible_throughout(),
            has_drawing: timeline.past_edits().iter().any(|timed| timed.edit.is_drawing()),
            edits_ahead: timeline.edits_ahead().len(),
            name: self.saving.name().map(str::to_owned),
            comparison: self.comparison(),
        }
    }
}
