//! Time passing at a board: the Steps that are due, then what there is to show.

use pastlife_core::MAX_GENERATION;
use serde::Serialize;

use super::pace::SPEEDS;
use super::panel::Panel;
use super::selection::{Biography, Card};
use super::{Session, brush};
use crate::Outcome;
use crate::chart::Sample;
use crate::configuration::TOPOLOGY_NAMES;
use crate::draw::Canvas;
use crate::experiments::Experiment;

/// The milliseconds for which a frame may step: at a set speed, and otherwise.
const PACED_SLICE: f64 = 12.0;
const FULL_SLICE: f64 = 30.0;
/// During play the inspector changes no more often than this, in milliseconds, so that it can be read.
const CARD_INTERVAL: f64 = 190.0;

/// When to ask for the next frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Next {
    /// After a command.
    Rest,
    /// With the display's next refresh.
    Refresh,
    Now,
}

/// Each part is there only if it has changed.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Frame {
    pub next: Next,
    /// Whether its picture is held back for a later frame, so as not to strobe.
    pub withheld: bool,
    pub experiment: Option<&'static Experiment>,
    pub panel: Option<Panel>,
    pub status: Option<Status>,
    pub card: Option<Card>,
    pub biography: Option<Biography>,
    /// Whether the canvas was drawn.
    #[serde(skip)]
    pub drawn: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub step: u64,
    /// The opening generation, and the furthest that the run has been to.
    pub first: u64,
    pub last: u64,
    /// During a seek: where it began, and where it is heading.
    pub journey: Option<[u64; 2]>,
    pub playing: bool,
    /// The place of the chosen speed, and the last place, which is as fast as possible.
    pub speed: [usize; 2],
    /// The Steps a second that were chosen, and that were measured.
    pub target: Option<u32>,
    pub rate: Option<f64>,
    pub width: u32,
    pub height: u32,
    pub topology: &'static str,
    pub outcome: Option<Outcome>,
    pub pauses_at_outcome: bool,
    pub view: usize,
    /// The cells in each class of the view.
    pub census: [u32; 8],
    pub zoomed: bool,
    pub tool: &'static str,
    /// The brush's size, and the largest.
    pub brush: [u32; 2],
    pub follows: bool,
    pub traces: bool,
    /// Counts the times that a cell was chosen.
    pub choices: u32,
    /// Counts edits, and runs that were opened.
    pub revision: u32,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether the configuration alone leads to this board.
    pub reproducible: bool,
}

impl Session {
    /// `clock` gives the time in milliseconds.
    pub fn frame(&mut self, clock: &dyn Fn() -> f64) -> Frame {
        self.advance(clock);
        let (now, timeline) = (clock(), &self.simulation.timeline);
        let (world, busy) = (timeline.world(), timeline.goal().is_some() || self.pace.is_playing());
        let mut frame = Frame {
            next: Next::Rest,
            withheld: false,
            experiment: None,
            panel: None,
            status: None,
            card: None,
            biography: None,
            drawn: false,
        };

        if self.stale || self.picture_owed {
            if self.selection.keep_up(world, timeline.goal().is_some()) {
                self.screen.camera.reveal(self.selection.position);
            }
            frame.biography = (self.traces && !busy && self.stroke.is_none()).then(|| self.biography());
            let (world, path) = (self.simulation.world(), frame.biography.as_ref().map_or(&[][..], |life| &life.path));
            let census = world.census(self.screen.view);
            let has_canvas = !self.screen.canvas.bytes().is_empty();
            frame.drawn = has_canvas && self.screen.admits(world, census, now);
            if frame.drawn {
                let selected = Some(self.selection.position).filter(|_| self.selection.choices > 0);
                self.screen.draw(world, selected, path);
            }
            if !busy || now - self.card_time >= CARD_INTERVAL {
                (frame.card, self.card_time) = (Some(self.selection.card(world)), now);
            }
            let configuration = self.simulation.configuration();
            if self.described.as_ref() != Some(&configuration) {
                let is_new = |known: &crate::Configuration| known.experiment().id != configuration.experiment().id;
                frame.experiment = self.described.as_ref().is_none_or(is_new).then(|| configuration.experiment());
                frame.panel = Some(Panel::new(&configuration));
                self.described = Some(configuration);
            }
            frame.status = Some(self.status(census));
            (self.stale, self.picture_owed) = (false, has_canvas && !frame.drawn);
        }

        let hurries =
            self.simulation.timeline.goal().is_some() || self.pace.is_playing() && self.pace.target().is_none();
        frame.withheld = self.picture_owed;
        frame.next = match () {
            () if hurries => Next::Now,
            () if busy || self.picture_owed => Next::Refresh,
            () => Next::Rest,
        };
        frame
    }

    /// The picture of the last frame that drew one.
    pub fn canvas(&self) -> &Canvas {
        &self.screen.canvas
    }

    /// Takes the Steps that are due, as far as a slice of time allows.
    fn advance(&mut self, clock: &dyn Fn() -> f64) {
        let (began, timeline) = (clock(), &self.simulation.timeline);
        let (start, cells) = (timeline.generation(), self.field().cells() as f64);
        let seeks = timeline.goal().is_some();
        let due = if seeks { timeline.destination() - start } else { self.pace.due(began).min(MAX_GENERATION - start) };
        // A large field takes long to draw and count, so it steps for longer between pictures.
        let hurries = seeks || self.pace.target().is_none();
        let deadline = began + if hurries { FULL_SLICE + cells / 250_000.0 } else { PACED_SLICE };

        let is_short = due <= self.short_way();
        let (mut now, mut patience) = (began, self.observe());
        while self.simulation.generation() < start + due && now < deadline {
            let timeline = &mut self.simulation.timeline;
            let affordable = ((deadline - now) / (self.cost * cells)).max(1.0) as u64;
            let sampled = timeline.chart.spacing().max(if hurries && !is_short { 32 } else { 1 });
            let steps = (start + due - timeline.generation()).min(affordable).min(patience).min(sampled);
            timeline.advance(steps);
            let before = std::mem::replace(&mut now, clock());
            // A clock may be too coarse for one batch, so the estimate moves slowly and has a floor.
            self.cost = (0.7 * self.cost + 0.3 * (now - before) / (steps as f64 * cells)).max(1e-7);

            let had_outcome = self.watcher.outcome.is_some();
            (patience, self.stale) = (self.observe(), true);
            if self.pauses_at_outcome && !had_outcome && self.watcher.outcome.is_some() && !seeks {
                self.pace.pause();
                break;
            }
            // What is left of the slice would only go on small batches, which are slow.
            if steps == affordable {
                break;
            }
        }
        self.pace.took(self.simulation.generation() - start, now);
        if self.simulation.generation() == MAX_GENERATION {
            self.pace.pause();
        }
    }

    /// The most Steps in a seek that has a sample for each, and is over before the next command.
    fn short_way(&self) -> u64 {
        (50_000_000 / self.field().cells() as u64).min(2000)
    }

    /// Ends a seek here and now if it has only a short way to go, so that what a person does next finds it done.
    pub(super) fn finish_short_way(&mut self) {
        let left = |this: &Self| this.simulation.timeline.destination() - this.simulation.generation();
        if left(self) <= self.short_way() {
            while left(self) > 0 {
                self.observe();
                self.simulation.timeline.advance(1);
            }
        }
    }

    /// Shows the present to the chart and the watch. Returns the Steps that may pass before the next time.
    fn observe(&mut self) -> u64 {
        let timeline = &mut self.simulation.timeline;
        if let Some(place) = timeline.chart.place_for(timeline.generation()) {
            let sample = Sample::of(timeline.world());
            timeline.chart.insert(place, sample);
        }
        self.watcher.look(timeline)
    }

    fn biography(&mut self) -> Biography {
        let timeline = &self.simulation.timeline;
        let subject = (self.revision, timeline.generation(), self.selection.position);
        self.traced.take_if(|(known, _)| *known != subject);
        self.traced.get_or_insert_with(|| (subject, self.selection.biography(timeline))).1.clone()
    }

    fn status(&self, census: [u32; 8]) -> Status {
        let (timeline, field) = (&self.simulation.timeline, self.field());
        let tool = self.simulation.experiment().tool_key(self.tool).filter(|_| !self.inspects);
        Status {
            step: timeline.generation(),
            first: timeline.log().first(),
            last: timeline.log().reached,
            journey: timeline.goal().map(|goal| [self.departure.min(timeline.generation()), goal]),
            playing: self.pace.is_playing(),
            speed: [self.pace.speed(), SPEEDS.len()],
            target: self.pace.target(),
            rate: self.pace.rate(),
            width: field.width,
            height: field.height,
            topology: TOPOLOGY_NAMES[field.topology as usize],
            outcome: self.watcher.outcome.clone(),
            pauses_at_outcome: self.pauses_at_outcome,
            view: self.screen.view,
            census,
            zoomed: self.screen.camera.is_zoomed(),
            tool: tool.unwrap_or("inspect"),
            brush: [self.brush, brush::LARGEST],
            follows: self.selection.follows,
            traces: self.traces,
            choices: self.selection.choices,
            revision: self.revision,
            can_undo: self.simulation.changes.can_undo(),
            can_redo: self.simulation.changes.can_redo(),
            reproducible: self.simulation.is_reproducible(),
        }
    }
}
