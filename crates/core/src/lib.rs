//! The engines of Pastlife: [`rewind`] is experiment 015 and [`wander`] is experiment 027.
//!
//! State is kept in *bit planes*: one bit for each cell in each plane, so that one vector operation decides a hundred
//! cells or more. Each experiment's `rule` module says what happens to a cell as boolean logic over a generic word.
//! Stepping runs that logic on vectors and inspection runs it on a `u64`, so the two cannot disagree.
//!
//! There is no I/O, clock or text here, and no random draw depends on the order in which cells are visited.

#![no_std]

extern crate alloc;

#[cfg(target_endian = "big")]
compile_error!("planes are read both as bytes and as little-endian words");

mod automaton;
mod board;
mod code;
mod counter;
mod field;
mod fingerprint;
mod grid;
mod lanes;
mod neighbors;
mod planes;
pub mod rewind;
mod scatter;
pub mod shades;
mod storage;
pub mod wander;

pub use automaton::{Automaton, Classes, MAX_GENERATION, Tool, count_cells};
pub use code::Code;
pub use field::{Direction, Field, Position, Span, Topology};
pub use grid::Grid;
pub use neighbors::{Life, Mask};
pub use planes::set_bits;
pub use scatter::Scatter;
pub use storage::{OutOfMemory, RestoreError, filled};
