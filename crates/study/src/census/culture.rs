//! Running one soup to its end, and collecting what it leaves.
//!
//! A soup starts in a small dish, where Steps are cheap. A spaceship that reaches the rim is counted and taken off. If
//! anything else gets there, the soup moves to the next larger dish. It has settled once its whole state repeats.

use pastlife_core::Automaton;
use pastlife_core::rewind::Rules;
use pastlife_experiments::{Anchor, Result};

use super::dish::Dish;
use super::harvest::{ESCAPE_DISTANCE, Harvest};
use super::soup::Soup;
use crate::identify::known::KnownGroups;
use crate::identify::{Specimen, Subject};

/// They decide at which Steps a soup is held to its limit, so published counts depend on them.
const DISH_SIDES: [u32; 5] = [62, 126, 254, 510, 1022];
/// A soup is given up after so many Steps, or with more living cells than this.
const MAX_STEPS: u32 = 33_000;
const MAX_LIVING: u32 = 3_000;
/// The Steps from one test for a repeat to the next.
const STEPS_PER_ROUND: u32 = 32;

#[derive(PartialEq)]
enum Ending {
    Settled,
    OutgrewDish,
    /// It has too many living cells, or has taken too many Steps.
    GoesOn,
    OverRewindingLimit,
}

pub(super) struct Culture {
    rules: Rules,
    rewinding_limit: u32,
    /// The dishes that have been needed so far, smallest first.
    dishes: Vec<Dish>,
    /// The Steps that the present soup has taken, and what it has given.
    steps: u32,
    harvest: Harvest,
}

impl Culture {
    pub fn new(rules: Rules, rewinding_limit: u32) -> Self {
        Self { rules, rewinding_limit, dishes: Vec::new(), steps: 0, harvest: Harvest::default() }
    }

    pub fn grow(&mut self, soup: &Soup, known: &KnownGroups) -> Result<Harvest> {
        (self.steps, self.harvest) = (0, Harvest::default());
        let (mut dish, mut ending) = (0, Ending::OutgrewDish);
        for (number, side) in DISH_SIDES.into_iter().enumerate() {
            if number == self.dishes.len() {
                self.dishes.push(Dish::new(self.rules, side)?);
            }
            match &mut self.dishes[..=number] {
                [.., smaller, larger] => larger.take_over(smaller)?,
                first => first[0].sow(soup)?,
            }
            (dish, ending) = (number, self.run(number, known)?);
            if ending != Ending::OutgrewDish {
                break;
            }
        }

        // Most soups end like this, and in the smallest dish nothing has got clear.
        if ending == Ending::OverRewindingLimit && dish == 0 {
            return Ok(Harvest::NOTHING_CLEAR);
        }
        let (remains, mut harvest) = (self.dishes[dish].specimen(), std::mem::take(&mut self.harvest));
        if ending == Ending::Settled
            && let Some(ash) = known.parts_of(&remains, 0)?
        {
            harvest.add(ash);
            return Ok(harvest);
        }
        // A gun seems to settle, since what it fires is taken off. A puffer outgrows every dish.
        if matches!(ending, Ending::Settled | Ending::OutgrewDish)
            && let Some(harvest) = Harvest::of_machine(self.rules, soup, known)?
        {
            return Ok(harvest);
        }
        harvest.give_up(&remains, self.steps, known)?;
        Ok(harvest)
    }

    fn run(&mut self, dish: usize, known: &KnownGroups) -> Result<Ending> {
        let (mut anchor, rim_width) = (None::<Anchor<Option<u128>>>, self.dishes[dish].rim_width);
        while self.steps < MAX_STEPS {
            for _ in 0..STEPS_PER_ROUND / rim_width {
                self.dishes[dish].engine.step(rim_width.into());
                self.steps += rim_width;
                let [living, rewinding] = self.dishes[dish].counts();
                if rewinding > self.rewinding_limit {
                    return Ok(Ending::OverRewindingLimit);
                }
                if living > MAX_LIVING {
                    return Ok(Ending::GoesOn);
                }
                if !self.clear_rim(dish, known)? {
                    return Ok(Ending::OutgrewDish);
                }
            }
            // The whole state is slow to hash, so an anchor gets its state only once its picture has come back.
            let engine = &self.dishes[dish].engine;
            let (step, picture) = (self.steps.into(), engine.picture_fingerprint());
            let Some(anchor) = &mut anchor else {
                anchor = Some(Anchor::new(step, picture, None));
                continue;
            };
            match anchor.state_like(picture) {
                Some(&Some(state)) if state == engine.state_fingerprint() => return Ok(Ending::Settled),
                Some(None) => (anchor.step, anchor.state) = (step, Some(engine.state_fingerprint())),
                _ => anchor.renew_if_old(step, picture, || None),
            }
        }
        Ok(Ending::GoesOn)
    }

    /// Takes off the spaceships that are leaving. Returns whether nothing else is on the rim.
    fn clear_rim(&mut self, number: usize, known: &KnownGroups) -> Result<bool> {
        let dish = &mut self.dishes[number];
        while let Some(position) = dish.living_cell_on_rim() {
            // In the smallest dish, the rest of the soup is near enough to catch up.
            if number == 0 || dish.engine.generation() < Specimen::OLD_AGE {
                return Ok(false);
            }
            let group = dish.group_around(position, ESCAPE_DISTANCE);
            // A large group is seldom a spaceship, so that is not tested until it has come a long way.
            let is_small = group.bodies().len() as u32 <= dish.side() / 8;
            let ships = if is_small { known.objects_in(&group)? } else { None };
            match ships {
                Some(ships) if !ships.is_empty() && dish.leads_out(position, ships[0].cycle.orbit.shift) => {
                    self.harvest.finds.extend(ships.iter().cloned().map(Subject::Object));
                    dish.remove(&group)?;
                }
                _ => return Ok(false),
            }
        }
        Ok(true)
    }
}
