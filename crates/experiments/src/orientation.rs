//! The eight ways to lay a rectangle down.

use pastlife_core::{Direction, Position};

/// A flip from left to right, if there is one, and then quarter turns clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation {
    pub flip: bool,
    /// From 0 to 3.
    pub turn: u8,
}

impl Orientation {
    pub const CLOCKWISE: Self = Self { flip: false, turn: 1 };

    /// All eight, starting with the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|number| Self { flip: number >= 4, turn: number % 4 })
    }

    /// The width and height that a rectangle gets.
    pub fn size(self, (width, height): (u32, u32)) -> (u32, u32) {
        if self.turn % 2 == 1 { (height, width) } else { (width, height) }
    }

    /// Where a cell goes, in a rectangle that had this width and height.
    pub fn position(self, (x, y): Position, (width, height): (u32, u32)) -> Position {
        let left = if self.flip { width - 1 - x } else { x };
        let (right, bottom) = (width - 1 - left, height - 1 - y);
        [(left, y), (bottom, left), (right, bottom), (y, right)][usize::from(self.turn % 4)]
    }

    pub fn direction(self, direction: Direction) -> Direction {
        let eighths = if self.flip { 8 - direction as u64 } else { direction as u64 };
        Direction::from_bits(eighths + 2 * u64::from(self.turn))
    }
}
