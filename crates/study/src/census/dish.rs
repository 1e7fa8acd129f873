//! A field for one soup at a time.

use pastlife_core::rewind::{Cell, Checkpoint, Legend, Rewind, Rules};
use pastlife_core::{Automaton, Field, Position, Topology, set_bits};
use pastlife_experiments::Result;

use super::soup::Soup;
use crate::identify::points::{Point, clusters};
use crate::identify::specimen::{Content, Specimen, positions_unlike};

/// A bounded square. As long as life is taken off its *rim* in time, it behaves as open ground would.
pub(super) struct Dish {
    pub engine: Rewind,
    side: u32,
    /// The width of the rim. Life cannot cross it in fewer Steps than this.
    pub rim_width: u32,
    /// The plane of the cells on the rim.
    rim: Vec<u64>,
    empty: Checkpoint,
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
        Ok(Self { engine, side, rim_width, rim, empty })
    }

    pub fn side(&self) -> u32 {
        self.side
    }

    /// Starts again at Step 0, with a soup in the middle.
    pub fn sow(&mut self, soup: &Soup) -> Result<()> {
        self.engine.load_checkpoint(&self.empty)?;
        let (left, top) = ((self.side - soup.width) / 2, (self.side - soup.height) / 2);
        let living = soup.living().map(|(x, y)| (left + x, top + y));
        let cells: Vec<_> =
            living.map(|position| (position, Cell { history: 1, ..self.engine.untouched_cell() })).collect();
        Ok(self.engine.set_cells(&cells)?)
    }

    /// Starts again with what a smaller dish holds.
    pub fn take_over(&mut self, smaller: &Self) -> Result<()> {
        self.engine.load_checkpoint(&self.empty)?;
        self.engine.step(smaller.engine.generation().min(Specimen::OLD_AGE));
        let margin = (self.side - smaller.side) / 2;
        let (ground, mut cells) = (smaller.engine.untouched_cell(), Vec::new());
        smaller.engine.each_cell_unlike(ground, &mut |(x, y), cell| cells.push(((x + margin, y + margin), cell)));
        Ok(self.engine.set_cells(&cells)?)
    }

    /// The numbers of living cells and of rewinding ones.
    pub fn counts(&self) -> [u32; 2] {
        [self.engine.population(), rewinding_cells(self.engine.class_counts())]
    }

    pub fn living_cell_on_rim(&self) -> Option<Position> {
        let [(left, top), (right, bottom)] = self.engine.living_bounds()?;
        if left.min(top) >= self.rim_width && right.max(bottom) < self.side - self.rim_width {
            return None;
        }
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

    /// All that it holds.
    pub fn specimen(&self) -> Specimen {
        let (ground, mut contents) = (self.engine.untouched_cell(), Vec::new());
        self.engine.each_cell_unlike(ground, &mut |at, cell| contents.push((point(at), Content::Cell(cell))));
        Specimen::new(pastlife_experiments::Rules::Rewind(self.engine.rules()), ground, contents)
    }

    /// A living cell, with all that can be reached from it in hops of up to `reach` over cells that remember something.
    pub fn group_around(&self, living: Position, reach: i32) -> Specimen {
        let ground = self.engine.untouched_cell();
        let mut marked: Vec<Point> = positions_unlike(&self.engine, ground).map(point).collect();
        marked.sort_unstable();
        let mut groups = clusters(&marked, reach).into_iter();
        let group = groups.find(|places| places.iter().any(|&place| marked[place] == point(living)));
        let content = |place: usize| (marked[place], Content::Cell(self.engine.cell(position(marked[place]))));
        let contents = group.into_iter().flatten().map(content).collect();
        Specimen::new(pastlife_experiments::Rules::Rewind(self.engine.rules()), ground, contents)
    }

    /// Makes the cells of a group empty ground again.
    pub fn remove(&mut self, group: &Specimen) -> Result<()> {
        let mut cells: Vec<_> = group.points().into_iter().map(|at| (position(at), group.ground)).collect();
        cells.sort_unstable_by_key(|&(position, _)| self.engine.grid().locate(position));
        Ok(self.engine.set_cells(&cells)?)
    }
}

/// From the number of cells in each class of the legend.
pub(super) fn rewinding_cells(class_counts: [u32; 8]) -> u32 {
    Legend::REWINDING.iter().map(|&class| class_counts[class as usize]).sum()
}

fn point((x, y): Position) -> Point {
    (x as i32, y as i32)
}

fn position((x, y): Point) -> Position {
    (x as u32, y as u32)
}
