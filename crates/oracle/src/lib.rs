//! Both experiments, one cell at a time, with a `Vec` for each history: slow, and plainly right.
//!
//! The engine is tested against this. The two share their settings and the names of things, and no logic.
//!
//! ```
//! use pastlife_core::{Field, Topology};
//! use pastlife_oracle::rewind::Oracle;
//!
//! let field = Field { width: 8, height: 8, topology: Topology::Bounded };
//! let mut oracle = Oracle::new(field, 0, 0.0, Default::default());
//! oracle.paint(true, &[(3, 3)]);
//! oracle.step();
//! assert_eq!(oracle.cell((3, 3)).history, 0b10);
//! ```

pub mod rewind;
pub mod wander;

use pastlife_core::{Field, Life, Position, Topology};
use rand_core::Rng;
use rand_pcg::Pcg32;

/// The `(dx, dy)` of each direction, clockwise from north.
const OFFSETS: [(i64, i64); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// Cells are numbered row by row.
fn index(field: Field, (x, y): Position) -> usize {
    (y * field.width + x) as usize
}

/// The next cell in a direction, or `None` outside a bounded field.
fn beside(field: Field, cell: usize, direction: usize) -> Option<usize> {
    let (width, height) = (i64::from(field.width), i64::from(field.height));
    let (x, y) = (cell as i64 % width + OFFSETS[direction].0, cell as i64 / width + OFFSETS[direction].1);
    let inside = (0..width).contains(&x) && (0..height).contains(&y);
    (inside || field.topology == Topology::Toroidal)
        .then(|| (y.rem_euclid(height) * width + x.rem_euclid(width)) as usize)
}

/// A cell's neighbors.
fn around(field: Field, cell: usize) -> impl Iterator<Item = usize> {
    (0..8).filter_map(move |direction| beside(field, cell, direction))
}

/// Every cell's number of living neighbors.
pub fn neighbor_counts(field: Field, alive: impl Fn(usize) -> bool) -> Vec<u8> {
    (0..field.cells()).map(|cell| around(field, cell).filter(|&other| alive(other)).count() as u8).collect()
}

/// Whether ordinary Life leaves a cell alive.
pub fn life(rule: Life, alive: bool, neighbors: u8) -> bool {
    if alive { rule.survival.contains(neighbors) } else { rule.birth.contains(neighbors) }
}

/// For each cell: alive, dead, or `None` where the draw puts nothing.
fn random_start(field: Field, seed: u32, density: f64, dead: f64) -> Vec<Option<bool>> {
    let mut random = Pcg32::new(seed.into(), 0);
    let below = |draw: u32, percent: f64| f64::from(draw) < (percent * 2f64.powi(32) / 100.0).floor();
    let draws = (0..field.cells()).map(|_| random.next_u32());
    draws.map(|draw| below(draw, density + dead).then(|| below(draw, density))).collect()
}

/// The history, oldest entry first, that `length` bits stand for.
fn from_bits(bits: u64, length: u8) -> Vec<bool> {
    (0..length).rev().map(|place| bits >> place & 1 == 1).collect()
}

/// A history as bits, with its newest entry lowest.
fn as_bits(history: &[bool]) -> u64 {
    history.iter().fold(0, |bits, &state| bits << 1 | u64::from(state))
}
