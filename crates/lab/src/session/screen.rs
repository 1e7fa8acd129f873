//! The picture that a person sees.

use pastlife_core::{Field, Position};

use crate::Result;
use crate::draw::strobe::{self, Glare};
use crate::draw::{self, Camera, Canvas};
use crate::experiments::World;
use crate::numbers::whole;

const LONGEST_SIDE: u64 = 8192;

pub struct Screen {
    pub camera: Camera,
    pub canvas: Canvas,
    /// The place of the chosen view in the experiment's list.
    pub view: usize,
    /// The device pixels in a CSS pixel.
    ratio: f64,
    /// A cell to close in on once the canvas has a size.
    awaited: Option<Position>,
    /// The generation on show, when it first was, and its glare.
    shown: Option<(u64, f64, Glare)>,
}

impl Screen {
    pub fn new(field: Field) -> Self {
        Self {
            camera: Camera::new(field, 1, 1),
            canvas: Canvas::default(),
            view: 0,
            ratio: 1.0,
            awaited: None,
            shown: None,
        }
    }

    pub fn resize(&mut self, width: f64, height: f64, ratio: f64) -> Result<()> {
        let (width, height) =
            (whole(width, "The width", 0, LONGEST_SIDE)?, whole(height, "The height", 0, LONGEST_SIDE)?);
        self.canvas = Canvas::new(width as u32, height as u32)?;
        self.camera.resize(width as u32, height as u32);
        self.ratio = ratio;
        if let Some(position) = self.awaited.take() {
            self.close_in_on(position);
        }
        Ok(())
    }

    /// Centers a cell, close enough to make out its neighbors.
    pub fn close_in_on(&mut self, position: Position) {
        self.awaited = Some(position).filter(|_| self.canvas.bytes().is_empty());
        self.camera.zoom_on((26.0 * self.ratio / self.camera.scale()).max(1.0), position);
    }

    /// Whether this world can be shown now without a risk of flashing. If so, it is taken to be.
    pub fn admits(&mut self, world: &dyn World, census: [u32; 8], now: f64) -> bool {
        let glare = Glare::of(world, self.view, census);
        let since = match self.shown {
            Some((generation, since, _)) if generation == world.generation() => since,
            Some((_, since, earlier)) if now - since < strobe::INTERVAL && glare.could_flash_after(earlier) => {
                return false;
            }
            _ => now,
        };
        self.shown = Some((world.generation(), since, glare));
        true
    }

    pub fn draw(&mut self, world: &dyn World, selected: Option<Position>, path: &[Position]) {
        let (canvas, camera) = (&mut self.canvas, &self.camera);
        draw::draw_board(canvas, camera, world, self.view);
        draw::draw_specks(canvas, camera, world, self.view);
        if self.view == 0 {
            draw::draw_arrows(canvas, camera, world, self.ratio);
        }
        draw::draw_path(canvas, camera, path);
        if let Some(position) = selected {
            draw::draw_selection(canvas, camera, world.grid().field(), position, self.ratio);
        }
    }
}
