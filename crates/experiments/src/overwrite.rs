//! An edit as one cell meets it, so that the inspector can allow for it.

use pastlife_core::Tool;

/// What the edits of a run do to one cell right after the next Step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    Paint(Tool),
    Paste(PastedCell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastedCell {
    /// The cell as a clip holds it.
    pub(crate) record: u128,
    pub(crate) alive: bool,
}

impl Overwrite {
    /// Whether it leaves the cell alive.
    pub fn is_alive(self) -> bool {
        match self {
            Self::Paint(tool) => tool == Tool::Alive,
            Self::Paste(cell) => cell.alive,
        }
    }
}
