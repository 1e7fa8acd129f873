//! Soups under a reverse trigger on 0, where empty ground gains and loses an entry by turns.
//!
//! Pens and dishes rely on ground that stays as it is, so here each soup runs by itself, as in Identify. Something that
//! moves repeats only if it leaves no trail of ground that is out of step.

use pastlife_core::rewind::Rules;
use pastlife_experiments::Result;

use super::known::{Objects, objects_in_specimen};
use super::soup::Soup;
use crate::identify::cycle::{Fate, Patience, fate_of};
use crate::identify::points::are_near;
use crate::identify::specimen::Specimen;

const PATIENCE: Patience = Patience { steps: 2_500, room: 64, living_cells: 200_000 };

/// The objects that a soup leaves, or `None` if it is given up.
pub(super) fn grow(rules: Rules, soup: &Soup) -> Result<Objects> {
    let start = Specimen::of_new_cells(rules, soup.living().map(|(x, y)| (x as i32, y as i32)));
    let Fate::Repeats(cycle) = fate_of(&start, PATIENCE)? else { return Ok(None) };

    // Ground that is out of step is no part of an object, unless it touches life.
    let (mut ground, living) = (cycle.replay()?, cycle.phases.concat());
    if ground.specimen().ground_age == 1 {
        ground.step();
    }
    let mut ash = ground.specimen();
    ash.contents.retain(|&(point, _)| cycle.moves() || living.iter().any(|&cell| are_near(point, cell, 1)));
    objects_in_specimen(&ash)
}
