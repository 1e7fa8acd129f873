//! A pattern that has been read, and its place on a field.

use pastlife_core::Field;

use crate::error::{Result, refuse};
use crate::{Cells, RuleString, RulesComment};

/// The longest pattern text. The largest field's RLE is a quarter of this at worst.
const MAX_BYTES: usize = 64 << 20;

pub(crate) fn check_length(text: &str) -> Result<()> {
    if text.len() > MAX_BYTES {
        refuse!("A pattern can be at most {} MB long.", MAX_BYTES >> 20);
    }
    Ok(())
}

/// The cells of a Life file, with whatever it says of their rule and their place.
///
/// ```
/// use pastlife_patterns::Pattern;
///
/// let pasted = Pattern::read_pasted("Try this one:\n\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!", false)?;
/// assert_eq!(pasted.pattern.size(), (3, 3));
/// assert!(Pattern::read_pasted("x = 3, y = 3\nbo$2b", false).is_err());
/// # Ok::<(), pastlife_patterns::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// The corner of the cells' bounding box is at (0, 0).
    pub(crate) cells: Cells,
    pub(crate) size: (u32, u32),
    /// Where that corner belongs, from the center of the field.
    pub(crate) position: Option<(i64, i64)>,
    pub rule: Option<RuleString>,
    pub rules_comment: Option<RulesComment>,
}

impl Pattern {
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
