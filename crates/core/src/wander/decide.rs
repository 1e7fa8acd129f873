//! What each entity decides in a Step. This is the only statement of it in the engine.
//!
//! Afterwards every entity with a claim is marked `CONTESTED`, and every location where a birth is due is marked
//! `BORN`. The moves that follow take those marks off again where a claim is granted.

use fearless_simd::prelude::*;

use super::clocks::AgeTests;
use super::history::TileChanges;
use super::layout::*;
use super::matching::Matcher;
use super::rules::Rules;
use crate::bits::Strip;
use crate::counter::add_or_subtract_one;
use crate::grid::Grid;
use crate::halo_plane::{HaloPlane, Surroundings};
use crate::lanes::{Bits, Lanes, Vector, across_strip};
use crate::neighbors::{CountTable, Mask, MaskChoice, MaskTest};
use crate::planes;

/// The rule for the mode of every new entity, whether it is born, painted or part of a random start.
pub(super) struct StartingMode<W>(MaskTest<W>);

impl<W: Bits> StartingMode<W> {
    #[inline(always)]
    pub fn new<L: Lanes<Bits = W>>(lanes: L, rules: &Rules) -> Self {
        let below_minimum = Mask::from_bits((1 << rules.community_minimum) - 1);
        Self(MaskTest::new(lanes, below_minimum))
    }

    /// The locations where a new entity starts mobile.
    #[inline(always)]
    pub fn mobile(&self, counts: &CountTable<W>) -> W {
        self.0.test(counts)
    }
}

/// What a Step reads and does not write.
pub(super) struct Frozen<'a> {
    pub grid: &'a Grid,
    pub rules: &'a Rules,
    pub age_tests: &'a AgeTests,
    pub alive: &'a HaloPlane,
    /// Outside a bounded field, everything counts as occupied.
    pub occupied: &'a HaloPlane,
}

/// The planes of [`Decider::notes`], which are about the tile that was decided last.
pub(super) mod note {
    /// The history ends with the mobility code.
    pub const MOBILITY_MATCH: usize = 0;
    /// The history ends with the settlement code.
    pub const SETTLEMENT_MATCH: usize = 1;
    /// The history repeats.
    pub const REPEATS: usize = 2;
    /// The compass turns in this Step.
    pub const TURNS: usize = 3;
    /// The bit stands for a location.
    pub const INSIDE: usize = 4;
    /// The location holds an entity.
    pub const PRESENT: usize = 5;
    /// The new life state.
    pub const ALIVE: usize = 6;
    /// The new life state differs from the old.
    pub const CHANGED: usize = 7;
}

type Notes = planes::Tile<8>;

struct Masks<W> {
    life: MaskChoice<W>,
    starting_mode: StartingMode<W>,
}

/// The rules, prepared for deciding a tile at a time.
pub(super) struct Decider<S: Simd> {
    lanes: Vector<S>,
    masks: Masks<S::u32s>,
    counts: CountTable<S::u32s>,
    pub notes: Notes,
}

impl<S: Simd> Decider<S> {
    #[inline(always)]
    pub fn new(lanes: Vector<S>, rules: &Rules) -> Self {
        Self {
            lanes,
            masks: Masks {
                life: MaskChoice::new(lanes, rules.life.birth, rules.life.survival),
                starting_mode: StartingMode::new(lanes, rules),
            },
            counts: CountTable::new(lanes),
            notes: planes::Tile::EMPTY,
        }
    }

    #[inline(always)]
    pub fn decide(&mut self, frozen: &Frozen, number: usize, changes: TileChanges, tile: &mut Tile) {
        self.read_histories_and_ages(frozen, number, changes, tile);
        let (lanes, notes) = (self.lanes, &mut self.notes);
        Self::choose_mode_and_heading(lanes, frozen.occupied.strip(frozen.grid, number), notes, tile);
        Self::make_claims(lanes, &frozen.occupied.surroundings(frozen.grid, number), tile);
        Self::apply_life(
            lanes,
            &self.masks,
            &frozen.alive.surroundings(frozen.grid, number),
            &mut self.counts,
            notes,
            tile,
        );
    }

    /// Notes what each history matches, and whose compass turns. Only this part's cost depends on the rules.
    #[inline(never)]
    fn read_histories_and_ages(&mut self, frozen: &Frozen, number: usize, changes: TileChanges, tile: &mut Tile) {
        let (lanes, rules, notes) = (self.lanes, frozen.rules, &mut self.notes.0);
        lanes.with_instruction_set(
            #[inline(always)]
            || {
                let matcher = Matcher { lanes, changes };
                let alive = frozen.alive.strip(frozen.grid, number);
                let misses = matcher.lacking_code(rules.mobility_code, lanes.strip(alive));
                (lanes.strip(&tile.0[OLD_ENOUGH]) & !misses).store_array(&mut notes[note::MOBILITY_MATCH]);
                let misses = matcher.lacking_code(rules.settlement_code, lanes.strip(alive));
                (lanes.strip(&tile.0[OLD_ENOUGH + 1]) & !misses).store_array(&mut notes[note::SETTLEMENT_MATCH]);
                let misses = matcher.not_repeating(rules.repetition);
                (lanes.strip(&tile.0[OLD_ENOUGH + 2]) & !misses).store_array(&mut notes[note::REPEATS]);

                frozen.age_tests.turning(lanes, tile).store_array(&mut notes[note::TURNS]);
                frozen.age_tests.mark_old_enough(lanes, tile);
                lanes.strip(frozen.grid.inside_strip(number)).store_array(&mut notes[note::INSIDE]);
            },
        );
    }

    /// Changes modes, gives a heading to the entities that set out, and turns compasses.
    #[inline(never)]
    fn choose_mode_and_heading(lanes: Vector<S>, occupied: &Strip, notes: &mut Notes, tile: &mut Tile) {
        across_strip!(lanes, |row| {
            // A fresh repetition flips the mode. Failing that, one code without the other sets it.
            let present = lanes.load(&occupied[row..]) & notes.load(lanes, note::INSIDE, row);
            let [mobility, settlement, repeats] = notes.load_number(lanes, note::MOBILITY_MATCH, row);
            let was_mobile = tile.load(lanes, MOBILE, row);
            let by_repetition = repeats & present & !tile.load(lanes, LATCHED, row);
            let switched = by_repetition | ((mobility ^ settlement) & (mobility ^ was_mobile) & present);
            notes.store(lanes, note::PRESENT, row, present);
            tile.store(lanes, MOBILE, row, (was_mobile ^ switched) & present);
            tile.store_number(lanes, LATCHED, row, [repeats & present, switched, by_repetition]);

            // A heading follows the compass until its entity sets out, and the compass turns afterwards.
            let compass: [_; 3] = tile.load_number(lanes, COMPASS, row);
            let mut heading: [_; 3] = tile.load_number(lanes, HEADING, row);
            for (heading, compass) in heading.iter_mut().zip(compass) {
                *heading = was_mobile.pick(*heading, compass);
            }
            tile.store_number(lanes, HEADING, row, heading);
            let (turns, counterclockwise) =
                (notes.load(lanes, note::TURNS, row), tile.load(lanes, COUNTERCLOCKWISE, row));
            tile.store_number(lanes, COMPASS, row, add_or_subtract_one(compass, turns, counterclockwise));
        });
    }

    /// Mobile entities claim the location ahead, unless it is occupied.
    #[inline(never)]
    fn make_claims(lanes: Vector<S>, occupied: &Surroundings, tile: &mut Tile) {
        across_strip!(lanes, |row| {
            let blocked = occupied.neighborhood(lanes, row).toward(tile.load_number(lanes, HEADING, row));
            tile.store(lanes, CONTESTED, row, tile.load(lanes, MOBILE, row) & !blocked);
            tile.store(lanes, MOVED, row, lanes.splat(false));
        });
    }

    /// Settled entities apply Life. So do vacant locations, where the same count chooses a newborn's mode.
    #[inline(never)]
    fn apply_life(
        lanes: Vector<S>,
        Masks { life, starting_mode }: &Masks<S::u32s>,
        alive: &Surroundings,
        counts: &mut CountTable<S::u32s>,
        notes: &mut Notes,
        tile: &mut Tile,
    ) {
        across_strip!(lanes, |row| {
            let living = alive.neighborhood(lanes, row);
            counts.set(living.count());
            let [inside, present] = notes.load_number(lanes, note::INSIDE, row);
            let (was_alive, mobile) = (living.center & inside, tile.load(lanes, MOBILE, row));
            let result = life.test(was_alive, counts);
            let changed = (was_alive ^ result) & (present ^ mobile);
            let birth_due = result & (inside ^ present);
            notes.store_number(lanes, note::ALIVE, row, [was_alive ^ changed, changed]);
            tile.store(lanes, BORN, row, birth_due);
            tile.store(lanes, HAS_CHANGES, row, tile.load(lanes, HAS_CHANGES, row) | changed);
            tile.store(lanes, MOBILE, row, mobile | (birth_due & starting_mode.mobile(counts)));
        });
    }
}
