//! What makes a run of Rewind Life worth watching.

use pastlife_core::rewind::Legend;

use crate::Start;
use crate::draw::strobe::Glare;
use crate::experiments::World;
use crate::random::Dice;
use crate::search::{Blocks, Judge, Verdict, ramp};

/// The looks that are taken in the second half of a run.
const LOOKS: u64 = 8;
const HISTORY_VIEW: usize = 2;

pub struct RewindJudge;

impl Judge for RewindJudge {
    fn trials(&self) -> (u32, u64, u64) {
        (64, 500, 1500)
    }

    fn pass_mark(&self) -> f64 {
        0.3
    }

    fn start(&self, _dice: &mut Dice) -> Start {
        Start::Random { density_percent: super::EXPERIMENT.density_percent, dead_percent: 0.0 }
    }

    fn assess(&self, world: &mut dyn World, steps: u64) -> Option<Verdict> {
        let cells = world.grid().field().cells() as f64;
        let rewinding = |classes: [u32; 8]| {
            f64::from(classes[Legend::RewindingLife as usize..=Legend::ExposedDead as usize].iter().sum::<u32>())
        };
        let living = |world: &dyn World| Blocks::of(world, &|word| world.alive(word));
        let stirring =
            |world: &dyn World| Blocks::of(world, &|word| world.grid().inside(word) & !world.classes(word)[0]);

        // Rewinding may pulse, so it has stopped only if it is absent from two Steps in a row.
        for generation in [60, steps / 2] {
            world.step_until(generation - 1);
            let before = rewinding(world.census(0));
            world.step(1);
            let contrast = stirring(world).contrast().max(living(world).contrast());
            if before + rewinding(world.census(0)) < 0.002 * cells || contrast < 0.04 {
                return None;
            }
        }

        let (mut back, mut overruled, mut alive, mut contrast, mut drift, mut releases) =
            (0.0, 0.0, 0.0, 0.0, 0.0, [0.0; 3]);
        let mut earlier = stirring(world);
        for _ in 0..LOOKS {
            // An odd gap keeps in step with no short cycle.
            world.step((steps / 2 / LOOKS) | 1);
            let (classes, history, now) = (world.census(0), world.census(HISTORY_VIEW), stirring(world));
            back += rewinding(classes) / cells;
            overruled += f64::from(history[2] + history[3]) / cells;
            alive += f64::from(world.population()) / cells;
            contrast += now.contrast();
            drift += now.drift(&earlier);
            for (total, count) in releases.iter_mut().zip(&classes[Legend::ConditionRelease as usize..]) {
                *total += f64::from(*count);
            }
            earlier = now;
        }
        let [back, overruled, alive, contrast, drift] =
            [back, overruled, alive, contrast, drift].map(|sum| sum / LOOKS as f64);
        let all_releases: f64 = releases.iter().sum::<f64>().max(1.0);
        let paths = releases.iter().filter(|&&count| count >= 0.02 * all_releases).count();

        let luminance = |world: &dyn World| Glare::of(world, 0, world.census(0)).luminance;
        let before = luminance(world);
        world.step(1);
        let steadiness = ramp((luminance(world) - before).abs(), 0.1, 0.02);
        let both_directions = ramp(back, 0.005, 0.06) * ramp(back, 0.75, 0.45);
        let several_paths = [0.0, 0.3, 0.85, 1.0][paths];
        let history_matters = ramp(overruled, 0.0, 0.015);
        let structure = ramp(contrast, 0.06, 0.55).sqrt();
        let change = 0.15 + 0.85 * ramp(drift, 0.02, 0.3);
        Some(Verdict {
            score: both_directions * several_paths * history_matters * structure * change * steadiness,
            traits: [back, alive, contrast, drift.min(1.0) / 2.0],
            why: format!(
                "{:.0}% of cells rewind, by {paths} release paths, and history overrules Life in {:.1}%.",
                100.0 * back,
                100.0 * overruled,
            ),
        })
    }
}
