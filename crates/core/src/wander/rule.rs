//! What each entity decides in a Step. This is the only statement of it in the engine.
//!
//! It leaves every claim marked as contested and every fertile location as born. Settling those is for
//! [`super::claims`] and [`super::creation`].

use fearless_simd::prelude::*;

use super::Rules;
use super::clocks::Alarms;
use super::layout::*;
use super::memory::Memory;
use super::recall::Histories;
use crate::Grid;
use crate::board::{Board, Surroundings};
use crate::counter::nudge;
use crate::lanes::{Lanes, Vector, Word, across_strip};
use crate::neighbors::{Choice, Lookup, Tally};
use crate::planes::{self, STRIP};

/// What a Step reads and does not write.
pub(super) struct Frozen<'a> {
    pub grid: &'a Grid,
    pub rules: &'a Rules,
    pub alarms: &'a Alarms,
    pub alive: &'a Board,
    /// Outside a bounded field, everything counts as occupied.
    pub occupied: &'a Board,
    pub memory: &'a Memory,
}

/// The planes of [`Decider::notes`], which are about the tile that was decided last.
pub(super) mod note {
    pub const MOBILITY_MATCH: usize = 0;
    pub const SETTLEMENT_MATCH: usize = 1;
    pub const REPEATS: usize = 2;
    pub const TURNS: usize = 3;
    pub const INSIDE: usize = 4;
    pub const PRESENT: usize = 5;
    /// The new life state, and whether it differs from the old.
    pub const ALIVE: usize = 6;
    pub const CHANGED: usize = 7;
}

type Notes = planes::Tile<8>;

pub(super) struct Decider<S: Simd> {
    lanes: Vector<S>,
    /// Life, and the counts at which a newborn is mobile.
    masks: (Choice<S::u64s>, Lookup<S::u64s>),
    tally: Tally<S::u64s>,
    pub notes: Notes,
}

impl<S: Simd> Decider<S> {
    #[inline(always)]
    pub fn new(lanes: Vector<S>, rules: &Rules) -> Self {
        Self {
            lanes,
            masks: (Choice::new(lanes, rules.life.birth, rules.life.survival), Lookup::new(lanes, rules.lonely())),
            tally: Tally::new(lanes),
            notes: planes::Tile::EMPTY,
        }
    }

    #[inline(always)]
    pub fn decide(&mut self, frozen: &Frozen, number: usize, tile: &mut Tile) {
        self.recall(frozen, number, tile);
        let (lanes, notes) = (self.lanes, &mut self.notes);
        Self::orient(lanes, frozen.occupied.strip(number), notes, tile);
        Self::claim(lanes, &frozen.occupied.surroundings(number), tile);
        Self::live(lanes, &self.masks, &frozen.alive.surroundings(number), &mut self.tally, notes, tile);
    }

    /// Everything whose cost depends on the rules: matching histories, and reading ages.
    #[inline(never)]
    fn recall(&mut self, frozen: &Frozen, number: usize, tile: &mut Tile) {
        let (lanes, rules, notes) = (self.lanes, frozen.rules, &mut self.notes.0);
        lanes.enabled(
            #[inline(always)]
            || {
                let histories = Histories { lanes, past: frozen.memory.of_tile(number) };
                let alive = frozen.alive.strip(number);
                let misses = histories.miss(rules.mobility_code, lanes.strip(alive));
                (lanes.strip(&tile.0[READY]) & !misses).store_array(&mut notes[note::MOBILITY_MATCH]);
                let misses = histories.miss(rules.settlement_code, lanes.strip(alive));
                (lanes.strip(&tile.0[READY + 1]) & !misses).store_array(&mut notes[note::SETTLEMENT_MATCH]);
                let misses = histories.vary(rules.repetition);
                (lanes.strip(&tile.0[READY + 2]) & !misses).store_array(&mut notes[note::REPEATS]);

                frozen.alarms.turning(lanes, tile).store_array(&mut notes[note::TURNS]);
                frozen.alarms.ripen(lanes, tile);
                lanes.strip(frozen.grid.inside_strip(number)).store_array(&mut notes[note::INSIDE]);
            },
        );
    }

    /// Mode, heading and compass.
    #[inline(never)]
    fn orient(lanes: Vector<S>, occupied: &[u64; STRIP], notes: &mut Notes, tile: &mut Tile) {
        across_strip!(lanes, |at| {
            // A fresh repetition flips the mode. Failing that, one code without the other sets it.
            let present = lanes.load(&occupied[at..]) & notes.load(lanes, note::INSIDE, at);
            let [mobility, settlement, repeats] = notes.load_number(lanes, note::MOBILITY_MATCH, at);
            let was_mobile = tile.load(lanes, MOBILE, at);
            let flipped = repeats & present & !tile.load(lanes, LATCHED, at);
            let switched = flipped | ((mobility ^ settlement) & (mobility ^ was_mobile) & present);
            notes.store(lanes, note::PRESENT, at, present);
            tile.store(lanes, MOBILE, at, (was_mobile ^ switched) & present);
            tile.store_number(lanes, LATCHED, at, [repeats & present, switched, flipped]);

            // A heading follows the compass until its entity sets out, and the compass turns afterwards.
            let compass: [_; 3] = tile.load_number(lanes, COMPASS, at);
            let mut heading: [_; 3] = tile.load_number(lanes, HEADING, at);
            for (heading, compass) in heading.iter_mut().zip(compass) {
                *heading = was_mobile.pick(*heading, compass);
            }
            tile.store_number(lanes, HEADING, at, heading);
            let (turns, counterclockwise) =
                (notes.load(lanes, note::TURNS, at), tile.load(lanes, COUNTERCLOCKWISE, at));
            tile.store_number(lanes, COMPASS, at, nudge(compass, turns, counterclockwise));
        });
    }

    /// Mobile entities claim the location ahead, unless it is occupied.
    #[inline(never)]
    fn claim(lanes: Vector<S>, occupied: &Surroundings, tile: &mut Tile) {
        across_strip!(lanes, |at| {
            let blocked = occupied.neighborhood(lanes, at).toward(tile.load_number(lanes, HEADING, at));
            tile.store(lanes, CONTESTED, at, tile.load(lanes, MOBILE, at) & !blocked);
            tile.store(lanes, MOVED, at, lanes.splat(false));
        });
    }

    /// Settled entities apply Life. So do vacant locations, where the same count chooses a newborn's mode.
    #[inline(never)]
    fn live(
        lanes: Vector<S>,
        (life, lonely): &(Choice<S::u64s>, Lookup<S::u64s>),
        alive: &Surroundings,
        tally: &mut Tally<S::u64s>,
        notes: &mut Notes,
        tile: &mut Tile,
    ) {
        across_strip!(lanes, |at| {
            let living = alive.neighborhood(lanes, at);
            tally.set(living.count());
            let [inside, present] = notes.load_number(lanes, note::INSIDE, at);
            let (was_alive, mobile) = (living.center & inside, tile.load(lanes, MOBILE, at));
            let result = life.test(was_alive, tally);
            let changed = (was_alive ^ result) & (present ^ mobile);
            let fertile = result & (inside ^ present);
            notes.store_number(lanes, note::ALIVE, at, [was_alive ^ changed, changed]);
            tile.store(lanes, BORN, at, fertile);
            tile.store(lanes, VARIED, at, tile.load(lanes, VARIED, at) | changed);
            tile.store(lanes, MOBILE, at, mobile | (fertile & lonely.test(tally)));
        });
    }
}
