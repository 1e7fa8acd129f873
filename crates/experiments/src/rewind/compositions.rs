//! Configurations of Rewind Life that each show something the others do not.

use crate::Composition;
use crate::key::Key::{Height, Rule, Start, Width};
use crate::setting::SettingId::{Duration, Life, Release, Reverse};

pub(super) static ALL: [Composition; 9] = [
    Composition {
        id: "three-ways-out",
        name: "Three ways out",
        watch: "The default. Crowds turn violet and replay their past, until they are alone, out of time or out \
                of history.",
        changes: &[],
        thumbnail_step: 300,
    },
    Composition {
        id: "plain-life",
        name: "Plain Life",
        watch: "The same start with no rewinding, for comparison. It burns down to small shapes that rest or blink.",
        changes: &[(Rule(Reverse), "none")],
        thumbnail_step: 300,
    },
    Composition {
        id: "r-pentomino",
        name: "R-pentomino",
        watch: "Five cells that settle after 1,103 Steps in Life. Meeting their own past, they are still going at \
                5,000.",
        changes: &[(Width, "80"), (Height, "80"), (Start, "r-pentomino")],
        thumbnail_step: 700,
    },
    Composition {
        id: "embers",
        name: "Embers",
        watch: "Two or three neighbors end a rewind, so the fire is edged in cream. It slowly \
                burns out.",
        changes: &[(Rule(Life), "B37/S2"), (Rule(Reverse), "4 5"), (Rule(Release), "2 3"), (Rule(Duration), "4")],
        thumbnail_step: 800,
    },
    Composition {
        id: "blue-storm",
        name: "Blue storm",
        watch: "No neighbor count ends a rewind, so all run their four Steps and end in blue. One acorn \
                fills the field.",
        changes: &[(Start, "acorn"), (Rule(Release), "none"), (Rule(Duration), "4")],
        thumbnail_step: 260,
    },
    Composition {
        id: "frost",
        name: "Frost",
        watch: "Nothing cuts a rewind short, so cells rewind to their first state, and flash mint each \
                time they get there.",
        changes: &[
            (Rule(Life), "B37/S236"),
            (Rule(Reverse), "3 4 5 7"),
            (Rule(Release), "none"),
            (Rule(Duration), "31"),
        ],
        thumbnail_step: 500,
    },
    Composition {
        id: "stutter",
        name: "Stutter",
        watch: "The same neighbor counts start a rewind and end it, so cells often go back for just one Step.",
        changes: &[(Rule(Life), "B3/S235"), (Rule(Reverse), "2 3 4 7"), (Rule(Release), "0 1 2 3 4 6 7")],
        thumbnail_step: 500,
    },
    Composition {
        id: "continents",
        name: "Continents",
        watch: "Short rewinds hold whole coastlines together. They drift, merge and at last dissolve.",
        changes: &[(Rule(Life), "B3/S35"), (Rule(Reverse), "4 5"), (Rule(Release), "0 3"), (Rule(Duration), "2")],
        thumbnail_step: 800,
    },
    Composition {
        id: "meadow",
        name: "Meadow",
        watch: "A cell deep inside a living patch never turns back, so calm green patches slowly close over the turmoil.",
        changes: &[(Rule(Life), "B37/S24678"), (Rule(Reverse), "5"), (Rule(Release), "2 3 8"), (Rule(Duration), "17")],
        thumbnail_step: 900,
    },
];
