//! Identify, the census and the library, from outside.

mod census;
mod identify;
mod library;

use pastlife_experiments::{Clip, Configuration, ExperimentId, Rules, Start, World};
use pastlife_study::identify::{Identification, Specimen};

const SPACESHIP_SEED: &str = "bob2o$2bo2bo$2o$ob2obo$ob3o$ob2o!";
const OSCILLATOR_SEED: &str = "o3b2o$o3b2o$4bo$2b4o$2b3o$2b2o!";

fn composition(id: &str) -> Configuration {
    let of_experiment = |experiment: ExperimentId| {
        let known = experiment.description().compositions.iter().find(|known| known.id == id)?;
        Some(Configuration::of_composition(experiment, known).unwrap())
    };
    ExperimentId::ALL.into_iter().find_map(of_experiment).unwrap()
}

fn default_rules() -> Rules {
    Rules::default_for(ExperimentId::Rewind)
}

fn plain_life() -> Rules {
    composition("plain-life").rules
}

fn world_of(pattern: &str, rules: Rules) -> World {
    let base = Configuration::default_for(rules.experiment());
    Configuration { start: Start::Pattern(pattern.into()), rules, ..base }.build().unwrap()
}

fn identified(world: &World) -> Identification {
    pastlife_study::identify::identify(&Specimen::lift(world, None, 0).unwrap()).unwrap().identification
}

fn identified_clip(clip: &Clip) -> Identification {
    pastlife_study::identify::identify(&Specimen::of_clip(clip, clip.rules()).unwrap()).unwrap().identification
}
