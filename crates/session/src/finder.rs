//! Finding a cell that a newcomer would learn from.

use pastlife_core::{Automaton, Field, Position};
use pastlife_experiments::{ExperimentId, Identity, Result};
use pastlife_run::Timeline;

/// The cells that are compared.
const MAX_CANDIDATES: usize = 100;
/// The Steps over which they are compared. A traveler gets more, since it may be about to get stuck.
const TRIAL_STEPS: u32 = 6;
const TRAVELER_TRIAL_STEPS: u32 = 100;
/// The most cells on which a hundred Steps are quick.
const SMALL_FIELD: usize = 1 << 20;
/// Enough Steps for histories to have something in them.
const WARM_UP: u64 = 40;

struct Candidate {
    position: Position,
    identity: Option<Identity>,
    /// Where it is in the Steps ahead, and its class there.
    later_position: Position,
    class: usize,
    merit: u32,
}

/// A generation and a cell: now if possible, or a few Steps on where nothing is notable yet, as at Step 0.
pub(crate) fn find(timeline: &Timeline, after: Position) -> Result<Option<(u64, Position)>> {
    if let Some(position) = best_notable_cell(timeline, after)? {
        return Ok(Some((timeline.generation(), position)));
    }
    if timeline.world().field().cells() > SMALL_FIELD
        || timeline.goal().is_some()
        || timeline.check_steps(WARM_UP).is_err()
    {
        return Ok(None);
    }
    let mut ahead = timeline.fork()?;
    ahead.advance(WARM_UP)?;
    Ok(best_notable_cell(&ahead, after)?.map(|position| (ahead.generation(), position)))
}

/// Of the notable cells that come after one in reading order, that which stays notable longest in the next Steps, and
/// changes its look most often. So asking again finds another.
fn best_notable_cell(timeline: &Timeline, after: Position) -> Result<Option<Position>> {
    let (world, grid) = (timeline.world(), timeline.world().grid());
    let (first_word, ranges) = (grid.locate(after).0 + 1, world.words_in_use());
    let words = || ranges.iter().cloned().flatten();
    let in_order = words().filter(|&word| word >= first_word).chain(words().filter(|&word| word < first_word));
    let candidate_in = |word: usize| {
        let position = grid.position(word, pastlife_core::set_bits(world.notable_cells(word)).next()?);
        let (identity, class) = (world.identity(position), world.class_at(position));
        Some(Candidate {
            position,
            identity,
            later_position: position,
            class,
            merit: clearance(position, grid.field()),
        })
    };
    let mut candidates: Vec<Candidate> = in_order.filter_map(candidate_in).take(MAX_CANDIDATES).collect();
    if candidates.is_empty() {
        return Ok(None);
    }

    let steps = match world.rules().experiment() {
        ExperimentId::Wander if grid.field().cells() <= SMALL_FIELD => TRAVELER_TRIAL_STEPS,
        ExperimentId::Rewind | ExperimentId::Wander => TRIAL_STEPS,
    };
    let mut ahead = timeline.fork()?;
    for _ in 0..steps {
        ahead.advance(1)?;
        for Candidate { identity, later_position: at, class, merit, .. } in &mut candidates {
            *at = identity.and_then(|identity| ahead.world().locate(identity, *at)).unwrap_or(*at);
            let looks_different = std::mem::replace(class, ahead.world().class_at(*at)) != *class;
            *merit += 10 * u32::from(ahead.world().is_still_notable(*at)) + u32::from(looks_different);
        }
    }
    Ok(candidates.into_iter().max_by_key(|candidate| candidate.merit).map(|candidate| candidate.position))
}

/// A little merit for a cell that is well inside the field, since it can be shown in the middle of the screen.
fn clearance((x, y): Position, field: Field) -> u32 {
    x.min(y).min(field.width - x).min(field.height - y).min(15) / 3
}
