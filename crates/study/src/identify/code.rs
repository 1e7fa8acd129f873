//! What a cycle owes to memory, and the code that names it.

use std::collections::BTreeSet;

use pastlife_core::{Mask, rewind};
use pastlife_experiments::Result;
use pastlife_patterns::apgcode;

use super::cycle::Cycle;
use super::ground::OpenGround;
use super::points::{Point, scrambled, shape_hash};
use super::specimen::{Content, Specimen};

/// Whether ordinary Life would take the living cells of some phase anywhere but to the next phase.
pub(super) fn needs_memory(cycle: &Cycle) -> Result<bool> {
    let rules = rewind::Rules { life: cycle.settled.rules.life(), reverse: Mask::default(), ..Default::default() };
    let bare = Specimen::of_new_cells(rules, cycle.phases[0].iter().copied());
    let mut ground = OpenGround::new(&bare, cycle.room())?;

    Ok((1..=cycle.phases.len()).any(|step| {
        ground.step();
        !cycle.living_at(step).eq(ground.living().iter().copied())
    }))
}

/// The apgcode of the living cells. If memory is at work among them, `_m` and a hash of that work follow.
///
/// The hash covers what memory does, and not entries that lie buried for ever, or compasses that are never read.
pub(super) fn code(cycle: &Cycle) -> Result<String> {
    let apgcode = apgcode::write(&cycle.phases, cycle.moves());
    let mut ground = cycle.replay()?;
    // For each of the eight orientations, the hashes of the different phases.
    let mut orientations: [BTreeSet<u64>; 8] = Default::default();
    let mut is_memory_at_work = false;
    for _ in 0..cycle.hidden_period {
        ground.step();
        let marks = marks(&ground.specimen());
        is_memory_at_work |= marks.iter().any(|&(_, label)| label != ALIVE);
        for (orientation, hashes) in orientations.iter_mut().enumerate() {
            hashes.insert(shape_hash(marks.iter().map(|&(point, label)| (oriented(point, orientation), label))));
        }
    }
    let combined = |hashes: &BTreeSet<u64>| hashes.iter().fold(0, |all, hash| scrambled(all ^ hash)) as u32;
    Ok(match orientations.iter().map(combined).min() {
        Some(hash) if is_memory_at_work => format!("{apgcode}_m{hash:08x}"),
        _ => apgcode,
    })
}

const ALIVE: u8 = 0;
const DEAD_ENTITY: u8 = 1;
const HEADING: u8 = 2;
/// The label of a cell that has just removed an entry is this plus its Steps of rewinding.
const POPPED: u8 = 3;

/// One phase as labelled points. They are spread three apart, so that a heading can be a point beside its entity.
fn marks(specimen: &Specimen) -> Vec<(Point, u8)> {
    let mut marks = Vec::new();
    for &((x, y), content) in &specimen.contents {
        let (x, y) = (3 * x, 3 * y);
        marks.extend(content.is_alive().then_some(((x, y), ALIVE)));
        match content {
            Content::Cell(cell) => marks.extend(cell.event.pops().then_some(((x, y), POPPED + cell.rewind_steps))),
            Content::Entity(entity) => {
                marks.extend((!entity.alive).then_some(((x, y), DEAD_ENTITY)));
                marks.extend(entity.heading.map(|to| to.offset()).map(|(dx, dy)| ((x + dx, y + dy), HEADING)));
            }
        }
    }
    marks
}

/// The three bits of `orientation` mirror x, mirror y, and swap the axes.
fn oriented((x, y): Point, orientation: usize) -> Point {
    let (x, y) = (if orientation & 1 == 0 { x } else { -x }, if orientation & 2 == 0 { y } else { -y });
    if orientation & 4 == 0 { (x, y) } else { (y, x) }
}
