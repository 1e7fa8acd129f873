//! Cells on a plane without edges.

use std::hash::Hasher;

use siphasher::sip::SipHasher13;

/// A cell's `(x, y)` on open ground, or the shift from one cell to another.
pub type Point = (i32, i32);

/// Cells that are further apart than this share no neighbor.
pub(crate) const REACH: i32 = 2;

/// The smallest rectangle around some points. Both corners are inside it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bounds {
    pub first: Point,
    pub last: Point,
}

impl Bounds {
    pub fn of(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points.into_iter().map(|point| Self { first: point, last: point }).reduce(Self::with)
    }

    /// The smallest rectangle around both.
    pub fn with(self, other: Self) -> Self {
        Self {
            first: (self.first.0.min(other.first.0), self.first.1.min(other.first.1)),
            last: (self.last.0.max(other.last.0), self.last.1.max(other.last.1)),
        }
    }

    pub fn padded(self, margin: i32) -> Self {
        Self { first: moved(self.first, (-margin, -margin)), last: moved(self.last, (margin, margin)) }
    }

    pub fn size(self) -> (i32, i32) {
        (self.last.0 - self.first.0 + 1, self.last.1 - self.first.1 + 1)
    }

    pub fn longer_side(self) -> u32 {
        self.size().0.max(self.size().1) as u32
    }

    pub fn center(self) -> Point {
        let (width, height) = self.size();
        (self.first.0 + width / 2, self.first.1 + height / 2)
    }

    pub fn contains(self, point: Point) -> bool {
        self.overlaps(Self { first: point, last: point })
    }

    pub fn overlaps(self, other: Self) -> bool {
        let is_before = |a: Point, b: Point| a.0 <= b.0 && a.1 <= b.1;
        is_before(self.first, other.last) && is_before(other.first, self.last)
    }
}

pub(crate) fn moved(point: Point, shift: Point) -> Point {
    (point.0 + shift.0, point.1 + shift.1)
}

pub(crate) fn times(shift: Point, factor: i32) -> Point {
    (shift.0 * factor, shift.1 * factor)
}

/// The shift that leads from `from` to `to`.
pub(crate) fn shift_between(from: Point, to: Point) -> Point {
    (to.0 - from.0, to.1 - from.1)
}

pub(crate) const ORIENTATIONS: usize = 8;

/// The three bits of `orientation` mirror x, mirror y, and swap the axes.
pub(crate) fn oriented((x, y): Point, orientation: usize) -> Point {
    let (x, y) = (if orientation & 1 == 0 { x } else { -x }, if orientation & 2 == 0 { y } else { -y });
    if orientation & 4 == 0 { (x, y) } else { (y, x) }
}

/// A point and its eight neighbors.
pub(crate) fn around((x, y): Point) -> impl Iterator<Item = Point> {
    (x - 1..=x + 1).flat_map(move |x| (y - 1..=y + 1).map(move |y| (x, y)))
}

/// Whether any of some points, which are in order, is at most `reach` from `(x, y)` along both axes.
pub(crate) fn any_near(points: &[Point], (x, y): Point, reach: i32) -> bool {
    (x - reach..=x + reach).any(|x| {
        let first = points.partition_point(|&point| point < (x, y - reach));
        points.get(first).is_some_and(|&point| point <= (x, y + reach))
    })
}

/// Sorts points, which are in order, into clusters that are more than `reach` apart. A cluster lists the places that
/// its points have in `points`, in order.
pub(crate) fn clusters(points: &[Point], reach: i32) -> Vec<Vec<usize>> {
    // The flood goes by runs: stretches of one column that are in one cluster for certain.
    let mut runs: Vec<(Point, Point, usize)> = Vec::new();
    let mut start = 0;
    for run in points.chunk_by(|a, b| a.0 == b.0 && b.1 - a.1 <= reach) {
        runs.push((run[0], run[run.len() - 1], start));
        start += run.len();
    }

    let (mut cluster_of, mut count, mut to_visit) = (vec![None; runs.len()], 0, Vec::new());
    for seed in 0..runs.len() {
        if cluster_of[seed].is_some() {
            continue;
        }
        cluster_of[seed] = Some(count);
        to_visit.push(seed);
        while let Some(((x, top), (_, bottom), _)) = to_visit.pop().map(|run| runs[run]) {
            for x in x - reach..=x + reach {
                let first = runs.partition_point(|&(_, last, _)| last < (x, top - reach));
                for run in (first..runs.len()).take_while(|&run| runs[run].0 <= (x, bottom + reach)) {
                    if cluster_of[run].replace(count).is_none() {
                        to_visit.push(run);
                    }
                }
            }
        }
        count += 1;
    }

    let mut clusters = vec![Vec::new(); count];
    for (run, cluster) in cluster_of.into_iter().flatten().enumerate() {
        clusters[cluster].extend(runs[run].2..runs.get(run + 1).map_or(points.len(), |next| next.2));
    }
    clusters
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

/// The same for points that have no labels.
pub(crate) fn shape_of(points: &[Point]) -> u64 {
    shape_hash(points.iter().map(|&point| (point, 0)))
}

/// A hash of one number, which is the same on every platform.
pub(crate) fn scrambled(number: u64) -> u64 {
    let mut hasher = SipHasher13::new();
    hasher.write(&number.to_le_bytes());
    hasher.finish()
}
