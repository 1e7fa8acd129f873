//! Configurations of Wandering Memory that each show something the others do not.

use crate::composition::Change::{Preset, Random, Rule};
use crate::setting::SettingId::{
    ClockwisePercent, CommunityMinimum, CompassInterval, Life, MobilityCode, RepetitionEnabled, SegmentLength,
    SettlementCode, Threshold,
};
use crate::{Composition, Value};

pub(super) static ALL: [Composition; 8] = [
    Composition {
        id: "frontier",
        name: "Frontier",
        caption: "Three convoys lay roads across a sky of travelers. Those that run into a road are stuck there, and \
                towns grow around them.",
        changes: &[Preset("frontier")],
        thumbnail_step: 150,
    },
    Composition {
        id: "wanderers",
        name: "Wanderers",
        caption: "Travelers cross without touching, apart from a few that run into one of the nine communities.",
        changes: &[],
        thumbnail_step: 1200,
    },
    Composition {
        id: "travelers-and-communities",
        name: "Travelers and communities",
        caption: "Blocks of four living cells stay as they are, while living and dead travelers pass them for \
                ever.",
        changes: &[
            Preset("travelers-and-communities"),
            Rule(Life, Value::life(&[3], &[2, 3])),
            Rule(SettlementCode, Value::code(0b0110, 4)),
        ],
        thumbnail_step: 20,
    },
    Composition {
        id: "restlessness",
        name: "Restlessness",
        caption: "The same calm board, but repetition now counts. After 40 identical Steps the blocks set out and \
                the travelers stop.",
        changes: &[
            Preset("travelers-and-communities"),
            Rule(Life, Value::life(&[3], &[2, 3])),
            Rule(SettlementCode, Value::code(0b0110, 4)),
            Rule(RepetitionEnabled, Value::Switch(true)),
            Rule(Threshold, Value::Number(19)),
        ],
        thumbnail_step: 400,
    },
    Composition {
        id: "convoys",
        name: "Convoys",
        caption: "Three travelers abreast leave a road of the born and the dead. Where a convoy meets a road, a town \
                grows.",
        changes: &[Preset("convoys")],
        thumbnail_step: 150,
    },
    Composition {
        id: "gridlock",
        name: "Gridlock",
        caption: "A random start. Nothing decays and nobody turns, so within a few hundred Steps the traffic has \
                jammed for good.",
        changes: &[Random { density_percent: 2.0, dead_percent: 1.0 }],
        thumbnail_step: 400,
    },
    Composition {
        id: "trade-routes",
        name: "Trade routes",
        caption: "Towns send out caravans that lay straight roads to one another, then grow until they fill the field.",
        changes: &[
            Preset("travelers-and-communities"),
            Rule(Life, Value::life(&[3, 4, 6], &[3, 7])),
            Rule(CommunityMinimum, Value::Number(2)),
            Rule(CompassInterval, Value::Number(3)),
            Rule(ClockwisePercent, Value::Number(23)),
            Rule(SettlementCode, Value::code(0b000, 3)),
            Rule(RepetitionEnabled, Value::Switch(true)),
            Rule(SegmentLength, Value::Number(1)),
            Rule(Threshold, Value::Number(4)),
        ],
        thumbnail_step: 500,
    },
    Composition {
        id: "reef",
        name: "Reef",
        caption: "A living core spreads slowly, and the dead that drift into it pile up as a violet shore.",
        changes: &[
            Random { density_percent: 6.0, dead_percent: 5.0 },
            Rule(Life, Value::life(&[3], &[3, 4, 6])),
            Rule(CommunityMinimum, Value::Number(2)),
            Rule(CompassInterval, Value::Number(10)),
            Rule(ClockwisePercent, Value::Number(49)),
            Rule(MobilityCode, Value::code(0b01, 2)),
            Rule(SettlementCode, Value::code(0b11, 2)),
            Rule(RepetitionEnabled, Value::Switch(true)),
            Rule(Threshold, Value::Number(30)),
        ],
        thumbnail_step: 1500,
    },
];
