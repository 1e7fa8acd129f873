//! Telling one object from several that lie close together.
//!
//! The cells that are alive in any phase form *islands*. A set of islands is an object of its own if it does the same
//! without the others, and they do the same without it. So a traffic light is four blinkers, but a pulsar is one object.
//!
//! Spaceships in close formation cross each other's paths. So for what moves, islands in time and space are tried next.

use pastlife_experiments::Result;

use crate::identify::cycle::{Cycle, Fate, Patience, fate_of};
use crate::identify::points::{Point, are_near};
use crate::identify::specimen::Specimen;

const PATIENCE: Patience = Patience { steps: 2_500, room: 24, living_cells: 200_000 };
/// With more islands than this, only one or two at a time are tried apart from the rest.
const MAX_ISLANDS_TO_COMBINE: usize = 8;

/// A living cell, with the number of its layer. Only cells in the same or the next layer can touch.
type Spot = (usize, Point);

/// Gives the layer of each phase.
type Layering = fn(usize) -> usize;
const ALL_IN_ONE: Layering = |_| 0;
const ONE_FOR_EACH_PHASE: Layering = |phase| phase;

/// The objects in a specimen, or `None` unless its living cells repeat from the start.
pub(super) fn separate(specimen: &Specimen) -> Result<Option<Vec<Cycle>>> {
    let Some(whole) = settled_cycle(specimen)? else { return Ok(None) };
    let (mut objects, mut to_split) = (Vec::new(), vec![(specimen.clone(), whole)]);
    while let Some((specimen, cycle)) = to_split.pop() {
        let parts = match split(&specimen, &cycle, ALL_IN_ONE)? {
            None if cycle.moves() => split(&specimen, &cycle, ONE_FOR_EACH_PHASE)?,
            parts => parts,
        };
        match parts {
            Some(parts) => to_split.extend(parts),
            None if cycle.is_lifeless() => {}
            None => objects.push(cycle),
        }
    }
    Ok(Some(objects))
}

fn settled_cycle(specimen: &Specimen) -> Result<Option<Cycle>> {
    Ok(match fate_of(specimen, PATIENCE)? {
        Fate::Repeats(cycle) if cycle.settles_after == 0 => Some(cycle),
        _ => None,
    })
}

/// Two parts that do not need each other, if there are any.
fn split(specimen: &Specimen, whole: &Cycle, layer: Layering) -> Result<Option<[(Specimen, Cycle); 2]>> {
    let phases = whole.phases.iter().enumerate();
    let islands =
        islands(phases.flat_map(|(phase, cells)| cells.iter().map(move |&cell| (layer(phase), cell))).collect());
    for chosen in choices(islands.len()) {
        let cells_of = |is_chosen: bool| -> Vec<Spot> {
            let numbers = (0..islands.len()).filter(|number| chosen.contains(number) == is_chosen);
            numbers.flat_map(|number| islands[number].iter().copied()).collect()
        };
        let (some, others) = (cells_of(true), cells_of(false));
        if let Some(first) = alone(specimen, whole, layer, &some, &others)?
            && let Some(second) = alone(specimen, whole, layer, &others, &some)?
        {
            return Ok(Some([first, second]));
        }
    }
    Ok(None)
}

/// The part of a specimen on the islands `kept`, if it does without `dropped` just what it did with them.
fn alone(
    specimen: &Specimen,
    whole: &Cycle,
    layer: Layering,
    kept: &[Spot],
    dropped: &[Spot],
) -> Result<Option<(Specimen, Cycle)>> {
    let touches =
        |point: Point, spots: &[Spot]| spots.iter().any(|&(layer, cell)| layer == 0 && are_near(point, cell, 1));
    let mut part = specimen.clone();
    part.contents.retain(|&(point, _)| touches(point, kept) || !touches(point, dropped));
    let Some(cycle) = settled_cycle(&part)? else { return Ok(None) };

    let period = whole.phases.len();
    let is_same_at = |step: usize| {
        let expected = whole.phases[step].iter().copied().filter(|&point| kept.contains(&(layer(step), point)));
        cycle.living_at(step).eq(expected)
    };
    let laps = (period / cycle.phases.len()) as i32;
    let is_same = period.is_multiple_of(cycle.phases.len())
        && (cycle.shift.0 * laps, cycle.shift.1 * laps) == whole.shift
        && (0..period).all(is_same_at);
    Ok(is_same.then_some((part, cycle)))
}

/// The cells in sets that do not touch each other, even at a corner.
fn islands(mut cells: Vec<Spot>) -> Vec<Vec<Spot>> {
    cells.sort_unstable();
    cells.dedup();
    let mut islands = Vec::new();
    while let Some(start) = cells.pop() {
        let (mut island, mut visited) = (vec![start], 0);
        while let Some(&(layer, cell)) = island.get(visited) {
            island.extend(cells.extract_if(.., |other| layer.abs_diff(other.0) <= 1 && are_near(cell, other.1, 1)));
            visited += 1;
        }
        islands.push(island);
    }
    islands
}

/// The ways to choose up to half of so many islands, with the smallest choices first.
fn choices(islands: usize) -> Vec<Vec<usize>> {
    let most = if islands > MAX_ISLANDS_TO_COMBINE { 2 } else { islands / 2 };
    let (mut choices, mut extended) = (vec![Vec::new()], 0);
    while let Some(choice) = choices.get(extended).filter(|choice| choice.len() < most).cloned() {
        let later_islands = choice.last().map_or(0, |last| last + 1)..islands;
        choices.extend(later_islands.map(|island| [choice.as_slice(), &[island]].concat()));
        extended += 1;
    }
    choices.split_off(1)
}
