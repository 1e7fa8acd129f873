//! The planes of Wandering Memory.

// Where a location is vacant, these planes are 0.
pub const MOVED: usize = 0;
/// It claimed a vacant location and is still here.
pub const CONTESTED: usize = 1;
pub const BORN: usize = 2;
/// It may have changes in [`super::memory`].
pub const VARIED: usize = 3;

// These are 0 where a location was vacant before the last Step.
pub const LATCHED: usize = 4;
/// Its mode changed in the last Step.
pub const SWITCHED: usize = 5;
/// Its mode changed by repetition.
pub const FLIPPED: usize = 6;

// Where a location is vacant, the rest hold leftovers, which nothing reads.
pub const MOBILE: usize = 7;
pub const HEADING: usize = 8;
pub const COMPASS: usize = 11;
pub const COUNTERCLOCKWISE: usize = 14;
/// Its history is long enough for each of the three lengths that the rules ask for.
pub const READY: usize = 15;
/// Up to twelve planes for [`super::clocks`].
pub const CLOCKS: usize = 18;
pub const PLANES: usize = 30;

pub type Tile = crate::planes::Tile<PLANES>;
