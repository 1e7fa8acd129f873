//! New entities, from a birth, a random start or paint.

use core::ops::Range;

use super::decide::StartingMode;
use super::engine::Wander;
use super::entity::Origin;
use super::layout::*;
use super::worklist::Worklist;
use crate::automaton::Tool;
use crate::bits::{has_bit, set_bits};
use crate::field::Span;
use crate::grid::Line;
use crate::lanes::{Bits, Lanes, Scalar};
use crate::neighbors::CountTable;
use crate::scatter::Scatter;

impl Wander {
    /// Creates the entities whose birth is due in the `ready` rows. Returns whether any birth was due there.
    #[inline(never)]
    pub(super) fn give_birth(&mut self, births: &mut Worklist, ready: &Range<usize>) -> bool {
        let (clocks, due) = (self.clocks.record(0, self.generation), births.len());
        births.retain(|tile, row| {
            let line = self.grid.line(tile, row);
            let is_ready = ready.contains(&(line.position(0).1 as usize));
            if is_ready {
                let born = self.plane(BORN, line);
                self.create(line, born, born, clocks);
            }
            !is_ready
        });
        births.len() < due
    }

    /// Fills a vacant field with a random start.
    pub(super) fn populate(&mut self, mut scatter: Scatter) {
        if scatter.is_empty() {
            return;
        }
        let clocks = self.clocks.record(0, self.generation);
        for line in self.grid.lines() {
            let (alive, occupied) = scatter.draw(line.inside);
            self.alive.set(line, line.inside, alive);
            self.occupied.set(line, line.inside, occupied);
        }
        self.tiles.clear(self.tiles_with_entities());
        // Going tile by tile gives them their slots in order, which is how a Step reads memory fastest.
        for tile in 0..self.grid.tiles() {
            for (row, occupied) in (0..).zip(self.occupied.cells(&self.grid, tile)).filter(|&(_, cells)| cells != 0) {
                let line = self.grid.line(tile, row);
                self.create(line, occupied, self.alive.line(line), clocks);
            }
        }
        (0..self.grid.tiles()).for_each(|tile| self.finish_edit(tile));
        self.grid.lines().for_each(|line| self.choose_modes(line, self.occupied.line(line)));
    }

    pub(super) fn apply_paint(&mut self, tool: Tool, spans: &[Span]) {
        let clocks = self.clocks.record(0, self.generation);
        for &span in spans {
            for (line, cells) in self.grid.lines_under(span) {
                if self.tiles.in_use().contains(line.tile) {
                    self.vacate(line, cells);
                }
                if tool != Tool::Erase {
                    self.create(line, cells, Scalar.splat(tool == Tool::Alive), clocks);
                    // An entity that was pasted here in this generation had the same identity.
                    set_bits(cells.into()).for_each(|bit| self.head_starts.update(self.identity_at(line, bit), 0));
                }
                self.finish_edit(line.tile);
            }
        }
        for &span in spans {
            self.grid.field().each_span_around(span, &mut |span| {
                for (line, cells) in self.grid.lines_under(span) {
                    self.choose_modes(line, self.newly_placed(line, cells));
                }
            });
        }
    }

    fn vacate(&mut self, line: Line, cells: u32) {
        let (slot, planes) = (self.tiles.slot(line.tile), self.tiles.planes.get_mut(line.tile));
        if planes.0[HAS_CHANGES][line.row] & cells != 0 {
            self.tiles.histories.forget(slot, line.row, cells);
        }
        planes.0[MOVED..].iter_mut().for_each(|strip| strip[line.row] &= !cells);
        self.alive.set(line, cells, 0);
        self.occupied.set(line, cells, 0);
    }

    /// Puts new entities in vacant `cells`, leaving their mode to the caller. `clocks` is the part of their
    /// records that follows from their age.
    fn create(&mut self, line: Line, cells: u32, alive: u32, clocks: u64) {
        let (mut compass, mut counterclockwise) = ([0; 3], 0);
        let slot = self.tiles.insert(line.tile);
        let (planes, origins) = (self.tiles.planes.get_mut(line.tile), &mut self.tiles.origins[slot]);
        for bit in set_bits(cells.into()) {
            let origin = Origin { generation: self.generation, position: line.position(bit) };
            origins[line.cell(bit)] = origin.pack();
            let (direction, percentile) = origin.draw(self.seed, self.grid.field().width);
            for (place, plane) in compass.iter_mut().enumerate() {
                *plane |= (direction as u32 >> place & 1) << bit;
            }
            counterclockwise |= u32::from(percentile >= self.rules.clockwise_percent) << bit;
        }
        let mut set = |plane: usize, bits| planes.0[plane][line.row] = cells.pick(bits, planes.0[plane][line.row]);
        for (place, bits) in compass.into_iter().enumerate() {
            set(COMPASS + place, bits);
            set(HEADING + place, bits);
        }
        set(COUNTERCLOCKWISE, counterclockwise);
        (OLD_ENOUGH..self.clocks.planes().end)
            .for_each(|plane| set(plane, Scalar.splat(has_bit(clocks, plane as u32))));
        self.alive.set(line, cells, alive);
        self.occupied.set(line, cells, cells);
    }

    /// Those of `cells` that hold an entity which Reset or paint placed, and which has never taken a Step. Paint next
    /// to such an entity makes it choose its mode again.
    pub(super) fn newly_placed(&self, line: Line, cells: u32) -> u32 {
        let not_born = cells & self.occupied.line(line) & !self.plane(BORN, line);
        set_bits(not_born.into()).filter(|&bit| self.age_at(line, bit) == 0).fold(0, |found, bit| found | 1 << bit)
    }

    /// Gives the entities in `cells` their starting mode, by their neighbors as they are now.
    #[inline(never)]
    fn choose_modes(&mut self, line: Line, cells: u32) {
        if cells != 0 {
            let mut counts = CountTable::new(Scalar);
            counts.set(self.alive.count(&self.grid, line));
            let mobile = &mut self.tiles.planes.get_mut(line.tile).0[MOBILE][line.row];
            *mobile = cells.pick(StartingMode::new(Scalar, &self.rules).mobile(&counts), *mobile);
        }
    }
}
