//! The planes of Rewind Life, and how a cell is packed into them. The top of each stack is apart from these, on a
//! halo plane that neighbors read.

use super::cell::{Cell, Event};
use crate::automaton::Classes;
use crate::bits::{Strip, intersection, is_empty, low_bits};

/// 31 planes: the entries under the top of the stack, newest first. Those past a cell's depth are 0.
pub const STACK: usize = 0;
/// 5 planes: how many of those entries exist.
pub const ENTRIES: usize = 31;
/// 5 planes: how many Steps the cell has spent in its present rewind. It is 0 for a forward cell.
pub const REWIND_STEPS: usize = 36;

/// 3 planes: the number of the last Step's [`Event`]. No rule reads this plane or the later ones.
pub const EVENT: usize = 41;
/// Set if the last Step was a pop that turned the cell from alive to dead.
pub const EXPOSED_DEAD: usize = 44;

/// The planes from here on matter only while Steps are under way.
pub const SCRATCH: usize = 45;
/// 2 planes for each Step of a pair, which say how to move the stack: whether the cell popped, and whether it was alive
/// before that Step.
pub const PENDING_MOVES: [usize; 2] = [SCRATCH, SCRATCH + 2];
/// The entry that is under the top between the two Steps of a pair.
pub const UNDER_TOP: usize = 49;
pub const PLANES: usize = 50;

pub type Tile = crate::planes::Tile<PLANES>;

/// Whether `cells` are the same in two tiles, in every plane that the rule reads.
#[inline(never)]
pub fn same_memory(a: &Tile, b: &Tile, cells: &Strip) -> bool {
    let mut differing = Strip::default();
    for (a, b) in a.0[..EVENT].iter().zip(&b.0) {
        differing = core::array::from_fn(|row| differing[row] | (a[row] ^ b[row]));
    }
    is_empty(&intersection(&differing, cells))
}

/// Sorts `cells` into the classes of the legend, by which are alive and by the planes from [`EVENT`] on.
#[inline(always)]
pub fn classify([cells, alive, odd, second, released, exposed_dead]: [u64; 6]) -> Classes {
    let (second, released) = (second & cells, released & cells);
    let (forward, rewinding) = (cells & !released & !second, second & !released);
    [
        forward & !alive,
        forward & alive,
        rewinding & alive,
        rewinding & !alive & !exposed_dead,
        rewinding & exposed_dead,
        released & odd,
        released & second,
        released & !odd & !second,
    ]
}

/// A cell's record. The top of its stack is no part of it.
#[inline]
pub fn pack(cell: Cell) -> u64 {
    u64::from(cell.history >> 1) << STACK
        | u64::from(cell.depth - 1) << ENTRIES
        | u64::from(cell.rewind_steps) << REWIND_STEPS
        | (cell.event as u64) << EVENT
        | u64::from(cell.exposed_dead) << EXPOSED_DEAD
}

#[inline]
pub fn unpack(record: u64, alive: bool) -> Cell {
    let part = |first: usize, end: usize| record >> first & low_bits((end - first) as u32);
    Cell {
        history: (part(STACK, ENTRIES) << 1 | u64::from(alive)) as u32,
        depth: part(ENTRIES, REWIND_STEPS) as u8 + 1,
        rewind_steps: part(REWIND_STEPS, EVENT) as u8,
        event: Event::ALL[part(EVENT, EXPOSED_DEAD) as usize],
        exposed_dead: part(EXPOSED_DEAD, EXPOSED_DEAD + 1) == 1,
    }
}
