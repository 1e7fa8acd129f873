//! An object in its place, and whether two will ever meet.

use std::sync::Arc;

use num_integer::Integer;

use super::object::{Object, ObjectKind};
use super::orbit::Orbit;
use super::points::{Bounds, Point, REACH, any_near, moved, shape_of};

/// The most Steps for which two things are followed cell by cell. If that is too few, they are taken to meet.
const MAX_STEPS_FOLLOWED: f64 = 20_000.0;

/// One of the objects that a specimen settles into.
///
/// Steps count from the specimen's start. Its points are the specimen's own, which for one that was lifted off a board
/// are that board's positions. It is where it would be at any Step, also before it came to be.
#[derive(Clone, Debug)]
pub struct Part {
    pub(crate) object: Arc<Object>,
    /// What the object's own `(0, 0)` and its own Step 0 stand for.
    origin: Point,
    since: i64,
    /// Parts of one group have been seen to do together what they do apart.
    group: usize,
}

impl Part {
    pub(crate) fn new(object: Arc<Object>, origin: Point, since: usize, group: usize) -> Self {
        Self { object, origin, since: since as i64, group }
    }

    pub fn code(&self) -> &str {
        &self.object.code
    }

    pub fn kind(&self) -> ObjectKind {
        self.object.kind
    }

    pub fn period(&self) -> usize {
        self.orbit().period()
    }

    /// How far it moves to the right and down in one period.
    pub fn shift(&self) -> Point {
        self.orbit().shift
    }

    /// Its living cells at a Step, in order.
    pub fn living_at(&self, step: i64) -> impl ExactSizeIterator<Item = Point> + Clone + use<'_> {
        self.track().living_at(step)
    }

    /// The top-left corner of its living cells at a Step.
    pub fn place_at(&self, step: i64) -> Point {
        Bounds::of(self.living_at(step)).unwrap_or_default().first
    }

    /// A number below its period, which rises by one with each Step. Two parts with one code and orientation look the
    /// same when their phases are equal.
    pub fn phase_at(&self, step: i64) -> usize {
        let first = (0..self.period()).min_by_key(|&phase| shape_of(&self.orbit().phases[phase])).unwrap_or(0);
        (step - self.since - first as i64).rem_euclid(self.period() as i64) as usize
    }

    pub(crate) fn is_lifeless(&self) -> bool {
        self.kind() == ObjectKind::Dies
    }

    pub(crate) fn track(&self) -> Track<'_> {
        let heeds_memory = self.object.cycle.settled.heeds_memory();
        Track { orbit: self.orbit(), extent: self.object.extent, origin: self.origin, since: self.since, heeds_memory }
    }

    fn orbit(&self) -> &Orbit {
        &self.object.cycle.orbit
    }
}

/// Whether no two of some parts will meet, from Step `now` on.
pub(crate) fn keep_apart(parts: &[Part], now: usize) -> bool {
    let tracks: Vec<Track> = parts.iter().map(Part::track).collect();
    let mut pairs = (0..parts.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs.all(|(a, b)| parts[a].group == parts[b].group || !tracks[a].meets(tracks[b], now as i64))
}

/// The way that something takes through space and time.
#[derive(Clone, Copy)]
pub(crate) struct Track<'a> {
    pub orbit: &'a Orbit,
    /// A rectangle that moves along with it, at the orbit's Step 0.
    pub extent: Bounds,
    /// What the orbit's `(0, 0)` and its Step 0 stand for.
    pub origin: Point,
    pub since: i64,
    pub heeds_memory: bool,
}

impl<'a> Track<'a> {
    /// Its living cells at a Step, in order.
    pub fn living_at(self, step: i64) -> impl ExactSizeIterator<Item = Point> + Clone + use<'a> {
        self.orbit.at(step - self.since).map(move |point| moved(point, self.origin))
    }

    /// The same way, taken so many Steps later from another place.
    pub fn delayed(self, steps: i64, shift: Point) -> Self {
        Self { origin: moved(self.origin, shift), since: self.since + steps, ..self }
    }

    pub fn keeps_pace_with(self, other: Self) -> bool {
        self.orbit.velocity() == other.orbit.velocity()
    }

    /// Whether they could affect each other, from Step `from` on.
    pub fn meets(self, other: Self, from: i64) -> bool {
        let Some((first, mut last)) = self.steps_near(other, from) else { return false };
        if self.keeps_pace_with(other) {
            last = first + self.orbit.period().lcm(&other.orbit.period()) as f64;
        } else if self.heeds_memory {
            // Even the trail that one leaves could change the other's course.
            return true;
        }
        last - first > MAX_STEPS_FOLLOWED
            || (first as i64..=last as i64 + 1).any(|step| {
                let cells: Vec<Point> = self.living_at(step).collect();
                other.living_at(step).any(|point| any_near(&cells, point, REACH))
            })
    }

    /// The first and last Step, from `from` on, at which their rectangles are within reach of each other.
    pub fn steps_near(self, other: Self, from: i64) -> Option<(f64, f64)> {
        let (mut first, mut last) = (from as f64, f64::INFINITY);
        for axis in [0, 1] {
            let ((low, high, speed), (other_low, other_high, other_speed)) = (self.along(axis), other.along(axis));
            // They are near while the other's gain on this one is between these two.
            let (least, most) = (low - other_high - f64::from(REACH), high - other_low + f64::from(REACH));
            let gain = other_speed - speed;
            if gain != 0.0 {
                let (a, b) = (least / gain, most / gain);
                (first, last) = (first.max(a.min(b)), last.min(a.max(b)));
            } else if least > 0.0 || most < 0.0 {
                return None;
            }
        }
        (first <= last).then_some((first, last))
    }

    /// Along x or y: where its rectangle begins and ends at Step 0, and its speed.
    fn along(self, axis: usize) -> (f64, f64, f64) {
        let speed = self.orbit.velocity()[axis];
        let at_step_0 =
            |corner: Point| f64::from(<[i32; 2]>::from(moved(corner, self.origin))[axis]) - speed * self.since as f64;
        (at_step_0(self.extent.first), at_step_0(self.extent.last), speed)
    }
}
