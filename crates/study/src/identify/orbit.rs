//! Living cells that repeat, shifted or not.

use super::points::{Bounds, Point, moved, times};

/// Some living cells at every Step, also before they came to be.
#[derive(Clone, Debug)]
pub(crate) struct Orbit {
    /// The cells at Step 0 and at each later Step of one period, in order.
    pub phases: Vec<Vec<Point>>,
    /// How far they move in that period.
    pub shift: Point,
}

impl Orbit {
    /// From the cells at each Step from `first_step` on, after which they are as at first, but shifted.
    pub fn of(mut frames: Vec<Vec<Point>>, first_step: usize, shift: Point) -> Self {
        let length = frames.len();
        let repeats_after = |&(period, shift): &(usize, Point)| {
            let becomes = |a: &[Point], b: &[Point]| a.iter().map(|&point| moved(point, shift)).eq(b.iter().copied());
            frames.iter().zip(&frames[period..]).all(|(a, b)| becomes(a, b))
        };
        let (period, shift) = (1..=length)
            .filter(|&period| length.is_multiple_of(period))
            .map(|period| (period, (length / period) as i32))
            .filter(|&(_, laps)| shift.0 % laps == 0 && shift.1 % laps == 0)
            .map(|(period, laps)| (period, (shift.0 / laps, shift.1 / laps)))
            .find(repeats_after)
            .expect("all the frames together are a period");

        frames.truncate(period);
        for (step, frame) in (first_step..).zip(&mut frames) {
            let back = times(shift, -((step / period) as i32));
            frame.iter_mut().for_each(|point| *point = moved(*point, back));
        }
        frames.rotate_right(first_step % period);
        Self { phases: frames, shift }
    }

    pub fn period(&self) -> usize {
        self.phases.len()
    }

    /// The cells at a Step, in order.
    pub fn at(&self, step: i64) -> impl ExactSizeIterator<Item = Point> + Clone + use<'_> {
        let period = self.period() as i64;
        let travelled = times(self.shift, step.div_euclid(period) as i32);
        self.phases[step.rem_euclid(period) as usize].iter().map(move |&point| moved(point, travelled))
    }

    pub fn is_lifeless(&self) -> bool {
        self.phases.iter().all(Vec::is_empty)
    }

    pub fn moves(&self) -> bool {
        self.shift != (0, 0) && !self.is_lifeless()
    }

    /// The cells that it moves to the right and down in a Step.
    pub fn velocity(&self) -> [f64; 2] {
        [self.shift.0, self.shift.1].map(|way| f64::from(way) / self.period() as f64)
    }

    /// Where a rectangle is at Step 0 that moves along at its velocity, and always holds it.
    pub fn extent(&self) -> Option<Bounds> {
        let corners = self.phases.iter().zip(0..).flat_map(|(cells, step)| {
            let [dx, dy] = self.velocity().map(|speed| -speed * f64::from(step));
            Bounds::of(cells.iter().copied()).into_iter().flat_map(move |Bounds { first, last }| {
                [
                    moved(first, (dx.floor() as i32, dy.floor() as i32)),
                    moved(last, (dx.ceil() as i32, dy.ceil() as i32)),
                ]
            })
        });
        Bounds::of(corners)
    }
}
