//! A rectangle of cells.

use pastlife_core::{Field, Position, Span, Topology};
use serde::Serialize;

use crate::numbers::whole;
use crate::words::{quoted, size};
use crate::{Error, Result, refuse, typed};

/// A rectangle whose top-left corner is `(x, y)`. On a torus it may run over the right and bottom edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Region {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl Region {
    pub fn whole(field: Field) -> Self {
        Self { x: 0, y: 0, width: field.width, height: field.height }
    }

    /// Checks `[x, y, width, height]` from outside against a field. An error names the number at fault.
    pub fn checked([x, y, width, height]: [f64; 4], field: Field) -> Result<Self> {
        let within = |value, name, least: u32, most: u32| {
            whole(value, least.into()..=most.into()).map(|value| value as u32).map_err(|error| error.at(name))
        };
        let region = Self {
            x: within(x, "x", 0, field.width - 1)?,
            y: within(y, "y", 0, field.height - 1)?,
            width: within(width, "width", 1, field.width)?,
            height: within(height, "height", 1, field.height)?,
        };
        let overhangs = region.x + region.width > field.width || region.y + region.height > field.height;
        if overhangs && field.topology == Topology::Bounded {
            refuse!(Conflict, "It runs over the edge of the bounded {} field.", size(field));
        }
        Ok(region)
    }

    /// Reads `X,Y,WIDTH,HEIGHT`.
    pub fn typed(text: &str, field: Field) -> Result<Self> {
        let parts = text.split([',', ' ']).filter(|part| !part.is_empty());
        let numbers: Option<Vec<f64>> = parts.map(|part| Some(typed::whole(part, 0..=u64::MAX).ok()? as f64)).collect();
        match numbers.and_then(|numbers| numbers.try_into().ok()) {
            Some(numbers) => Self::checked(numbers, field),
            None => Err(Error::must_be("four whole numbers, X,Y,WIDTH,HEIGHT", &quoted(text))),
        }
    }

    /// Its middle, in cells from the corner of the field.
    pub fn center(self) -> [f64; 2] {
        [(self.x, self.width), (self.y, self.height)].map(|(start, length)| f64::from(start) + f64::from(length) / 2.0)
    }

    /// A region of the same size whose corner is at `(x, y)`: wrapped around a torus, or held inside a bounded field.
    pub fn moved_to(self, (x, y): (i64, i64), field: Field) -> Self {
        let along = |corner: i64, length: u32, side: u32| match field.topology {
            Topology::Toroidal => corner.rem_euclid(side.into()) as u32,
            Topology::Bounded => corner.clamp(0, (side - length).into()) as u32,
        };
        Self { x: along(x, self.width, field.width), y: along(y, self.height, field.height), ..self }
    }

    /// One of its rows, in pieces that do not wrap: the offset of each in the row, its first cell and its length.
    pub fn row_pieces(self, dy: u32, field: Field) -> impl Iterator<Item = (u32, Position, u32)> {
        let before_the_edge = self.width.min(field.width - self.x);
        let pieces = [(0, before_the_edge), (before_the_edge, self.width - before_the_edge)];
        pieces
            .into_iter()
            .filter(|&(_, length)| length > 0)
            .map(move |(dx, length)| (dx, self.cell((dx, dy), field), length))
    }

    /// Its cells in reading order, as spans. With each comes the place of its first cell, which is `dy * width + dx`.
    pub fn spans(self, field: Field) -> impl Iterator<Item = (u32, Span)> {
        (0..self.height).flat_map(move |dy| {
            let pieces = self.row_pieces(dy, field);
            pieces.map(move |(dx, (x, y), length)| (dy * self.width + dx, Span { y, x, length }))
        })
    }

    /// Where a cell of the field is from the region's corner, if it is in the region.
    pub fn offset_of(self, (x, y): Position, field: Field) -> Option<(u32, u32)> {
        let (dx, dy) = ((x + field.width - self.x) % field.width, (y + field.height - self.y) % field.height);
        (dx < self.width && dy < self.height).then_some((dx, dy))
    }

    /// The cell of the field that is at an offset from the region's corner.
    pub fn cell(self, (dx, dy): (u32, u32), field: Field) -> Position {
        ((self.x + dx) % field.width, (self.y + dy) % field.height)
    }
}
