//! The engines of Pastlife: [`rewind`] is experiment 015 and [`wander`] is experiment 027.
//!
//! ```
//! use pastlife_core::rewind::{Rewind, Rules};
//! use pastlife_core::{Automaton, Field, Scatter, Topology};
//!
//! let field = Field { width: 160, height: 160, topology: Topology::Toroidal };
//! let mut engine = Rewind::new(field, Rules::default()).unwrap();
//! engine.scatter(Scatter::new(15, 30.0, 0.0));
//! engine.step(10_000);
//! assert_eq!(engine.population(), 2_441);
//! ```
//!
//! # How cells are stored
//!
//! A cell's state is not kept in one place. It is spread over *planes*, each of which holds one bit for every cell. So
//! one boolean operation on a vector decides a hundred cells or more.
//!
//! | Term | Meaning |
//! | --- | --- |
//! | tile | 32 × 16 cells, in every plane. A Step works on a tile, or skips it, as a whole. |
//! | strip | one plane of one tile: 512 bits, which fill the widest vector |
//! | line | one row of one tile: 32 cells |
//! | word | 64 cells of one row. Other crates read cells by the word, and [`Grid`] says which those are. |
//! | record | one cell's bit from each plane, gathered into a number with plane 0 lowest |
//! | halo plane | a plane that cells read from their neighbors. Its *halo* is one more cell on every side. |
//! | seam | the cells along the edges of a torus, which have neighbors on the opposite edge |
//!
//! Each engine's `decide` module states its rule once, as boolean logic on lines. Steps and forecasts both run that
//! code, so they cannot disagree.
//!
//! There is no I/O, clock or text here, and no random draw depends on the order in which cells are visited.

#![no_std]

extern crate alloc;

#[cfg(target_endian = "big")]
compile_error!("planes are read both as bytes and as little-endian words");

mod automaton;
mod bits;
mod code;
mod counter;
mod field;
mod fingerprint;
mod grid;
mod halo_plane;
mod lanes;
mod neighbors;
mod planes;
mod pool;
pub mod rewind;
mod scatter;
pub mod shades;
mod storage;
mod tile_set;
pub mod wander;

pub use automaton::{Automaton, Classes, MAX_GENERATION, Tool, count_cells, count_cells_in};
pub use bits::set_bits;
pub use code::Code;
pub use field::{Direction, Field, Position, Span, Topology};
pub use grid::Grid;
pub use neighbors::{Life, Mask};
pub use scatter::Scatter;
pub use storage::{OutOfMemory, RestoreError, filled};
