//! What a cycle owes to memory, and the code that names it.

use std::collections::BTreeSet;

use pastlife_core::{Mask, rewind};
use pastlife_experiments::Result;
use pastlife_patterns::apgcode;

use super::cycle::Cycle;
use super::ground::OpenGround;
use super::orbit::Orbit;
use super::points::{ORIENTATIONS, Point, oriented, scrambled, shape_hash};
use super::specimen::{Content, Specimen};

/// Whether ordinary Life would do anything else with a specimen's living cells, in so many Steps.
pub(super) fn needs_memory(specimen: &Specimen, steps: usize) -> Result<bool> {
    if !specimen.heeds_memory() {
        return Ok(false);
    }
    let rules = rewind::Rules { life: specimen.rules.life(), reverse: Mask::default(), ..Default::default() };
    let own = OpenGround::new(specimen)?;
    let plain = OpenGround::new(&Specimen::of_new_cells(rules, own.living().into_iter()))?;
    Ok(!own.goes_on_like(plain, steps)?)
}

/// The part of a code that names the living cells alone.
pub(super) fn apgcode_of(code: &str) -> &str {
    code.match_indices('_').nth(1).map_or(code, |(end, _)| &code[..end])
}

/// `gun` or `puffer`, the period, and a hash of the source's living cells and of the codes of what it makes, in order.
pub(super) fn machine_code<'a>(source: &Orbit, makes: impl Iterator<Item = &'a str>) -> String {
    let text = makes.fold(apgcode::write(&source.phases, source.moves()), |text, code| text + " " + code);
    let hash = text.bytes().fold(0, |hash, byte| scrambled(hash ^ u64::from(byte))) as u32;
    format!("{}{}_{hash:08x}", if source.moves() { "puffer" } else { "gun" }, source.period())
}

/// The apgcode of the living cells. If memory is at work among them, `_m` and a hash of that work follow.
///
/// The hash covers what memory does, and not entries that lie buried for ever, or compasses that are never read.
pub(super) fn code(cycle: &Cycle) -> Result<String> {
    let apgcode = apgcode::write(&cycle.orbit.phases, cycle.orbit.moves());
    if !cycle.settled.heeds_memory() {
        return Ok(apgcode);
    }
    let mut ground = OpenGround::new(&cycle.settled)?;
    // For each of the eight orientations, the hashes of the different phases.
    let mut orientations: [BTreeSet<u64>; ORIENTATIONS] = Default::default();
    let mut is_memory_at_work = false;
    for _ in 0..cycle.hidden_period {
        ground.step(1)?;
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
