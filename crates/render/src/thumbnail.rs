//! A small picture by which to know a board again.

use pastlife_core::Automaton;
use pastlife_experiments::{Region, Result, ViewId, World};

use crate::{Camera, Canvas, draw_board, draw_specks};

const SIDE: u32 = 96;
/// A board with more living cells than this is shown whole.
const MAX_FRAMED_CELLS: u32 = 50_000;
/// The cells that are left around a drawing.
const MARGIN: u32 = 3;

/// It closes in on the living cells, since a drawing is often a small part of its field.
pub fn thumbnail(world: &World) -> Result<Canvas> {
    let (mut canvas, mut camera) = (Canvas::new(SIDE, SIDE)?, Camera::new(world.field(), SIDE, SIDE));
    if (1..=MAX_FRAMED_CELLS).contains(&world.population()) {
        camera.frame(around_the_living(world));
    }
    draw_board(&mut canvas, &camera, world.into(), ViewId::Color);
    draw_specks(&mut canvas, &camera, world.into(), ViewId::Color);
    Ok(canvas)
}

fn around_the_living(world: &World) -> Region {
    let (mut left, mut top, mut right, mut bottom) = (u32::MAX, u32::MAX, 0, 0);
    for (x, y) in world.positions(|word| world.alive(word)) {
        (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), bottom.max(y));
    }
    let (x, y) = (left.saturating_sub(MARGIN), top.saturating_sub(MARGIN));
    Region { x, y, width: right + 1 + MARGIN - x, height: bottom + 1 + MARGIN - y }
}
