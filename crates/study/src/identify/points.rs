//! Cells on a plane without edges.

use std::hash::Hasher;

use siphasher::sip::SipHasher13;

/// A cell's `(x, y)` on open ground, or the shift from one cell to another.
pub type Point = (i32, i32);

/// The smallest rectangle around some points. Both corners are inside it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bounds {
    pub first: Point,
    pub last: Point,
}

impl Bounds {
    pub fn of(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points.into_iter().map(|point| Self { first: point, last: point }).reduce(|a, b| Self {
            first: (a.first.0.min(b.first.0), a.first.1.min(b.first.1)),
            last: (a.last.0.max(b.last.0), a.last.1.max(b.last.1)),
        })
    }

    pub fn size(self) -> (i32, i32) {
        (self.last.0 - self.first.0 + 1, self.last.1 - self.first.1 + 1)
    }

    pub fn center(self) -> Point {
        let (width, height) = self.size();
        (self.first.0 + width / 2, self.first.1 + height / 2)
    }
}

/// The shift that leads from `from` to `to`.
pub(crate) fn shift_between(from: Point, to: Point) -> Point {
    (to.0 - from.0, to.1 - from.1)
}

/// Whether two points are at most `reach` apart along both axes.
pub(crate) fn are_near(a: Point, b: Point, reach: i32) -> bool {
    (a.0 - b.0).abs() <= reach && (a.1 - b.1).abs() <= reach
}

/// A hash of labelled points that does not depend on where they are as a whole, on their order, or on the platform.
pub(crate) fn shape_hash(points: impl Iterator<Item = (Point, u8)> + Clone) -> u64 {
    let corner = Bounds::of(points.clone().map(|(point, _)| point)).unwrap_or_default().first;
    let hash = |(point, label): (Point, u8)| {
        let (x, y) = shift_between(corner, point);
        scrambled((x as u64) << 36 | (y as u64) << 8 | u64::from(label))
    };
    points.map(hash).fold(0, u64::wrapping_add)
}

/// A hash of one number, which is the same on every platform.
pub(crate) fn scrambled(number: u64) -> u64 {
    let mut hasher = SipHasher13::new();
    hasher.write(&number.to_le_bytes());
    hasher.finish()
}
