//! Which part of the field is on the screen. Lengths are in device pixels.

use std::ops::Range;

use pastlife_core::{Field, Position};
use pastlife_experiments::Region;
use serde::{Deserialize, Serialize};

/// The fewest cells that zooming in leaves across the screen's shorter side.
const CLOSEST: f64 = 7.0;

/// Which part of a field is on a screen, and how large.
///
/// ```
/// use pastlife_core::{Field, Topology};
/// use pastlife_render::Camera;
///
/// let mut camera = Camera::new(Field { width: 100, height: 100, topology: Topology::Bounded }, 400, 400);
/// let pixel = [102.0, 302.0];
/// assert_eq!(camera.cell_at(pixel), (25, 75));
/// camera.zoom_about(2.0, pixel);
/// assert_eq!((camera.scale(), camera.cell_at(pixel)), (8.0, (25, 75)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    screen: [f64; 2],
    cells: [f64; 2],
    /// 1 fits the whole field.
    zoom: f64,
    /// The point of the field that is in the middle of the screen, in cells.
    focus: [f64; 2],
    /// Whether the screen may run over the field's edges, and show the opposite side there.
    #[serde(skip)]
    wraps: bool,
}

impl Camera {
    /// Fits `field` on a screen.
    pub fn new(field: Field, width: u32, height: u32) -> Self {
        let cells = [field.width.into(), field.height.into()];
        Self {
            screen: [width.max(1).into(), height.max(1).into()],
            cells,
            zoom: 1.0,
            focus: cells.map(|side| side / 2.0),
            wraps: false,
        }
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        self.screen = [width.max(1).into(), height.max(1).into()];
        self.confine();
    }

    /// Keeps the view if the field's size is the same, and otherwise fits the new one. Returns whether it had to.
    pub fn set_field(&mut self, field: Field) -> bool {
        let cells = [field.width.into(), field.height.into()];
        let is_new_size = std::mem::replace(&mut self.cells, cells) != cells;
        if is_new_size {
            self.fit();
        }
        is_new_size
    }

    /// Lets the screen run over the edges of a torus, or brings it back inside them.
    pub fn set_wrapping(&mut self, wraps: bool) {
        self.wraps = wraps;
        self.confine();
    }

    /// A camera for each further copy of the field that is on the screen, past its edges.
    pub fn past_the_edges(&self) -> Vec<Self> {
        let laps = |axis: usize| {
            let [first, last] = [0, self.screen[axis] as i32 - 1].map(|pixel| self.lap_along(axis, pixel));
            (first..=last).map(move |lap| self.focus[axis] - f64::from(lap) * self.cells[axis])
        };
        let cameras = laps(1).flat_map(|y| laps(0).map(move |x| Self { focus: [x, y], ..*self }));
        cameras.filter(|other| other != self && (0..2).all(|axis| !other.visible(axis).is_empty())).collect()
    }

    /// How far, in cells, the copy of the field that is at a pixel lies from the field itself.
    pub fn lap_at(&self, pixel: [f64; 2]) -> [i32; 2] {
        [0, 1].map(|axis| self.lap_along(axis, pixel[axis].floor() as i32) * self.cells[axis] as i32)
    }

    fn lap_along(&self, axis: usize, pixel: i32) -> i32 {
        if self.wraps_along(axis) { self.cell_along(axis, pixel).div_euclid(self.cells[axis] as i32) } else { 0 }
    }

    /// A side that is all on the screen stays where it is.
    fn wraps_along(&self, axis: usize) -> bool {
        self.wraps && self.screen[axis] / self.scale() < self.cells[axis] - 0.5
    }

    pub fn fit(&mut self) {
        self.zoom = 1.0;
        self.confine();
    }

    /// The point of the field that is in the middle of the screen, in cells.
    pub fn focus(&self) -> [f64; 2] {
        self.focus
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// The pixels across one cell.
    pub fn scale(&self) -> f64 {
        self.zoom * (self.screen[0] / self.cells[0]).min(self.screen[1] / self.cells[1])
    }

    /// Zooms, and keeps what is at `pixel` there.
    pub fn zoom_about(&mut self, factor: f64, pixel: [f64; 2]) {
        let before = self.scale();
        let most = (self.screen[0].min(self.screen[1]) / CLOSEST / (before / self.zoom)).max(self.zoom).max(1.0);
        self.zoom = (self.zoom * factor).max(1.0).min(most);
        let shift = 1.0 / before - 1.0 / self.scale();
        self.focus = [0, 1].map(|axis| self.focus[axis] + (pixel[axis] - self.screen[axis] / 2.0) * shift);
        self.confine();
    }

    /// Zooms about the middle of the screen.
    pub fn zoom(&mut self, factor: f64) {
        self.zoom_about(factor, self.screen.map(|side| side / 2.0));
    }

    /// Shows a region as large as it fits.
    pub fn frame(&mut self, region: Region) {
        let wanted = (self.screen[0] / f64::from(region.width)).min(self.screen[1] / f64::from(region.height));
        self.zoom = (self.zoom * wanted / self.scale()).max(1.0);
        self.center_on(region.center());
    }

    /// The cells that are at least half on the screen.
    pub fn region(&self) -> Region {
        let [(x, width), (y, height)] = [0, 1].map(|axis| {
            let span = (self.screen[axis] / self.scale()).min(self.cells[axis]).round().max(1.0);
            let (start, side) = ((self.focus[axis] - span / 2.0).round(), self.cells[axis]);
            (if self.wraps_along(axis) { start.rem_euclid(side) } else { start.min(side - span) } as u32, span as u32)
        });
        Region { x, y, width, height }
    }

    /// Puts a point in the middle of the screen, as nearly as the field's edges allow. One past them wraps around.
    pub fn center_on(&mut self, point: [f64; 2]) {
        self.focus = [0, 1].map(|axis| point[axis].rem_euclid(self.cells[axis]));
        self.confine();
    }

    /// Zooms, and puts a cell in the middle of the screen.
    pub fn zoom_on(&mut self, factor: f64, (x, y): Position) {
        self.zoom(factor);
        self.center_on([f64::from(x) + 0.5, f64::from(y) + 0.5]);
    }

    /// Drags the field by some pixels.
    pub fn pan(&mut self, by: [f64; 2]) {
        self.focus = [0, 1].map(|axis| self.focus[axis] - by[axis] / self.scale());
        self.confine();
    }

    /// Pans no further than it takes to have a cell well inside the screen.
    pub fn reveal(&mut self, (x, y): Position) {
        for (axis, cell) in [x, y].into_iter().enumerate() {
            let (middle, slack) = (f64::from(cell) + 0.5, self.screen[axis] / self.scale() * 0.3);
            self.focus[axis] = self.focus[axis].max(middle - slack).min(middle + slack);
        }
        self.confine();
    }

    /// The cell at a pixel, which may be outside the field.
    pub fn cell_at(&self, pixel: [f64; 2]) -> (i32, i32) {
        (self.cell_along(0, pixel[0].floor() as i32), self.cell_along(1, pixel[1].floor() as i32))
    }

    /// A pixel belongs to the cell that its middle is in.
    pub(crate) fn cell_along(&self, axis: usize, pixel: i32) -> i32 {
        ((f64::from(pixel) + 0.5 - self.origin(axis)) / self.scale()).floor() as i32
    }

    /// The pixels of a cell along one axis. When cells are smaller than pixels, most have none.
    pub(crate) fn pixels_of(&self, axis: usize, cell: i32) -> Range<i32> {
        let edge = |cell: i32| (self.origin(axis) + f64::from(cell) * self.scale() - 0.5).ceil() as i32;
        edge(cell)..edge(cell + 1)
    }

    /// The pixel that the middle of a cell is in, along one axis.
    pub(crate) fn pixel_at(&self, axis: usize, cell: u32) -> i32 {
        (self.origin(axis) + (f64::from(cell) + 0.5) * self.scale()).floor() as i32
    }

    /// The cells that are on the screen along one axis.
    pub(crate) fn visible(&self, axis: usize) -> Range<u32> {
        let end = self.cell_along(axis, self.screen[axis] as i32 - 1) + 1;
        self.cell_along(axis, 0).max(0) as u32..end.clamp(0, self.cells[axis] as i32) as u32
    }

    pub(crate) fn visible_cells(&self) -> impl Iterator<Item = Position> {
        self.visible(1).flat_map(|y| self.visible(0).map(move |x| (x, y)))
    }

    fn origin(&self, axis: usize) -> f64 {
        (self.screen[axis] / 2.0 - self.focus[axis] * self.scale()).round()
    }

    /// Keeps the screen on the field.
    fn confine(&mut self) {
        for axis in 0..2 {
            let half = (self.screen[axis] / self.scale()).min(self.cells[axis]) / 2.0;
            self.focus[axis] = match self.wraps_along(axis) {
                true => self.focus[axis].rem_euclid(self.cells[axis]),
                false => self.focus[axis].max(half).min(self.cells[axis] - half),
            };
        }
    }
}
