//! How a view of time colors the ground by the numbers of a [`Trace`].

use pastlife_core::Grid;
use serde::Serialize;

use crate::words::grouped;
use crate::{Color, Trace};

/// A fitted scale is between these many times as long as the way from its low end to the average cell that is above 0.
/// The first keeps the picture dim and steady, and the second keeps a few extreme cells from flattening all the rest.
const FITTED_LENGTHS: [f64; 2] = [2.3, 4.0];

/// A range of colors, each lighter than the last, so that it reads without color vision.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Scale {
    /// What its figures count.
    pub name: &'static str,
    pub meaning: &'static str,
    /// Evenly spaced, from the lowest number to the highest.
    pub colors: &'static [Color],
    #[serde(skip)]
    pub reach: Reach,
}

/// Which numbers a scale covers, and what people are told for each.
#[derive(Clone, Copy, Debug)]
pub enum Reach {
    /// About those on the board, and at least `least_span` of them. Each counts for `unit`.
    Fitted { unit: u64, least_span: u64 },
    /// From 0 up to this. People are told how far each has counted down.
    Countdown(u64),
}

impl Scale {
    /// The color that is a `share` of the way along.
    pub fn color(&self, share: f64) -> Color {
        let place = share.clamp(0.0, 1.0) * (self.colors.len() - 1) as f64;
        self.colors[place as usize].towards(self.colors[place.ceil() as usize], place.fract())
    }

    /// Lays it over the numbers of a board and any twin. They share it, so that their colors can be compared.
    pub fn gauge<'a>(&'static self, grid: &Grid, traces: impl Iterator<Item = &'a Trace>) -> Gauge {
        let least_span = match self.reach {
            Reach::Countdown(high) => return Gauge { scale: self, low: 0, high, greatest: high },
            Reach::Fitted { least_span, .. } => least_span,
        };
        let survey = traces.map(|trace| trace.survey(grid)).reduce(|one, other| one.with(other)).unwrap_or_default();
        let (low, greatest) = (survey.least, survey.greatest);
        let average = (survey.sum / survey.above_zero.max(1) as f64 - low as f64).max(0.0);
        let [shortest, longest] = FITTED_LENGTHS.map(|times| (times * average).ceil() as u64);
        Gauge { scale: self, low, high: low + (greatest - low).clamp(shortest, longest).max(least_span), greatest }
    }
}

/// A scale with numbers at its ends. Any number past the high end has the last color.
#[derive(Clone, Copy)]
pub struct Gauge {
    pub scale: &'static Scale,
    pub low: u64,
    pub high: u64,
    /// The greatest number on the board.
    greatest: u64,
}

/// What a legend writes along a scale.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ScaleFigures {
    /// For its low end, its middle and its high end.
    pub marks: [String; 3],
    /// The greatest on the board, if the scale is fitted to that.
    pub greatest: Option<String>,
}

impl Gauge {
    /// How far along the scale a number is, from 0 to 1.
    pub fn share(self, number: u64) -> f64 {
        (number.clamp(self.low, self.high) - self.low) as f64 / (self.high - self.low) as f64
    }

    pub fn color(self, number: u64) -> Color {
        self.scale.color(self.share(number))
    }

    pub fn figures(self) -> ScaleFigures {
        let Self { low, high, greatest, .. } = self;
        match self.scale.reach {
            Reach::Countdown(_) => ScaleFigures { marks: [high, high / 2, 0].map(grouped), greatest: None },
            Reach::Fitted { unit, .. } => {
                let mut marks = [unit * low, unit * (low + high) / 2, unit * high].map(grouped);
                marks[2] += if greatest > high { "+" } else { "" };
                ScaleFigures { marks, greatest: Some(grouped(unit * greatest)) }
            }
        }
    }
}
