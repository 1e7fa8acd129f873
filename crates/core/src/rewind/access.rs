//! Reading whole cells out of the planes, and writing them in.

use alloc::vec::Vec;

use super::cell::Cell;
use super::engine::Rewind;
use super::layout::{SCRATCH, pack, unpack};
use super::rules::Rules;
use crate::bits::{STRIP, Strip, has_bit, set_bits};
use crate::field::{Field, Position, Span};
use crate::lanes::Word;
use crate::planes::{record, records, set_records};
use crate::storage::{OutOfMemory, RestoreError, reserved};

/// New states for some cells of one word.
struct WordOfCells {
    cells: u64,
    alive: u64,
    records: [u64; 64],
}

impl WordOfCells {
    const NONE: Self = Self { cells: 0, alive: 0, records: [0; 64] };

    #[inline(always)]
    fn put(&mut self, bit: u32, cell: Cell) {
        self.cells |= 1 << bit;
        self.alive = self.alive & !(1 << bit) | u64::from(cell.alive()) << bit;
        self.records[bit as usize % 64] = pack(cell);
    }
}

impl Rewind {
    pub fn cell(&self, position: Position) -> Cell {
        let (word, bit) = self.grid.locate(position);
        unpack(record(&self.tiles.get(word / STRIP).0, word % STRIP, bit), has_bit(self.alive.word(word), bit))
    }

    /// The state of every cell that nothing has happened to.
    pub fn untouched_cell(&self) -> Cell {
        Cell::untouched(self.generation)
    }

    /// Visits every cell, row by row.
    pub fn each_cell(&self, visit: &mut dyn FnMut(Cell)) {
        let untouched = self.untouched_cell();
        for word in 0..self.grid.words() {
            if self.tiles.in_use().contains(word / STRIP) {
                self.each_cell_of_word(word, self.grid.inside(word), |_, cell| visit(cell));
            } else {
                (0..self.grid.inside(word).count_ones()).for_each(|_| visit(untouched));
            }
        }
    }

    /// Visits the cells of [`Self::words_unlike`], row by row.
    pub fn each_cell_unlike(&self, ground: Cell, visit: &mut dyn FnMut(Position, Cell)) {
        for (word, cells) in self.words_unlike(ground) {
            self.each_cell_of_word(word, cells, |bit, cell| visit(self.grid.position(word, bit), cell));
        }
    }

    #[inline(always)]
    fn each_cell_of_word(&self, word: usize, cells: u64, mut visit: impl FnMut(u32, Cell)) {
        let (records, alive) = (records(&self.tiles.get(word / STRIP).0, word % STRIP), self.alive.word(word));
        for bit in set_bits(cells) {
            visit(bit, unpack(records[bit as usize], has_bit(alive, bit)));
        }
    }

    /// The cells that painting `spans` would change. Giving them to [`Self::set_cells`] afterwards undoes the paint.
    ///
    /// ```
    /// # use pastlife_core::rewind::{Rewind, Rules};
    /// # use pastlife_core::{Automaton, Field, Span, Tool, Topology};
    /// # let field = Field { width: 16, height: 16, topology: Topology::Toroidal };
    /// let mut engine = Rewind::new(field, Rules::default()).unwrap();
    /// engine.step(5);
    /// let (before, stroke) = (engine.state_fingerprint(), [Span { x: 2, y: 3, length: 4 }]);
    ///
    /// let saved = engine.cells_under(&stroke).unwrap();
    /// engine.paint(Tool::Alive, &stroke);
    /// engine.set_cells(&saved).unwrap();
    /// assert_eq!(engine.state_fingerprint(), before);
    /// ```
    pub fn cells_under(&self, spans: &[Span]) -> Result<Vec<(Position, Cell)>, OutOfMemory> {
        let mut cells = reserved(spans.iter().map(|span| span.length as usize).sum())?;
        for span in spans {
            span.positions().for_each(|position| cells.push((position, self.cell(position))));
        }
        Ok(cells)
    }

    /// Replaces whole cells. If one is impossible or outside the field, nothing changes. It is fastest row by row.
    pub fn set_cells(&mut self, cells: &[(Position, Cell)]) -> Result<(), RestoreError> {
        let field = self.grid.field();
        if let Some(&(position, _)) = cells.iter().find(|(at, cell)| !field.contains(*at) || !cell.is_possible()) {
            return Err(RestoreError::Impossible(position));
        }
        let mut cells = cells.iter().peekable();
        while let Some(&&(first, _)) = cells.peek() {
            let (word, mut new) = (self.grid.locate(first).0, WordOfCells::NONE);
            while let Some(&(position, cell)) = cells.next_if(|(at, _)| self.grid.locate(*at).0 == word) {
                new.put(self.grid.locate(position).1, cell);
            }
            self.write_cells(word, &new);
        }
        Ok(())
    }

    /// Rebuilds a field from its cells. `next` gives them row by row, or `None` for one that it cannot read.
    pub fn restore(
        field: Field,
        rules: Rules,
        generation: u64,
        next: &mut dyn FnMut() -> Option<Cell>,
    ) -> Result<Self, RestoreError> {
        let mut this = Self::untouched(field, rules, generation)?;
        let (untouched, mut new) = (this.untouched_cell(), WordOfCells::NONE);
        for word in 0..this.grid.words() {
            new.cells = 0;
            for bit in set_bits(this.grid.inside(word)) {
                match next() {
                    Some(cell) if cell == untouched => {}
                    Some(cell) if cell.is_possible() => new.put(bit, cell),
                    _ => return Err(RestoreError::Impossible(this.grid.position(word, bit))),
                }
            }
            if new.cells != 0 {
                this.write_cells(word, &new);
            }
        }
        Ok(this)
    }

    #[inline(never)]
    fn write_cells(&mut self, word: usize, new: &WordOfCells) {
        set_records(self.planes_to_edit(word / STRIP), word % STRIP, new.cells, &new.records);
        self.set_alive(word, new.cells, new.alive);
    }

    /// Wakes a tile, and returns the planes of its cells' records.
    #[inline(always)]
    pub(super) fn planes_to_edit(&mut self, tile: usize) -> &mut [Strip] {
        self.tiles.wake(tile);
        &mut self.tiles.planes_mut()[tile].0[..SCRATCH]
    }

    /// Copies `bits` into a word of the living cells, for `cells` only.
    #[inline(never)]
    pub(super) fn set_alive(&mut self, word: usize, cells: u64, bits: u64) {
        let (tile, at) = (word / STRIP, word % STRIP);
        let mut alive = *self.alive.strip(tile);
        alive[at] = cells.pick(bits, alive[at]);
        self.tiles.write_alive(&self.grid, &mut self.alive, tile, &alive);
    }
}
