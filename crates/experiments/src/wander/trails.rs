//! Trails. Before each Step, the squares with a traveler on them get the highest number, and all others count down.
//!
//! So a traveler that stands on the highest number has just failed to move.

use pastlife_core::wander::{Action, Entity, Wander};
use pastlife_core::{Automaton, Classes, Position};

use super::description::SLATE;
use crate::trace::Numbers;
use crate::{Class, Color, Reach, Result, Scale, View, ViewId};

/// The Steps in which a tail fades away.
pub(super) const STEPS: u64 = 20;
/// The numbers of the squares behind a traveler in a run's first picture, which has no past to show where it is going.
const STUB: [u64; 6] = [19, 16, 13, 10, 7, 4];

pub(super) const VIEW: View = View {
    id: ViewId::Trails,
    name: "Trails",
    reading: "Each traveler leaves a tail that fades over 20 Steps. One with no tail is stuck.",
    legend: &[
        Class::new("vacant", "Vacant", "An empty square, or a fading tail", Color::BACKGROUND),
        Class::new("settled-life", "Settled life", "Alive, and staying put", Color::LIME),
        Class::new("mobile-life", "Mobile life", "Alive, and traveling", Color(0xffd0e2)),
        Class::new("settled-dead", "Settled dead", "Dead and staying put, but able to revive", SLATE),
        Class::new("mobile-dead", "Mobile dead", "Dead, and traveling", Color(0xb09bff)),
        Class::new("stuck", "Stuck", "A traveler whose way was not open", Color(0xf0a04b)).mixed(),
    ],
    scale: Some(&Scale {
        name: "Tail",
        meaning: "Steps since a traveler left the square",
        colors: &[
            Color::BACKGROUND,
            Color(0x0c1324),
            Color(0x111b35),
            Color(0x18254e),
            Color(0x292d6c),
            Color(0x44368a),
            Color(0x703b9c),
            Color(0xa2419d),
            Color(0xd1528b),
        ],
        reach: Reach::Countdown(STEPS),
    }),
};

pub(super) fn open(engine: &Wander, tails: &mut Numbers) -> Result<()> {
    let mut result = Ok(());
    engine.each_entity(&mut |position, entity| {
        if result.is_ok() {
            result = add_stub(engine, position, entity, tails);
        }
    });
    result
}

fn add_stub(engine: &Wander, position: Position, entity: Entity, tails: &mut Numbers) -> Result<()> {
    let (grid, Some(heading)) = (engine.grid(), entity.heading) else { return Ok(()) };
    let mut raise = |position, number: u64| {
        let (word, bit) = grid.locate(position);
        tails.set(word, 1 << bit, number.max(tails.get(word, bit)))
    };
    if matches!(entity.action, Action::Blocked | Action::Contested | Action::Edge) {
        return raise(position, STEPS);
    }
    let (dx, dy) = heading.offset();
    let squares = std::iter::successors(Some(position), |&square| grid.field().offset(square, (-dx, -dy)));
    squares.skip(1).zip(STUB).try_for_each(|(square, number)| raise(square, number))
}

pub(super) fn step(engine: &mut Wander, tails: &mut Numbers) -> Result<()> {
    tails.count_down();
    for word in engine.words_in_use().into_iter().flatten() {
        let [_, _, mobile_life, _, mobile_dead, ..] = engine.classes(word);
        tails.set(word, mobile_life | mobile_dead, STEPS)?;
    }
    engine.step(1);
    Ok(())
}

pub(super) fn classes(engine: &Wander, tails: &Numbers, word: usize) -> Classes {
    let [vacant, settled_life, mobile_life, settled_dead, mobile_dead, ..] = engine.classes(word);
    let stuck = (mobile_life | mobile_dead) & tails.equal_to(word, STEPS);
    [vacant, settled_life, mobile_life & !stuck, settled_dead, mobile_dead & !stuck, stuck, 0, 0]
}
