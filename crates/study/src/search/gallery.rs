//! The best finds, kept varied.

use super::find::Find;

/// The gallery is chosen from this many of the highest scores.
const SHORTLIST: usize = 400;
/// What a find loses, out of 1,000, for looking exactly like one that is already shown.
const SAMENESS_PENALTY: f64 = 250.0;
/// The distance between traits at which finds no longer look alike.
const DISTINCT: f64 = 0.45;

/// What it shows does not depend on the order in which finds were added.
#[derive(Default)]
pub struct Gallery {
    /// Best first.
    shortlist: Vec<Find>,
}

impl Gallery {
    pub fn add(&mut self, find: Find) {
        let rank = |find: &Find| (std::cmp::Reverse(find.score), find.candidate);
        let place = self.shortlist.partition_point(|other| rank(other) < rank(&find));
        self.shortlist.insert(place, find);
        self.shortlist.truncate(SHORTLIST);
    }

    /// Picks the best, then again and again the best after a penalty for resembling those already picked.
    pub fn best(&self, count: usize) -> Vec<&Find> {
        let mut rest: Vec<(&Find, f64)> = self.shortlist.iter().map(|find| (find, 0.0)).collect();
        let mut picked = Vec::new();
        while picked.len() < count {
            let worth = |&(find, sameness): &(&Find, f64)| f64::from(find.score) - SAMENESS_PENALTY * sameness;
            let Some((find, _)) =
                rest.iter().copied().reduce(|best, other| if worth(&other) > worth(&best) { other } else { best })
            else {
                break;
            };
            // Equal traits mean rules that differ in nothing that shows.
            rest.retain(|(other, _)| other.traits != find.traits);
            for (other, sameness) in &mut rest {
                let distance: f64 = other.traits.iter().zip(find.traits).map(|(a, b)| (a - b).abs()).sum();
                *sameness = sameness.max(1.0 - distance / DISTINCT);
            }
            picked.push(find);
        }
        picked
    }
}
