//! Running one soup to its end, and collecting what it leaves.
//!
//! A soup starts in a small dish, where Steps are cheap. A spaceship that reaches the rim is counted and taken off. If
//! anything else gets there, the soup moves to the next larger dish. It has settled once its whole state repeats.

use std::sync::Arc;

use pastlife_core::Automaton;
use pastlife_core::rewind::Rules;
use pastlife_experiments::Result;

use super::dish::Dish;
use super::known::{KnownGroups, Object};
use super::soup::Soup;
use crate::identify::specimen::Specimen;

/// With its halo, a row of each is a whole number of words.
const DISH_SIDES: [u32; 5] = [62, 126, 254, 510, 1022];
/// A soup is given up after so many Steps, or with more living cells than this.
const MAX_STEPS: u32 = 30_000;
const MAX_LIVING: u32 = 3_000;

/// The Steps from one test for a repeat to the next.
const STEPS_PER_ROUND: u32 = 32;
/// A spaceship is taken off only if nothing else is within so many cells of it.
const ESCAPE_DISTANCE: u32 = 5;
/// Cells that are more than 2 apart share no neighbor. The wider reaches are for slow oscillators, whose parts may
/// have forgotten the cells between them.
const REACHES: [u32; 3] = [2, 6, 18];

enum Ending {
    Settled,
    OutgrewDish,
    GivenUp,
}

pub(super) struct Culture {
    rules: Rules,
    rewinding_limit: u32,
    /// The dishes that have been needed so far, smallest first.
    dishes: Vec<Dish>,
    /// The Steps that the present soup has taken, and the objects that it has given.
    steps: u32,
    objects: Vec<Arc<Object>>,
}

impl Culture {
    pub fn new(rules: Rules, rewinding_limit: u32) -> Self {
        Self { rules, rewinding_limit, dishes: Vec::new(), steps: 0, objects: Vec::new() }
    }

    /// The objects that a soup leaves or sends off, or `None` if it is given up.
    pub fn grow(&mut self, soup: &Soup, known: &KnownGroups) -> Result<Option<&[Arc<Object>]>> {
        self.steps = 0;
        self.objects.clear();
        for (dish, side) in DISH_SIDES.into_iter().enumerate() {
            if dish == self.dishes.len() {
                self.dishes.push(Dish::new(self.rules, side)?);
            }
            match &mut self.dishes[..=dish] {
                [.., smaller, larger] => larger.take_over(smaller)?,
                first => first[0].sow(soup)?,
            }
            match self.run(dish, known)? {
                Ending::Settled => return Ok(self.collect_ash(dish, known)?.then_some(&self.objects)),
                Ending::OutgrewDish => {}
                Ending::GivenUp => break,
            }
        }
        Ok(None)
    }

    fn run(&mut self, dish: usize, known: &KnownGroups) -> Result<Ending> {
        let (mut pictures, mut states, rim_width) = (Vec::new(), Vec::new(), self.dishes[dish].rim_width);
        while self.steps < MAX_STEPS {
            for _ in 0..STEPS_PER_ROUND / rim_width {
                self.dishes[dish].engine.step(rim_width.into());
                self.steps += rim_width;
                let [living, rewinding] = self.dishes[dish].counts();
                if living > MAX_LIVING || rewinding > self.rewinding_limit {
                    return Ok(Ending::GivenUp);
                }
                if !self.clear_rim(dish, known)? {
                    return Ok(Ending::OutgrewDish);
                }
            }
            // The whole state is slow to hash, and cannot repeat before the picture does.
            let engine = &self.dishes[dish].engine;
            if is_repeated(&mut pictures, engine.picture_fingerprint())
                && is_repeated(&mut states, engine.state_fingerprint())
            {
                return Ok(Ending::Settled);
            }
        }
        Ok(Ending::GivenUp)
    }

    /// Takes off the spaceships that are leaving. Returns whether nothing else is on the rim.
    fn clear_rim(&mut self, number: usize, known: &KnownGroups) -> Result<bool> {
        let dish = &mut self.dishes[number];
        while let Some(position) = dish.living_cell_on_rim() {
            // In the smallest dish, the rest of the soup is near enough to catch up.
            if number == 0 || dish.engine.generation() < Specimen::OLD_GROUND {
                return Ok(false);
            }
            let group = dish.group_around(position, ESCAPE_DISTANCE);
            // A large group is seldom a spaceship, so that is not tested until it has come a long way.
            let is_small = group.iter().filter(|(_, cell)| cell.alive()).count() as u32 <= dish.side() / 8;
            let ships = if is_small { known.objects_in(&group)? } else { None };
            match ships {
                Some(ships) if !ships.is_empty() && dish.leads_out(position, ships[0].cycle.shift) => {
                    self.objects.extend_from_slice(&ships);
                    dish.remove(group)?;
                }
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    /// Adds the objects of a settled dish. Returns whether all of them could be identified.
    fn collect_ash(&mut self, dish: usize, known: &KnownGroups) -> Result<bool> {
        for reach in REACHES {
            let groups = self.dishes[dish].groups(reach);
            let ash: Option<Vec<_>> = groups.iter().map(|group| known.objects_in(group)).collect::<Result<_>>()?;
            if let Some(ash) = ash {
                ash.iter().for_each(|objects| self.objects.extend_from_slice(objects));
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Whether `seen` had this value already. Afterwards it has.
fn is_repeated<T: PartialEq>(seen: &mut Vec<T>, value: T) -> bool {
    let is_repeated = seen.contains(&value);
    seen.push(value);
    is_repeated
}
