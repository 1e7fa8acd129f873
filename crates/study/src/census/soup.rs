//! Random rectangles of cells.

use pastlife_core::rewind::{PenRows, Rules, Tray};
use pastlife_core::{Field, Life, Position, Span, Topology, set_bits};
use pastlife_patterns::{Cells, write_cells};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::options::CensusOptions;
use super::symmetry::Symmetry;
use crate::identify::Specimen;
use crate::identify::points::scrambled;

/// A symmetry may need one more cell than the side.
const MAX_SIDE: u32 = CensusOptions::MAX_SIDE + 1;

/// It depends only on the options and its number. Published counts depend on these draws.
pub(super) struct Soup {
    pub width: u32,
    pub height: u32,
    /// The living cells of each row, with the leftmost in bit 0. Rows past the height are empty.
    rows: [u64; MAX_SIDE as usize],
}

impl Soup {
    pub fn new(options: &CensusOptions, number: u64) -> Self {
        let mut random = Pcg32::seed_from_u64(scrambled(options.seed.into()).wrapping_add(number));
        let alive_below = (options.density * 4_294_967_296.0 / 100.0) as u64;
        let ((width, height), mut rows) = (options.symmetry.size(options.side), [0; MAX_SIDE as usize]);
        for row in &mut rows[..height as usize] {
            for x in 0..width {
                *row |= u64::from(u64::from(random.next_u32()) < alive_below) << x;
            }
        }
        if options.symmetry != Symmetry::NONE {
            let drawn = rows;
            for (y, row) in (0..height).zip(&mut rows) {
                let originals = (0..width).map(|x| (x, options.symmetry.original((x, y), (width, height))));
                *row = originals.map(|(x, (from_x, from_y))| (drawn[from_y as usize] >> from_x & 1) << x).sum();
            }
        }
        Self { width, height, rows }
    }

    pub fn living(&self) -> impl Iterator<Item = Position> {
        (0..).zip(self.rows).flat_map(|(y, row)| set_bits(row).map(move |x| (x, y)))
    }

    pub fn specimen(&self, rules: Rules) -> Specimen {
        Specimen::of_new_cells(rules, self.living().map(|(x, y)| (x as i32, y as i32)))
    }

    /// The soup in the middle of a pen, if it fits inside the fence.
    pub fn in_pen(&self) -> Option<PenRows> {
        let [left, top] = [self.width, self.height].map(|side| Tray::PEN_SIDE.saturating_sub(side as usize) / 2);
        let row = |y: usize| y.checked_sub(top).map_or(0, |y| (self.rows[y] << left) as u32);
        (left.min(top) > 0).then(|| std::array::from_fn(row))
    }

    /// As RLE on one line, with no header.
    pub fn rle(&self) -> String {
        let mut alive: Vec<Span> = Vec::new();
        for (x, y) in self.living() {
            match alive.last_mut() {
                Some(run) if (run.x + run.length, run.y) == (x, y) => run.length += 1,
                _ => alive.push(Span::cell((x, y))),
            }
        }
        let field = Field { width: MAX_SIDE, height: MAX_SIDE, topology: Topology::Bounded };
        let file = write_cells(&Cells { alive, dead: Vec::new() }, field, Life::CONWAY);
        file.lines().filter(|line| !line.starts_with(['#', 'x'])).collect()
    }
}
