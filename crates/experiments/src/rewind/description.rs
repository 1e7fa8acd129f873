//! The names, colors and legends of Rewind Life.

use super::{compositions, record};
use crate::{Class, Color, Description, Ending, PaintTool, Series, View, ViewId};

pub(super) const VIOLET: Color = Color(0xb98bff);
const CORAL: Color = Color(0xff7a6b);
const CREAM: Color = Color(0xffeec2);
const BLUE: Color = Color(0x4fa8ff);
const MINT: Color = Color(0xb8f5e0);

/// In the order of [`pastlife_core::rewind::Legend`].
pub(super) static LEGEND: [Class; 8] = [
    Class::new("forward-dead", "Forward dead", "Dead, and running ordinary Life", Color::BACKGROUND),
    Class::new("forward-life", "Forward life", "Alive, and running ordinary Life", Color::LIME),
    Class::new("rewinding-life", "Rewinding life", "Replaying a living past", VIOLET),
    Class::new("rewinding-dead", "Rewinding dead", "Replaying a dead past", Color(0x37348f)),
    Class::new("exposed-dead", "Exposed dead", "Rewinding just made it dead", CORAL),
    Class::new("condition-release", "Condition release", "Released by its neighbors", CREAM).mixed(),
    Class::new("duration-release", "Duration release", "Released by the step limit", BLUE).mixed(),
    Class::new("oldest-entry", "Oldest entry", "Out of history", MINT).mixed(),
];

pub(super) static DESCRIPTION: Description = Description {
    id: "015",
    title: "Rewind Life",
    summary: "Every cell remembers its own past, and a crowd can send it backward through it.",
    subject: "Selected cell",
    find_label: "Find a cell about to rewind",
    life_caption: "The band is its color, and the line its history depth: each dip is a rewind.",
    has_entities: false,
    views: &[
        View {
            id: ViewId::Color,
            name: "Color",
            reading: "Lime runs forward. Violet, indigo and coral are rewinding. Cream, blue and mint were just released \
                      (hollow if dead).",
            legend: &LEGEND,
        },
        View::DEAD_AND_ALIVE,
        View {
            id: ViewId::Overruled,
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
    density_percent: 30.0,
    own_presets: &[],
    record_bytes: &[record::BYTES],
    ending: Ending::Cycle,
};
