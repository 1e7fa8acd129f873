//! The shape of the world: its size, its edges and the ways across it.

use core::ops::RangeInclusive;

/// A cell's `(x, y)`: `x` runs right and `y` runs down, from (0, 0).
pub type Position = (u32, u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topology {
    /// Both axes wrap.
    Toroidal,
    /// Everything outside the field is dead.
    Bounded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub width: u32,
    pub height: u32,
    pub topology: Topology,
}

impl Field {
    /// The lengths that a side can have.
    pub const SIDES: RangeInclusive<u32> = 3..=4096;

    pub fn cells(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub fn center(self) -> Position {
        (self.width / 2, self.height / 2)
    }

    /// The cell at an offset from another, or `None` outside a bounded field.
    pub fn offset(self, (x, y): Position, (dx, dy): (i32, i32)) -> Option<Position> {
        let along = |start: u32, by: i32, side: u32| match start.checked_add_signed(by).filter(|&end| end < side) {
            None if self.topology == Topology::Toroidal => Some((start as i32 + by).rem_euclid(side as i32) as u32),
            end => end,
        };
        Some((along(x, dx, self.width)?, along(y, dy, self.height)?))
    }

    pub fn beside(self, position: Position, point: Direction) -> Option<Position> {
        self.offset(position, point.offset())
    }

    /// The Moore neighbors that exist.
    pub fn around(self, position: Position) -> impl Iterator<Item = Position> {
        Direction::ALL.into_iter().filter_map(move |point| self.beside(position, point))
    }
}

/// `length` cells of one row, from `(x, y)` rightward. A span does not wrap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub y: u32,
    pub x: u32,
    pub length: u32,
}

impl Span {
    pub fn cell((x, y): Position) -> Self {
        Self { y, x, length: 1 }
    }
}

/// A point of the compass, in clockwise order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    N,
    NE,
    E,
    SE,
    S,
    SW,
    W,
    NW,
}

impl Direction {
    pub const ALL: [Self; 8] = [Self::N, Self::NE, Self::E, Self::SE, Self::S, Self::SW, Self::W, Self::NW];

    /// The point that the lowest three bits number.
    pub fn from_bits(bits: u64) -> Self {
        Self::ALL[bits as usize % 8]
    }

    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)][self as usize]
    }
}
