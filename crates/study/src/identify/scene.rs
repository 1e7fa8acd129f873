//! Comparing two whole states of a run, one of them shifted.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use pastlife_core::rewind::Cell;

use super::points::{Point, REACH, clusters, moved, shape_of, shift_between, times};
use super::specimen::{Content, Specimen};

/// A shape that is there more often than this says nothing of where the whole has gone.
const MAX_COPIES: usize = 4;
const MAX_SHIFTS: usize = 8;
/// A shift is unlikely if another, other than none at all, fits so many times as many cells, and at least so many.
const CLEAR_LEAD: (usize, usize) = (4, 200);

/// A whole state, with its bodies in *islands*: living cells that share neighbors, or one dead entity.
pub(super) struct Scene {
    pub specimen: Specimen,
    owners: Vec<Option<Point>>,
    islands: Vec<Vec<Point>>,
    island_of: HashMap<Point, usize>,
}

impl Scene {
    /// Under rules that never read memory, it has none.
    pub fn new(mut specimen: Specimen) -> Self {
        if !specimen.heeds_memory() {
            let newborn = Content::Cell(Cell { history: 1, ..specimen.ground });
            specimen = specimen.with(specimen.bodies().into_iter().map(|body| (body, newborn)));
        }
        let (living, dead): (Vec<Point>, Vec<Point>) =
            specimen.bodies().into_iter().partition(|&point| specimen.is_alive(point));
        let island = |places: Vec<usize>| places.into_iter().map(|place| living[place]).collect();
        let islands = clusters(&living, REACH).into_iter().map(island).chain(dead.into_iter().map(|point| vec![point]));
        let islands: Vec<Vec<Point>> = islands.collect();
        let numbered =
            islands.iter().enumerate().flat_map(|(number, bodies)| bodies.iter().map(move |&at| (at, number)));
        Self { owners: specimen.owners(), island_of: numbered.collect(), islands, specimen }
    }

    /// Some of its bodies, with the memory that belongs to them.
    pub fn share(&self, is_wanted: impl Fn(Point) -> bool) -> Specimen {
        let wanted = self.specimen.contents.iter().zip(&self.owners).filter(|(_, owner)| owner.is_some_and(&is_wanted));
        self.specimen.with(wanted.map(|(&content, _)| content))
    }

    /// The shifts of up to `most` cells that take the most cells of its rare islands onto like islands of `later`.
    pub fn likely_shifts(&self, later: &Self, most: usize) -> Vec<Point> {
        let mut places: HashMap<u64, Vec<Point>> = HashMap::new();
        later.islands.iter().for_each(|island| places.entry(shape_of(island)).or_default().push(island[0]));
        let mut votes: BTreeMap<Point, usize> = BTreeMap::new();
        for island in &self.islands {
            let places = places.get(&shape_of(island)).filter(|places| places.len() <= MAX_COPIES);
            for shift in places.into_iter().flatten().map(|&place| shift_between(island[0], place)) {
                if shift.0.abs().max(shift.1.abs()) as usize <= most {
                    *votes.entry(shift).or_default() += island.len();
                }
            }
        }
        let lead = votes.iter().filter(|&(&shift, _)| shift != (0, 0)).map(|(_, &votes)| votes).max().unwrap_or(0);
        votes.retain(|_, votes| lead < CLEAR_LEAD.1 || *votes * CLEAR_LEAD.0 > lead);
        let mut shifts: Vec<Point> = votes.keys().copied().collect();
        shifts.sort_by_key(|shift| Reverse(votes[shift]));
        shifts.truncate(MAX_SHIFTS);
        shifts
    }

    /// What has to be left out of this scene and of `later` for the rest to be the same, but shifted: whole islands, and
    /// memory that belongs to none.
    pub fn differences(&self, later: &Self, shift: Point, is_same: impl Fn(Content, Content) -> bool) -> [Specimen; 2] {
        let (scenes, shifts) = ([self, later], [shift, times(shift, -1)]);
        let (mut to_visit, mut strays) = (Vec::new(), [Vec::new(), Vec::new()]);
        for side in [0, 1] {
            let (own, other) = (scenes[side], &scenes[1 - side].specimen);
            for (&(point, content), owner) in own.specimen.contents.iter().zip(&own.owners) {
                let twin = other.find(moved(point, shifts[side])).map(|place| other.contents[place].1);
                if !twin.is_some_and(|twin| if side == 0 { is_same(content, twin) } else { is_same(twin, content) }) {
                    match *owner {
                        Some(owner) => to_visit.push((side, owner)),
                        None => strays[side].push((point, content)),
                    }
                }
            }
        }
        // An island that is left out of one takes those in its place out of the other.
        let mut left_out = [BTreeSet::new(), BTreeSet::new()];
        while let Some((side, body)) = to_visit.pop() {
            if let Some(&island) = scenes[side].island_of.get(&body).filter(|&&island| left_out[side].insert(island)) {
                to_visit.extend(scenes[side].islands[island].iter().map(|&body| (1 - side, moved(body, shifts[side]))));
            }
        }
        [0, 1].map(|side| {
            let islands = scenes[side].share(|body| left_out[side].contains(&scenes[side].island_of[&body]));
            islands.with(islands.contents.iter().chain(&strays[side]).copied())
        })
    }
}
