//! Well-known patterns of Conway's Life, as starts for any experiment.

use crate::preset::{Preset, PresetSource};

const fn classic(id: &'static str, name: &'static str, rle: &'static str) -> Preset {
    Preset { id, name, source: PresetSource::Pattern(rle) }
}

pub(crate) static PRESETS: [Preset; 8] = [
    classic("empty", "Empty", "x = 0, y = 0\n!"),
    classic("glider", "Glider", "bo$2bo$3o!"),
    classic("lightweight-spaceship", "Lightweight spaceship", "bo2bo$o$o3bo$4o!"),
    classic("r-pentomino", "R-pentomino", "b2o$2o$bo!"),
    classic("acorn", "Acorn", "bo$3bo$2o2b3o!"),
    classic("pentadecathlon", "Pentadecathlon", "2bo4bo$2ob4ob2o$2bo4bo!"),
    classic(
        "pulsar",
        "Pulsar",
        "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!",
    ),
    classic(
        "gosper-glider-gun",
        "Gosper glider gun",
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
    ),
];
