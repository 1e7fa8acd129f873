//! 015 Rewind Life.

mod compositions;
mod inspect;
#[cfg(feature = "tools")]
mod judge;
mod record;
mod rules;

use std::any::Any;

use pastlife_core::rewind::Rewind;
use pastlife_core::{Automaton, Classes, Position};

pub use self::inspect::RewindInspection;
use super::{Class, Color, Experiment, Explanation, Inspection, PaintTool, Rules, Series, View, World};
use crate::Result;
use crate::formats::snapshot::Columns;
use crate::outcome::{CycleWatch, Watch};

const VIOLET: Color = Color(0xb98bff);
const CORAL: Color = Color(0xff7a6b);
const CREAM: Color = Color(0xffeec2);
const BLUE: Color = Color(0x4fa8ff);
const MINT: Color = Color(0xb8f5e0);

/// In the order of [`pastlife_core::rewind::Legend`].
static LEGEND: [Class; 8] = [
    Class::new("forward-dead", "Forward dead", "Dead, and running ordinary Life", Color::BACKGROUND),
    Class::new("forward-life", "Forward life", "Alive, and running ordinary Life", Color::LIME),
    Class::new("rewinding-life", "Rewinding life", "Replaying a living past", VIOLET),
    Class::new("rewinding-dead", "Rewinding dead", "Replaying a dead past", Color(0x37348f)),
    Class::new("exposed-dead", "Exposed dead", "Rewinding just made it dead", CORAL),
    Class::new("condition-release", "Condition release", "Released by its neighbors", CREAM).mixed(),
    Class::new("duration-release", "Duration release", "Released by the step limit", BLUE).mixed(),
    Class::new("oldest-entry", "Oldest entry", "Out of history", MINT).mixed(),
];

pub static EXPERIMENT: Experiment = Experiment {
    id: "015",
    title: "Rewind Life",
    summary: "Every cell remembers its own past, and a crowd can send it backward through it.",
    subject: "Selected cell",
    find_label: "Find a cell about to rewind",
    life_caption: "The band is its color, and the line its history depth: each dip is a rewind.",
    has_entities: false,
    views: &[
        View {
            name: "Color",
            reading: "Lime runs forward. Violet, indigo and coral are rewinding. Cream, blue and mint were just released \
                      (hollow if dead).",
            legend: &LEGEND,
        },
        View::SIMPLE,
        View {
            name: "Where history matters",
            reading: "Violet cells will be alive, and coral ones dead, against ordinary Life. The rest will follow it.",
            legend: &[
                Class::new("dead", "Dead, as in Life", "Its next state is Life's", Color::BACKGROUND),
                Class::new("alive", "Alive, as in Life", "Its next state is Life's", Color(0x46546b)),
                Class::new("lives", "History makes it live", "Life would leave it dead", VIOLET),
                Class::new("dies", "History makes it dead", "Life would have it alive", CORAL),
            ],
        },
    ],
    tools: &[PaintTool::ALIVE, PaintTool::DEAD],
    series: &[
        Series { key: "alive", name: "Alive", color: Color::LIME },
        Series { key: "rewinding", name: "Rewinding", color: VIOLET },
        Series { key: "condition", name: "Condition release", color: CREAM },
        Series { key: "duration", name: "Duration release", color: BLUE },
        Series { key: "oldest", name: "Oldest entry", color: MINT },
    ],
    compositions: &compositions::ALL,
    number: 15,
    default_rules: || Rules::Rewind(Default::default()),
    density_percent: 30.0,
    own_presets: &[],
    record_bytes: record::BYTES,
};

impl World for Rewind {
    fn duplicate(&self) -> Result<Box<dyn World>> {
        Ok(Box::new(self.try_clone()?))
    }

    fn rules(&self) -> Rules {
        Rules::Rewind(self.rules())
    }

    fn adopt(&mut self, rules: Rules) {
        if let Rules::Rewind(rules) = rules {
            self.set_rules(rules);
        }
    }

    fn counts(&self) -> Vec<u32> {
        let [_, _, life, dead, exposed, condition, duration, oldest] = self.class_counts();
        vec![self.population(), life + dead + exposed, condition, duration, oldest]
    }

    fn inspect(&self, position: Position) -> Inspection {
        Inspection::Rewind(inspect::inspect(self, position))
    }

    fn explain(&self, position: Position) -> Explanation {
        inspect::explain(self, position)
    }

    fn is_at_it(&self, position: Position) -> bool {
        self.cell(position).event.leaves_rewinding()
    }

    fn noteworthy(&self, word: usize) -> u64 {
        self.about_to_rewind(word)
    }

    fn save(&self, columns: &mut Columns) {
        record::save(self, columns);
    }

    fn watch(&self) -> Box<dyn Watch> {
        Box::new(CycleWatch::new(self.generation(), |a, b| {
            let [a, b] = [a, b].map(|world| (world as &dyn Any).downcast_ref::<Self>());
            a.zip(b).is_some_and(|(a, b)| a.same_state(b))
        }))
    }

    fn special_classes(&self, word: usize) -> Classes {
        let ([lives, dies], alive) = (self.overruled(word), self.alive(word));
        let ordinary = self.grid().inside(word) & !lives & !dies;
        [ordinary & !alive, ordinary & alive, lives, dies, 0, 0, 0, 0]
    }

    fn depth(&self, position: Position) -> Option<u8> {
        Some(self.cell(position).depth)
    }
}
