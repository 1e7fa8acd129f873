//! Reading whole cells out of the planes, and writing them in.

use alloc::vec::Vec;

use super::cell::Cell;
use super::engine::Rewind;
use super::layout::{pack, unpack};
use super::rules::Rules;
use super::tiles::Tiles;
use crate::bits::{Records, TILE_WIDTH, has_bit, set_bits};
use crate::field::{Field, Position, Span};
use crate::grid::{Grid, Line};
use crate::halo_plane::HaloPlane;
use crate::planes::{record, records, set_records};
use crate::storage::{OutOfMemory, RestoreError, reserved};

/// New states for some cells of one line.
struct LineOfCells {
    cells: u32,
    alive: u32,
    records: Records,
}

impl LineOfCells {
    const NONE: Self = Self { cells: 0, alive: 0, records: [0; TILE_WIDTH] };

    #[inline(always)]
    fn put(&mut self, bit: u32, cell: Cell) {
        self.cells |= 1 << bit;
        self.alive = self.alive & !(1 << bit) | u32::from(cell.alive()) << bit;
        self.records[bit as usize % TILE_WIDTH] = pack(cell);
    }

    #[inline(never)]
    fn write(&self, line: Line, grid: &Grid, tiles: &mut Tiles, alive: &mut HaloPlane) {
        set_records(tiles.planes_to_edit(line.tile), line.row, self.cells, &self.records);
        tiles.write_line(grid, alive, line, self.cells, self.alive);
    }
}

impl Rewind {
    pub fn cell(&self, position: Position) -> Cell {
        let (line, bit) = self.grid.line_at(position);
        unpack(record(&self.tiles.get(line.tile).0, line.row, bit), has_bit(self.alive.line(line), bit))
    }

    /// The state of every cell that nothing has happened to.
    pub fn untouched_cell(&self) -> Cell {
        Cell::untouched(self.generation)
    }

    /// Visits every cell, row by row.
    pub fn each_cell(&self, visit: &mut dyn FnMut(Cell)) {
        let untouched = self.untouched_cell();
        for line in self.grid.lines() {
            if self.tiles.in_use().contains(line.tile) {
                self.each_cell_of_line(line, line.inside, |_, cell| visit(cell));
            } else {
                (0..line.inside.count_ones()).for_each(|_| visit(untouched));
            }
        }
    }

    /// Visits the cells of [`Self::words_unlike`], row by row.
    pub fn each_cell_unlike(&self, ground: Cell, visit: &mut dyn FnMut(Position, Cell)) {
        self.each_line_unlike(ground, &mut |line, cells| {
            self.each_cell_of_line(line, cells, |bit, cell| visit(line.position(bit), cell));
        });
    }

    #[inline(always)]
    fn each_cell_of_line(&self, line: Line, cells: u32, mut visit: impl FnMut(u32, Cell)) {
        let (records, alive) = (records(&self.tiles.get(line.tile).0, line.row), self.alive.line(line));
        for bit in set_bits(cells.into()) {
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
            let (line, mut new) = (self.grid.line_at(first).0, LineOfCells::NONE);
            while let Some(&(position, cell)) = cells.next_if(|(at, _)| line.holds(*at)) {
                new.put(position.0 % TILE_WIDTH as u32, cell);
            }
            new.write(line, &self.grid, &mut self.tiles, &mut self.alive);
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
        let (untouched, mut new) = (this.untouched_cell(), LineOfCells::NONE);
        for line in this.grid.lines() {
            new.cells = 0;
            for bit in set_bits(line.inside.into()) {
                match next() {
                    Some(cell) if cell == untouched => {}
                    Some(cell) if cell.is_possible() => new.put(bit, cell),
                    _ => return Err(RestoreError::Impossible(line.position(bit))),
                }
            }
            if new.cells != 0 {
                new.write(line, &this.grid, &mut this.tiles, &mut this.alive);
            }
        }
        Ok(this)
    }
}
