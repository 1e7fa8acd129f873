//! Configurations of Wandering Memory that each show something the others do not.

use crate::experiments::Composition;

pub static ALL: [Composition; 7] = [
    Composition {
        id: "wanderers",
        name: "Wanderers",
        watch: "The default. Travelers cross without touching, and those that run into a community keep it growing.",
        json: "{}",
        portrait_step: 1200,
    },
    Composition {
        id: "travelers-and-communities",
        name: "Travelers and communities",
        watch: "Living blocks last under B3/S23, while living and dead travelers pass them for ever on a mixed \
                settlement code.",
        json: r#"{"start": {"id": "travelers-and-communities"}, "rules": {"life": "B3/S23", "settlementCode":
            "0110"}}"#,
        portrait_step: 20,
    },
    Composition {
        id: "restlessness",
        name: "Restlessness",
        watch: "The same calm board, with the repetition flip on. After 40 identical Steps the blocks set out and \
                the travelers stop.",
        json: r#"{"start": {"id": "travelers-and-communities"}, "rules": {"life": "B3/S23", "settlementCode": "0110",
            "repetition": {"enabled": true, "segmentLength": 2, "threshold": 19}}}"#,
        portrait_step: 400,
    },
    Composition {
        id: "convoys",
        name: "Convoys",
        watch: "Three travelers abreast leave a road of the born and the dead. Where a convoy meets a road, a town \
                grows.",
        json: r#"{"start": {"id": "convoys"}}"#,
        portrait_step: 150,
    },
    Composition {
        id: "gridlock",
        name: "Gridlock",
        watch: "A random start. Nothing decays and nobody turns, so within a few hundred Steps the traffic has \
                jammed for good.",
        json: r#"{"start": {"densityPercent": 2, "deadPercent": 1}}"#,
        portrait_step: 400,
    },
    Composition {
        id: "trade-routes",
        name: "Trade routes",
        watch: "Towns send out caravans that lay straight roads to one another, then grow until they fill the field.",
        json: r#"{"start": {"id": "travelers-and-communities"}, "rules": {"life": "B346/S37", "communityMinimum": 2,
            "compassInterval": 3, "clockwisePercent": 23, "settlementCode": "000", "repetition": {"enabled":
            true, "segmentLength": 1, "threshold": 4}}}"#,
        portrait_step: 500,
    },
    Composition {
        id: "reef",
        name: "Reef",
        watch: "A living core spreads slowly, and the dead that drift into it pile up as a violet shore.",
        json: r#"{"start": {"densityPercent": 6, "deadPercent": 5}, "rules": {"life": "B3/S346", "communityMinimum":
            2, "compassInterval": 10, "clockwisePercent": 49, "mobilityCode": "01", "settlementCode": "11",
            "repetition": {"enabled": true, "segmentLength": 2, "threshold": 30}}}"#,
        portrait_step: 1500,
    },
];
