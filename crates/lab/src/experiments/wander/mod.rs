//! 027 Wandering Memory.

mod compositions;
mod inspect;
#[cfg(feature = "tools")]
mod judge;
mod presets;
mod record;
mod rules;

use pastlife_core::wander::{Action, Legend, Wander};
use pastlife_core::{Automaton, Position};

pub use self::inspect::WanderInspection;
use super::{
    Arrow, Class, Color, Experiment, Explanation, Identity, Inspection, PaintTool, Rules, Series, View, World,
};
use crate::formats::snapshot::Columns;
use crate::outcome::Watch;
use crate::{Outcome, OutcomeKind, Result};

const ROSE: Color = Color(0xff8fb8);
const SLATE: Color = Color(0x3d5c8c);
const VIOLET: Color = Color(0x8f74f0);
const GOLD: Color = Color(0xffc83d);
const CYAN: Color = Color(0x3fe0f5);

/// In the order of [`Legend`].
static LEGEND: [Class; 5] = [
    Class::new("vacant", "Vacant", "No entity is here", Color::BACKGROUND),
    Class::new("settled-life", "Settled life", "Alive, and following Life", Color::LIME),
    Class::new("mobile-life", "Mobile life", "Alive, and traveling", ROSE),
    Class::new("settled-dead", "Settled dead", "Dead, and able to revive", SLATE),
    Class::new("mobile-dead", "Mobile dead", "Dead, and traveling", VIOLET),
];

pub static EXPERIMENT: Experiment = Experiment {
    id: "027",
    title: "Wandering Memory",
    summary: "Entities carry a compass and a life story, and codes in that story tell them to travel or to settle.",
    subject: "Selected entity / location",
    find_label: "Find a traveler",
    life_caption: "The band is its color. A traveler's path is dotted on the board.",
    has_entities: true,
    views: &[
        View {
            name: "Color",
            reading: "Lime (alive) and slate (dead) entities are settled. Rose (alive) and violet (dead) ones travel.",
            legend: &LEGEND,
        },
        View::SIMPLE,
    ],
    tools: &[PaintTool::ALIVE, PaintTool::DEAD, PaintTool::ERASE],
    series: &[
        Series { key: "alive", name: "Alive", color: Color(0xeef2f7) },
        Series { key: "settledLife", name: "Settled life", color: Color::LIME },
        Series { key: "mobileLife", name: "Mobile life", color: ROSE },
        Series { key: "settledDead", name: "Settled dead", color: SLATE },
        Series { key: "mobileDead", name: "Mobile dead", color: VIOLET },
        Series { key: "moved", name: "Moves", color: CYAN },
        Series { key: "born", name: "Births", color: GOLD },
        Series { key: "switched", name: "Mode changes", color: Color(0xff7a4d) },
    ],
    compositions: &compositions::ALL,
    number: 27,
    default_rules: || Rules::Wander(Default::default()),
    density_percent: 2.0,
    own_presets: &presets::ALL,
    record_bytes: record::BYTES,
};

impl World for Wander {
    fn duplicate(&self) -> Result<Box<dyn World>> {
        Ok(Box::new(self.try_clone()?))
    }

    fn rules(&self) -> Rules {
        Rules::Wander(self.rules())
    }

    fn adopt(&mut self, rules: Rules) {
        if let Rules::Wander(rules) = rules {
            self.set_rules(rules);
        }
    }

    fn counts(&self) -> Vec<u32> {
        let [_, settled_life, mobile_life, settled_dead, mobile_dead, ..] = self.class_counts();
        let [moved, born, switched, _] = self.activity();
        vec![settled_life + mobile_life, settled_life, mobile_life, settled_dead, mobile_dead, moved, born, switched]
    }

    fn inspect(&self, position: Position) -> Inspection {
        Inspection::Wander(inspect::inspect(self, position))
    }

    fn explain(&self, position: Position) -> Explanation {
        inspect::explain(self, position)
    }

    fn is_at_it(&self, position: Position) -> bool {
        self.entity(position).is_some_and(|entity| entity.action == Action::Moved)
    }

    fn noteworthy(&self, word: usize) -> u64 {
        let classes = self.classes(word);
        classes[Legend::MobileLife as usize] | classes[Legend::MobileDead as usize]
    }

    fn save(&self, columns: &mut Columns) {
        record::save(self, columns);
    }

    fn watch(&self) -> Box<dyn Watch> {
        Box::new(StandstillWatch { began: self.generation(), appointment: self.generation(), empty_since: None })
    }

    fn arrows(&self, position: Position) -> Vec<Arrow> {
        let Some(entity) = self.entity(position) else { return Vec::new() };
        let heading = entity.heading.map(|heading| Arrow::new(heading, CYAN));
        heading.into_iter().chain([Arrow::new(entity.compass, GOLD)]).collect()
    }

    fn identity(&self, position: Position) -> Option<Identity> {
        self.entity(position).map(|entity| entity.origin)
    }

    fn locate(&self, identity: Identity, hint: Position) -> Option<Position> {
        self.locate(identity, hint)
    }
}

/// Ages always grow, so the state never repeats. What can end is life, or movement.
struct StandstillWatch {
    began: u64,
    appointment: u64,
    empty_since: Option<u64>,
}

/// A longer rest than any history can span.
const REST: u64 = 64;

impl Watch for StandstillWatch {
    fn appointment(&self) -> u64 {
        self.appointment
    }

    fn look(&mut self, world: &dyn World) -> Option<Outcome> {
        let (engine, now) = ((world as &dyn std::any::Any).downcast_ref::<Wander>()?, world.generation());
        if now >= self.appointment {
            self.appointment = now + REST;
            let empty = !engine.rules().life.birth.contains(0) && world.population() == 0;
            self.empty_since = self.empty_since.or(empty.then_some(now));
        }
        // An edit may be about to set things moving, so the rest is counted from the last one too.
        let rests = now - engine.last_move().max(self.began) >= REST;
        rests.then(|| match self.empty_since {
            Some(since) => Outcome::new(OutcomeKind::DiedOut, since, None),
            None => Outcome::new(OutcomeKind::Standstill, engine.last_move(), None),
        })
    }
}
