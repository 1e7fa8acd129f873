//! The planes of Wandering Memory.

// Every move carries the planes up to `MOBILE`. They come first because small offsets cost WebAssembly nothing. All of
// them are undefined where the location is vacant.

/// 3 planes: the number of the direction in which the entity travels. It follows the compass while it is settled.
pub const HEADING: usize = 0;
/// 3 planes: the number of the direction in which the entity would set out.
pub const COMPASS: usize = 3;
/// Set if the compass turns counterclockwise.
pub const COUNTERCLOCKWISE: usize = 6;
/// 3 planes: set if the history is long enough for the mobility code, the settlement code and the repetition detector.
pub const OLD_ENOUGH: usize = 7;
/// Up to 12 planes, which the `clocks` module explains.
pub const CLOCKS: usize = 10;
/// Set while the entity is mobile.
pub const MOBILE: usize = 22;

// These planes are 0 where the location is vacant.

/// Set if the entity moved here in the last Step.
pub const MOVED: usize = 23;
/// Set if the entity claimed a vacant location in the last Step, and is still here.
pub const CONTESTED: usize = 24;
/// Set if the entity was born in the last Step.
pub const BORN: usize = 25;
/// Clear if the entity's history is known to hold no change of state.
pub const HAS_CHANGES: usize = 26;

// These planes are 0 where the location was vacant before the last Step and still is.

/// Set if the entity's history repeated in the last Step, so that repeating again does not change its mode.
pub const LATCHED: usize = 27;
/// Set if the entity changed its mode in the last Step.
pub const SWITCHED: usize = 28;
/// Set if that change came from repetition, rather than from a code.
pub const BY_REPETITION: usize = 29;

pub const PLANES: usize = 30;

pub type Tile = crate::planes::Tile<PLANES>;
