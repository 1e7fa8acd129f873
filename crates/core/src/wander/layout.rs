//! The planes of Wandering Memory. Where a location is vacant they hold leftovers, which nothing reads.

/// The planes from here to [`MOVED`] travel with an entity, and so do the remainders of [`super::clocks`].
pub const MOBILE: usize = 0;
pub const HEADING: usize = 1;
pub const COMPASS: usize = 4;
pub const CLOCKWISE: usize = 7;
pub const LATCHED: usize = 8;
/// Its mode changed in the last Step.
pub const SWITCHED: usize = 9;
/// Its mode changed by repetition.
pub const FLIPPED: usize = 10;
/// It may have changes in [`super::memory`]. This one is never a leftover.
pub const VARIED: usize = 11;
/// Its history is long enough for each of the three lengths.
pub const READY: usize = 12;

pub const MOVED: usize = 15;
/// It claimed a vacant location and is still here.
pub const CONTESTED: usize = 16;
pub const BORN: usize = 17;

/// Its birth generation, modulo the compass interval.
pub const PHASE: usize = 18;
/// The lowest bits of its birth generation.
pub const STAMP: usize = 24;
pub const PLANES: usize = 30;
