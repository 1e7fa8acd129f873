//! Time passing at a board: play, pause and seeks, a slice of time at once. Times are in milliseconds.

use std::ops::Range;

use pastlife_core::MAX_GENERATION;
use pastlife_experiments::Result;
use pastlife_run::{Chart, Run, Timeline};

use crate::pace::Pace;

/// The time for which a frame may step: at a set speed, and otherwise.
const PACED_SLICE: f64 = 12.0;
const FULL_SLICE: f64 = 30.0;
/// The time for which a frame may work on the exact Step of an outcome.
const DATING_SLICE: f64 = 8.0;
/// A seek is short if it takes no more than these cell updates and these Steps. It then has a sample for each Step.
const SHORT_SEEK_WORK: u64 = 50_000_000;
const SHORT_SEEK_STEPS: u64 = 2000;
/// The time that a cell update is taken to need, until Steps have been timed.
const ASSUMED_CELL_TIME: f64 = 1e-6;

/// Someone who must see the run as it goes.
pub(crate) struct Follower<'a> {
    /// The most Steps between two looks.
    pub interval: u64,
    pub look: &'a mut dyn FnMut(&Timeline),
}

#[derive(Default)]
pub(crate) struct Player {
    pub pace: Pace,
    pub pauses_at_outcome: bool,
    /// Play goes back to the start of these Steps instead of reaching their end.
    pub looped_steps: Option<Range<u64>>,
    /// Where the seek under way began.
    departure: u64,
    /// The time that a Step has been taking.
    step_time: Option<f64>,
}

/// What came of a slice of time.
#[derive(Default)]
pub(crate) struct Progress {
    pub has_changed: bool,
    pub has_looped: bool,
}

impl Player {
    /// Forgets what it knew of the last run.
    pub fn start_run(&mut self, timeline: &Timeline) {
        (self.departure, self.step_time, self.looped_steps) = (timeline.generation(), None, None);
    }

    /// Pauses, and cancels any seek. Edits that play had come to are still made.
    pub fn stop<B>(&mut self, run: &mut Run<B>) -> Result<()> {
        let was_seeking = run.timeline().goal().is_some();
        self.pace.pause();
        run.cancel_seek();
        if was_seeking { Ok(()) } else { run.set_out(run.timeline().generation()) }
    }

    /// Pauses and sets out for a generation. Frames then do the stepping, so that a long way can be cancelled.
    pub fn seek<B>(&mut self, run: &mut Run<B>, generation: u64) -> Result<()> {
        run.set_out(generation)?;
        self.pace.pause();
        self.departure = run.timeline().generation();
        Ok(())
    }

    /// Begins or ends a trace. If that takes a replay, frames do it as they do a seek, and any play goes on after it.
    pub fn set_traced<B>(&mut self, run: &mut Run<B>, on: bool) -> Result<()> {
        run.set_traced(on)?;
        // Without a trace, there may be a checkpoint that is nearer to the goal.
        if let Some(goal) = run.timeline().goal() {
            run.set_out(goal)?;
        }
        self.departure = run.timeline().generation();
        Ok(())
    }

    /// During a seek: where it began, and where it is heading.
    pub fn journey(&self, timeline: &Timeline) -> Option<[u64; 2]> {
        timeline.goal().map(|goal| [self.departure.min(timeline.generation()), goal])
    }

    /// Whether it takes Steps as fast as it can.
    pub fn is_hurrying(&self, timeline: &Timeline) -> bool {
        timeline.goal().is_some() || self.pace.is_playing() && self.pace.speed().steps_per_second().is_none()
    }

    /// Ends a seek here and now if it is short, so that what a person does next finds it done.
    pub fn finish_short_seek<B>(&self, run: &mut Run<B>, follower: &mut Follower) -> Result<()> {
        if is_short_seek(run.timeline()) {
            while run.timeline().goal().is_some() {
                observe(run);
                run.advance_piece(1)?;
                (follower.look)(run.timeline());
            }
        }
        Ok(())
    }

    /// Takes the Steps that are due, as far as a slice of time allows.
    pub fn advance<B>(
        &mut self,
        run: &mut Run<B>,
        clock: &dyn Fn() -> f64,
        follower: &mut Follower,
    ) -> Result<Progress> {
        let mut progress = Progress { has_changed: self.date_outcome(run, clock), has_looped: false };
        let (began, start) = (clock(), run.timeline().generation());
        let mut end = run.timeline().goal().unwrap_or_else(|| start + self.pace.due(began).min(MAX_GENERATION - start));
        if let Some(looped) = self
            .looped_steps
            .as_ref()
            .filter(|looped| run.timeline().goal().is_none() && end >= looped.end && end > start)
        {
            // The last Step of the loop is shown before it starts again.
            end = looped.end - 1;
            if start >= end {
                run.set_out(looped.start)?;
                (end, progress) = (looped.start, Progress { has_changed: true, has_looped: true });
            }
        }
        let first = run.timeline().generation();
        progress.has_changed |= self.step_towards(run, end, clock, follower).inspect_err(|_| self.pace.pause())?;
        self.pace.took(run.timeline().generation() - first, clock());
        if run.timeline().generation() == MAX_GENERATION {
            self.pace.pause();
        }
        Ok(progress)
    }

    /// Returns whether it took any Step or made any edit.
    fn step_towards<B>(
        &mut self,
        run: &mut Run<B>,
        end: u64,
        clock: &dyn Fn() -> f64,
        follower: &mut Follower,
    ) -> Result<bool> {
        let (timeline, mut now) = (run.timeline(), clock());
        let (is_seeking, is_hurrying) = (timeline.goal().is_some(), self.is_hurrying(timeline));
        let is_active = is_seeking || self.pace.is_playing();
        let least_spacing = if is_hurrying && !is_short_seek(timeline) { Chart::HURRIED_SPACING } else { 1 };
        // A large field takes long to draw and count, so it steps for longer between pictures.
        let cells = timeline.world().field().cells() as f64;
        let deadline = now + if is_hurrying { FULL_SLICE + cells / 250_000.0 } else { PACED_SLICE };
        let (mut steps_to_next_look, mut has_changed) = (observe(run), false);
        while now < deadline && (run.timeline().generation() < end || is_active && run.timeline().has_edit_due()) {
            let (before, had_outcome) = (run.timeline().generation(), run.outcome().is_some());
            let step_time = self.step_time.unwrap_or(ASSUMED_CELL_TIME * cells);
            let affordable = ((deadline - now) / step_time).max(1.0) as u64;
            let to_next_sample = run.timeline().chart().spacing().max(least_spacing);
            run.advance_piece(
                (end - before).min(affordable).min(steps_to_next_look).min(to_next_sample).min(follower.interval),
            )?;
            let (taken, started) = (run.timeline().generation() - before, std::mem::replace(&mut now, clock()));
            if taken > 0 {
                // A clock may be too coarse for one batch, so the estimate moves slowly and has a floor.
                self.step_time = Some((0.6 * step_time + 0.4 * (now - started) / taken as f64).max(1e-4));
            }
            (follower.look)(run.timeline());
            (steps_to_next_look, has_changed) = (observe(run), true);
            if self.pauses_at_outcome && !is_seeking && !had_outcome && run.outcome().is_some() {
                self.pace.pause();
                break;
            }
            // What is left of the slice would only go on small batches, which are slow.
            if taken == affordable {
                break;
            }
        }
        Ok(has_changed)
    }

    /// Works on the exact Step of an outcome. Returns whether that is now known.
    fn date_outcome<B>(&self, run: &mut Run<B>, clock: &dyn Fn() -> f64) -> bool {
        if !run.is_dating_outcome() {
            return false;
        }
        let step_time = self.step_time.unwrap_or(ASSUMED_CELL_TIME * run.world().field().cells() as f64);
        let deadline = clock() + DATING_SLICE;
        while run.is_dating_outcome() && clock() < deadline {
            run.date_outcome(((DATING_SLICE / step_time) as u64).clamp(1, Chart::HURRIED_SPACING));
        }
        !run.is_dating_outcome()
    }
}

fn is_short_seek(timeline: &Timeline) -> bool {
    timeline.goal().is_some_and(|goal| goal - timeline.generation() <= SHORT_SEEK_STEPS)
        && timeline.work_to_goal() <= SHORT_SEEK_WORK
}

/// Shows the present to the chart and to the watch for an outcome. Returns the Steps that may pass before the next time.
fn observe<B>(run: &mut Run<B>) -> u64 {
    run.sample();
    run.look_for_outcome()
}
