//! The picture that a person sees.

use pastlife_core::{Field, Position};

use super::command::whole;
use crate::Result;
use crate::draw::{self, Camera, Canvas};
use crate::experiments::World;

const LONGEST_SIDE: u64 = 8192;
/// A rule with birth on 0 can flash the whole field. Pictures this many milliseconds apart keep that under 3 a second.
const STROBE_INTERVAL: f64 = 340.0;

pub struct Screen {
    pub camera: Camera,
    pub canvas: Canvas,
    /// The place of the chosen view in the experiment's list.
    pub view: usize,
    /// The device pixels in a CSS pixel.
    ratio: f64,
    /// The generation on show, and when it first was.
    shown: Option<(u64, f64)>,
}

impl Screen {
    pub fn new(field: Field) -> Self {
        Self { camera: Camera::new(field, 1, 1), canvas: Canvas::default(), view: 0, ratio: 1.0, shown: None }
    }

    pub fn resize(&mut self, width: f64, height: f64, ratio: f64) -> Result<()> {
        let (width, height) =
            (whole(width, "The width", 0, LONGEST_SIDE)?, whole(height, "The height", 0, LONGEST_SIDE)?);
        self.canvas = Canvas::new(width as u32, height as u32)?;
        self.camera.resize(width as u32, height as u32);
        self.ratio = ratio;
        Ok(())
    }

    /// Centers a cell, close enough to make out its neighbors.
    pub fn close_in_on(&mut self, position: Position) {
        self.camera.zoom_on((26.0 * self.ratio / self.camera.scale()).max(1.0), position);
    }

    /// Whether showing this world now could make the field strobe.
    pub fn must_wait(&self, world: &dyn World, now: f64) -> bool {
        let too_soon = |(generation, since)| generation != world.generation() && now - since < STROBE_INTERVAL;
        self.shown.is_some_and(too_soon) && world.rules().life().birth.contains(0)
    }

    pub fn draw(&mut self, world: &dyn World, selected: Option<Position>, path: &[Position], now: f64) {
        if self.shown.is_none_or(|(generation, _)| generation != world.generation()) {
            self.shown = Some((world.generation(), now));
        }
        let (canvas, camera) = (&mut self.canvas, &self.camera);
        draw::draw_board(canvas, camera, world, self.view);
        if self.view == 0 {
            draw::draw_arrows(canvas, camera, world, self.ratio);
        }
        draw::draw_path(canvas, camera, path);
        if let Some(position) = selected {
            draw::draw_selection(canvas, camera, world.grid().field(), position, self.ratio);
        }
    }
}
