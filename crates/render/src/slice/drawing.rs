//! The picture of a slice. Both of its panels have the same axis of Steps.
//!
//! ```text
//! Step  Row 80, by x          Clocks
//!          60     80    100   20    40
//!  100 - ┌───────▾────────┐  ┌────────┐
//!        │     cells      │  │  \ \   │
//!  120 - └────────────────┘  └────────┘
//! ■ the legend, if it has one
//! ```

use std::ops::Range;

use pastlife_experiments::words::grouped;
use pastlife_experiments::{Color, Result};

use super::{Slice, SliceSize};
use crate::Canvas;
use crate::overlay::{grown, outline};
use crate::shader::{Meaning, palette};
use crate::text::Font;

// Lengths are in CSS pixels.
const CELL: f64 = 3.0;
const LINE: f64 = 15.0;
const GAP: f64 = 10.0;
const TICK: f64 = 3.0;
/// The least distance between two figures of an axis, beyond the room that they take.
const FIGURE_SPACING: f64 = 24.0;
/// The share of the width that the clocks take.
const CLOCKS_SHARE: f64 = 0.27;

const INK: Color = Color(0xe4e9f1);
const FAINT_INK: Color = Color(0x97a3b8);
const RULE: Color = Color(0x2a3447);
const NEIGHBOR: Color = Color(0x66748f);
const GOING_BACK: Color = Color(0xb98bff);

/// Where the parts of a picture are, in device pixels.
struct Layout {
    ratio: f64,
    /// The side of a cell.
    cell: i32,
    margin: i32,
    /// Where the cells begin, and where they must end.
    cells: Range<i32>,
    clocks: Range<i32>,
    rows: Range<i32>,
}

impl Layout {
    fn new(size: SliceSize, has_clocks: bool, generation: u64) -> Self {
        let pixels = |length: f64| (length * size.ratio).round() as i32;
        let (cell, margin) = (pixels(CELL).max(1), pixels(if size.has_legend { 2.0 * GAP } else { GAP / 2.0 }));
        let widest = grouped(generation.max(1000));
        let left = margin + Font::new(LINE * size.ratio).width_of(&widest) + pixels(2.0 * TICK);
        let (right, top) = (pixels(size.width.into()) - margin, margin + pixels(2.0 * LINE + TICK));
        let clocks = right - pixels(f64::from(size.width) * CLOCKS_SHARE)..right;
        let cells = left..if has_clocks { clocks.start - pixels(GAP) } else { right };
        Self { ratio: size.ratio, cell, margin, cells, clocks, rows: top..top + size.steps as i32 * cell }
    }

    fn pixels(&self, length: f64) -> i32 {
        (length * self.ratio).round() as i32
    }

    /// The middle of the row that is `steps` after the first.
    fn y_of(&self, steps: usize) -> i32 {
        self.rows.start + steps as i32 * self.cell + self.cell / 2
    }
}

/// How many cells of a row there is room for.
pub(super) fn cells_across(size: SliceSize, has_clocks: bool, generation: u64) -> u32 {
    let layout = Layout::new(size, has_clocks, generation);
    (layout.cells.len() as u32 / layout.cell as u32).max(1)
}

struct Sheet {
    canvas: Canvas,
    font: Font,
    layout: Layout,
}

pub(super) fn draw(slice: &Slice) -> Result<Canvas> {
    let mut layout = Layout::new(slice.size, slice.has_clocks(), slice.first + slice.rows.len() as u64 - 1);
    // A narrow field leaves room over, which its cells widen to fill.
    let cell_width = (layout.cells.len() / slice.columns.len()).max(1) as i32;
    layout.cells.end = layout.cells.start + cell_width * slice.columns.len() as i32;
    layout.clocks.start = layout.cells.end + layout.pixels(GAP);

    let legend_height = if slice.size.has_legend { layout.pixels(GAP + 3.0 * LINE * 1.3) } else { 0 };
    let [width, height] = [layout.clocks.end, layout.rows.end + legend_height].map(|end| (end + layout.margin) as u32);
    let mut sheet = Sheet { canvas: Canvas::new(width, height)?, font: Font::new(LINE * layout.ratio), layout };
    sheet.canvas.pixels.fill(Color::BACKGROUND.rgba());
    sheet.steps(slice);
    sheet.cells(slice, cell_width);
    if slice.has_clocks() {
        sheet.clocks(slice);
    }
    if slice.size.has_legend {
        sheet.legend(slice);
    }
    Ok(sheet.canvas)
}

impl Sheet {
    fn steps(&mut self, slice: &Slice) {
        let Self { canvas, font, layout } = self;
        font.write_from(canvas, "Step", [layout.margin, layout.margin + layout.pixels(LINE / 2.0)], INK);
        let (first, tick) = (slice.first, layout.pixels(TICK));
        let spacing = round_spacing(layout.ratio * (LINE + FIGURE_SPACING) / f64::from(layout.cell));
        for step in (first..first + u64::from(slice.size.steps)).filter(|step| step.is_multiple_of(spacing.into())) {
            let (figure, y, right) = (grouped(step), layout.y_of((step - first) as usize), layout.cells.start);
            font.write_from(canvas, &figure, [right - 2 * tick - font.width_of(&figure), y], FAINT_INK);
            canvas.tint(right - tick..right, y..y + layout.pixels(1.0), FAINT_INK, 255);
            if slice.has_clocks() {
                canvas.tint(layout.clocks.clone(), y..y + layout.pixels(1.0), RULE, 150);
            }
        }
    }

    fn cells(&mut self, slice: &Slice, cell_width: i32) {
        let (colors, (columns, cell)) =
            (palette(slice.view, &Meaning::color), (self.layout.cells.clone(), self.layout.cell));
        for (y, shades) in self.layout.rows.clone().step_by(cell as usize).zip(&slice.rows) {
            for (x, &shade) in columns.clone().step_by(cell_width as usize).zip(shades) {
                let color = Color(u32::from_be_bytes(colors[usize::from(shade)]) >> 8);
                self.canvas.tint(x..x + cell_width, y..y + cell, color, 255);
            }
        }
        self.frame(&format!("Row {}, by x", slice.cell.1), columns.clone());

        let x_of = |place: usize| columns.start + place as i32 * cell_width + cell_width / 2;
        let own = slice.columns.iter().position(|&x| x == slice.cell.0).unwrap_or(0);
        let room = f64::from(self.font.width_of("0000")) + self.layout.ratio * FIGURE_SPACING;
        let spacing = round_spacing(room / f64::from(cell_width));
        let mut taken = vec![x_of(own)];
        self.figure(slice.cell.0.into(), x_of(own), &columns, INK);
        for (place, &x) in slice.columns.iter().enumerate().filter(|(_, x)| x.is_multiple_of(spacing)) {
            if taken.iter().all(|other| f64::from(other.abs_diff(x_of(place))) > 0.7 * room) {
                taken.push(x_of(place));
                self.figure(x.into(), x_of(place), &columns, FAINT_INK);
            }
        }
        // The selected cell's own past lies between two faint lines.
        let Self { canvas, layout, .. } = self;
        let (left, weight) = (columns.start + own as i32 * cell_width, layout.pixels(1.0));
        let past = (left..left + cell_width, layout.rows.start..layout.rows.start + slice.rows.len() as i32 * cell);
        outline(canvas, grown(&past, weight), weight, INK, 110);
    }

    fn clocks(&mut self, slice: &Slice) {
        let columns = self.layout.clocks.clone();
        self.frame("Clocks", columns.clone());
        let all = slice.clocks.iter().flatten().copied();
        let (earliest, latest) = (all.clone().min().unwrap_or(0), all.max().unwrap_or(0));
        let (latest, inset) = (latest.max(earliest + 10), self.layout.pixels(TICK + 1.0));
        let pitch = f64::from(columns.end - columns.start - 2 * inset) / (latest - earliest) as f64;
        let x_of = |clock: i64| f64::from(columns.start + inset) + (clock - earliest) as f64 * pitch;
        // Figures that are too long to stand side by side leave only the later.
        let has_room = 2 * self.font.width_of(&latest.to_string()) < columns.len() as i32;
        for clock in [earliest, latest].into_iter().skip(usize::from(!has_room)) {
            self.figure(clock, x_of(clock) as i32, &columns, FAINT_INK);
        }
        let Self { canvas, layout, .. } = self;
        for (place, clocks) in slice.clocks.iter().enumerate().rev() {
            for (steps, pair) in clocks.windows(2).enumerate() {
                let ends = [0, 1].map(|end| [x_of(pair[end]), layout.y_of(steps + end).into()]);
                let (color, weight) = match place {
                    0 if pair[1] < pair[0] => (GOING_BACK, 2.2),
                    0 => (INK, 2.2),
                    _ => (NEIGHBOR, 1.0),
                };
                canvas.line(ends, weight * layout.ratio, color);
            }
        }
    }

    fn legend(&mut self, slice: &Slice) {
        let Self { canvas, font, layout } = self;
        let of_clocks = [("The cell's clock", INK), ("Going back", GOING_BACK), ("Its neighbors' clocks", NEIGHBOR)];
        let squares = slice.view.legend.iter().map(|class| (class.name, class.color, GAP / 2.0));
        let lines = of_clocks.into_iter().filter(|_| slice.has_clocks()).map(|(name, color)| (name, color, 1.0));
        let (per_row, side) = (4, layout.pixels(GAP));
        for (place, (name, color, half_height)) in (0..).zip(squares.chain(lines)) {
            let x = layout.cells.start + place % per_row * (layout.clocks.end - layout.cells.start) / per_row;
            let y = layout.rows.end + layout.pixels(GAP + LINE * (0.8 + 1.3 * f64::from(place / per_row)));
            let swatch = (x..x + side, y - layout.pixels(half_height)..y + layout.pixels(half_height));
            canvas.tint(swatch.0.clone(), swatch.1.clone(), color, 255);
            if color == Color::BACKGROUND {
                outline(canvas, swatch, layout.pixels(1.0), RULE, 255);
            }
            font.write_from(canvas, name, [x + side + layout.pixels(2.0 * TICK), y], FAINT_INK);
        }
    }

    /// Draws the edge of a panel, with its title above.
    fn frame(&mut self, title: &str, columns: Range<i32>) {
        let Self { canvas, font, layout } = self;
        font.write_from(canvas, title, [columns.start, layout.margin + layout.pixels(LINE / 2.0)], INK);
        outline(canvas, grown(&(columns, layout.rows.clone()), layout.pixels(1.0)), layout.pixels(1.0), RULE, 255);
    }

    /// Marks a place along the top of the panel that has these `columns`.
    fn figure(&mut self, number: i64, x: i32, columns: &Range<i32>, color: Color) {
        let (Self { canvas, font, layout }, figure) = (self, number.to_string());
        let (top, width) = (layout.rows.start - layout.pixels(TICK), font.width_of(&figure));
        let left = (x - width / 2).min(columns.end - width).max(columns.start);
        font.write_from(canvas, &figure, [left, top - layout.pixels(LINE / 2.0)], color);
        canvas.tint(x..x + layout.pixels(1.0), top..layout.rows.start, color, 255);
    }
}

/// The first of 1, 2, 5, 10, 20… that is at least `least`.
fn round_spacing(least: f64) -> u32 {
    let spacings = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
    spacings.into_iter().find(|&spacing| f64::from(spacing) >= least).unwrap_or(u32::MAX)
}
