//! The state of a Rewind Life engine.

use super::rules::Rules;
use super::tiles::Tiles;
use crate::field::{Field, Position};
use crate::grid::Grid;
use crate::halo_plane::HaloPlane;
use crate::storage::OutOfMemory;

/// A field of Rewind Life. Stepping, painting and counting are in [`Automaton`](crate::Automaton).
///
/// ```
/// use pastlife_core::rewind::{Event, Rewind, Rules};
/// use pastlife_core::{Automaton, Field, Span, Tool, Topology};
///
/// let field = Field { width: 16, height: 16, topology: Topology::Toroidal };
/// let mut engine = Rewind::new(field, Rules::default()).unwrap();
/// engine.paint(Tool::Alive, &[Span { x: 4, y: 5, length: 3 }]);
///
/// // The end of a blinker has one living neighbor, so it dies, and then comes back.
/// assert!(!engine.forecast((4, 5)).alive);
/// engine.step(2);
/// let cell = engine.cell((4, 5));
/// assert_eq!((cell.history, cell.depth, cell.event), (0b101, 3, Event::Life));
/// ```
#[derive(Debug)]
pub struct Rewind {
    pub(super) grid: Grid,
    pub(super) rules: Rules,
    pub(super) generation: u64,
    /// The top of every stack.
    pub(super) alive: HaloPlane,
    /// The plane that the next Step writes over. It holds the picture of the last Step but one.
    pub(super) spare: HaloPlane,
    pub(super) tiles: Tiles,
    /// How many more Steps sweep the whole field before tiles get another chance to rest.
    pub(super) sweeps_left: u64,
}

impl Rewind {
    /// A dead field at generation 0.
    pub fn new(field: Field, rules: Rules) -> Result<Self, OutOfMemory> {
        Self::untouched(field, rules, 0)
    }

    /// A field whose every cell has been forward and dead from generation 0 until `generation`.
    pub fn untouched(field: Field, rules: Rules, generation: u64) -> Result<Self, OutOfMemory> {
        let grid = Grid::new(field)?;
        let (alive, spare) = (HaloPlane::new(&grid, false)?, HaloPlane::new(&grid, false)?);
        let mut this = Self { tiles: Tiles::new(grid.tiles())?, grid, rules, generation, alive, spare, sweeps_left: 0 };
        this.tiles.set_ground(generation);
        this.set_rules(rules);
        Ok(this)
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The top left and bottom right cells of the box around the living cells. The box does not wrap.
    pub fn living_bounds(&self) -> Option<[Position; 2]> {
        self.alive.bounds(&self.grid, self.tiles.in_use())
    }

    /// Applies from the next Step, and changes no cell.
    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
        if rules.keeps_empty_ground_empty() { self.tiles.wake_in_use() } else { self.tiles.wake_all() }
    }
}
