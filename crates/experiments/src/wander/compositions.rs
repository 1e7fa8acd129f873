//! Configurations of Wandering Memory that each show something the others do not.

use crate::Composition;
use crate::key::Key::{Dead, Density, Rule, Start};
use crate::setting::SettingId::{
    ClockwisePercent, CommunityMinimum, CompassInterval, Life, MobilityCode, RepetitionEnabled, SegmentLength,
    SettlementCode, Threshold,
};

pub(super) static ALL: [Composition; 7] = [
    Composition {
        id: "wanderers",
        name: "Wanderers",
        watch: "The default. Travelers cross without touching, and those that run into a community keep it growing.",
        changes: &[],
        pattern: None,
        thumbnail_step: 1200,
    },
    Composition {
        id: "travelers-and-communities",
        name: "Travelers and communities",
        watch: "Blocks of four living cells stay as they are, while living and dead travelers pass them for \
                ever.",
        changes: &[(Start, "travelers-and-communities"), (Rule(Life), "B3/S23"), (Rule(SettlementCode), "0110")],
        pattern: None,
        thumbnail_step: 20,
    },
    Composition {
        id: "restlessness",
        name: "Restlessness",
        watch: "The same calm board, but repetition now counts. After 40 identical Steps the blocks set out and \
                the travelers stop.",
        changes: &[
            (Start, "travelers-and-communities"),
            (Rule(Life), "B3/S23"),
            (Rule(SettlementCode), "0110"),
            (Rule(RepetitionEnabled), "on"),
            (Rule(Threshold), "19"),
        ],
        pattern: None,
        thumbnail_step: 400,
    },
    Composition {
        id: "convoys",
        name: "Convoys",
        watch: "Three travelers abreast leave a road of the born and the dead. Where a convoy meets a road, a town \
                grows.",
        changes: &[(Start, "convoys")],
        pattern: None,
        thumbnail_step: 150,
    },
    Composition {
        id: "gridlock",
        name: "Gridlock",
        watch: "A random start. Nothing decays and nobody turns, so within a few hundred Steps the traffic has \
                jammed for good.",
        changes: &[(Density, "2"), (Dead, "1")],
        pattern: None,
        thumbnail_step: 400,
    },
    Composition {
        id: "trade-routes",
        name: "Trade routes",
        watch: "Towns send out caravans that lay straight roads to one another, then grow until they fill the field.",
        changes: &[
            (Start, "travelers-and-communities"),
            (Rule(Life), "B346/S37"),
            (Rule(CommunityMinimum), "2"),
            (Rule(CompassInterval), "3"),
            (Rule(ClockwisePercent), "23"),
            (Rule(SettlementCode), "000"),
            (Rule(RepetitionEnabled), "on"),
            (Rule(SegmentLength), "1"),
            (Rule(Threshold), "4"),
        ],
        pattern: None,
        thumbnail_step: 500,
    },
    Composition {
        id: "reef",
        name: "Reef",
        watch: "A living core spreads slowly, and the dead that drift into it pile up as a violet shore.",
        changes: &[
            (Density, "6"),
            (Dead, "5"),
            (Rule(Life), "B3/S346"),
            (Rule(CommunityMinimum), "2"),
            (Rule(CompassInterval), "10"),
            (Rule(ClockwisePercent), "49"),
            (Rule(MobilityCode), "01"),
            (Rule(SettlementCode), "11"),
            (Rule(RepetitionEnabled), "on"),
            (Rule(Threshold), "30"),
        ],
        pattern: None,
        thumbnail_step: 1500,
    },
];
