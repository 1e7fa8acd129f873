//! Drawing the visible cells. The cost follows the screen's pixels, not the field's cells.

use pastlife_core::shades;
use pastlife_experiments::{Color, ViewId};
use pastlife_run::Boards;

use crate::shader::Shader;
use crate::{Camera, Canvas};

/// The sizes of a cell, in pixels, from which dead ones can be hollow, cells have gaps between them, and the grid shows.
const HOLLOW_FROM: f64 = 4.0;
const GAPS_FROM: f64 = 8.0;
const GRID_FROM: f64 = 14.0;
const GRID: Color = Color(0x1b2333);

/// Where a pixel is in its cell, along one axis. The greater of its two zones colors it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Zone {
    Inner,
    Rim,
    Gap,
}

/// The first pixel that shows the field along an axis, and from there each pixel's cell and zone.
fn pixel_map(camera: &Camera, axis: usize, pixels: u32) -> (usize, Vec<(u32, Zone)>) {
    let (scale, visible) = (camera.scale(), camera.visible(axis));
    let gap = i32::from(scale >= GAPS_FROM);
    let rim = if scale >= HOLLOW_FROM { (scale / 7.0).max(1.0) as i32 } else { 0 };
    let first = camera.pixels_of(axis, visible.start as i32).start.max(0);
    let places = (first..pixels as i32).map_while(|pixel| {
        let cell = camera.cell_along(axis, pixel).max(0);
        let own = camera.pixels_of(axis, cell);
        let zone = match pixel {
            _ if rim == 0 => Zone::Rim,
            _ if pixel >= own.end - gap => Zone::Gap,
            _ if pixel < own.start + rim || pixel >= own.end - gap - rim => Zone::Rim,
            _ => Zone::Inner,
        };
        visible.contains(&(cell as u32)).then_some((cell as u32, zone))
    });
    (first as usize, places.collect())
}

/// What lies outside the field is left transparent.
pub fn draw_board(canvas: &mut Canvas, camera: &Camera, boards: Boards, view: ViewId) {
    let mut shader = Shader::new(boards, view);
    let gap = if camera.scale() >= GRID_FROM { GRID } else { Color::BACKGROUND };
    let inner = shader.palette(&|class, alive| if class.mixed && !alive { Color::BACKGROUND } else { class.color });
    let colors = [inner, shader.palette(&|class, _| class.color), [gap.rgba(); 256]];

    let ((left, columns), (top, rows)) = (pixel_map(camera, 0, canvas.width), pixel_map(camera, 1, canvas.height));
    let (width, visible) = (canvas.width as usize, camera.visible(0));
    if columns.len() < width || rows.len() < canvas.height as usize {
        canvas.pixels.fill([0; 4]);
    }
    // For each zone that a row can be in: each pixel's cell, and the palette that it takes its color from.
    let plans = [Zone::Inner, Zone::Rim, Zone::Gap].map(|row_zone| {
        let plan = columns.iter().map(|&(x, zone)| ((x - visible.start) as u16, zone.max(row_zone) as u8));
        plan.collect::<Vec<_>>()
    });
    for (place, &(y, zone)) in rows.iter().enumerate() {
        let start = (top + place) * width + left;
        if place > 0 && rows[place - 1] == (y, zone) {
            canvas.pixels.copy_within(start - width..start - width + columns.len(), start);
        } else {
            let row = shader.row((visible.start, y), visible.len() as u32);
            shades::resample(row, &plans[zone as usize], &colors, &mut canvas.pixels[start..]);
        }
    }
}
