//! Telling one object from several that lie close together.
//!
//! The cells that are alive in any phase form *islands*. A set of islands is an object of its own if it does the same
//! without the others, and they do the same without it. So a traffic light is four blinkers, but a pulsar is one object.
//!
//! Spaceships in close formation cross each other's paths. So for what moves, islands in time and space are tried next.

use std::collections::BTreeSet;

use pastlife_experiments::Result;

use super::cycle::{Cycle, Patience};
use super::ground::OpenGround;
use super::points::{Point, around, moved, times};
use super::specimen::Specimen;

const PATIENCE: Patience = Patience { steps: 2_500, room: 24, work: 1_000_000 };
/// A try is checked Step by Step for a period, and so many more.
const FEW_STEPS: usize = 4;
/// A group is given up if the tries to split it come to more than so many cells times Steps.
const MAX_WORK: usize = 8_000_000;
/// With more islands than this, only one or two at a time are tried apart from the rest.
const MAX_ISLANDS_TO_COMBINE: usize = 8;
/// With more than this, only one at a time.
const MAX_ISLANDS_TO_PAIR: usize = 32;

/// A living cell, with the number of its layer. Only cells in the same or the next layer can touch.
type Spot = (usize, Point);

/// Gives the layer of each phase.
type Layering = fn(usize) -> usize;
const ALL_IN_ONE: Layering = |_| 0;
const ONE_FOR_EACH_PHASE: Layering = |phase| phase;

/// The objects in a specimen, each with its cycle, or `None` unless its living cells repeat from the start
/// and it can be taken apart in reasonable time.
pub(super) fn separate(specimen: &Specimen) -> Result<Option<Vec<(Specimen, Cycle)>>> {
    let Some(whole) = Cycle::of(specimen, PATIENCE)? else { return Ok(None) };
    let (mut objects, mut to_split) = (Vec::new(), vec![(specimen.clone(), whole)]);
    let mut work = 0;
    while let Some((specimen, cycle)) = to_split.pop() {
        let parts = match split(&specimen, &cycle, ALL_IN_ONE, &mut work)? {
            None if cycle.orbit.moves() => split(&specimen, &cycle, ONE_FOR_EACH_PHASE, &mut work)?,
            parts => parts,
        };
        if work > MAX_WORK {
            return Ok(None);
        }
        match parts {
            Some(parts) => to_split.extend(parts),
            None if cycle.settled.contents.is_empty() => {}
            None => objects.push((specimen, cycle)),
        }
    }
    Ok(Some(objects))
}

/// Two parts that do not need each other, if there are any.
fn split(
    specimen: &Specimen,
    whole: &Cycle,
    layer: Layering,
    work: &mut usize,
) -> Result<Option<[(Specimen, Cycle); 2]>> {
    let phases = whole.orbit.phases.iter().enumerate();
    let islands =
        islands(phases.flat_map(|(phase, cells)| cells.iter().map(move |&cell| (layer(phase), cell))).collect());
    for chosen in choices(islands.len()) {
        *work += specimen.contents.len() * (whole.begun_by + whole.hidden_period).max(32);
        if *work > MAX_WORK {
            break;
        }
        let cells_of = |is_chosen: bool| -> BTreeSet<Spot> {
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
    kept: &BTreeSet<Spot>,
    dropped: &BTreeSet<Spot>,
) -> Result<Option<(Specimen, Cycle)>> {
    let touches = |point: Point, spots: &BTreeSet<Spot>| around(point).any(|near| spots.contains(&(0, near)));
    let mut part = specimen.clone();
    part.contents.retain(|&(point, _)| touches(point, kept) || !touches(point, dropped));
    let period = whole.orbit.period();
    let expected = |step: usize| {
        let (phase, travelled) = (step % period, times(whole.orbit.shift, (step / period) as i32));
        let cells = whole.orbit.phases[phase].iter().filter(move |&&point| kept.contains(&(layer(phase), point)));
        cells.map(move |&point| moved(point, travelled))
    };

    // Most tries go wrong within a few Steps, long before they would repeat.
    let mut ground = OpenGround::new(&part)?;
    for step in 1..period + FEW_STEPS {
        ground.step(1)?;
        if !expected(step).eq(ground.living()) {
            return Ok(None);
        }
    }
    let Some(cycle) = Cycle::of(&part, PATIENCE)? else { return Ok(None) };
    let own = &cycle.orbit;
    let is_same = period.is_multiple_of(own.period())
        && times(own.shift, (period / own.period()) as i32) == whole.orbit.shift
        && own.at(0).eq(expected(0));
    Ok(is_same.then_some((part, cycle)))
}

/// The cells in sets that do not touch each other, even at a corner.
fn islands(mut cells: BTreeSet<Spot>) -> Vec<Vec<Spot>> {
    let mut islands = Vec::new();
    while let Some(start) = cells.pop_last() {
        let (mut island, mut visited) = (vec![start], 0);
        while let Some(&(layer, cell)) = island.get(visited) {
            let near = (layer.saturating_sub(1)..=layer + 1).flat_map(|layer| around(cell).map(move |at| (layer, at)));
            island.extend(near.filter(|spot| cells.remove(spot)));
            visited += 1;
        }
        islands.push(island);
    }
    islands
}

/// The ways to choose up to half of so many islands, with the smallest choices first.
fn choices(islands: usize) -> Vec<Vec<usize>> {
    let most = match islands {
        ..=MAX_ISLANDS_TO_COMBINE => islands / 2,
        _ if islands <= MAX_ISLANDS_TO_PAIR => 2,
        _ => 1,
    };
    let (mut choices, mut extended) = (vec![Vec::new()], 0);
    while let Some(choice) = choices.get(extended).filter(|choice| choice.len() < most).cloned() {
        let later_islands = choice.last().map_or(0, |last| last + 1)..islands;
        choices.extend(later_islands.map(|island| [choice.as_slice(), &[island]].concat()));
        extended += 1;
    }
    choices.split_off(1)
}
