//! Identify, the census, collisions and the library, from outside.

mod boards;
mod census;
mod collide;
mod identify;
mod known_machines;
mod library;
mod machines;

use pastlife_experiments::{Clip, Configuration, ExperimentId, Rules, Start, World};
use pastlife_study::identify::{Identification, Specimen};
use rand_core::Rng;
use rand_pcg::Pcg32;

const SPACESHIP_SEED: &str = "bob2o$2bo2bo$2o$ob2obo$ob3o$ob2o!";
const OSCILLATOR_SEED: &str = "o3b2o$o3b2o$4bo$2b4o$2b3o$2b2o!";

const PUFFER_SEED: &str = "bo2bo$o$2b2o$b4o$2b3o$bobo!";
const GUN_SEED: &str = "7o$b5o$obobobo$obobobo$bobobo!";
const GUN_RULES: &str = "B3/S23/R68/F367/D12";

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

fn rules_of(rule_string: &str) -> Rules {
    default_rules().with_rule_string(rule_string).unwrap()
}

/// Seeded random numbers.
struct Dice(Pcg32);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    fn below(&mut self, limit: u32) -> u32 {
        self.0.next_u32() % limit
    }

    /// Some of these digits.
    fn some_of(&mut self, digits: &str) -> String {
        digits.chars().filter(|_| self.below(2) == 0).collect()
    }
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
