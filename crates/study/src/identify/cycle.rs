//! Running a specimen until it repeats.
//!
//! This is Brent's method. The whole state is kept at Steps 0, 32, 64, 128 and so on, and each later Step is compared
//! with the last one kept. That comparison is slow, so it is made only when the living cells have the same shape.

use pastlife_experiments::Result;

use super::ground::OpenGround;
use super::landmark::Landmark;
use super::points::{Bounds, Point, shape_hash, shift_between};
use super::specimen::Specimen;

const FIRST_LANDMARK: usize = 32;

/// When to stop waiting for a repeat.
#[derive(Clone, Copy)]
pub(crate) struct Patience {
    pub steps: usize,
    /// How much wider and taller the specimen may grow.
    pub room: u32,
    /// The most living cells, added up over all Steps.
    pub living_cells: usize,
}

pub(crate) enum Fate {
    Repeats(Cycle),
    /// It used up its room after so many Steps.
    Spreads(usize),
    /// It had not repeated after so many Steps.
    GoesOn(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct Cycle {
    /// The first Step from which the living cells repeat.
    pub settles_after: usize,
    /// The living cells at that Step and at each later one of their period, in order.
    pub phases: Vec<Vec<Point>>,
    /// How far they move in that period.
    pub shift: Point,
    /// The period of the whole state, which is a multiple of that of the living cells.
    pub hidden_period: usize,
    /// The whole state at some Step at which it has begun to repeat.
    pub settled: Specimen,
}

/// The living cells at one Step, in brief.
#[derive(Clone, Copy)]
struct Look {
    shape: u64,
    corner: Option<Point>,
}

impl Look {
    fn of(living: &[Point]) -> Self {
        let corner = Bounds::of(living.iter().copied()).map(|bounds| bounds.first);
        Self { shape: shape_hash(living.iter().map(|&point| (point, 0))), corner }
    }

    fn becomes(self, later: Self, shift: Point) -> bool {
        self.shape == later.shape && self.corner.zip(later.corner).is_none_or(|(a, b)| shift_between(a, b) == shift)
    }
}

pub(crate) fn fate_of(specimen: &Specimen, patience: Patience) -> Result<Fate> {
    // With birth on 0 neighbors, the ground itself comes alive.
    if specimen.rules.life().birth.contains(0) {
        return Ok(Fate::Spreads(1));
    }
    let mut ground = OpenGround::new(specimen, patience.room)?;
    let (mut looks, mut landmark, mut living_cells) = (vec![Look::of(ground.living())], Landmark::new(&ground, 0), 0);
    loop {
        let step = looks.len();
        ground.step();
        landmark.note_step(&ground);
        looks.push(Look::of(ground.living()));
        living_cells += ground.living().len();

        if ground.is_outgrown() {
            return Ok(Fate::Spreads(step));
        }
        if looks[step].shape == looks[landmark.step].shape
            && let Some(shift) = landmark.shift_to(&ground)
        {
            return Ok(Fate::Repeats(Cycle::from_here(ground, &looks, step - landmark.step, shift)));
        }
        if step >= patience.steps || living_cells > patience.living_cells {
            return Ok(Fate::GoesOn(step));
        }
        if step >= FIRST_LANDMARK && step.is_power_of_two() {
            landmark = Landmark::new(&ground, step);
        }
    }
}

impl Cycle {
    /// `ground` is at the last of `looks`, and its state is that of `hidden_period` Steps before, moved by `moved`.
    fn from_here(mut ground: OpenGround, looks: &[Look], hidden_period: usize, moved: Point) -> Self {
        let now = looks.len() - 1;
        let repeats_at = |step: usize, period: usize, shift| looks[step].becomes(looks[step + period], shift);
        let (period, shift) = (1..=hidden_period)
            .filter(|&period| hidden_period.is_multiple_of(period))
            .map(|period| (period, (hidden_period / period) as i32))
            .filter(|&(_, laps)| moved.0 % laps == 0 && moved.1 % laps == 0)
            .map(|(period, laps)| (period, (moved.0 / laps, moved.1 / laps)))
            .find(|&(period, shift)| (now - hidden_period..=now - period).all(|step| repeats_at(step, period, shift)))
            .expect("the living cells repeat when the whole state does");
        let last_change = (0..now - hidden_period).rfind(|&step| !repeats_at(step, period, shift));
        let settles_after = last_change.map_or(0, |step| step + 1);

        let (settled, mut phases) = (ground.specimen(), vec![Vec::new(); period]);
        for step in now..now + period {
            let (laps, phase) = (((step - settles_after) / period) as i32, (step - settles_after) % period);
            phases[phase] = ground.living().iter().map(|&(x, y)| (x - laps * shift.0, y - laps * shift.1)).collect();
            ground.step();
        }
        Self { settles_after, phases, shift, hidden_period, settled }
    }

    /// The living cells so many Steps after they have begun to repeat, in order.
    pub fn living_at(&self, step: usize) -> impl Iterator<Item = Point> {
        let (laps, phase) = ((step / self.phases.len()) as i32, step % self.phases.len());
        self.phases[phase].iter().map(move |&(x, y)| (x + laps * self.shift.0, y + laps * self.shift.1))
    }

    pub fn is_lifeless(&self) -> bool {
        self.phases.iter().all(Vec::is_empty)
    }

    pub fn moves(&self) -> bool {
        self.shift != (0, 0) && !self.is_lifeless()
    }

    /// Enough room for any phase to grow into any other.
    pub fn room(&self) -> u32 {
        let size = |phase: &Vec<Point>| Bounds::of(phase.iter().copied()).unwrap_or_default().size();
        self.phases.iter().map(size).map(|(width, height)| width.max(height) as u32).max().unwrap_or(0)
    }

    /// Enough patience to see this cycle again, from a start that is nearly in it.
    pub fn patience(&self) -> Patience {
        Patience { steps: 4 * self.hidden_period + 512, room: self.room(), living_cells: usize::MAX }
    }

    /// The settled specimen on new ground.
    pub fn replay(&self) -> Result<OpenGround> {
        OpenGround::new(&self.settled, self.room())
    }
}
