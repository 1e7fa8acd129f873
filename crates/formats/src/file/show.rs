//! The `show` of a file: how its board is to be shown.

use pastlife_core::MAX_GENERATION;
use pastlife_experiments::{Configuration, Region, Result};
use pastlife_run::Speed;

use super::object::object;
use super::values::{Count, Switch, Value, Whole};
use crate::document::Show;

object! {
    pub(crate) struct ShowFile<'a> {
        region: Option<RegionFile>,
        #[serde(borrow)]
        view: Option<Value<'a>>,
        /// Steps a second, or "fastest".
        #[serde(borrow)]
        speed: Option<Value<'a>>,
        follow: Option<Switch>,
        /// The Steps after which play goes back to the Step that it opened at.
        #[serde(rename = "loop")]
        loop_steps: Option<Whole<1, MAX_GENERATION>>,
    }
}

object! {
    struct RegionFile {
        x: Count,
        y: Count,
        width: Count,
        height: Count,
    }
}

impl ShowFile<'_> {
    pub fn of(show: Show) -> Self {
        let region = |Region { x, y, width, height }| {
            let [x, y, width, height] = [x, y, width, height].map(|number| Whole(number.into()));
            RegionFile { x, y, width, height }
        };
        let speed =
            |speed: Speed| speed.steps_per_second().map_or(Speed::FASTEST.into(), |rate| Value::Number(rate.into()));
        Self {
            region: show.region.map(region),
            view: show.view.map(|view| view.key().into()),
            speed: show.speed.map(speed),
            follow: show.follow.then_some(Switch(true)),
            loop_steps: show.loop_steps.map(Whole),
        }
    }

    pub fn read(self, configuration: &Configuration) -> Result<Show> {
        let region = |RegionFile { x, y, width, height }| {
            Region::checked([x, y, width, height].map(|Whole(number)| number as f64), configuration.field)
        };
        let view = |name: Value| configuration.description().view_named(name.text("the name of a view")?);
        let speed = |speed: Value| match speed {
            Value::Text(text) => Speed::typed(&text),
            number => number.whole(Speed::RATES).map(|rate| Speed::StepsPerSecond(rate as u32)),
        };
        Ok(Show {
            region: self.region.map(region).transpose().map_err(|error| error.within("region"))?,
            view: self.view.map(view).transpose().map_err(|error| error.at("view"))?,
            speed: self.speed.map(speed).transpose().map_err(|error| error.at("speed"))?,
            follow: self.follow.is_some_and(|Switch(on)| on),
            loop_steps: self.loop_steps.map(|Whole(steps)| steps),
        })
    }
}
