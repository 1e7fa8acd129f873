//! The planes of Wandering Memory.

// Every move carries these, and they come first because small offsets cost WebAssembly nothing. Where a location is
// vacant they hold leftovers, which nothing reads.
pub const HEADING: usize = 0;
pub const COMPASS: usize = 3;
pub const COUNTERCLOCKWISE: usize = 6;
/// Its history is long enough for each of the three lengths that the rules ask for.
pub const READY: usize = 7;
/// Up to twelve planes for [`super::clocks`].
pub const CLOCKS: usize = 10;

/// It holds leftovers too.
pub const MOBILE: usize = 22;

// Where a location is vacant, these planes are 0.
pub const MOVED: usize = 23;
/// It claimed a vacant location and is still here.
pub const CONTESTED: usize = 24;
pub const BORN: usize = 25;
/// It may have changes in [`super::memory`].
pub const VARIED: usize = 26;

// These are 0 where a location was vacant before the last Step.
pub const LATCHED: usize = 27;
/// Its mode changed in the last Step.
pub const SWITCHED: usize = 28;
/// Its mode changed by repetition.
pub const FLIPPED: usize = 29;

pub const PLANES: usize = 30;

pub type Tile = crate::planes::Tile<PLANES>;
