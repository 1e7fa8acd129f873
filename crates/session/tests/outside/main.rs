//! The layers from outside, through `Simulation` and `Session`.

mod boards;
mod boards_file;
mod boards_model;
mod browser;
mod clips;
mod configuration;
mod controls;
mod defaults;
mod desk;
mod drawing;
mod floating;
mod following;
mod inspecting;
mod outcome;
mod patterns;
mod picture;
mod playing;
mod round_trips;
mod rule_strings;
mod saved;
mod selecting;
mod showing;
mod time;
mod timeline;
mod twins;
mod undoing;
mod words;

use std::io::Write;

use pastlife_core::Position;
use pastlife_experiments::{Inspection, Result};
use pastlife_formats::Buffer;
use pastlife_session::{Reading, Simulation};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// What a board writes, as text.
trait Texts: Reading + Sized {
    fn text(&self, write: fn(&Self, &mut dyn Write) -> Result<()>) -> String {
        Buffer::text_of(|out| write(self, out)).unwrap()
    }

    fn configuration_text(&self) -> String {
        self.text(Self::write_configuration)
    }

    fn snapshot(&self) -> String {
        self.text(Self::write_snapshot)
    }

    fn snapshot_with_edits_ahead(&self) -> String {
        self.text(Self::write_snapshot_with_edits_ahead)
    }

    fn pattern(&self) -> String {
        self.text(Self::write_pattern)
    }
}

impl<T: Reading> Texts for T {}

fn open(json: Value) -> Simulation {
    Simulation::import(&json.to_string()).unwrap()
}

#[track_caller]
fn refusal(text: &str) -> String {
    Simulation::import(text).err().unwrap_or_else(|| panic!("{text} was accepted")).to_string()
}

fn stat(simulation: &impl Reading, key: &str) -> u32 {
    simulation.stats().into_iter().find(|(name, _)| *name == key).unwrap().1
}

fn inspect(simulation: &impl Reading, position: Position) -> Value {
    serde_json::to_value(simulation.inspect(position).unwrap()).unwrap()
}

fn positions(simulation: &Simulation) -> impl Iterator<Item = Position> + use<> {
    let field = simulation.field();
    (0..field.height).flat_map(move |y| (0..field.width).map(move |x| (x, y)))
}

/// Every cell's inspection, which is all of the state, by another way than a snapshot.
fn everything(simulation: &Simulation) -> Vec<Inspection> {
    positions(simulation).map(|position| simulation.inspect(position).unwrap()).collect()
}

/// A small configuration of either experiment.
fn configuration() -> impl Strategy<Value = Value> {
    (any::<bool>(), 3..24u32, 3..16u32, any::<bool>(), any::<u32>(), 0.0..60.0).prop_map(
        |(wanders, width, height, wraps, seed, density)| {
            let field =
                json!({ "width": width, "height": height, "topology": if wraps { "toroidal" } else { "bounded" } });
            let (experiment, density) = if wanders { ("027", density / 3.0) } else { ("015", density) };
            json!({ "experiment": experiment, "field": field, "seed": seed, "start": { "densityPercent": density } })
        },
    )
}

/// An edit that suits either experiment.
#[derive(Clone, Debug)]
enum Edit {
    Rules(u8),
    Paint(bool, u32, u32),
}

fn edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        (1..20u8).prop_map(Edit::Rules),
        any::<(bool, u32, u32)>().prop_map(|(alive, x, y)| Edit::Paint(alive, x, y))
    ]
}

impl Edit {
    fn apply(&self, simulation: &mut Simulation) {
        let (field, wanders) = (simulation.field(), simulation.description().has_vacancies);
        match *self {
            Self::Rules(number) if wanders => {
                let repetition = json!({ "enabled": number % 2 == 0, "threshold": number });
                simulation.set_rules(&json!({ "compassInterval": number, "repetition": repetition }).to_string())
            }
            Self::Rules(number) => {
                simulation.set_rules(&json!({ "duration": number, "release": [number % 9] }).to_string())
            }
            Self::Paint(alive, x, y) => {
                let cells = [0, 1, 2].map(|along| ((x % field.width + along) % field.width, y % field.height));
                simulation.paint(if alive { "alive" } else { "dead" }, &cells)
            }
        }
        .unwrap();
    }
}
