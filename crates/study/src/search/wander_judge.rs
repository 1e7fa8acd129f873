//! What makes a run of Wandering Memory worth watching.

use pastlife_core::Automaton;
use pastlife_experiments::{Dice, ExperimentId, Start, World};

use super::judge::{Judge, Trials, Verdict};
use super::measure::ramp;

/// The Steps at the end of a run that are counted.
const WINDOW: u64 = 24;

pub(super) struct WanderJudge;

/// Averages over some Steps, as shares of the field.
#[derive(Default)]
struct Traffic {
    occupied: f64,
    alive: f64,
    dead_mobile: f64,
    moved: f64,
    switched: f64,
    /// Entities that set out and moved in the same Step: travel that the rules made, not the start.
    departed: f64,
}

fn traffic(world: &mut World, until: u64, steps: u64) -> Traffic {
    let (mut sum, weight) = (Traffic::default(), (steps * world.field().cells() as u64) as f64);
    world.step_until(until - steps);
    for _ in 0..steps {
        world.step(1);
        let World::Wander(engine) = world else { unreachable!("this judge is only given worlds of 027") };
        let [_, settled_life, mobile_life, settled_dead, mobile_dead, ..] = engine.class_counts();
        let [moved, _, switched, departed] = engine.activity();
        sum.occupied += f64::from(settled_life + mobile_life + settled_dead + mobile_dead) / weight;
        sum.alive += f64::from(settled_life + mobile_life) / weight;
        sum.dead_mobile += f64::from(mobile_dead) / weight;
        sum.moved += f64::from(moved) / weight;
        sum.switched += f64::from(switched) / weight;
        sum.departed += f64::from(departed) / weight;
    }
    sum
}

impl Judge for WanderJudge {
    fn trials(&self) -> Trials {
        Trials { small_side: 80, small_steps: 400, full_steps: 1500 }
    }

    fn pass_mark(&self) -> f64 {
        0.03
    }

    fn start(&self, dice: &mut Dice) -> Start {
        match dice.below(4) {
            0 | 1 => {
                Start::Random { density_percent: dice.within(1..=12).into(), dead_percent: dice.within(0..=6).into() }
            }
            _ => {
                let presets = ExperimentId::Wander.description().own_presets;
                Start::Preset(&presets[dice.below(presets.len() as u32) as usize])
            }
        }
    }

    fn assess(&self, world: &mut World, steps: u64) -> Option<Verdict> {
        let cells = world.field().cells() as f64;
        let opening = traffic(world, 1, 1);
        let mut midway = Traffic::default();
        for generation in [40, 100, steps / 2] {
            midway = traffic(world, generation, 8);
            if midway.moved == 0.0 || midway.occupied > 0.7 {
                return None;
            }
        }
        let late = traffic(world, steps, WINDOW);

        let travel = ramp(late.moved, 0.0, 0.004).sqrt();
        let mode_changes = ramp(late.switched, 0.0, 0.002).sqrt();
        let renewal = 0.4 + 0.6 * ramp(late.departed, 0.0, 0.0003).sqrt();
        let room = ramp(late.occupied, 0.7, 0.4) * ramp(late.occupied, 0.0, 0.04);
        let growth = 0.6
            + 0.2 * ramp(late.occupied / opening.occupied, 1.0, 3.0)
            + 0.2 * ramp(late.occupied / midway.occupied, 1.0, 1.1);
        let lasting = 0.4 + 0.6 * ramp(late.moved / midway.moved, 0.3, 0.95);
        Some(Verdict {
            score: travel * renewal * mode_changes * room * growth * lasting,
            traits: [
                late.occupied * 2.0,
                late.alive / late.occupied,
                late.dead_mobile / late.occupied,
                (late.moved * 40.0).min(1.0),
            ],
            why: format!(
                "At Step {steps} each Step still has {:.0} moves and {:.0} mode changes, and {:.0}% of the field is built on.",
                late.moved * cells,
                late.switched * cells,
                100.0 * late.occupied,
            ),
        })
    }
}
