//! The names, colors and legends of Wandering Memory.

use super::{compositions, presets, record, trails};
use crate::{Class, Color, Description, Ending, PaintTool, Series, View, ViewId};

const ROSE: Color = Color(0xff8fb8);
pub(super) const SLATE: Color = Color(0x3d5c8c);
const VIOLET: Color = Color(0x8f74f0);
pub(super) const GOLD: Color = Color(0xffc83d);
pub(super) const CYAN: Color = Color(0x3fe0f5);

/// In the order of [`pastlife_core::wander::Legend`].
pub(super) static LEGEND: [Class; 5] = [
    Class::new("vacant", "Vacant", "An empty square", Color::BACKGROUND),
    Class::new("settled-life", "Settled life", "Alive, and staying put", Color::LIME),
    Class::new("mobile-life", "Mobile life", "Alive, and traveling", ROSE),
    Class::new("settled-dead", "Settled dead", "Dead and staying put, but able to revive", SLATE),
    Class::new("mobile-dead", "Mobile dead", "Dead, and traveling", VIOLET),
];

pub(super) static DESCRIPTION: Description = Description {
    id: "027",
    title: "Wandering Memory",
    summary: "Cells carry a compass and a life story, and codes in that story tell them to travel or to settle.",
    subject: "Selected entity / location",
    find_label: "Find a traveler",
    slice_caption: "A traveler that goes along the row is a slanted line, and what stays put is an upright one.",
    has_vacancies: true,
    has_identities: true,
    views: &[
        View {
            id: ViewId::Color,
            name: "Color",
            reading: "Lime (alive) and slate (dead) entities are settled. Rose (alive) and violet (dead) ones travel.",
            legend: &LEGEND,
            scale: None,
        },
        View::DEAD_AND_ALIVE,
        View::DIFFERENCE,
        trails::VIEW,
    ],
    welcome_view: ViewId::Trails,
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
    density_percent: 2.0,
    own_presets: &presets::ALL,
    record_bytes: &[record::VERSION_1_BYTES, record::BYTES],
    ending: Ending::Standstill,
    trace_steps: trails::STEPS,
};
