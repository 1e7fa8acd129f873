//! How a board is shown, as a link or an embed asks for it, and as it is shared.

use pastlife_core::{MAX_GENERATION, Position};
use pastlife_experiments::words::quoted;
use pastlife_experiments::{Error, Region, Result, ViewId, typed};
use pastlife_formats::{Document, Show};
use pastlife_run::Speed;

use super::Session;
use crate::reading::check_position;
use crate::{Reading, ShowText, ToolId};

impl Session {
    /// The run at this Step, with its edits and with all that is on show: the view, the speed and the inspected cell.
    pub fn document(&self) -> Document {
        let inspect = self.inspector.chosen().filter(|_| self.editor.is_inspecting());
        let (view, speed) = (self.viewport.view(), self.player.pace.speed());
        let show = Show {
            region: (self.viewport.camera().is_zoomed() || inspect.is_some()).then(|| self.viewport.region()),
            view: (view != ViewId::default()).then_some(view),
            speed: (speed != Speed::default()).then_some(speed),
            follow: self.viewport.is_following(),
            loop_steps: self.player.looped_steps.as_ref().map(|steps| steps.end - steps.start),
        };
        Document { inspect, show, ..Document::of_run(self.timeline()) }
    }

    /// Shows a run that has just been opened as its document asks.
    pub(super) fn show_as_opened(&mut self, inspect: Option<Position>, show: Show) {
        if let Some(cell) = inspect {
            self.editor.hand.tool = ToolId::Inspect;
            self.inspector.choose_on_arrival(cell);
        }
        match (show.region, inspect) {
            (Some(region), _) => self.viewport.show_region(region),
            (None, Some(cell)) => self.viewport.close_in_on(cell),
            (None, None) => {}
        }
        self.viewport.set_following(show.follow);
        self.viewport.set_view(show.view.unwrap_or(self.viewport.view()), self.run.world());
        self.player.pace.set_speed(show.speed.unwrap_or(self.player.pace.speed()));
        // The site's own page has no control that would end a loop.
        self.set_loop(show.loop_steps.filter(|_| self.embedded.is_some()));
    }

    /// If any part of `text` is wrong, nothing changes. For a guest it also becomes part of what Reset goes back to.
    pub(super) fn show(&mut self, text: ShowText) -> Result<()> {
        let (field, description) = (self.field(), self.run.world().description());
        let region = read_part(text.region, "region", |text| Region::typed(text, field))?;
        let view = read_part(text.view, "view", |text| description.view_named(text))?;
        let speed = read_part(text.speed, "speed", Speed::typed)?;
        let follow = read_part(text.follow, "follow", |text| self.read_follow(text))?;
        let loop_steps = read_part(text.loop_steps, "loop", |text| typed::whole(text, 1..=MAX_GENERATION))?;
        if let Some(Document { show, inspect, .. }) = &mut self.embedded {
            let (is_following, entity) = follow.map_or((show.follow, None), Option::unwrap_or_default);
            *inspect = entity.or(*inspect);
            *show = Show {
                region: region.unwrap_or(show.region),
                view: view.unwrap_or(show.view),
                speed: speed.unwrap_or(show.speed),
                follow: is_following,
                loop_steps: loop_steps.unwrap_or(show.loop_steps),
            };
        }
        match region {
            Some(Some(region)) => self.viewport.show_region(region),
            Some(None) => self.viewport.steer(|camera| camera.fit()),
            None => {}
        }
        if let Some(view) = view {
            self.viewport.set_view(view.unwrap_or_default(), self.run.world());
        }
        if let Some(speed) = speed {
            self.player.pace.set_speed(speed.unwrap_or_default());
        }
        if let Some((is_on, entity)) = follow.map(Option::unwrap_or_default) {
            self.viewport.set_following(is_on);
            entity.into_iter().for_each(|cell| self.inspector.choose_on_arrival(cell));
        }
        if let Some(steps) = loop_steps {
            self.set_loop(steps);
        }
        Ok(())
    }

    /// Whether to follow, and the cell of the entity to follow if the text names one.
    fn read_follow(&self, text: &str) -> Result<(bool, Option<Position>)> {
        let wrong = |_| Error::must_be("\"on\", \"off\" or a cell, as X,Y", &quoted(text));
        let Some((x, y)) = text.split_once(',') else { return Ok((typed::switch(text).map_err(wrong)?, None)) };
        let number = |text| typed::whole(text, 0..=u32::MAX.into()).map(|number| number as u32).map_err(wrong);
        let cell = (number(x)?, number(y)?);
        check_position(self.timeline(), cell)?;
        Ok((true, Some(cell)))
    }

    fn set_loop(&mut self, steps: Option<u64>) {
        let start = self.timeline().destination();
        self.player.looped_steps = steps.map(|steps| start..start + steps);
    }
}

/// `None` if the part is left out, and `Some(None)` if it is empty.
fn read_part<T>(text: Option<String>, name: &str, read: impl Fn(&str) -> Result<T>) -> Result<Option<Option<T>>> {
    let read_unless_empty = |text: String| (!text.trim().is_empty()).then(|| read(&text)).transpose();
    text.map(read_unless_empty).transpose().map_err(|error| error.within(name))
}
