//! How long a film has to be to loop without a seam.

use pastlife_core::{Automaton, Topology};
use pastlife_experiments::words::counted;
use pastlife_experiments::{Region, Result, World, refuse};

use super::ground::wrapped;
use super::identification::Identification;
use super::object::ObjectKind;
use super::points::{moved, times};

/// The Steps after which a region looks as it does now. `found` is what Identify says of it. If the
/// view `follows` what is in it, a spaceship takes its own period, and otherwise a lap of the torus.
pub fn steps_of_a_loop(world: &World, region: Region, follows: bool, found: &Identification) -> Result<u32> {
    let (ObjectKind::StillLife | ObjectKind::Oscillator | ObjectKind::Spaceship, Some(period), Some(hidden_period)) =
        (found.kind, found.period, found.hidden_period)
    else {
        refuse!(Unavailable, "This has no period to loop. {}", found.sentence);
    };
    if found.steps > 0 {
        refuse!(Unavailable, "This does not repeat yet. Take {} more first.", counted(found.steps, "Step"));
    }
    let (field, shift) = (world.field(), times((found.dx, found.dy), (hidden_period / period) as i32));
    let is_back = |laps: u32| follows || wrapped(times(shift, laps as i32), field) == (0, 0);
    let most = if field.topology == Topology::Toroidal { field.width.max(field.height) } else { 1 };
    let Some(laps) = (1..=most).find(|&laps| is_back(laps)) else {
        refuse!(Unavailable, "This spaceship does not come back soon. Zoom in on it, and move the view along.");
    };

    // Its memory may not have settled, and on the board it may not be alone.
    let (steps, mut later) = (laps * hidden_period, world.try_clone()?);
    later.step(steps.into());
    let mut cells = region.spans(field).flat_map(|(_, span)| span.positions());
    let travelled = |(x, y): (u32, u32)| wrapped(moved((x as i32, y as i32), times(shift, laps as i32)), field);
    if !cells.all(|cell| world.class_at(cell) == later.class_at(travelled(cell))) {
        refuse!(Unavailable, "After one period, this does not look the same yet. Play on a little first.");
    }
    Ok(steps)
}
