//! The names, colors and legends of Rewind Life.

use super::{compositions, local_time, record};
use crate::{Class, Color, Description, Ending, PaintTool, Series, View, ViewId};

pub(super) const VIOLET: Color = Color(0xb98bff);
const CORAL: Color = Color(0xff7a6b);
const CREAM: Color = Color(0xffeec2);
const BLUE: Color = Color(0x4fa8ff);
const MINT: Color = Color(0xb8f5e0);

/// In the order of [`pastlife_core::rewind::Legend`].
pub(super) static LEGEND: [Class; 8] = [
    Class::new("forward-dead", "Forward dead", "Dead, and following ordinary Life", Color::BACKGROUND),
    Class::new("forward-life", "Forward life", "Alive, and following ordinary Life", Color::LIME),
    Class::new("rewinding-life", "Rewinding life", "Back at a time when it was alive", VIOLET),
    Class::new("rewinding-dead", "Rewinding dead", "Back at a time when it was dead", Color(0x37348f)),
    Class::new("exposed-dead", "Exposed dead", "Just went back from alive to dead", CORAL),
    Class::new("condition-release", "Condition release", "Its neighbor count ended its rewind", CREAM).mixed(),
    Class::new("duration-release", "Duration release", "Its rewind ran out of time", BLUE).mixed(),
    Class::new("oldest-entry", "Oldest entry", "Its rewind ran out of history", MINT).mixed(),
];

pub(super) static DESCRIPTION: Description = Description {
    id: "015",
    title: "Rewind Life",
    summary: "Every cell remembers its own past, and a crowd can send it backward through it.",
    subject: "Selected cell",
    find_label: "Find a cell about to rewind",
    slice_caption: "A rewind is a violet streak, and anything that moves along the row is a slanted line.",
    has_vacancies: false,
    has_identities: false,
    views: &[
        View {
            id: ViewId::Color,
            name: "Color",
            reading: "Lime runs forward. Violet, indigo and coral are rewinding. Cream, blue and mint were just released \
                      (hollow if dead).",
            legend: &LEGEND,
            scale: None,
        },
        View::DEAD_AND_ALIVE,
        View {
            id: ViewId::Overruled,
            name: "Where history matters",
            reading: "Violet cells will be alive, and coral ones dead, against ordinary Life. The rest will follow it.",
            legend: &[
                Class::new("dead", "Dead, as in Life", "Next, it does what Life would", Color::BACKGROUND),
                Class::new("alive", "Alive, as in Life", "Next, it does what Life would", Color(0x46546b)),
                Class::new("lives", "History makes it live", "Alive next, but dead in ordinary Life", VIOLET),
                Class::new("dies", "History makes it dead", "Dead next, but alive in ordinary Life", CORAL),
            ],
            scale: None,
        },
        View::DIFFERENCE,
        local_time::VIEW,
    ],
    welcome_view: ViewId::Color,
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
    trace_steps: u64::MAX,
};
