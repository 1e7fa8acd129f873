//! What is drawn over the cells: the field's edge, specks, the selection and arrows.

use std::ops::Range;

use pastlife_core::{Automaton, Field, Position, set_bits};
use pastlife_experiments::{Arrow, Color, ViewId, World};
use pastlife_run::Boards;

use crate::{Camera, Canvas};

const WHITE: Color = Color(0xffffff);
pub(crate) const FIELD_EDGE: Color = Color(0x7886a0);
/// The smallest cell, in CSS pixels, that has room for arrows.
const ARROWS_FROM: f64 = 20.0;

/// Specks fade out as they come to number one for this many pixels. A field that busy shows without them.
const PIXELS_FOR_A_SPECK: f64 = 25.0;

pub(crate) type Rectangle = (Range<i32>, Range<i32>);
/// Pixels in a square, each with its color and opacity, in the order in which they are drawn.
pub(crate) type Sprite = Vec<(i32, i32, Color, u8)>;

pub(crate) fn rectangle(camera: &Camera, (x, y): Position) -> Rectangle {
    let [columns, rows] = [(0, x), (1, y)].map(|(axis, cell)| camera.pixels_of(axis, cell as i32));
    (columns.start..columns.end.max(columns.start + 1), rows.start..rows.end.max(rows.start + 1))
}

pub(crate) fn grown((columns, rows): &Rectangle, by: i32) -> Rectangle {
    (columns.start - by..columns.end + by, rows.start - by..rows.end + by)
}

/// Draws a sprite in a cell.
pub(crate) fn stamp(canvas: &mut Canvas, sprite: &Sprite, (columns, rows): Rectangle) {
    for &(x, y, color, opacity) in sprite {
        let (x, y) = (columns.start + x, rows.start + y);
        canvas.tint(x..x + 1, y..y + 1, color, opacity);
    }
}

/// Draws the outermost `weight` pixels of a rectangle.
pub(crate) fn outline(canvas: &mut Canvas, (columns, rows): Rectangle, weight: i32, color: Color, opacity: u8) {
    for y in [rows.start, rows.end - weight] {
        canvas.tint(columns.clone(), y..y + weight, color, opacity);
    }
    for x in [columns.start, columns.end - weight] {
        canvas.tint(x..x + weight, rows.start + weight..rows.end - weight, color, opacity);
    }
}

/// Draws a line just outside the field, wherever that is on the canvas. Without it a thin field could not be seen.
pub fn draw_field_edge(canvas: &mut Canvas, camera: &Camera, field: Field, ratio: f64) {
    let (first, last) = (rectangle(camera, (0, 0)), rectangle(camera, (field.width - 1, field.height - 1)));
    let weight = ratio.round().max(1.0) as i32;
    outline(canvas, grown(&(first.0.start..last.0.end, first.1.start..last.1.end), weight), weight, FIELD_EDGE, 230);
}

/// Outlines a cell and its eight neighbors. `ratio` is the device pixels in a CSS pixel.
pub fn draw_selection(canvas: &mut Canvas, camera: &Camera, field: Field, position: Position, ratio: f64) {
    let (weight, own) = (ratio.round().max(1.0) as i32, rectangle(camera, position));
    if camera.scale() >= 3.0 * ratio {
        for neighbor in field.around(position).map(|neighbor| rectangle(camera, neighbor)) {
            if camera.scale() >= 12.0 * ratio {
                outline(canvas, neighbor.clone(), 3 * weight, Color::BACKGROUND, 200);
            }
            outline(canvas, neighbor, weight, WHITE, 190);
        }
    }
    let bold = if camera.scale() >= 12.0 * ratio { 3 * weight } else { weight };
    // A dark line on each side keeps the white one clear against any cell.
    outline(canvas, grown(&own, bold + 1), if bold > 1 { bold + 2 } else { 2 }, Color::BACKGROUND, 255);
    outline(canvas, grown(&own, bold), bold, WHITE, 255);
    // Small cells get a frame around them as well, or the selection could not be found.
    if camera.scale() < 9.0 * ratio {
        let reach = (camera.scale() + 8.0 * ratio) as i32;
        outline(canvas, grown(&own, reach + 2 * weight), 6 * weight, Color::BACKGROUND, 235);
        outline(canvas, grown(&own, reach), 2 * weight, WHITE, 255);
    }
}

/// When cells are smaller than pixels most are not drawn, so each living cell of a nearly empty field gets a speck.
pub fn draw_specks(canvas: &mut Canvas, camera: &Camera, boards: Boards, view: ViewId) {
    if camera.scale() >= 1.0 {
        return;
    }
    let world = boards.world;
    let (grid, legend) = (world.grid(), world.description().view(view).legend);
    let pixels = (grid.field().cells() as f64 * camera.scale().powi(2)).min(canvas.pixels.len() as f64);
    let crowding = f64::from(world.population()) * PIXELS_FOR_A_SPECK / pixels;
    let opacity = (510.0 * (1.0 - crowding)) as u8;
    if opacity == 0 {
        return;
    }
    let mut words = world.words_in_use();
    words.append(&mut boards.twin_within(view).map_or_else(Vec::new, World::words_in_use));
    for word in words.into_iter().flatten().filter(|&word| boards.alive_in(view, word) != 0) {
        for (class, cells) in legend.iter().zip(boards.classes_in(view, word)) {
            for (x, y) in set_bits(cells & boards.alive_in(view, word)).map(|bit| grid.position(word, bit)) {
                let (x, y) = (camera.pixel_at(0, x), camera.pixel_at(1, y));
                canvas.tint(x..x + 1, y..y + 1, class.color, opacity);
            }
        }
    }
}

pub(crate) fn draw_arrows(canvas: &mut Canvas, camera: &Camera, world: &World, ratio: f64) {
    if camera.scale() < ARROWS_FROM * ratio {
        return;
    }
    let size = camera.scale() as i32 - 1;
    let mut sprites: Vec<((Arrow, bool), Sprite)> = Vec::new();
    for position in camera.visible_cells() {
        let arrows = world.arrows(position);
        for (place, &arrow) in arrows.iter().enumerate() {
            // The last arrow is the short one, so that both show when they agree.
            let key = (arrow, place + 1 == arrows.len());
            let known = sprites.iter().position(|(other, _)| *other == key).unwrap_or_else(|| {
                sprites.push((key, sprite(arrow, key.1, size)));
                sprites.len() - 1
            });
            stamp(canvas, &sprites[known].1, rectangle(camera, position));
        }
    }
}

/// An arrow in a cell of `size` pixels. It has a dark outline, since gold and cyan do not show on a bright cell.
fn sprite(arrow: Arrow, short: bool, size: i32) -> Sprite {
    let (dx, dy) = arrow.direction().offset();
    let norm = ((dx * dx + dy * dy) as f32).sqrt();
    let (dx, dy, side) = (dx as f32 / norm, dy as f32 / norm, size as f32);
    let (tip, head) = if short { (0.17 * side, 0.2 * side) } else { (0.38 * side, 0.22 * side) };
    let pixels = (0..size * size).flat_map(|place| {
        let (x, y) = (place % size, place / size);
        let (right, down) = (x as f32 + 0.5 - side / 2.0, y as f32 + 0.5 - side / 2.0);
        let (along, across) = (right * dx + down * dy, (right * dy - down * dx).abs());
        // How far inside each of the two shapes the pixel is.
        let shaft = (0.04 * side - across).min(along + tip + 0.04 * side).min(tip - head + 1.0 - along);
        let point = ((tip - along) * 0.6 - across * 0.8).min(along - tip + head);
        let layers = [(Color::BACKGROUND, (0.05 * side).max(1.2)), (arrow.color, 0.0)];
        layers.map(|(color, outset)| (x, y, color, ((shaft.max(point) + outset + 0.5) * 255.0) as u8))
    });
    pixels.filter(|&(.., opacity)| opacity > 0).collect()
}
