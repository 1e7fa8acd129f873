//! A selected region, and the preview of a clip that floats over the board, with its lane.

use pastlife_core::Field;
use pastlife_experiments::{Clip, Color, Lane, Region};

use crate::overlay::{Rectangle, grown, outline, rectangle};
use crate::{Camera, Canvas};

/// No class of any view has this color.
const WHITE: Color = Color(0xffffff);
/// The CSS pixels between the arrows on a lane, and the length of their arms.
const ARROW_SPACING: f64 = 56.0;
const ARROW_ARM: f64 = 5.0;

/// Frames a region. `ratio` is the device pixels in a CSS pixel.
pub fn draw_region(canvas: &mut Canvas, camera: &Camera, field: Field, region: Region, ratio: f64) {
    draw_frame(canvas, &pieces(camera, field, region), ratio);
}

/// Dims a region whose cells have been lifted.
pub fn draw_lifted(canvas: &mut Canvas, camera: &Camera, field: Field, region: Region) {
    for (columns, rows) in pieces(camera, field, region) {
        canvas.tint(columns, rows, Color::BACKGROUND, 205);
    }
}

/// Dims the whole field, so that what floats over it stands out.
pub fn draw_veil(canvas: &mut Canvas, camera: &Camera, field: Field) {
    for (columns, rows) in pieces(camera, field, Region::whole(field)) {
        canvas.tint(columns, rows, Color::BACKGROUND, 120);
    }
}

/// Draws a clip over a region: its living cells with this `opacity`, and faintly the others that are not blank.
pub fn draw_preview(canvas: &mut Canvas, camera: &Camera, field: Field, region: Region, clip: &Clip, opacity: u8) {
    for (columns, rows) in pieces(camera, field, region) {
        canvas.tint(columns, rows, Color::BACKGROUND, 130);
    }
    for (offset, alive) in clip.occupied_cells() {
        let (columns, rows) = rectangle(camera, region.cell(offset, field));
        canvas.tint(columns, rows, WHITE, if alive { opacity } else { opacity / 6 });
    }
}

/// Draws the lane of a clip that covers a region. It fades out before it comes around a torus to the clip.
pub fn draw_lane(canvas: &mut Canvas, camera: &Camera, field: Field, region: Region, lane: &Lane, ratio: f64) {
    let (axis, [dx, dy]) = (lane.axis(), lane.heading.map(f64::from));
    let (length, own_length) = ([field.width, field.height][axis], [region.width, region.height][axis]);
    let row = |distance| lane.cells_ahead(distance).map(|[dx, dy]| field.offset((region.x, region.y), (dx, dy)));
    let distances = 0..length * 3 / 4;
    for distance in distances.clone() {
        for (columns, rows) in row(distance).flatten().map(|cell| rectangle(camera, cell)) {
            canvas.tint(columns, rows, WHITE, (60 - 50 * distance / length) as u8);
        }
    }
    let spacing = (ARROW_SPACING * ratio / camera.scale()).ceil() as u32;
    let [ahead, aside] = [[dx, dy], [-dy, dx]].map(|way| way.map(|part| part * ARROW_ARM * ratio / dx.hypot(dy)));
    for distance in distances.skip((own_length / 2 + spacing / 2 + 1) as usize).step_by(spacing as usize) {
        let Some(Some((x, y))) = row(distance).nth(row(distance).count() / 2) else { continue };
        let tip = [camera.pixel_at(0, x), camera.pixel_at(1, y)].map(|pixel| f64::from(pixel) + 0.5);
        let arms = [-1.0, 1.0].map(|side| [tip, [0, 1].map(|axis| tip[axis] - ahead[axis] + side * aside[axis])]);
        for (weight, color) in [(4.0, Color::BACKGROUND), (1.5, WHITE)] {
            arms.iter().for_each(|&arm| canvas.line(arm, weight * ratio, color));
        }
    }
}

/// A dark line around the bright one keeps it clear against any cells.
fn draw_frame(canvas: &mut Canvas, pieces: &[Rectangle], ratio: f64) {
    let weight = ratio.round().max(1.0) as i32;
    for piece in pieces {
        canvas.tint(piece.0.clone(), piece.1.clone(), WHITE, 22);
        outline(canvas, grown(piece, 4 * weight), 4 * weight, Color::BACKGROUND, 220);
        outline(canvas, grown(piece, weight), 2 * weight, WHITE, 255);
        // A region of a few pixels gets a second frame, or it could not be found.
        if pieces.len() == 1 && piece.0.len().max(piece.1.len()) < 8 * weight as usize {
            outline(canvas, grown(piece, 10 * weight), 6 * weight, Color::BACKGROUND, 220);
            outline(canvas, grown(piece, 8 * weight), 2 * weight, WHITE, 255);
        }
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
