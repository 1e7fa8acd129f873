//! A field for one soup at a time.

use pastlife_core::rewind::{Cell, Checkpoint, Legend, Rewind, Rules};
use pastlife_core::{Automaton, Field, Position, Span, Topology, set_bits};
use pastlife_experiments::Result;

use super::soup::Soup;
use crate::identify::points::Point;
use crate::identify::specimen::Specimen;

/// Some cells that lie close together, with their memory.
pub(super) type Group = Vec<(Position, Cell)>;

/// A bounded square. As long as life is taken off its *rim* in time, it behaves as open ground would.
pub(super) struct Dish {
    pub engine: Rewind,
    side: u32,
    /// The width of the rim. Life cannot cross it in fewer Steps than this.
    pub rim_width: u32,
    /// The plane of the cells on the rim.
    rim: Vec<u64>,
    empty: Checkpoint,
    /// While groups are gathered, the plane of the cells that remember something and are in no group yet.
    ungrouped: Vec<u64>,
}

impl Dish {
    pub fn new(rules: Rules, side: u32) -> Result<Self> {
        let engine = Rewind::new(Field { width: side, height: side, topology: Topology::Bounded }, rules)?;
        let (mut empty, words, rim_width) = (Checkpoint::default(), engine.grid().words(), side.div_ceil(8).min(32));
        engine.save_checkpoint(&mut empty)?;
        let mut rim = vec![0; words];
        for along in 0..side {
            for inward in (0..rim_width).flat_map(|depth| [depth, side - 1 - depth]) {
                for (word, bit) in [(along, inward), (inward, along)].map(|at| engine.grid().locate(at)) {
                    rim[word] |= 1 << bit;
                }
            }
        }
        Ok(Self { engine, side, rim_width, rim, empty, ungrouped: vec![0; words] })
    }

    pub fn side(&self) -> u32 {
        self.side
    }

    /// Starts again at Step 0, with a soup in the middle.
    pub fn sow(&mut self, soup: &Soup) -> Result<()> {
        self.engine.load_checkpoint(&self.empty)?;
        let margin = (self.side - soup.side) / 2;
        let living = soup.living().map(|(x, y)| (margin + x, margin + y));
        let cells: Group =
            living.map(|position| (position, Cell { history: 1, ..self.engine.untouched_cell() })).collect();
        Ok(self.engine.set_cells(&cells)?)
    }

    /// Starts again with what a smaller dish holds.
    pub fn take_over(&mut self, smaller: &Self) -> Result<()> {
        self.engine.load_checkpoint(&self.empty)?;
        self.engine.step(smaller.engine.generation().min(Specimen::OLD_GROUND));
        let margin = (self.side - smaller.side) / 2;
        let (ground, mut cells) = (smaller.engine.untouched_cell(), Group::new());
        smaller.engine.each_cell_unlike(ground, &mut |(x, y), cell| cells.push(((x + margin, y + margin), cell)));
        Ok(self.engine.set_cells(&cells)?)
    }

    /// The numbers of living cells and of rewinding ones.
    pub fn counts(&self) -> [u32; 2] {
        pastlife_core::count_cells_in(&self.engine.words_in_use(), |word| {
            let classes = self.engine.classes(word);
            let rewinding = [Legend::RewindingLife, Legend::RewindingDead, Legend::ExposedDead];
            [self.engine.alive(word), rewinding.iter().fold(0, |cells, &class| cells | classes[class as usize])]
        })
    }

    pub fn living_cell_on_rim(&self) -> Option<Position> {
        self.engine.words_in_use().into_iter().flatten().find_map(|word| {
            let bit = set_bits(self.engine.alive(word) & self.rim[word]).next()?;
            Some(self.engine.grid().position(word, bit))
        })
    }

    /// Whether something on the rim gets nearer to the edge by moving this way.
    pub fn leads_out(&self, (x, y): Position, (dx, dy): Point) -> bool {
        let leads_out = |at: u32, by: i32| at < self.rim_width && by < 0 || at >= self.side - self.rim_width && by > 0;
        leads_out(x, dx) || leads_out(y, dy)
    }

    /// The cells that remember something, in groups that are more than `reach` apart.
    pub fn groups(&mut self, reach: u32) -> Vec<Group> {
        self.find_marked_cells();
        let mut groups = Vec::new();
        for word in self.engine.words_in_use().into_iter().flatten() {
            while let Some(bit) = set_bits(self.ungrouped[word]).next() {
                groups.push(self.gather(self.engine.grid().position(word, bit), reach));
            }
        }
        groups
    }

    /// The one of [`Self::groups`] that holds a living cell.
    pub fn group_around(&mut self, living: Position, reach: u32) -> Group {
        self.find_marked_cells();
        self.gather(living, reach)
    }

    /// Makes the cells of a group empty ground again.
    pub fn remove(&mut self, mut group: Group) -> Result<()> {
        group.iter_mut().for_each(|(_, cell)| *cell = self.engine.untouched_cell());
        Ok(self.engine.set_cells(&group)?)
    }

    fn find_marked_cells(&mut self) {
        self.ungrouped.fill(0);
        for (word, cells) in self.engine.words_unlike(self.engine.untouched_cell()) {
            self.ungrouped[word] = cells;
        }
    }

    /// Takes out of `ungrouped` every cell that can be reached from `start` in hops of up to `reach`, row by row.
    fn gather(&mut self, start: Position, reach: u32) -> Group {
        let (grid, mut found, mut to_visit) = (self.engine.grid(), Vec::new(), vec![start]);
        let around = |at: u32| at.saturating_sub(reach)..(at + reach + 1).min(self.side);
        while let Some((x, y)) = to_visit.pop() {
            for y in around(y) {
                for (word, near) in grid.cover(Span { y, x: around(x).start, length: around(x).len() as u32 }) {
                    for position in set_bits(self.ungrouped[word] & near).map(|bit| grid.position(word, bit)) {
                        found.push(position);
                        to_visit.push(position);
                    }
                    self.ungrouped[word] &= !near;
                }
            }
        }
        found.sort_unstable_by_key(|&(x, y)| (y, x));
        found.into_iter().map(|position| (position, self.engine.cell(position))).collect()
    }
}
