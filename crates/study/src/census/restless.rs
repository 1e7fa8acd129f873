//! Soups under a reverse trigger on 0, where empty ground gains and loses an entry by turns.
//!
//! Pens and dishes rely on ground that stays as it is, so here each soup runs by itself, as in Identify. Something that
//! moves repeats only if it leaves no trail of ground that is out of step.

use pastlife_core::rewind::Rules;
use pastlife_experiments::Result;

use super::harvest::Harvest;
use super::soup::Soup;
use crate::identify::cycle::{Cycle, Patience};
use crate::identify::ground::OpenGround;
use crate::identify::known::KnownGroups;
use crate::identify::points::any_near;

const PATIENCE: Patience = Patience { steps: 2_500, room: 64, work: 200_000 };

pub(super) fn grow(rules: Rules, soup: &Soup, known: &KnownGroups) -> Result<Harvest> {
    let Some(cycle) = Cycle::after(&soup.specimen(rules), PATIENCE)? else { return Ok(Harvest::NOTHING_CLEAR) };

    // Ground that is out of step is no part of an object, unless it touches life.
    let (mut ground, mut living) = (OpenGround::new(&cycle.settled)?, cycle.orbit.phases.concat());
    living.sort_unstable();
    ground.step(usize::from(ground.ground().depth > 1))?;
    let mut ash = ground.specimen();
    ash.contents.retain(|&(point, _)| cycle.orbit.moves() || any_near(&living, point, 1));

    let Some(parts) = known.parts_of(&ash, 0)? else { return Ok(Harvest::NOTHING_CLEAR) };
    let mut harvest = Harvest::default();
    harvest.add(parts);
    Ok(harvest)
}
