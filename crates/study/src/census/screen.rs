//! The first, quick look at soups. Most die out or overgrow within a few dozen Steps, while they are still small.

use std::ops::Range;

use pastlife_core::rewind::{PenRows, Rules, Tray};
use pastlife_experiments::Result;

use super::options::CensusOptions;
use super::soup::Soup;

/// The Steps from one look at the pens to the next.
const STEPS_PER_LOOK: u32 = 8;
const MAX_STEPS: u32 = 512;

#[derive(Default)]
pub(super) struct Screened {
    pub given_up: u64,
    /// The soups that neither died out nor overgrew, in order.
    pub survivors: Vec<u64>,
}

/// The soup in one pen.
struct Occupant {
    number: u64,
    steps: u32,
    /// Its living cells at the last look.
    living: PenRows,
}

pub(super) fn screen(rules: Rules, options: &CensusOptions, mut numbers: Range<u64>) -> Result<Screened> {
    let (mut tray, mut screened) = (Tray::new(rules)?, Screened::default());
    let mut pens: [Option<Occupant>; Tray::PENS] = Default::default();
    while !numbers.is_empty() || pens.iter().any(Option::is_some) {
        for (pen, place) in pens.iter_mut().enumerate().filter(|(_, place)| place.is_none()) {
            let Some(number) = numbers.next() else { break };
            match Soup::new(options, number).in_pen() {
                Some(living) => {
                    tray.fill(pen, &living);
                    *place = Some(Occupant { number, steps: 0, living });
                }
                None => screened.survivors.push(number),
            }
        }

        tray.step_pairs(STEPS_PER_LOOK / 2);

        for (pen, place) in pens.iter_mut().enumerate() {
            let Some(Occupant { number, steps, living: before }) = place.take() else { continue };
            let (living, rewinding) = (tray.living(pen), tray.rewinding(pen));
            let has_died_out = rewinding == 0 && living == PenRows::default();
            if tray.has_reached_fence(pen) || living == before || steps >= MAX_STEPS {
                screened.survivors.push(number);
            } else if rewinding > options.limit {
                screened.given_up += 1;
            } else if !has_died_out {
                *place = Some(Occupant { number, steps: steps + STEPS_PER_LOOK, living });
            }
        }
    }
    screened.survivors.sort_unstable();
    Ok(screened)
}
