//! What a view adds when cells are large: arrows, each cell's clock, or tails that taper.

use pastlife_core::Automaton;
use pastlife_experiments::{Color, ViewId};
use pastlife_run::Boards;

use crate::overlay::{Sprite, draw_arrows, rectangle, stamp};
use crate::raster::{Style, draw_board, draw_cells};
use crate::text::Font;
use crate::{Camera, Canvas};

/// The smallest cell, in CSS pixels, on which a tail is a row of ever smaller discs.
const TAPER_FROM: f64 = 7.0;
/// The least and the greatest height of a clock's line of text, in CSS pixels.
const CLOCK_LINES: [f64; 2] = [11.0, 22.0];
/// The share of a cell's width that its clock may take.
const CLOCK_WIDTH: f64 = 0.72;
/// The share of its width that a living cell's dot then takes.
const DOT_UNDER_A_CLOCK: f64 = 0.82;
const LIGHT_INK: Color = Color(0xe9e4f5);

/// Draws a board with all that there is room for in its cells. `ratio` is the device pixels in a CSS pixel.
pub fn draw_board_in_detail(canvas: &mut Canvas, camera: &Camera, boards: Boards, view: ViewId, ratio: f64) {
    if view == ViewId::LocalTime
        && let Some(font) = clock_font(camera, boards, ratio)
    {
        draw_cells(canvas, camera, boards, view, Style::Dots(DOT_UNDER_A_CLOCK));
        draw_clocks(canvas, camera, boards, font);
    } else if view == ViewId::Trails && camera.scale() >= TAPER_FROM * ratio {
        draw_cells(canvas, camera, boards, view, Style::SquaresOnBareGround);
        draw_tails(canvas, camera, boards);
    } else {
        draw_board(canvas, camera, boards, view);
    }
    if matches!(view, ViewId::Color | ViewId::Trails) {
        draw_arrows(canvas, camera, boards.world, ratio);
    }
}

/// The font in which every clock fits its cell, if that can be read.
fn clock_font(camera: &Camera, boards: Boards, ratio: f64) -> Option<Font> {
    let digits = boards.world.generation().max(10).ilog10() + 1;
    let line = camera.scale() * CLOCK_WIDTH / f64::from(digits) / Font::ASPECT;
    (line >= CLOCK_LINES[0] * ratio).then(|| Font::new(line.min(CLOCK_LINES[1] * ratio)))
}

fn draw_clocks(canvas: &mut Canvas, camera: &Camera, boards: Boards, mut font: Font) {
    let (Some(trace), Some(gauge)) = (boards.trace, boards.gauge(ViewId::LocalTime)) else { return };
    for position in camera.visible_cells() {
        let Some(clock) = boards.clock(position) else { return };
        let ground = gauge.color(trace.number(boards.world.grid(), position));
        let ink = match ground.luminance() {
            luminance if luminance > 0.22 || boards.world.is_alive(position) => Color::BACKGROUND,
            // On the darkest ground it is fainter, so that an empty field does not glare with numbers.
            luminance => ground.towards(LIGHT_INK, (0.55 + 4.0 * luminance).min(1.0)),
        };
        let (columns, rows) = rectangle(camera, position);
        let middle = [(columns.start + columns.end) / 2, (rows.start + rows.end) / 2];
        font.write_about(canvas, &clock.to_string(), middle, ink);
    }
}

fn draw_tails(canvas: &mut Canvas, camera: &Camera, boards: Boards) {
    let (Some(trace), Some(gauge)) = (boards.trace, boards.gauge(ViewId::Trails)) else { return };
    let disc_for = |number| {
        // A small disc needs a lighter color than a whole cell does.
        let share = gauge.share(number);
        disc(camera.scale() as i32 - 1, 0.08 + 0.34 * share, gauge.scale.color(share.sqrt()))
    };
    let discs: Vec<Sprite> = (0..=gauge.high).map(disc_for).collect();
    for position in camera.visible_cells() {
        let number = trace.number(boards.world.grid(), position);
        if number > 0 && boards.world.class_at(position) == 0 {
            stamp(canvas, &discs[number as usize], rectangle(camera, position));
        }
    }
}

/// A disc in a square of `size` pixels. `radius` is a share of that.
fn disc(size: i32, radius: f64, color: Color) -> Sprite {
    let from_middle = |pixel: i32| f64::from(pixel) + 0.5 - f64::from(size) / 2.0;
    let pixels = (0..size * size).map(|place| {
        let (x, y) = (place % size, place / size);
        let distance = (from_middle(x).powi(2) + from_middle(y).powi(2)).sqrt();
        (x, y, color, ((radius * f64::from(size) + 0.5 - distance) * 255.0) as u8)
    });
    pixels.filter(|&(.., opacity)| opacity > 0).collect()
}
