//! The symmetries that a soup can have, under Catagolue's names.

use pastlife_core::Position;
use pastlife_experiments::{Error, Orientation, Result, typed};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&'static str", try_from = "String")]
pub struct Symmetry(&'static Kind);

#[derive(Debug, PartialEq, Eq)]
struct Kind {
    name: &'static str,
    /// The turns and flips that leave a soup as it is, apart from doing nothing.
    moves: &'static [Orientation],
    /// Whether its width and its height are odd, if that matters. An odd side has its middle on a cell.
    is_odd: [Option<bool>; 2],
}

const fn turn(turn: u8) -> Orientation {
    Orientation { flip: false, turn }
}

/// A mirror that stands upright, and then so many eighths of a turn further.
const fn mirror(turn: u8) -> Orientation {
    Orientation { flip: true, turn }
}

const HALF_TURN: &[Orientation] = &[turn(2)];
const QUARTER_TURNS: &[Orientation] = &[turn(1), turn(2), turn(3)];
const STRAIGHT_MIRRORS: &[Orientation] = &[mirror(0), mirror(2), turn(2)];
const DIAGONAL_MIRRORS: &[Orientation] = &[mirror(1), mirror(3), turn(2)];
const EVERYTHING: &[Orientation] = &[turn(1), turn(2), turn(3), mirror(0), mirror(1), mirror(2), mirror(3)];
const ODD: Option<bool> = Some(true);
const EVEN: Option<bool> = Some(false);

const fn kind(name: &'static str, moves: &'static [Orientation], is_odd: [Option<bool>; 2]) -> Kind {
    Kind { name, moves, is_odd }
}

static KINDS: [Kind; 16] = [
    kind("C1", &[], [None, None]),
    kind("D2_+1", &[mirror(0)], [ODD, None]),
    kind("D2_+2", &[mirror(0)], [EVEN, None]),
    kind("D2_x", &[mirror(3)], [None, None]),
    kind("C2_1", HALF_TURN, [ODD, ODD]),
    kind("C2_2", HALF_TURN, [ODD, EVEN]),
    kind("C2_4", HALF_TURN, [EVEN, EVEN]),
    kind("C4_1", QUARTER_TURNS, [ODD, ODD]),
    kind("C4_4", QUARTER_TURNS, [EVEN, EVEN]),
    kind("D4_+1", STRAIGHT_MIRRORS, [ODD, ODD]),
    kind("D4_+2", STRAIGHT_MIRRORS, [ODD, EVEN]),
    kind("D4_+4", STRAIGHT_MIRRORS, [EVEN, EVEN]),
    kind("D4_x1", DIAGONAL_MIRRORS, [ODD, ODD]),
    kind("D4_x4", DIAGONAL_MIRRORS, [EVEN, EVEN]),
    kind("D8_1", EVERYTHING, [ODD, ODD]),
    kind("D8_4", EVERYTHING, [EVEN, EVEN]),
];

impl Symmetry {
    pub const NONE: Self = Self(&KINDS[0]);

    pub fn all() -> impl Iterator<Item = Self> {
        KINDS.iter().map(Self)
    }

    pub fn named(name: &str) -> Result<Self> {
        typed::choice(name, &Vec::from_iter(Self::all()), Self::name).map_err(|error| error.at("The symmetry"))
    }

    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// How many times a soup holds each of its parts.
    pub fn copies(self) -> u32 {
        self.0.moves.len() as u32 + 1
    }

    /// The width and height of its smallest soups whose sides are at least `side`.
    pub fn size(self, side: u32) -> (u32, u32) {
        self.0.is_odd.map(|is_odd| side + u32::from(is_odd.is_some_and(|is_odd| is_odd != (side % 2 == 1)))).into()
    }

    /// Of the cells that have to be alike, the one that the others copy.
    pub(super) fn original(self, cell: Position, size: (u32, u32)) -> Position {
        self.0.moves.iter().map(|each| each.position(cell, size)).fold(cell, Position::min)
    }
}

impl Default for Symmetry {
    fn default() -> Self {
        Self::NONE
    }
}

impl From<Symmetry> for &'static str {
    fn from(symmetry: Symmetry) -> Self {
        symmetry.name()
    }
}

impl TryFrom<String> for Symmetry {
    type Error = Error;

    fn try_from(name: String) -> Result<Self> {
        Self::named(&name)
    }
}
