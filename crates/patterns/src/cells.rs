//! The cells that a pattern puts on a board.

use pastlife_core::Span;

/// Living cells and dead entities, somewhere on a field. Where the two overlap, the cell is alive.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cells {
    pub alive: Vec<Span>,
    pub dead: Vec<Span>,
}

impl Cells {
    /// Moves every cell. Coordinates wrap, so a large amount moves them back.
    pub(crate) fn shift(&mut self, (dx, dy): (u32, u32)) {
        for span in self.alive.iter_mut().chain(&mut self.dead) {
            (span.x, span.y) = (span.x.wrapping_add(dx), span.y.wrapping_add(dy));
        }
    }
}
