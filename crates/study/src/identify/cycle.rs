//! Running a specimen until its whole state repeats, shifted or not.

use pastlife_core::Automaton;
use pastlife_experiments::words::counted;
use pastlife_experiments::{Anchor, Result, refuse};

use super::ground::OpenGround;
use super::landmark::Landmark;
use super::orbit::Orbit;
use super::points::Point;
use super::specimen::Specimen;

/// The most living cells in all the phases of one cycle.
const MAX_CELLS: usize = 1 << 25;
const STEPS_PER_MEASURE: usize = 16;

#[derive(Clone, Debug)]
pub(crate) struct Cycle {
    /// Its living cells, by the Steps of the specimen that it came from.
    pub orbit: Orbit,
    /// The period of the whole state, which is a multiple of that of the living cells.
    pub hidden_period: usize,
    /// The whole state at some Step at which it has begun to repeat.
    pub settled: Specimen,
    /// A Step by which it had begun to.
    pub begun_by: usize,
}

/// A specimen on open ground, and a watch for its repeat.
pub(super) struct Trial {
    pub ground: OpenGround,
    anchor: Anchor<Landmark>,
    /// The number of living cells now, and added up over all Steps.
    pub population: u32,
    pub work: u64,
}

impl Trial {
    pub fn new(specimen: &Specimen) -> Result<Self> {
        let ground = OpenGround::new(specimen)?;
        let population = ground.world.population();
        Ok(Self { anchor: Anchor::new(0, population.into(), Landmark::new(&ground)), ground, population, work: 0 })
    }

    /// Takes a Step. If that closes a cycle, the trial is over.
    pub fn step(&mut self) -> Result<Option<Cycle>> {
        self.ground.step(1)?;
        self.anchor.state.note_step(&self.ground);
        self.population = self.ground.world.population();
        self.work += u64::from(self.population);

        let glance = self.population.into();
        match self.anchor.state_like(glance).and_then(|landmark| landmark.shift_to(&self.ground)) {
            Some(shift) => self.go_round(shift).map(Some),
            None => {
                self.anchor.renew_if_old(self.ground.now as u64, glance, || Landmark::new(&self.ground));
                Ok(None)
            }
        }
    }

    /// Goes round the cycle once more, to see its phases.
    fn go_round(&mut self, shift: Point) -> Result<Cycle> {
        let (begun_by, now, settled) = (self.anchor.step as usize, self.ground.now, self.ground.specimen());
        let (hidden_period, mut frames) = (now - begun_by, Vec::new());
        if hidden_period.saturating_mul(self.population as usize) > MAX_CELLS {
            let period = counted(hidden_period as u64, "Step");
            refuse!(OverLimit, "It repeats every {period}, but is too large to describe. Take a smaller region.");
        }
        for _ in 0..hidden_period {
            frames.push(self.ground.living());
            self.ground.step(1)?;
        }
        Ok(Cycle { orbit: Orbit::of(frames, now, shift), hidden_period, settled, begun_by })
    }
}

/// When to stop waiting for a repeat.
#[derive(Clone, Copy)]
pub(crate) struct Patience {
    pub steps: usize,
    /// How much wider or taller the specimen may grow.
    pub room: u32,
    /// The most living cells, added up over all Steps.
    pub work: u64,
}

impl Cycle {
    /// The cycle that a specimen comes to.
    pub fn after(specimen: &Specimen, patience: Patience) -> Result<Option<Self>> {
        let (mut trial, (width, height)) = (Trial::new(specimen)?, specimen.bounds().size());
        let has_spread = |ground: &OpenGround| {
            let (now_width, now_height) = ground.bounds().unwrap_or_default().size();
            ground.is_outgrown || (now_width - width).max(now_height - height) > patience.room as i32
        };
        while trial.ground.now < patience.steps && trial.work <= patience.work {
            if let Some(cycle) = trial.step()? {
                return Ok(Some(cycle));
            }
            if trial.ground.now.is_multiple_of(STEPS_PER_MEASURE) && has_spread(&trial.ground) {
                break;
            }
        }
        Ok(None)
    }

    /// The same, if the specimen's living cells are in that cycle from the start.
    pub fn of(specimen: &Specimen, patience: Patience) -> Result<Option<Self>> {
        let Some(cycle) = Self::after(specimen, patience)? else { return Ok(None) };
        let living = specimen.contents.iter().filter(|(_, content)| content.is_alive()).map(|&(point, _)| point);
        if !cycle.orbit.at(0).eq(living) {
            return Ok(None);
        }
        if cycle.begun_by > 0 {
            let mut ground = OpenGround::new(specimen)?;
            while ground.now < cycle.begun_by {
                ground.step(1)?;
                if !ground.has_exactly(cycle.orbit.at(ground.now as i64)) {
                    return Ok(None);
                }
            }
        }
        Ok(Some(cycle))
    }
}
