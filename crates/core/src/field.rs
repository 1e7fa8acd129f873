//! The shape of the world: its size, its edges and its directions.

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

/// The rectangle of cells that an engine works on.
///
/// ```
/// use pastlife_core::{Direction, Field, Topology};
///
/// let torus = Field { width: 10, height: 8, topology: Topology::Toroidal };
/// assert_eq!(torus.beside((0, 0), Direction::NW), Some((9, 7)));
/// assert_eq!(Field { topology: Topology::Bounded, ..torus }.beside((0, 0), Direction::NW), None);
/// ```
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

    #[inline]
    pub fn contains(self, (x, y): Position) -> bool {
        x < self.width && y < self.height
    }

    /// The cell at an offset from another, or `None` outside a bounded field.
    pub fn offset(self, (x, y): Position, (dx, dy): (i32, i32)) -> Option<Position> {
        let along = |start: u32, by: i32, side: u32| match start.checked_add_signed(by).filter(|&end| end < side) {
            None if self.topology == Topology::Toroidal => Some((start as i32 + by).rem_euclid(side as i32) as u32),
            end => end,
        };
        Some((along(x, dx, self.width)?, along(y, dy, self.height)?))
    }

    /// The next cell in a direction, or `None` outside a bounded field.
    pub fn beside(self, position: Position, direction: Direction) -> Option<Position> {
        self.offset(position, direction.offset())
    }

    /// A cell's eight neighbors, less any that are outside a bounded field.
    pub fn around(self, position: Position) -> impl Iterator<Item = Position> {
        Direction::ALL.into_iter().filter_map(move |direction| self.beside(position, direction))
    }

    /// Visits spans that together cover `span` and every neighbor of its cells. They may overlap.
    pub(crate) fn each_span_around(self, span: Span, visit: &mut dyn FnMut(Span)) {
        for dy in -1..=1 {
            let Some((x, y)) = self.offset((span.x, span.y), (0, dy)) else { continue };
            visit(Span { y, ..span });
            for end in [-1, span.length as i32] {
                if let Some(position) = self.offset((x, y), (end, 0)) {
                    visit(Span::cell(position));
                }
            }
        }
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

    /// Its cells, from left to right.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (self.x..self.x + self.length).map(move |x| (x, self.y))
    }
}

/// A direction of the compass. They are numbered clockwise from north, which is up.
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

    /// The direction whose number is the lowest three bits.
    pub fn from_bits(bits: u64) -> Self {
        // Unlike looking it up in `ALL`, this compiles to nothing.
        match bits % 8 {
            0 => Self::N,
            1 => Self::NE,
            2 => Self::E,
            3 => Self::SE,
            4 => Self::S,
            5 => Self::SW,
            6 => Self::W,
            _ => Self::NW,
        }
    }

    /// The `(dx, dy)` of one move in this direction.
    pub const fn offset(self) -> (i32, i32) {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)][self as usize]
    }
}
