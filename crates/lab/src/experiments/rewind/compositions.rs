//! Configurations of Rewind Life that each show something the others do not.

use crate::experiments::Composition;

pub static ALL: [Composition; 9] = [
    Composition {
        id: "three-ways-out",
        name: "Three ways out",
        watch: "The default. Crowds turn violet and replay their past, until solitude, the step limit or the oldest \
                entry lets them go.",
        json: "{}",
        portrait_step: 300,
    },
    Composition {
        id: "plain-life",
        name: "Plain Life",
        watch: "The same start with no reverse trigger, for comparison. It burns down to still lifes and blinkers.",
        json: r#"{"rules": {"reverse": []}}"#,
        portrait_step: 300,
    },
    Composition {
        id: "r-pentomino",
        name: "R-pentomino",
        watch: "Five cells that settle after 1,103 Steps in Life. Meeting their own past, they are still going at \
                5,000.",
        json: r#"{"field": {"width": 80, "height": 80}, "start": {"id": "r-pentomino"}}"#,
        portrait_step: 700,
    },
    Composition {
        id: "embers",
        name: "Embers",
        watch: "Condition release: two or three neighbors end a rewind, so the fire is edged in cream. It slowly \
                burns out.",
        json: r#"{"rules": {"life": "B37/S2", "reverse": [4, 5], "release": [2, 3], "duration": 4}}"#,
        portrait_step: 800,
    },
    Composition {
        id: "blue-storm",
        name: "Blue storm",
        watch: "Duration release: with no release count, rewinds run their four Steps and end in blue. One acorn \
                fills the field.",
        json: r#"{"start": {"id": "acorn"}, "rules": {"release": [], "duration": 4}}"#,
        portrait_step: 260,
    },
    Composition {
        id: "frost",
        name: "Frost",
        watch: "Oldest entry: with no release and no cap, cells rewind to their first state, and flash mint each \
                time they get there.",
        json: r#"{"rules": {"life": "B37/S236", "reverse": [3, 4, 5, 7], "release": [], "duration": 31}}"#,
        portrait_step: 500,
    },
    Composition {
        id: "stutter",
        name: "Stutter",
        watch: "The two masks overlap, so a cell goes back for one Step and is released by the very count that sent \
                it.",
        json: r#"{"rules": {"life": "B3/S235", "reverse": [2, 3, 4, 7], "release": [0, 1, 2, 3, 4, 6, 7]}}"#,
        portrait_step: 500,
    },
    Composition {
        id: "continents",
        name: "Continents",
        watch: "Short rewinds hold whole coastlines together. They drift, merge and at last dissolve.",
        json: r#"{"rules": {"life": "B3/S35", "reverse": [4, 5], "release": [0, 3], "duration": 2}}"#,
        portrait_step: 800,
    },
    Composition {
        id: "meadow",
        name: "Meadow",
        watch: "Solid life has no count that turns it back, so calm green patches slowly close over the turmoil.",
        json: r#"{"rules": {"life": "B37/S24678", "reverse": [5], "release": [2, 3, 8], "duration": 17}}"#,
        portrait_step: 900,
    },
];
