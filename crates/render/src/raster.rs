//! Drawing the visible cells. The cost follows the screen's pixels, not the field's cells.

use std::ops::Range;

use pastlife_core::shades;
use pastlife_experiments::{Color, ViewId};
use pastlife_run::Boards;

use crate::shader::{Meaning, Shader, palette};
use crate::{Camera, Canvas};

/// The sizes of a cell, in pixels, from which dead ones can be hollow, cells have gaps between them, and the grid shows.
const HOLLOW_FROM: f64 = 4.0;
const GAPS_FROM: f64 = 8.0;
const GRID_FROM: f64 = 14.0;
/// The size from which the living cells of local time are dots, and the share of a cell's width that they take.
const DOTS_FROM: f64 = 2.5;
const DOT: f64 = 0.6;
const GRID: Color = Color(0x1b2333);

/// How cells are drawn.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    Squares,
    /// The ground of a view of time is left dark, for something else to be drawn there.
    SquaresOnBareGround,
    /// Each takes this share of its width, and the ground shows around it.
    Dots(f64),
}

impl Style {
    /// The usual style of a view, with `scale` pixels across a cell.
    pub fn of(view: ViewId, scale: f64) -> Self {
        if view == ViewId::LocalTime && scale >= DOTS_FROM { Self::Dots(DOT) } else { Self::Squares }
    }

    /// Those of a cell's pixels along one axis that are inside its rim.
    pub fn inside(self, pixels: Range<i32>, scale: f64) -> Range<i32> {
        let (rim, length) = match self {
            Self::Dots(share) => {
                let dot = (scale * share).round() as i32;
                ((pixels.len() as i32 - dot) / 2, dot)
            }
            _ if scale < HOLLOW_FROM => (0, 0),
            _ => {
                let rim = (scale / 7.0).max(1.0) as i32;
                (rim, pixels.len() as i32 - 2 * rim)
            }
        };
        pixels.start + rim..pixels.start + rim + length
    }
}

/// Where a pixel is in its cell, along one axis. The greater of its two zones colors it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Zone {
    Inner,
    Rim,
    Gap,
}

/// The first pixel that shows the field along an axis, and from there each pixel's cell and zone.
fn pixel_map(camera: &Camera, axis: usize, pixels: u32, style: Style) -> (usize, Vec<(u32, Zone)>) {
    let (scale, visible) = (camera.scale(), camera.visible(axis));
    let gap = i32::from(scale >= if let Style::Dots(_) = style { GRID_FROM } else { GAPS_FROM });
    let first = camera.pixels_of(axis, visible.start as i32).start.max(0);
    let places = (first..pixels as i32).map_while(|pixel| {
        let cell = camera.cell_along(axis, pixel).max(0);
        let own = camera.pixels_of(axis, cell);
        let zone = match pixel {
            _ if pixel >= own.end - gap && gap > 0 => Zone::Gap,
            _ if style.inside(own.start..own.end - gap, scale).contains(&pixel) => Zone::Inner,
            _ => Zone::Rim,
        };
        visible.contains(&(cell as u32)).then_some((cell as u32, zone))
    });
    (first as usize, places.collect())
}

/// What lies outside the field is left transparent.
pub fn draw_board(canvas: &mut Canvas, camera: &Camera, boards: Boards, view: ViewId) {
    draw_cells(canvas, camera, boards, view, Style::of(view, camera.scale()));
}

pub(crate) fn draw_cells(canvas: &mut Canvas, camera: &Camera, boards: Boards, view: ViewId, style: Style) {
    let (mut shader, view) = (Shader::new(boards, view), boards.world.description().view(view));
    let has_dots = matches!(style, Style::Dots(_));
    let gap = if camera.scale() >= GRID_FROM { GRID } else { Color::BACKGROUND };
    let palette_in = |zone| {
        palette(view, &|meaning| match meaning {
            Meaning::Cell { class, alive: false } if class.mixed && zone == Zone::Inner => Color::BACKGROUND,
            Meaning::Ground(_) if style == Style::SquaresOnBareGround => Color::BACKGROUND,
            _ => meaning.color(),
        })
    };
    let colors = [palette_in(Zone::Inner), palette_in(Zone::Rim), [gap.rgba(); 256]];

    let [(left, columns), (top, rows)] = [0, 1].map(|axis| pixel_map(camera, axis, canvas.size()[axis], style));
    let (width, visible) = (canvas.width as usize, camera.visible(0));
    if columns.len() < width || rows.len() < canvas.height as usize {
        canvas.pixels.fill([0; 4]);
    }
    // For each zone that a row can be in: the place of each pixel's shade, and the palette that it takes its color from.
    let plans = [Zone::Inner, Zone::Rim, Zone::Gap].map(|row_zone| {
        let plan = columns.iter().map(|&(x, zone)| {
            let zone = zone.max(row_zone);
            let skipped = if has_dots && zone == Zone::Rim { visible.len() as u32 } else { 0 };
            ((skipped + x - visible.start) as u16, zone as u8)
        });
        plan.collect::<Vec<_>>()
    });
    let mut row: &[u8] = &[];
    for (place, &(y, zone)) in rows.iter().enumerate() {
        let start = (top + place) * width + left;
        if place > 0 && rows[place - 1] == (y, zone) {
            canvas.pixels.copy_within(start - width..start - width + columns.len(), start);
        } else {
            if place == 0 || rows[place - 1].0 != y {
                row = shader.row_and_ground((visible.start, y), visible.len() as u32);
            }
            shades::resample(row, &plans[zone as usize], &colors, &mut canvas.pixels[start..]);
        }
    }
}
