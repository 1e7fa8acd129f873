//! The cells that a stroke covers.

use pastlife_core::{Field, Position, Span};

use crate::run::merged;

pub const LARGEST: u32 = 64;

pub fn inside(field: Field, (x, y): (i32, i32)) -> Option<Position> {
    u32::try_from(x).ok().filter(|&x| x < field.width).zip(u32::try_from(y).ok().filter(|&y| y < field.height))
}

/// A round brush of diameter `size`, stamped on every cell of a line, so that a fast drag leaves no gaps.
pub fn stroke(field: Field, from: (i32, i32), to: (i32, i32), size: u32) -> Vec<Span> {
    // A pointer can be far outside the field, though not this far.
    let [from, to] = [from, to].map(|(x, y)| (x.clamp(-10_000, 10_000), y.clamp(-10_000, 10_000)));
    let (size, length) = (size as i32, (to.0 - from.0).abs().max((to.1 - from.1).abs()));
    let mut spans = Vec::new();
    for step in 0..=length {
        let along = |from: i32, to: i32| from + (2 * (to - from) * step + length).div_euclid(2 * length.max(1));
        let (left, top) = (along(from.0, to.0) - (size - 1) / 2, along(from.1, to.1) - (size - 1) / 2);
        for row in 0..size {
            // In half cells: how far this row is from the middle, and the chord of the circle there.
            let off_center = 2 * row + 1 - size;
            let indent = (size - (size * size - off_center * off_center).isqrt()) / 2;
            let (start, end) = ((left + indent).max(0), (left + size - indent).min(field.width as i32));
            if let Some((x, y)) = inside(field, (start, top + row)).filter(|_| start < end) {
                spans.push(Span { y, x, length: (end - start) as u32 });
            }
        }
    }
    merged(spans)
}
