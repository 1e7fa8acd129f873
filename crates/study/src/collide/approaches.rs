//! The ways in which two objects can come close, each listed once.
//!
//! The first stays at home, so an approach is a placement of the second. Many placements are one approach, seen at
//! different times. Waiting for the first to come back to its phase can bring the age of the second below the greatest
//! common divisor of their periods. Waiting until both are back moves the second by their *drift*. So the origins that
//! are left lie in a strip, one drift thick, across the second's way:
//!
//! ```text
//!       . . . B . . . .   ┐
//!         . . . . . . . . ┘ one drift
//!               \
//!                A
//! ```
//!
//! Of the placements there that differ only by a turn, a flip or a swap of equal objects, the least is kept.

use num_integer::Integer;
use pastlife_experiments::words::grouped;
use pastlife_experiments::{Result, refuse};

use super::collider::{Collider, Placement};
use crate::identify::points::{ORIENTATIONS, Point, REACH, moved, shift_between, times};

/// The most placements that come close, before those that are alike are left out.
const MAX_PLACEMENTS: u64 = 2_000_000;

/// Without `b`, two of `a` meet.
pub(super) fn approaches(a: &Collider, b: Option<&Collider>) -> Result<Vec<Placement>> {
    let pair = Pair { a, b: b.unwrap_or(a), are_equal: b.is_none() };
    let is_distinct = |&orientation: &usize| {
        pair.b.simplified(Placement { orientation, ..Placement::HOME }).orientation == orientation
    };
    let orientations = (0..ORIENTATIONS).filter(is_distinct);
    let size: u64 = orientations.clone().map(|orientation| pair.size(orientation)).sum();
    if size > MAX_PLACEMENTS {
        let [size, most] = [size, MAX_PLACEMENTS].map(grouped);
        refuse!(OverLimit, "These two can come close in about {size} ways. Collisions take up to {most}.");
    }
    let comes_close = |&b: &Placement| a.placed(Placement::HOME).steps_near(pair.b.placed(b)).is_some();
    let placements = orientations.flat_map(|orientation| pair.strip(orientation));
    Ok(placements.filter(comes_close).filter(|&b| pair.is_least(b)).collect())
}

#[derive(Clone, Copy)]
struct Pair<'a> {
    a: &'a Collider,
    b: &'a Collider,
    are_equal: bool,
}

impl Pair<'_> {
    /// The ages of the second that no wait turns into each other.
    fn ages(self) -> i64 {
        self.a.period().gcd(&self.b.period())
    }

    /// How far the second gains on the first until both are back in their phases.
    fn drift(self, orientation: usize) -> Point {
        let [laps_of_a, laps_of_b] = [self.b, self.a].map(|other| (other.period() / self.ages()) as i32);
        shift_between(times(self.a.shift(0), laps_of_a), times(self.b.shift(orientation), laps_of_b))
    }

    /// The width and height of the rectangle of offsets at which the two are near.
    fn target(self, orientation: usize) -> Point {
        moved(moved(self.a.extent(0).size(), self.b.extent(orientation).size()), (2 * REACH, 2 * REACH))
    }

    /// About how many placements come close: for each age, the area that the target sweeps in one drift.
    fn size(self, orientation: usize) -> u64 {
        let ((dx, dy), (width, height)) = (self.drift(orientation), self.target(orientation));
        let area = |way: i32, side: i32| u64::from(way.unsigned_abs()) * side as u64;
        self.ages() as u64 * (area(dx, height) + area(dy, width))
    }

    /// The placements in the strip, as far to each side as any could come close. Two that keep pace have none.
    fn strip(self, orientation: usize) -> impl Iterator<Item = Placement> {
        let ((dx, dy), (width, height)) = (self.drift(orientation), self.target(orientation));
        let swapped_if_steep = move |(x, y): Point| if dy.abs() > dx.abs() { (y, x) } else { (x, y) };
        let (length, slant) = swapped_if_steep((dx, dy));
        (0..self.ages()).flat_map(move |age| {
            let travelled = self.b.shift(orientation);
            let reach = width + height + travelled.0.abs() + travelled.1.abs();
            (0..length.abs()).flat_map(move |along| {
                let middle = (i64::from(along) * i64::from(slant) / i64::from(length)) as i32;
                let origins = (middle - reach..=middle + reach).map(move |across| swapped_if_steep((along, across)));
                origins.map(move |origin| Placement { orientation, age, origin })
            })
        })
    }

    fn is_least(self, b: Placement) -> bool {
        let orders = [Some([Placement::HOME, b]), self.are_equal.then_some([b, Placement::HOME])];
        let turned = |pair: [Placement; 2]| (0..ORIENTATIONS).map(move |turn| pair.map(|it| it.oriented(turn)));
        orders.into_iter().flatten().flat_map(turned).filter_map(|pair| self.in_strip(pair)).all(|alike| b <= alike)
    }

    /// The placement in the strip that stands for two others, if the first has the orientation that it has at home.
    fn in_strip(self, [a, b]: [Placement; 2]) -> Option<Placement> {
        let (a, b) = (self.a.simplified(a), self.b.simplified(b));
        if a.orientation != 0 {
            return None;
        }
        let age_after = |laps_of_a: i64| (b.age - a.age + laps_of_a * self.a.period()).div_mod_floor(&self.b.period());
        let laps_of_a = (0..self.b.period()).find(|&laps| age_after(laps).1 < self.ages())?;
        let (laps_of_b, age) = age_after(laps_of_a);
        let origin = shift_between(
            moved(a.origin, times(self.a.shift(0), laps_of_a as i32)),
            moved(b.origin, times(self.b.shift(b.orientation), laps_of_b as i32)),
        );
        let drift @ (dx, dy) = self.drift(b.orientation);
        let drifts = if dy.abs() > dx.abs() { origin.1.div_euclid(dy) } else { origin.0.div_euclid(dx) };
        Some(Placement { age, origin: moved(origin, times(drift, -drifts)), ..b })
    }
}
