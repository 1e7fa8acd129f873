//! A pattern that has been read, and its place on a field.

use pastlife_core::Field;

use crate::error::{Result, refuse};
use crate::plot::Plot;
use crate::{Cells, RuleString, grid_text, rle};

/// The longest pattern text. The largest field's RLE is a quarter of this at worst.
const MAX_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// The corner of their bounding box is at (0, 0).
    pub(crate) cells: Cells,
    pub(crate) size: (u32, u32),
    /// Where that corner belongs, from the center of the field.
    pub(crate) position: Option<(i64, i64)>,
    pub rule: Option<RuleString>,
}

impl Pattern {
    /// `keeps_dead` says whether a cell that was once alive becomes a dead entity.
    pub fn read_saved(text: &str, keeps_dead: bool) -> Result<Self> {
        if text.len() > MAX_BYTES {
            refuse!("A pattern can be at most {} MB long.", MAX_BYTES >> 20);
        }
        let (text, mut plot) = (text.trim_start_matches('\u{feff}'), Plot::new(keeps_dead));
        let lines =
            || text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r')).map(str::trim);
        let first = lines().find(|line| !line.is_empty()).unwrap_or_default();
        let is_titled = |title: &str| first.get(..title.len()).is_some_and(|start| start.eq_ignore_ascii_case(title));
        let mut content = lines().filter(|line| !line.is_empty() && !line.starts_with(['#', '!']));

        let read_line: &mut dyn FnMut(&mut Plot, &str) -> Result<()> = if is_titled("#Life 1.06") {
            &mut grid_text::life_106
        } else if is_titled("#Life")
            || content.clone().next().is_some_and(|row| row.contains('*')) && first.starts_with('#')
        {
            &mut grid_text::life_105()
        } else if content.clone().next().is_some() && (first.starts_with('!') || content.all(grid_text::is_row)) {
            &mut grid_text::plaintext()
        } else if lines().find(|line| !line.is_empty() && !line.starts_with('#')).is_some_and(rle::could_start) {
            &mut rle::reader()
        } else {
            refuse!("This is not a configuration, nor a pattern in RLE, plaintext, Life 1.05 or Life 1.06.");
        };
        for (number, line) in (1..).zip(lines()) {
            if let Err(error) = read_line(&mut plot, line) {
                refuse!("Line {number} of the pattern: {error}");
            }
        }
        Ok(plot.finish())
    }

    /// The width and height of its cells, whatever a header said.
    pub fn size(&self) -> (u32, u32) {
        self.size
    }

    /// Its cells at its own position if it fits there, or else centered. `None` if the field is too small.
    pub fn place(mut self, field: Field) -> Option<Cells> {
        let room = (field.width.checked_sub(self.size.0)?, field.height.checked_sub(self.size.1)?);
        let along = |from_center: i64, side: u32, room: u32| {
            u32::try_from(from_center + i64::from(side / 2)).ok().filter(|&corner| corner <= room)
        };
        let own = self.position.and_then(|(x, y)| along(x, field.width, room.0).zip(along(y, field.height, room.1)));
        self.cells.shift(own.unwrap_or((room.0 / 2, room.1 / 2)));
        Some(self.cells)
    }
}
