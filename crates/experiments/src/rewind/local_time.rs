//! Local time. A cell's *clock* gains one in each Step that adds to its history, and loses one in each that takes from it.
//!
//! So every pop puts it two Steps further behind the board, and the trace has only to count the pops.

use pastlife_core::rewind::{Legend, Rewind};
use pastlife_core::{Automaton, Classes};

use crate::trace::Numbers;
use crate::{Class, Color, Reach, Result, Scale, View, ViewId};

const STEPS_LOST_IN_A_POP: u64 = 2;

pub(super) const VIEW: View = View {
    id: ViewId::LocalTime,
    name: "Local time",
    reading: "Each cell has a clock, which runs backward while it rewinds. The lighter the ground, the further behind it is.",
    legend: &[
        Class::new("dead", "Dead", "Takes its color from the scale", Color::BACKGROUND),
        Class::new("forward-life", "Alive, going forward", "Its clock gains a Step at a time", Color(0xe6ffb0)),
        Class::new("rewinding-life", "Alive, rewinding", "Its clock loses a Step at a time", Color(0x55c8ff)),
    ],
    scale: Some(&Scale {
        name: "Steps behind",
        meaning: "Each cell has its own clock, which runs backward while it rewinds. Up close, a cell shows its clock.",
        // Their lightness in Oklab rises in equal parts, from 0.17 to 0.80.
        colors: &[
            Color::BACKGROUND,
            Color(0x171e3d),
            Color(0x2a2c66),
            Color(0x523582),
            Color(0x813d94),
            Color(0xb34888),
            Color(0xdc5c6d),
            Color(0xef8357),
            Color(0xf3ae58),
        ],
        reach: Reach::Fitted { unit: STEPS_LOST_IN_A_POP, least_span: 8 },
    }),
};

pub(super) fn step(engine: &mut Rewind, pops: &mut Numbers) -> Result<()> {
    engine.step(1);
    for word in engine.words_in_use().into_iter().flatten() {
        let [_, _, rewinding_life, rewinding_dead, exposed_dead, _, _, oldest_entry] = engine.classes(word);
        pops.add_one(word, rewinding_life | rewinding_dead | exposed_dead | oldest_entry)?;
    }
    Ok(())
}

pub(super) fn clock(generation: u64, pops: u64) -> i64 {
    generation as i64 - (STEPS_LOST_IN_A_POP * pops) as i64
}

pub(super) fn classes(engine: &Rewind, word: usize) -> Classes {
    let (alive, rewinding) = (engine.alive(word), engine.classes(word)[Legend::RewindingLife as usize]);
    [engine.grid().inside(word) & !alive, alive & !rewinding, rewinding, 0, 0, 0, 0, 0]
}
