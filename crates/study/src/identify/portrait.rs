//! Small pictures of an object, as SVG, in the colors of the legend.

use std::fmt::Write;

use pastlife_core::Automaton;
use pastlife_experiments::{Class, Color, Result, ViewId};

use super::ground::OpenGround;
use super::points::{Bounds, Point};
use super::specimen::Specimen;

const SECONDS_PER_STEP: f64 = 0.16;
/// A tiny object is given this much ground, so that its cells are not drawn huge.
const SMALLEST_SIDE: i32 = 8;

/// A cell that is not background.
#[derive(Clone, Copy)]
struct Spot {
    point: Point,
    class: usize,
    is_alive: bool,
}

/// An object at some consecutive Steps, as seen by somebody who travels with it.
pub struct Portrait {
    legend: &'static [Class],
    /// One for each Step.
    frames: Vec<Vec<Spot>>,
    /// The square that holds every frame: its corner and its side.
    corner: Point,
    side: i32,
}

impl Portrait {
    pub(crate) const MAX_SIDE: u32 = 96;
    pub(crate) const MAX_STEPS: usize = 256;

    /// Films so many Steps, in the course of which the viewer moves by `shift`.
    pub(crate) fn film(specimen: &Specimen, steps: usize, shift: Point) -> Result<Self> {
        let (mut ground, mut frames) = (OpenGround::new(specimen)?, Vec::new());
        for step in 0..steps as i32 {
            ground.step(1)?;
            let (world, travelled) = (&ground.world, |way: i32| (way * step).div_euclid(steps as i32));
            let shown = ground.points(|word| world.grid().inside(word) & !world.classes(word)[0]);
            let seen = |(x, y): Point| (x - travelled(shift.0), y - travelled(shift.1));
            let spot = |point| {
                let position = ground.position(point);
                Spot { point: seen(point), class: world.class_at(position), is_alive: world.is_alive(position) }
            };
            frames.push(shown.into_iter().map(spot).collect::<Vec<_>>());
        }
        let bounds = Bounds::of(frames.iter().flatten().map(|spot| spot.point)).unwrap_or_default();
        let (width, height) = bounds.size();
        let side = (width.max(height) + 2).max(SMALLEST_SIDE);
        let corner = (bounds.first.0 - (side - width) / 2, bounds.first.1 - (side - height) / 2);
        Ok(Self { legend: ground.world.description().view(ViewId::Color).legend, frames, corner, side })
    }

    /// One picture that plays the frames in a loop. It stands still for people who have asked for less motion.
    pub fn moving(&self) -> String {
        let count = self.frames.len();
        let (seconds, length) = (count as f64 * SECONDS_PER_STEP, count as i32 * self.side);
        let style = format!(
            "<style>@media(prefers-reduced-motion:no-preference){{g{{animation:film {seconds:.2}s steps({count}) infinite}}}}\
             @keyframes film{{to{{transform:translateX(-{length}px)}}}}</style>"
        );
        self.svg(if count > 1 { &style } else { "" }, &self.frames)
    }

    /// A picture of each frame.
    pub fn stills(&self) -> impl Iterator<Item = String> {
        self.frames.chunks(1).map(|frame| self.svg("", frame))
    }

    /// The frames lie side by side, and the first is in view.
    fn svg(&self, style: &str, frames: &[Vec<Spot>]) -> String {
        let mut outlines = vec![String::new(); self.legend.len()];
        for (place, frame) in (0..).zip(frames) {
            for &Spot { point: (x, y), class, is_alive } in frame {
                let (x, y) = (x - self.corner.0 + place * self.side, y - self.corner.1);
                // As on the board, a dead cell is hollow where its color is also that of living ones.
                let hole = if self.legend[class].mixed && !is_alive { "zm.2.2v.6h.6v-.6" } else { "" };
                write!(outlines[class], "M{x} {y}h1v1h-1{hole}").expect("writing to a string cannot fail");
            }
        }
        let path = |(class, outline): (&Class, &String)| format!("<path fill='#{:06x}' d='{outline}'/>", class.color.0);
        let paths: String = self.legend.iter().zip(&outlines).filter(|(_, it)| !it.is_empty()).map(path).collect();
        let (side, background) = (self.side, Color::BACKGROUND.0);
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {side} {side}' shape-rendering='crispEdges'>{style}\
             <rect width='{side}' height='{side}' fill='#{background:06x}'/><g>{paths}</g></svg>"
        )
    }
}
