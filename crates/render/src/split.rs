//! Sharing a canvas between a board and its twin.

use pastlife_core::Field;
use serde::Serialize;

/// The pixels between two panes, as a share of the length that they divide.
const GAP_SHARE: u32 = 64;

/// How a canvas is divided into panes of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Split {
    Whole,
    SideBySide,
    Stacked,
}

impl Split {
    /// The way to fit two of a field on a canvas that shows them larger.
    pub fn best_for(field: Field, canvas: [u32; 2]) -> Self {
        // Each side is multiplied by the field's other side, which keeps the comparison in whole numbers.
        let (across, down) = (canvas[0] * field.height, canvas[1] * field.width);
        if across >= down { Self::SideBySide } else { Self::Stacked }
    }

    pub fn pane_size(self, [width, height]: [u32; 2]) -> [u32; 2] {
        let half = |length: u32| (length - length / GAP_SHARE) / 2;
        match self {
            Self::Whole => [width, height],
            Self::SideBySide => [half(width), height],
            Self::Stacked => [width, half(height)],
        }
    }

    /// The top-left corner of the last pane.
    pub fn last_corner(self, canvas: [u32; 2]) -> [u32; 2] {
        let pane = self.pane_size(canvas);
        [canvas[0] - pane[0], canvas[1] - pane[1]]
    }

    /// The top-left corner of the pane that a pixel is in, or is nearest to.
    pub fn corner_at(self, canvas: [u32; 2], pixel: [f64; 2]) -> [f64; 2] {
        let last = self.last_corner(canvas);
        [0, 1].map(|axis| if 2.0 * pixel[axis] < canvas[axis].into() { 0.0 } else { last[axis].into() })
    }
}
