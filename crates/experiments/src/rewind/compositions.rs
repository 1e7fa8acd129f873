//! Configurations of Rewind Life that each show something the others do not.

use crate::composition::Change::{Pattern, Preset, Rule, Side};
use crate::setting::SettingId::{Duration, Life, Release, Reverse};
use crate::{Composition, Value};

pub(super) static ALL: [Composition; 18] = [
    Composition {
        id: "three-ways-out",
        name: "Three ways out",
        caption: "The default. Crowds turn violet and replay their past, until they are alone, out of time or out \
                of history.",
        changes: &[],
        thumbnail_step: 300,
    },
    Composition {
        id: "plain-life",
        name: "Plain Life",
        caption: "The same start with no rewinding, for comparison. It burns down to small shapes that rest or blink.",
        changes: &[Rule(Reverse, Value::counts(&[]))],
        thumbnail_step: 300,
    },
    Composition {
        id: "r-pentomino",
        name: "R-pentomino",
        caption: "Five cells that settle after 1,103 Steps in Life. Meeting their own past, they are still going at \
                5,000.",
        changes: &[Side(80), Preset("r-pentomino")],
        thumbnail_step: 700,
    },
    Composition {
        id: "spaceship",
        name: "Spaceship",
        caption: "After 41 Steps this soup flies off at a slant, 2 right and 5 down in every 20 Steps. Without its \
                memory it would fall apart.",
        changes: &[Side(40), Pattern("bob2o$2bo2bo$2o$ob2obo$ob3o$ob2o!")],
        thumbnail_step: 52,
    },
    Composition {
        id: "turning-oscillator",
        name: "Turning oscillator",
        caption: "A row of five cells makes a quarter turn every 6 Steps, as its crowded cells go back through their past.",
        changes: &[Side(21), Pattern("o3b2o$o3b2o$4bo$2b4o$2b3o$2b2o!")],
        thumbnail_step: 12,
    },
    Composition {
        id: "collision",
        name: "Collision",
        caption: "Two soups become spaceships and meet. Only one flies on, and the other leaves no trace.",
        changes: &[
            Side(64),
            Pattern("16bob2o$17bo2bo$15b2o$15bob2obo$15bob3o$15bob2o28$bobo$o3bo$o2b3o$bob3o$obo$2b4o!"),
        ],
        thumbnail_step: 90,
    },
    Composition {
        id: "eater",
        name: "Eater",
        caption: "A soup becomes a spaceship and flies into a block. The block is left just as it was.",
        changes: &[Side(40), Pattern("15b2o$15b2o10$bobo$o3bo$o2b3o$bob3o$obo$2b4o!")],
        thumbnail_step: 65,
    },
    Composition {
        id: "converter",
        name: "Converter",
        caption: "A spaceship flies straight up into a blinker, and another kind leaves at a slant.",
        changes: &[Side(80), Pattern("3o31$4b2o3bo$4bo2bo$4bobob2o$4bob2o$4b2o3bo$6b4o!")],
        thumbnail_step: 220,
    },
    Composition {
        id: "lucky-crash",
        name: "Lucky crash",
        caption: "Two slant spaceships can collide in 7,905 ways. Only this one is known to make a puffer.",
        changes: &[Pattern("38bo4bo$38b2o2b2o$38b3o$40b3o$41b2o$38bobob2o8$bobo$o3bo$o2b3o$bob3o$obo$2b4o!")],
        thumbnail_step: 300,
    },
    Composition {
        id: "puffer",
        name: "Puffer",
        caption: "After 41 Steps this soup sets off downwards, and leaves two blocks in every 22 Steps. In the end it \
                  meets its own trail.",
        changes: &[Pattern("bo2bo$o$2b2o$b4o$2b3o$bobo!")],
        thumbnail_step: 280,
    },
    Composition {
        id: "gun",
        name: "Gun",
        caption: "Under rules a little off the default, a soup of 7 × 5 becomes a gun that fires four gliders in every \
                  58 Steps.",
        changes: &[
            Pattern("7o$b5o$obobobo$obobobo$bobobo!"),
            Rule(Reverse, Value::counts(&[6, 8])),
            Rule(Release, Value::counts(&[3, 6, 7])),
        ],
        thumbnail_step: 280,
    },
    Composition {
        id: "escape",
        name: "Escape",
        caption: "A spaceship gets clear, 6 down in every 22 Steps, while the soup that made it explodes behind it.",
        changes: &[Pattern("ob2obo$ob2obo$2o2b2o2$ob2obo$2b2o!")],
        thumbnail_step: 240,
    },
    Composition {
        id: "embers",
        name: "Embers",
        caption: "Two or three neighbors end a rewind, so the fire is edged in cream. It slowly \
                burns out.",
        changes: &[
            Rule(Life, Value::life(&[3, 7], &[2])),
            Rule(Reverse, Value::counts(&[4, 5])),
            Rule(Release, Value::counts(&[2, 3])),
            Rule(Duration, Value::Number(4)),
        ],
        thumbnail_step: 800,
    },
    Composition {
        id: "blue-storm",
        name: "Blue storm",
        caption: "No neighbor count ends a rewind, so all run their four Steps and end in blue. One acorn \
                fills the field.",
        changes: &[Preset("acorn"), Rule(Release, Value::counts(&[])), Rule(Duration, Value::Number(4))],
        thumbnail_step: 260,
    },
    Composition {
        id: "frost",
        name: "Frost",
        caption: "Nothing cuts a rewind short, so cells rewind to their first state, and flash mint each \
                time they get there.",
        changes: &[
            Rule(Life, Value::life(&[3, 7], &[2, 3, 6])),
            Rule(Reverse, Value::counts(&[3, 4, 5, 7])),
            Rule(Release, Value::counts(&[])),
            Rule(Duration, Value::Number(31)),
        ],
        thumbnail_step: 500,
    },
    Composition {
        id: "stutter",
        name: "Stutter",
        caption: "The same neighbor counts start a rewind and end it, so cells often go back for just one Step.",
        changes: &[
            Rule(Life, Value::life(&[3], &[2, 3, 5])),
            Rule(Reverse, Value::counts(&[2, 3, 4, 7])),
            Rule(Release, Value::counts(&[0, 1, 2, 3, 4, 6, 7])),
        ],
        thumbnail_step: 500,
    },
    Composition {
        id: "continents",
        name: "Continents",
        caption: "Short rewinds hold whole coastlines together. They drift, merge and at last dissolve.",
        changes: &[
            Rule(Life, Value::life(&[3], &[3, 5])),
            Rule(Reverse, Value::counts(&[4, 5])),
            Rule(Release, Value::counts(&[0, 3])),
            Rule(Duration, Value::Number(2)),
        ],
        thumbnail_step: 800,
    },
    Composition {
        id: "meadow",
        name: "Meadow",
        caption: "A cell deep inside a living patch never turns back, so calm green patches slowly close over the turmoil.",
        changes: &[
            Rule(Life, Value::life(&[3, 7], &[2, 4, 6, 7, 8])),
            Rule(Reverse, Value::counts(&[5])),
            Rule(Release, Value::counts(&[2, 3, 8])),
            Rule(Duration, Value::Number(17)),
        ],
        thumbnail_step: 900,
    },
];
