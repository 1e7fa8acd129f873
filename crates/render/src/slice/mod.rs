//! A slice through time: one row of the field at each of the last Steps, with time running down.

mod drawing;

use pastlife_core::Position;
use pastlife_experiments::{Region, Result, View, ViewId, refuse};
use pastlife_run::{Boards, Timeline};

use crate::Canvas;
use crate::shader::Shader;

/// Making a copy of a world takes about as long as this many Steps.
const STEPS_TO_COPY: u64 = 64;

/// How much of a run a slice shows, and how large.
#[derive(Clone, Copy, Debug)]
pub struct SliceSize {
    /// The width of the whole picture, in CSS pixels.
    pub width: u32,
    pub steps: u32,
    /// The device pixels in a CSS pixel.
    pub ratio: f64,
    /// Whether it ends with a legend.
    pub has_legend: bool,
}

impl SliceSize {
    /// A picture to keep. It has room for a row of the default field.
    pub const PICTURE: Self = Self { width: 780, steps: 200, ratio: 2.0, has_legend: true };

    /// A picture for a panel of a page.
    pub fn in_panel(width: u32, ratio: f64) -> Self {
        Self {
            width: width.clamp(200, Self::PICTURE.width),
            steps: 64,
            ratio: ratio.clamp(1.0, 4.0),
            has_legend: false,
        }
    }
}

/// ```
/// use pastlife_experiments::{Configuration, ExperimentId};
/// use pastlife_render::{Slice, SliceSize};
/// use pastlife_run::{Log, Run};
///
/// let mut run: Run = Run::open(Log::of(Configuration::default_for(ExperimentId::Rewind)), 50, 0)?;
/// run.finish_seeking()?;
/// let slice = Slice::of(run.timeline(), (80, 80), SliceSize::PICTURE, u64::MAX)?;
/// assert!(slice.has_clocks() && slice.draw()?.width == 1560);
/// # Ok::<(), pastlife_experiments::Error>(())
/// ```
pub struct Slice {
    size: SliceSize,
    view: &'static View,
    cell: Position,
    /// The generation of the first row.
    first: u64,
    /// The x of each cell in a row. On a torus they wrap around.
    columns: Vec<u32>,
    /// The shades of each Step.
    rows: Vec<Vec<u8>>,
    /// The clock at each Step: of the cell, and then of each neighbor.
    clocks: Vec<Vec<i64>>,
}

impl Slice {
    /// Replays the last Steps on a copy, unless that would take more than `max_work` cell updates.
    ///
    /// Clocks count from the start of the run. They are left out if that is too far, and the run is not keeping them.
    pub fn of(timeline: &Timeline, cell: Position, size: SliceSize, max_work: u64) -> Result<Self> {
        let (world, field) = (timeline.world(), timeline.world().field());
        let first = (timeline.generation() + 1).saturating_sub(size.steps.into()).max(timeline.log().first());
        let copying = STEPS_TO_COPY * field.cells() as u64;
        let can_afford = |traced| timeline.work_to_revisit(first, traced).saturating_add(copying) <= max_work;
        let has_clocks = world.description().has_view(ViewId::LocalTime) && can_afford(true);
        if !has_clocks && !can_afford(false) {
            refuse!(OverLimit, "This field is too large to replay for a slice.");
        }

        let width = drawing::cells_across(size, has_clocks, timeline.generation()).min(field.width);
        let corner = (i64::from(cell.0) - i64::from(width / 2), cell.1.into());
        let row = Region { x: 0, y: 0, width, height: 1 }.moved_to(corner, field);
        let watched: Vec<Position> = [cell].into_iter().chain(field.around(cell)).filter(|_| has_clocks).collect();
        let (mut rows, mut clocks) = (Vec::new(), vec![Vec::new(); watched.len()]);
        timeline.revisit(first, has_clocks, &mut |boards| {
            rows.push(shades_of(boards, row));
            clocks.iter_mut().zip(&watched).for_each(|(clocks, &position)| clocks.extend(boards.clock(position)));
        })?;
        let columns = (0..width).map(|dx| row.cell((dx, 0), field).0).collect();
        Ok(Self { size, view: world.description().view(ViewId::Color), cell, first, columns, rows, clocks })
    }

    pub fn has_clocks(&self) -> bool {
        !self.clocks.is_empty()
    }

    pub fn draw(&self) -> Result<Canvas> {
        drawing::draw(self)
    }
}

fn shades_of(boards: Boards, row: Region) -> Vec<u8> {
    let (mut shader, mut shades) = (Shader::new(boards, ViewId::Color), Vec::new());
    for (_, start, length) in row.row_pieces(0, boards.world.field()) {
        shades.extend_from_slice(shader.row(start, length));
    }
    shades
}
