//! The planes of Rewind Life. The top of each stack is apart from these, on a board that neighbors read.

/// The 31 entries under the top of the stack, newest first. Those past a cell's depth are 0.
pub const STACK: usize = 0;
/// How many of those entries exist.
pub const EARLIER: usize = 31;
pub const REWIND_STEPS: usize = 36;

/// Evidence of the last Step, which no rule reads.
pub const EVENT: usize = 41;
pub const EXPOSED_DEAD: usize = 44;

/// From here on, the planes matter only while Steps are under way. The stack is moved once for every two Steps, and
/// each of the two leaves a note for that: which cells popped, then their visible state before it.
pub const NOTES: [usize; 2] = [45, 47];
/// The entry under the top between the two Steps.
pub const PEEK: usize = 49;
pub const PLANES: usize = 50;

pub type Tile = crate::planes::Tile<PLANES>;
