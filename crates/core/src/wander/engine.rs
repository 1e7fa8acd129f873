//! The state of a Wandering Memory engine.

use alloc::vec::Vec;

use super::claims::{Claims, Demand};
use super::clocks::Clocks;
use super::entity::Origin;
use super::head_starts::HeadStarts;
use super::history::Histories;
use super::layout::*;
use super::rules::Rules;
use super::worklist::Worklist;
use crate::automaton::count_cells_in;
use crate::bits::{STRIP, intersection, set_bits};
use crate::board::Board;
use crate::field::Field;
use crate::grid::Grid;
use crate::planes::{Planes, set_records};
use crate::storage::{OutOfMemory, filled};
use crate::tile_set::TileSet;

/// A field of Wandering Memory. Stepping, painting and counting are in [`Automaton`](crate::Automaton).
///
/// ```
/// use pastlife_core::wander::{Rules, Wander};
/// use pastlife_core::{Automaton, Field, Span, Tool, Topology};
///
/// let field = Field { width: 16, height: 16, topology: Topology::Toroidal };
/// let mut engine = Wander::new(field, 27, Rules::default()).unwrap();
/// engine.paint(Tool::Alive, &[Span::cell((8, 8))]);
/// let traveler = engine.entity((8, 8)).unwrap();
///
/// engine.step(1);
/// let ahead = field.beside((8, 8), traveler.compass);
/// assert_eq!(engine.locate(traveler.origin, (8, 8)), ahead);
/// ```
#[derive(Debug)]
pub struct Wander {
    pub(super) grid: Grid,
    pub(super) seed: u32,
    pub(super) rules: Rules,
    /// The layout that the clock planes have now. After a rule edit it is out of date until the next Step, so that
    /// several edits cost no more than one.
    pub(super) clocks: Clocks,
    /// Whether every latch is known to be off.
    pub(super) latches_are_off: bool,
    pub(super) generation: u64,
    pub(super) last_move: u64,
    pub(super) alive: Board,
    /// The picture before the last Step. A Step swaps the two boards, and reads this one while it writes `alive`.
    pub(super) spare: Board,
    pub(super) occupied: Board,
    pub(super) planes: Planes<PLANES>,
    pub(super) histories: Histories,
    /// The packed identity of the entity at each bit index. Undefined where the location is vacant.
    pub(super) origins: Vec<u64>,
    pub(super) head_starts: HeadStarts,
    /// Every tile that holds an entity or a neighbor of one, and perhaps more. All other tiles are empty on every
    /// board, in the histories, and in the planes after `MOBILE`.
    pub(super) in_use: TileSet,
    /// Room to build the next value of `in_use`.
    pub(super) next_in_use: TileSet,
    /// The claims on each word that are not settled yet. There are none between calls.
    pub(super) demands: Vec<Demand>,
    /// Room for each of the Steps that can be under way together.
    pub(super) pending: Vec<Pending>,
}

/// What a Step under way has decided, and has not carried out yet.
#[derive(Debug, Default)]
pub(super) struct Pending {
    pub claims: Claims,
    /// The words in which a birth is due.
    pub births: Worklist,
}

impl Wander {
    /// A vacant field at generation 0. The seed decides the compass of every entity that appears.
    pub fn new(field: Field, seed: u32, rules: Rules) -> Result<Self, OutOfMemory> {
        let grid = Grid::new(field)?;
        Ok(Self {
            seed,
            rules,
            clocks: Clocks::new(&rules),
            latches_are_off: false,
            generation: 0,
            last_move: 0,
            alive: Board::new(&grid, false)?,
            spare: Board::new(&grid, false)?,
            occupied: Board::new(&grid, true)?,
            planes: Planes::new(grid.tiles())?,
            histories: Histories::new(&grid)?,
            origins: filled(0, grid.words() * 64)?,
            head_starts: HeadStarts::default(),
            in_use: TileSet::new(grid.tiles())?,
            next_in_use: TileSet::new(grid.tiles())?,
            demands: filled(Demand::default(), grid.words())?,
            pending: Vec::new(),
            grid,
        })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Applies from the next Step. A change to the repetition detector turns every latch off.
    pub fn set_rules(&mut self, rules: Rules) {
        if rules.repetition != self.rules.repetition && !self.latches_are_off {
            self.in_use.iter().for_each(|tile| self.planes.tiles[tile].0[LATCHED] = [0; STRIP]);
            self.latches_are_off = true;
        }
        self.rules = rules;
    }

    /// The last generation that a move led to, or the first that this engine saw.
    pub fn last_move(&self) -> u64 {
        self.last_move
    }

    /// The locations of a word that hold an entity.
    #[inline]
    pub fn occupied(&self, word: usize) -> u64 {
        self.occupied.word(word) & self.grid.inside(word)
    }

    /// Four counts of entities, for the last Step: those that moved, those that were born, those that changed their
    /// mode, and those that both set out and moved.
    #[inline(never)]
    pub fn activity(&self) -> [u32; 4] {
        count_cells_in(&self.in_use.words(), |word| {
            let (moved, switched) =
                (self.planes.word(MOVED, word), self.planes.word(SWITCHED, word) & self.occupied(word));
            [moved, self.planes.word(BORN, word), switched, switched & moved]
        })
    }

    /// The age of the entity at a bit of a word.
    #[inline(always)]
    pub(super) fn age_at(&self, word: usize, bit: u32) -> u64 {
        let identity = self.origins[word * 64 + bit as usize];
        self.generation - Origin::unpack(identity).generation + self.head_starts.of(identity)
    }

    /// A copy of a tile, with the clock planes that the rules ask for now.
    #[inline(never)]
    pub(super) fn tile_with_current_clocks(&self, number: usize) -> Tile {
        let (clocks, mut tile) = (Clocks::new(&self.rules), self.planes.tiles[number]);
        if clocks == self.clocks {
            return tile;
        }
        for word in (number * STRIP..(number + 1) * STRIP).filter(|&word| self.occupied(word) != 0) {
            let mut records = [0; 64];
            for bit in set_bits(self.occupied(word)) {
                records[bit as usize] = clocks.record(self.age_at(word, bit), self.generation) >> OLD_ENOUGH;
            }
            set_records(&mut tile.0[OLD_ENOUGH..MOBILE], word % STRIP, u64::MAX, &records);
        }
        tile
    }

    /// Must follow every edit of a tile's boards. It refreshes their halos, and puts in use the tiles that the edit
    /// concerns.
    #[inline(never)]
    pub(super) fn finish_edit(&mut self, tile: usize) {
        self.alive.refresh_halo_of(&self.grid, tile..tile + 1);
        self.occupied.refresh_halo_of(&self.grid, tile..tile + 1);
        add_tiles_near_entities(&self.grid, &self.occupied, tile, &mut self.in_use);
    }
}

/// Adds to `set` the tiles that hold one of a tile's entities, or a neighbor of one.
#[inline(never)]
pub(super) fn add_tiles_near_entities(grid: &Grid, occupied: &Board, tile: usize, set: &mut TileSet) {
    let entities = intersection(occupied.strip(tile), grid.inside_strip(tile));
    grid.each_tile_near(tile, &entities, |near| set.insert(near));
}
