//! A selected region, and the preview of a clip that floats over the board.

use pastlife_core::Field;
use pastlife_experiments::{Clip, Color, Region};

use crate::overlay::{Rectangle, grown, outline, rectangle};
use crate::{Camera, Canvas};

const SELECTED: Color = Color(0xffffff);
const FLOATING: Color = Color(0xb6f25c);

/// Frames a region. `ratio` is the device pixels in a CSS pixel.
pub fn draw_region(canvas: &mut Canvas, camera: &Camera, field: Field, region: Region, ratio: f64) {
    draw_frame(canvas, &pieces(camera, field, region), SELECTED, ratio);
}

/// Dims a region whose cells have been lifted.
pub fn draw_lifted(canvas: &mut Canvas, camera: &Camera, field: Field, region: Region) {
    for (columns, rows) in pieces(camera, field, region) {
        canvas.tint(columns, rows, Color::BACKGROUND, 205);
    }
}

/// Draws a clip over a region: its living cells in full, and faintly the others that are not blank.
pub fn draw_preview(canvas: &mut Canvas, camera: &Camera, field: Field, region: Region, clip: &Clip, ratio: f64) {
    let pieces = pieces(camera, field, region);
    // The board's own living cells have the same color, and would be taken for the clip's.
    for (columns, rows) in pieces.iter().cloned() {
        canvas.tint(columns, rows, Color::BACKGROUND, 130);
    }
    for (offset, alive) in clip.occupied_cells() {
        let (columns, rows) = rectangle(camera, region.cell(offset, field));
        canvas.tint(columns, rows, FLOATING, if alive { 255 } else { 48 });
    }
    draw_frame(canvas, &pieces, FLOATING, ratio);
}

/// A dark line around the bright one keeps it clear against any cells.
fn draw_frame(canvas: &mut Canvas, pieces: &[Rectangle], color: Color, ratio: f64) {
    let weight = ratio.round().max(1.0) as i32;
    for piece in pieces {
        canvas.tint(piece.0.clone(), piece.1.clone(), color, 22);
        outline(canvas, grown(piece, 2 * weight), 2 * weight, Color::BACKGROUND, 220);
        outline(canvas, grown(piece, weight), 2 * weight, color, 255);
    }
}

/// The pixels of a region. One that wraps around a torus is in two or four pieces.
fn pieces(camera: &Camera, field: Field, region: Region) -> Vec<Rectangle> {
    let along = |start: u32, length: u32, side: u32| {
        [start..(start + length).min(side), 0..(start + length).saturating_sub(side)]
    };
    let mut pieces = Vec::new();
    for rows in along(region.y, region.height, field.height) {
        for columns in along(region.x, region.width, field.width) {
            if !rows.is_empty() && !columns.is_empty() {
                let first = rectangle(camera, (columns.start, rows.start));
                let last = rectangle(camera, (columns.end - 1, rows.end - 1));
                pieces.push((first.0.start..last.0.end, first.1.start..last.1.end));
            }
        }
    }
    pieces
}
