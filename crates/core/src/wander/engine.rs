//! The state of a Wandering Memory engine.

use alloc::vec::Vec;

use super::claims::{Claims, Demand};
use super::clocks::Clocks;
use super::entity::Origin;
use super::head_starts::HeadStarts;
use super::layout::*;
use super::moves::Move;
use super::rules::Rules;
use super::tiles::Tiles;
use super::worklist::Worklist;
use crate::bits::{EMPTY_STRIP, TILE_WIDTH, is_empty, set_bits};
use crate::field::Field;
use crate::grid::{Grid, Line};
use crate::halo_plane::HaloPlane;
use crate::planes::set_records;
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
    pub(super) alive: HaloPlane,
    /// The picture before the last Step. A Step swaps the two planes, and reads this one while it writes `alive`.
    pub(super) spare: HaloPlane,
    pub(super) occupied: HaloPlane,
    /// In use is every tile that holds an entity or a neighbor of one, and perhaps more. All other tiles are empty in
    /// every halo plane.
    pub(super) tiles: Tiles,
    pub(super) head_starts: HeadStarts,
    /// Room to gather the tiles that will be in use next.
    pub(super) next_in_use: TileSet,
    /// The claims on each line, in reading order, that are not settled yet. There are none between calls.
    pub(super) demands: Vec<Demand>,
    /// Room for the moves that are being made.
    pub(super) moves: Vec<Move>,
    /// Room for each of the Steps that can be under way together.
    pub(super) pending: Vec<Pending>,
}

/// What a Step under way has decided, and has not carried out yet.
#[derive(Debug, Default)]
pub(super) struct Pending {
    pub claims: Claims,
    /// The lines in which a birth is due.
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
            alive: HaloPlane::new(&grid, false)?,
            spare: HaloPlane::new(&grid, false)?,
            occupied: HaloPlane::new(&grid, true)?,
            tiles: Tiles::new(grid.tiles())?,
            head_starts: HeadStarts::default(),
            next_in_use: TileSet::new(grid.tiles())?,
            demands: filled(Demand::default(), grid.across() * field.height as usize)?,
            moves: Vec::new(),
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
            self.tiles.planes.by_slot().1.iter_mut().for_each(|tile| tile.0[LATCHED] = EMPTY_STRIP);
            self.latches_are_off = true;
        }
        self.rules = rules;
    }

    /// The last generation that a move led to, or the first that this engine saw.
    pub fn last_move(&self) -> u64 {
        self.last_move
    }

    /// The locations of a word that hold an entity.
    #[inline(never)]
    pub fn occupied(&self, word: usize) -> u64 {
        self.grid.join(word, |line| [self.occupied.line(line)])[0]
    }

    /// Four counts of entities, for the last Step: those that moved, those that were born, those that changed their
    /// mode, and those that both set out and moved.
    #[inline(never)]
    pub fn activity(&self) -> [u32; 4] {
        let strips = |tile: usize| {
            let planes = &self.tiles.planes.get(tile).0;
            let (occupied, inside) = (self.occupied.strip(&self.grid, tile), self.grid.inside_strip(tile));
            [&planes[MOVED], &planes[BORN], &planes[SWITCHED], occupied, inside]
        };
        self.tiles.in_use().count_cells(strips, |[moved, born, switched, occupied, inside]| {
            [moved, born, switched & occupied & inside, switched & moved]
        })
    }

    /// One line of one of the planes.
    #[inline(always)]
    pub(super) fn plane(&self, plane: usize, line: Line) -> u32 {
        self.tiles.planes.get(line.tile).0[plane][line.row]
    }

    /// The packed identity of the entity at a bit of a line.
    #[inline(always)]
    pub(super) fn identity_at(&self, line: Line, bit: u32) -> u64 {
        self.tiles.origins[self.tiles.slot(line.tile)][line.cell(bit)]
    }

    #[inline(always)]
    pub(super) fn age_at(&self, line: Line, bit: u32) -> u64 {
        let identity = self.identity_at(line, bit);
        self.generation - Origin::unpack(identity).generation + self.head_starts.of(identity)
    }

    /// A copy of a tile, with the clock planes that the rules ask for now.
    #[inline(never)]
    pub(super) fn tile_with_current_clocks(&self, number: usize) -> Tile {
        let (clocks, mut tile) = (Clocks::new(&self.rules), *self.tiles.planes.get(number));
        if clocks == self.clocks {
            return tile;
        }
        for (row, occupied) in (0..).zip(self.occupied.cells(&self.grid, number)).filter(|&(_, cells)| cells != 0) {
            let (line, mut records) = (self.grid.line(number, row), [0; TILE_WIDTH]);
            for bit in set_bits(occupied.into()) {
                records[bit as usize] = clocks.record(self.age_at(line, bit), self.generation) >> OLD_ENOUGH;
            }
            set_records(&mut tile.0[OLD_ENOUGH..MOBILE], row, u32::MAX, &records);
        }
        tile
    }

    /// Must follow every edit of a tile. It refreshes the halos, and puts in use the tiles that the edit concerns.
    #[inline(never)]
    pub(super) fn finish_edit(&mut self, tile: usize) {
        self.alive.refresh_halo(&self.grid, tile);
        self.occupied.refresh_halo(&self.grid, tile);
        each_tile_near_entities(&self.grid, &self.occupied, tile, |near| _ = self.tiles.insert(near));
    }
}

/// Visits the tiles that hold one of a tile's entities, or a neighbor of one.
#[inline(always)]
pub(super) fn each_tile_near_entities(grid: &Grid, occupied: &HaloPlane, tile: usize, mut visit: impl FnMut(usize)) {
    let entities = occupied.cells(grid, tile);
    if !is_empty(&entities) {
        visit(tile);
        grid.each_tile_beside(tile, &entities, visit);
    }
}
