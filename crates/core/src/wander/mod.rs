//! 027 Wandering Memory: entities carry a history and a compass, and codes in the history make them travel or settle.
//!
//! A Step is decided in planes (`rule`). Only real moves (`claims`, `traffic`) and births (`creation`) are paid for
//! entity by entity.

mod census;
mod claims;
mod clocks;
mod creation;
mod entity;
mod forecast;
mod layout;
mod memory;
mod recall;
mod rule;
mod rules;
mod sweep;
mod traffic;
mod worklist;

use alloc::vec::Vec;

use fearless_simd::dispatch;

use self::claims::Claims;
use self::clocks::Clocks;
pub use self::entity::{Action, Cause, Entity, Fate, Forecast, Legend, MAX_RECORDS, Matches, Origin};
use self::layout::{BORN, LATCHED, MOBILE, MOVED, PLANES, READY, SWITCHED, Tile};
use self::memory::Memory;
pub use self::rules::{Repetition, Rules};
use self::worklist::Worklist;
use crate::board::Board;
use crate::lanes::{Vector, widest};
use crate::planes::{Planes, STRIP, set_bits, transposed};
use crate::storage::{copied, filled};
use crate::{Automaton, Classes, Field, Grid, OutOfMemory, Scatter, Span, Tool, count_cells};

#[derive(Debug)]
pub struct Wander {
    grid: Grid,
    seed: u32,
    rules: Rules,
    /// Those that the planes hold. After a rule edit they are out of date until the next Step, so that a run of edits
    /// costs no more than one.
    clocks: Clocks,
    /// Whether every latch is known to be off.
    unlatched: bool,
    generation: u64,
    last_move: u64,
    alive: Board,
    /// The frozen board, while a Step writes `alive`.
    spare: Board,
    occupied: Board,
    planes: Planes<PLANES>,
    memory: Memory,
    /// The packed identity at each bit index.
    origins: Vec<u64>,
    claims: Claims,
    /// The words that have a fertile location in the Step under way.
    fertile: Worklist,
}

impl Wander {
    /// A vacant field at generation 0. The seed decides the compass of every entity that appears.
    pub fn new(field: Field, seed: u32, rules: Rules) -> Result<Self, OutOfMemory> {
        let grid = Grid::new(field)?;
        Ok(Self {
            seed,
            rules,
            clocks: Clocks::new(&rules),
            unlatched: false,
            generation: 0,
            last_move: 0,
            alive: Board::new(&grid, false)?,
            spare: Board::new(&grid, false)?,
            occupied: Board::new(&grid, true)?,
            planes: Planes::new(&grid)?,
            memory: Memory::new(&grid)?,
            origins: filled(0, grid.words() * 64)?,
            claims: Claims::new(&grid)?,
            fertile: Worklist::new(&grid)?,
            grid,
        })
    }

    pub fn try_clone(&self) -> Result<Self, OutOfMemory> {
        Ok(Self {
            grid: self.grid.try_clone()?,
            alive: self.alive.try_clone()?,
            spare: self.spare.try_clone()?,
            occupied: self.occupied.try_clone()?,
            planes: self.planes.try_clone()?,
            memory: self.memory.try_clone()?,
            origins: copied(&self.origins)?,
            claims: Claims::new(&self.grid)?,
            fertile: Worklist::new(&self.grid)?,
            ..*self
        })
    }

    /// Makes this engine equal to `other`, which must have the same field, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        assert!(self.grid.field() == other.grid.field());
        (self.seed, self.rules, self.clocks) = (other.seed, other.rules, other.clocks);
        (self.unlatched, self.generation, self.last_move) = (other.unlatched, other.generation, other.last_move);
        self.alive.copy_from(&other.alive);
        self.occupied.copy_from(&other.occupied);
        self.planes.tiles.copy_from_slice(&other.planes.tiles);
        self.memory.copy_from(&other.memory);
        self.origins.copy_from_slice(&other.origins);
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Applies from the next Step. A change to the repetition detector turns every latch off.
    pub fn set_rules(&mut self, rules: Rules) {
        if rules.repetition != self.rules.repetition && !core::mem::replace(&mut self.unlatched, true) {
            (0..self.grid.words()).for_each(|word| *self.planes.word_mut(LATCHED, word) = 0);
        }
        self.rules = rules;
    }

    /// The last generation that a move led to, or the first that this engine saw.
    pub fn last_move(&self) -> u64 {
        self.last_move
    }

    pub fn occupied(&self, word: usize) -> u64 {
        self.occupied.word(word) & self.grid.inside(word)
    }

    /// How many entities moved, were born, changed their mode, and both set out and moved, in the last Step.
    pub fn activity(&self) -> [u32; 4] {
        count_cells(&self.grid, |word| {
            let (moved, switched) =
                (self.planes.word(MOVED, word), self.planes.word(SWITCHED, word) & self.occupied(word));
            [moved, self.planes.word(BORN, word), switched, switched & moved]
        })
    }

    /// A copy of a tile, with the clocks that the rules ask for now.
    fn wound(&self, number: usize) -> Tile {
        let (clocks, mut tile) = (Clocks::new(&self.rules), self.planes.tiles[number]);
        if clocks == self.clocks {
            return tile;
        }
        for word in number * STRIP..(number + 1) * STRIP {
            let mut records = [0; 64];
            for bit in set_bits(self.occupied(word)).map(|bit| bit as usize) {
                let born = Origin::unpack(self.origins[word * 64 + bit]).generation;
                records[bit] = clocks.record(born, self.generation);
            }
            for (strip, bits) in tile.0.iter_mut().zip(transposed(records)).take(MOBILE).skip(READY) {
                strip[word % STRIP] = bits;
            }
        }
        tile
    }

    fn mend_halos(&mut self) {
        self.alive.mend_halo(&self.grid);
        self.occupied.mend_halo(&self.grid);
    }
}

impl Automaton for Wander {
    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn generation(&self) -> u64 {
        self.generation
    }

    fn step(&mut self, steps: u64) {
        if Clocks::new(&self.rules) != self.clocks {
            (0..self.grid.tiles()).for_each(|number| self.planes.tiles[number] = self.wound(number));
            self.clocks = Clocks::new(&self.rules);
        }
        self.unlatched = false;
        dispatch!(widest(), simd => self.run(Vector(simd), steps));
    }

    fn scatter(&mut self, scatter: Scatter) {
        self.populate(scatter);
    }

    fn paint(&mut self, tool: Tool, spans: &[Span]) {
        self.apply_paint(tool, spans);
    }

    fn alive(&self, word: usize) -> u64 {
        self.alive.word(word) & self.grid.inside(word)
    }

    #[inline(always)]
    fn classes(&self, word: usize) -> Classes {
        let (alive, occupied, mobile) = (self.alive(word), self.occupied(word), self.planes.word(MOBILE, word));
        let dead = occupied & !alive;
        [self.grid.inside(word) & !occupied, alive & !mobile, alive & mobile, dead & !mobile, dead & mobile, 0, 0, 0]
    }

    fn class_counts(&self) -> [u32; 8] {
        count_cells(&self.grid, |word| self.classes(word))
    }

    fn population(&self) -> u32 {
        self.alive.population(&self.grid)
    }

    fn memory_bytes(&self) -> usize {
        // Three boards, and four planes' worth for the grid and the claims.
        let boards = 7 * self.alive.memory_bytes();
        boards + self.planes.memory_bytes() + self.memory.memory_bytes() + size_of_val(self.origins.as_slice())
    }
}
