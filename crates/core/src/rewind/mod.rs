//! 015 Rewind Life: each cell keeps a stack of its past states, and crowding can send it back down that stack.

mod cell;
mod layout;
mod rule;
mod stack;
mod sweep;
mod wavefront;

use fearless_simd::{Simd, dispatch};

pub use self::cell::{Cell, Event, Forecast, Legend, MAX_DEPTH};
use self::layout::{EARLIER, EVENT, EXPOSED_DEAD, PLANES, REWIND_STEPS, STACK};
pub use self::rule::Rules;
use self::rule::{After, Logic};
use self::sweep::Turn;
use self::wavefront::Wavefront;
use crate::automaton::class_of;
use crate::board::Board;
use crate::counter::value_at;
use crate::fingerprint::Fingerprint;
use crate::lanes::{Lanes, Scalar, Vector, widest};
use crate::neighbors::Tally;
use crate::planes::{Planes, STRIP, low_bits, set_bits};
use crate::{Automaton, Classes, Field, Grid, OutOfMemory, Position, RestoreError, Scatter, Span, Tool, count_cells};

#[derive(Debug)]
pub struct Rewind {
    grid: Grid,
    rules: Rules,
    generation: u64,
    /// The top of every stack.
    alive: Board,
    /// Where a Step writes, while it reads `alive`.
    spare: Board,
    planes: Planes<PLANES>,
}

impl Rewind {
    /// A dead field at generation 0.
    pub fn new(field: Field, rules: Rules) -> Result<Self, OutOfMemory> {
        let grid = Grid::new(field)?;
        let (alive, spare) = (Board::new(&grid, false)?, Board::new(&grid, false)?);
        Ok(Self { planes: Planes::new(&grid)?, grid, rules, generation: 0, alive, spare })
    }

    /// Rebuilds a field from its cells, which `next` gives row by row, or `None` for one that it cannot read.
    pub fn restore(
        field: Field,
        rules: Rules,
        generation: u64,
        next: &mut dyn FnMut() -> Option<Cell>,
    ) -> Result<Self, RestoreError> {
        let mut this = Self { generation, ..Self::new(field, rules)? };
        for word in 0..this.grid.words() {
            let (mut records, mut alive) = ([0; 64], 0);
            for bit in set_bits(this.grid.inside(word)) {
                let cell = next().filter(|cell| cell.is_possible(generation));
                let cell = cell.ok_or_else(|| RestoreError::Impossible(this.grid.position(word, bit)))?;
                records[bit as usize] = pack(cell);
                alive |= u64::from(cell.alive()) << bit;
            }
            this.planes.set_records(word, records);
            this.alive.set(word, u64::MAX, alive);
        }
        this.alive.mend_halo(&this.grid);
        Ok(this)
    }

    pub fn try_clone(&self) -> Result<Self, OutOfMemory> {
        Ok(Self {
            grid: self.grid.try_clone()?,
            alive: self.alive.try_clone()?,
            spare: self.spare.try_clone()?,
            planes: self.planes.try_clone()?,
            ..*self
        })
    }

    /// Makes this engine equal to `other`, which must have the same field, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        assert!(self.grid.field() == other.grid.field());
        (self.rules, self.generation) = (other.rules, other.generation);
        self.alive.copy_from(&other.alive);
        self.planes.tiles.copy_from_slice(&other.planes.tiles);
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Applies from the next Step, and changes no cell.
    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
    }

    pub fn cell(&self, position: Position) -> Cell {
        let (word, bit) = self.grid.locate(position);
        unpack(self.planes.record(word, bit), self.alive.word(word) >> bit)
    }

    /// Visits every cell, row by row.
    pub fn each_cell(&self, visit: &mut dyn FnMut(Cell)) {
        for word in 0..self.grid.words() {
            let (records, alive) = (self.planes.records(word), self.alive.word(word));
            set_bits(self.grid.inside(word)).for_each(|bit| visit(unpack(records[bit as usize], alive >> bit)));
        }
    }

    pub fn forecast(&self, position: Position) -> Forecast {
        let (word, bit) = self.grid.locate(position);
        let after = self.decide(word);
        Forecast {
            neighbors: value_at(&after.count.0, bit),
            life_result: after.life_result >> bit & 1 == 1,
            alive: after.alive >> bit & 1 == 1,
            event: Event::ALL[usize::from(value_at(&after.event(), bit))],
            class: class_of(classify(u64::MAX, after.alive, after.event(), after.exposes_dead()), bit),
        }
    }

    /// The cells whose next state is not what ordinary Life would give: those that will be alive, then dead.
    pub fn overruled(&self, word: usize) -> [u64; 2] {
        let after = self.decide(word);
        let differs = (after.alive ^ after.life_result) & self.grid.inside(word);
        [differs & after.alive, differs & !after.alive]
    }

    /// The cells that the next Step will leave rewinding and alive, having been forward.
    pub fn about_to_rewind(&self, word: usize) -> u64 {
        let after = self.decide(word);
        let [odd, second, released] = after.event();
        second & !odd & !released & after.alive & self.grid.inside(word)
    }

    /// Whether every history and counter equals that of `other`, an engine with the same field.
    pub fn same_state(&self, other: &Self) -> bool {
        let words = || 0..self.grid.words();
        let agree = |word, a: u64, b: u64| (a ^ b) & self.grid.inside(word) == 0;
        words().all(|word| agree(word, self.alive.word(word), other.alive.word(word)))
            && words().all(|word| {
                (STACK..EVENT).all(|plane| agree(word, self.planes.word(plane, word), other.planes.word(plane, word)))
            })
    }

    /// A hash of everything that [`Self::same_state`] compares.
    pub fn state_fingerprint(&self) -> u128 {
        let mut fingerprint = Fingerprint::default();
        for word in 0..self.grid.words() {
            let planes: [u64; EVENT] =
                core::array::from_fn(|plane| self.planes.word(plane, word) & self.grid.inside(word));
            fingerprint.add(&[self.alive(word)]);
            fingerprint.add(&planes);
        }
        fingerprint.finish()
    }

    #[inline(never)]
    fn decide(&self, word: usize) -> After<u64> {
        let (logic, tile) = (Logic::new(Scalar, &self.rules), word / STRIP);
        logic.apply(
            Scalar,
            &self.alive.surroundings(tile),
            &mut Tally::new(Scalar),
            &self.planes.tiles[tile],
            STACK,
            word % STRIP,
        )
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, lanes: Vector<S>, mut remaining: u64) {
        let (logic, wavefront) = (Logic::new(lanes, &self.rules), Wavefront::new(&self.grid));
        while remaining > 0 {
            let steps = remaining.min(wavefront::DEPTH);
            wavefront.each(steps as usize, |step, band| {
                let turn = Turn { second: step % 2 == 1, last: step as u64 + 1 == remaining };
                let (frozen, next) =
                    if turn.second { (&self.spare, &mut self.alive) } else { (&self.alive, &mut self.spare) };
                sweep::step(lanes, &logic, turn, frozen, next, band.start, &mut self.planes.tiles[band.clone()]);
                next.mend_rows(&self.grid, wavefront::rows_touched(&self.grid, &band));
            });
            if steps % 2 == 1 {
                core::mem::swap(&mut self.alive, &mut self.spare);
            }
            remaining -= steps;
        }
    }
}

impl Automaton for Rewind {
    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn generation(&self) -> u64 {
        self.generation
    }

    fn step(&mut self, steps: u64) {
        dispatch!(widest(), simd => self.run(Vector(simd), steps));
        self.generation += steps;
    }

    fn scatter(&mut self, mut scatter: Scatter) {
        for word in 0..self.grid.words() {
            self.alive.set(word, u64::MAX, scatter.draw(self.grid.inside(word)).0);
        }
        self.alive.mend_halo(&self.grid);
    }

    fn paint(&mut self, tool: Tool, spans: &[Span]) {
        for (word, cells) in spans.iter().flat_map(|&span| self.grid.cover(span)) {
            self.alive.set(word, cells, Scalar.splat(tool == Tool::Alive));
            (0..PLANES).for_each(|plane| self.planes.set(plane, word, cells, 0));
        }
        self.alive.mend_halo(&self.grid);
    }

    fn alive(&self, word: usize) -> u64 {
        self.alive.word(word) & self.grid.inside(word)
    }

    #[inline(always)]
    fn classes(&self, word: usize) -> Classes {
        let event = [EVENT, EVENT + 1, EVENT + 2].map(|plane| self.planes.word(plane, word));
        classify(self.grid.inside(word), self.alive.word(word), event, self.planes.word(EXPOSED_DEAD, word))
    }

    fn class_counts(&self) -> [u32; 8] {
        count_cells(&self.grid, |word| self.classes(word))
    }

    fn population(&self) -> u32 {
        self.alive.population(&self.grid)
    }

    fn memory_bytes(&self) -> usize {
        self.planes.memory_bytes() + 3 * self.alive.memory_bytes()
    }
}

/// Sorts `cells` into the classes of [`Legend`].
#[inline]
fn classify(cells: u64, alive: u64, event: [u64; 3], exposed_dead: u64) -> Classes {
    let [odd, second, released] = event.map(|plane| plane & cells);
    let (forward, rewinding) = (cells & !released & !second, second & !released);
    [
        forward & !alive,
        forward & alive,
        rewinding & alive,
        rewinding & !alive & !exposed_dead,
        rewinding & exposed_dead,
        released & odd,
        released & second,
        released & !odd & !second,
    ]
}

fn pack(cell: Cell) -> u64 {
    u64::from(cell.history >> 1) << STACK
        | u64::from(cell.depth - 1) << EARLIER
        | u64::from(cell.rewind_steps) << REWIND_STEPS
        | (cell.event as u64) << EVENT
        | u64::from(cell.exposed_dead) << EXPOSED_DEAD
}

fn unpack(record: u64, alive: u64) -> Cell {
    let part = |first: usize, end: usize| record >> first & low_bits((end - first) as u32);
    Cell {
        history: (part(STACK, EARLIER) << 1 | alive & 1) as u32,
        depth: part(EARLIER, REWIND_STEPS) as u8 + 1,
        rewind_steps: part(REWIND_STEPS, EVENT) as u8,
        event: Event::ALL[part(EVENT, EXPOSED_DEAD) as usize],
        exposed_dead: part(EXPOSED_DEAD, EXPOSED_DEAD + 1) == 1,
    }
}
