//! Running a specimen until it is clear what becomes of it.
//!
//! Its whole state may repeat. If it does not, but its population falls into a rhythm, that is a hint to look closer: it
//! may be objects that part for good, or a machine. The hint decides nothing but when to look.

use pastlife_core::Automaton;
use pastlife_experiments::{Result, World};

use super::cycle::{Cycle, Trial};
use super::known::KnownGroups;
use super::machine::Machine;
use super::part::{Part, keep_apart};
use super::specimen::Specimen;

/// The Steps that are tried, unless the caller says.
pub const USUAL_STEPS: u32 = 10_000;
/// The most Steps that a caller may ask for.
pub const MAX_STEPS: u32 = 10_000_000;
/// The most living cells, added up over the usual Steps.
const USUAL_WORK: u64 = 200_000_000;
/// Something explodes if it has tripled in the second half of its time, which a gun or puffer does only at its start,
/// and has gained so many living cells: the first number if it fills a square, and the second whatever its shape.
const EXPLOSIONS: [u32; 2] = [1_000, 10_000];
/// A square is filled if one cell in so many is alive.
const SPARSEST_FILL: u32 = 64;
/// A population is in a rhythm once it has been for so many Steps, and for a whole beat.
const SHORTEST_RHYTHM: usize = 32;
/// It is odd, so that the looks do not all fall on one phase.
const FEWEST_STEPS_BETWEEN_LOOKS: usize = 15;

pub(crate) enum Fate {
    Repeats(Cycle),
    /// From this Step on, at the latest, it is objects that never meet.
    Parts(Vec<Part>, usize),
    Machine(Machine),
    /// It was given up after so many Steps.
    Unknown(Doubt, usize),
}

#[derive(Clone, Copy)]
pub(crate) enum Doubt {
    Explodes,
    OutgrowsTheField,
    GoesOn,
}

/// With `max_steps`, it is given up only after so many Steps, or on outgrowing the largest field.
pub(crate) fn fate_of(specimen: &Specimen, max_steps: Option<u32>, known: &KnownGroups) -> Result<Fate> {
    // With birth on 0 neighbors, the ground itself comes alive.
    if specimen.rules.life().birth.contains(0) {
        return Ok(Fate::Unknown(Doubt::Explodes, 1));
    }
    let mut trial = Trial::new(specimen)?;
    let (mut sizes, mut next_look) = (vec![size(&trial)], SHORTEST_RHYTHM);
    loop {
        if let Some(cycle) = trial.step()? {
            return Ok(Fate::Repeats(cycle));
        }
        sizes.push(size(&trial));
        let now = trial.ground.now;
        let doubt = match max_steps {
            _ if trial.ground.is_outgrown => Some(Doubt::OutgrowsTheField),
            Some(most) => (now >= most as usize).then_some(Doubt::GoesOn),
            None if explodes(&trial, &sizes) => return Ok(Fate::Unknown(Doubt::Explodes, now)),
            None => (now >= USUAL_STEPS as usize || trial.work > USUAL_WORK).then_some(Doubt::GoesOn),
        };
        if now < next_look && doubt.is_none() {
            continue;
        }
        next_look = now + FEWEST_STEPS_BETWEEN_LOOKS.max(now / 8);

        let beat = beat_of(&sizes);
        if let Some(beat) = beat.filter(|&beat| sizes[now] > sizes[now - beat]) {
            if let Some(machine) = Machine::find(&trial.ground.specimen(), now, &periods_for(beat), known)? {
                return Ok(Fate::Machine(machine));
            }
            next_look = next_look.max(now + now / 3);
        // Many oscillators together may have too long a beat to hear, so the last look needs none.
        } else if (beat.is_some() || doubt.is_some())
            && let Some(parts) = known.parts_of(&trial.ground.specimen(), now)?
            && (doubt.is_some() || parts.iter().any(|part| !part.track().keeps_pace_with(parts[0].track())))
            && keep_apart(&parts, now)
        {
            return Ok(Fate::Parts(parts, now));
        }
        if let Some(doubt) = doubt {
            return Ok(Fate::Unknown(doubt, now));
        }
    }
}

fn explodes(trial: &Trial, sizes: &[u32]) -> bool {
    let (now, gain) = (trial.ground.now, sizes[trial.ground.now].saturating_sub(sizes[0]));
    let fills = || trial.ground.bounds().is_some_and(|bounds| bounds.longer_side().pow(2) / SPARSEST_FILL < sizes[now]);
    now.is_multiple_of(8)
        && sizes[now] / 3 > sizes[now / 2]
        && gain > EXPLOSIONS[0]
        && (gain > EXPLOSIONS[1] || fills())
}

/// The living cells, and in 027 all entities once more, so that a road of the dead counts as growth.
fn size(trial: &Trial) -> u32 {
    match &trial.ground.world {
        World::Rewind(_) => trial.population,
        World::Wander(engine) => trial.population + engine.class_counts()[1..].iter().sum::<u32>(),
    }
}

/// The fewest Steps over which the latest sizes have each gained as much as they did the time before.
fn beat_of(sizes: &[u32]) -> Option<usize> {
    let fits = |beat: usize| 2 * beat + beat.max(SHORTEST_RHYTHM) <= sizes.len();
    (1..).take_while(|&beat| fits(beat)).find(|&beat| {
        let mut latest = (0..sizes.len()).rev().take((2 * beat).max(SHORTEST_RHYTHM).max(sizes.len() / 16));
        latest.all(|step| step < 2 * beat || sizes[step] + sizes[step - 2 * beat] == 2 * sizes[step - beat])
    })
}

/// The periods that a machine with this beat may have. It takes longer if it turns or flips on the way, and less long if
/// what it makes oscillates out of step with it.
fn periods_for(beat: usize) -> Vec<usize> {
    let shorter = [15, 6, 4, 3, 2].into_iter().filter(|&part| beat.is_multiple_of(part)).map(|part| beat / part);
    shorter.chain([1, 2, 3, 4].map(|laps| laps * beat)).collect()
}
