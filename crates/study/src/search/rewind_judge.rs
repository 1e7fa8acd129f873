//! What makes a run of Rewind Life worth watching.

use pastlife_core::Automaton;
use pastlife_core::rewind::Legend;
use pastlife_experiments::{Dice, ExperimentId, Start, ViewId, World};
use pastlife_render::flash::Brightness;

use super::judge::{Judge, Trials, Verdict};
use super::measure::{Blocks, ramp};

/// How often a run is measured in its second half.
const MEASUREMENTS: u64 = 8;

pub(super) struct RewindJudge;

impl Judge for RewindJudge {
    fn trials(&self) -> Trials {
        Trials { small_side: 64, small_steps: 500, full_steps: 1500 }
    }

    fn pass_mark(&self) -> f64 {
        0.3
    }

    fn start(&self, _dice: &mut Dice) -> Start {
        Start::default_random(ExperimentId::Rewind.description())
    }

    fn assess(&self, world: &mut World, steps: u64) -> Option<Verdict> {
        let cells = world.field().cells() as f64;
        let rewinding =
            |classes: [u32; 8]| f64::from(Legend::REWINDING.iter().map(|&class| classes[class as usize]).sum::<u32>());
        let living = |world: &World| Blocks::of(world, &|word| world.alive(word));
        let activity = |world: &World| Blocks::of(world, &|word| world.grid().inside(word) & !world.classes(word)[0]);

        // Rewinding may pulse, so it has stopped only if it is absent from two Steps in a row.
        for generation in [60, steps / 2] {
            world.step_until(generation - 1);
            let before = rewinding(world.class_counts());
            world.step(1);
            let contrast = activity(world).contrast().max(living(world).contrast());
            if before + rewinding(world.class_counts()) < 0.002 * cells || contrast < 0.04 {
                return None;
            }
        }

        let (mut back, mut overruled, mut alive, mut contrast, mut drift, mut releases) =
            (0.0, 0.0, 0.0, 0.0, 0.0, [0.0; 3]);
        let mut earlier = activity(world);
        for _ in 0..MEASUREMENTS {
            // An odd gap keeps in step with no short cycle.
            world.step((steps / 2 / MEASUREMENTS) | 1);
            let (classes, history, now) =
                (world.class_counts(), world.class_counts_in(ViewId::Overruled), activity(world));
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
            [back, overruled, alive, contrast, drift].map(|sum| sum / MEASUREMENTS as f64);
        let all_releases: f64 = releases.iter().sum::<f64>().max(1.0);
        let paths = releases.iter().filter(|&&count| count >= 0.02 * all_releases).count();

        let luminance = |world: &World| Brightness::of(world.into(), ViewId::Color, world.class_counts()).luminance;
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
                "{:.0}% of cells rewind, and {:.1}% defy ordinary Life. Rewinds end in {paths} of the 3 ways.",
                100.0 * back,
                100.0 * overruled,
            ),
        })
    }
}
