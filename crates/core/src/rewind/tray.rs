//! Many small patterns on one field, each in a pen of its own, for trying out soups by the million.

use fearless_simd::{Simd, dispatch};

use super::kernel::{Kernel, Turn};
use super::layout::{PLANES, REWIND_STEPS, Tile};
use super::rules::Rules;
use crate::bits::{STRIP, Strip, is_empty};
use crate::board::Board;
use crate::counter::nonzero;
use crate::field::{Field, Topology};
use crate::grid::Grid;
use crate::lanes::{Scalar, Vector, widest};
use crate::planes::Planes;
use crate::storage::OutOfMemory;

/// The living cells of a pen, row by row, with the leftmost in bit 0.
pub type PenRows = [u32; Tray::PEN_SIDE];

const TILES_IN_PEN: usize = 2;

/// The outermost cells of a pen. A word holds two rows.
const FENCE: [Strip; TILES_IN_PEN] = {
    let mut fence = [[0x8000_0001_8000_0001; STRIP]; TILES_IN_PEN];
    fence[0][0] |= u32::MAX as u64;
    fence[TILES_IN_PEN - 1][STRIP - 1] |= (u32::MAX as u64) << 32;
    fence
};

/// Square pens that step together, and are refilled one at a time.
///
/// The outermost cells of a pen are its *fence*, and are kept dead. Until life reaches the fence, a pen behaves exactly
/// as open ground would, provided that the rules leave empty ground alone.
///
/// ```
/// use pastlife_core::rewind::{Rules, Tray};
///
/// let mut blinker = [0; Tray::PEN_SIDE];
/// blinker[16] = 0b111 << 15;
/// let mut tray = Tray::new(Rules::default()).unwrap();
/// tray.fill(2, &blinker);
/// tray.step_pairs(10);
/// assert_eq!((tray.living(2), tray.has_reached_fence(2)), (blinker, false));
/// ```
pub struct Tray {
    rules: Rules,
    /// The living cells between pairs of Steps, and those between the two Steps of a pair.
    boards: [Board; 2],
    planes: Planes<PLANES>,
    /// For each pen, the bits at which life has reached its fence.
    breaches: [Strip; Self::PENS],
}

impl Tray {
    /// So many pens just fit in a processor's fastest cache.
    pub const PENS: usize = 4;
    pub const PEN_SIDE: usize = 32;

    pub fn new(rules: Rules) -> Result<Self, OutOfMemory> {
        // The left and right fences take the place of the halo.
        let (width, height) = (Self::PEN_SIDE as u32 - 2, (Self::PEN_SIDE * Self::PENS) as u32);
        let grid = Grid::new(Field { width, height, topology: Topology::Bounded })?;
        let boards = [Board::new(&grid, false)?, Board::new(&grid, false)?];
        Ok(Self { rules, boards, planes: Planes::new(grid.tiles())?, breaches: Default::default() })
    }

    /// Starts a pen again at Step 0, with living cells that are all inside its fence.
    pub fn fill(&mut self, pen: usize, living: &PenRows) {
        let strips: [Strip; TILES_IN_PEN] = bytemuck::cast(*living);
        self.boards[0].strips_mut()[pen * TILES_IN_PEN..][..TILES_IN_PEN].copy_from_slice(&strips);
        self.planes.tiles[pen * TILES_IN_PEN..][..TILES_IN_PEN].fill(Tile::EMPTY);
        self.breaches[pen] = Strip::default();
    }

    /// Takes twice `pairs` Steps in every pen.
    pub fn step_pairs(&mut self, pairs: u32) {
        dispatch!(widest(), simd => {
            let mut kernel = Kernel::new(Vector(simd), &self.rules);
            for _ in 0..pairs {
                self.step(&mut kernel, false);
                self.step(&mut kernel, true);
            }
        });
    }

    #[inline(always)]
    fn step<S: Simd>(&mut self, kernel: &mut Kernel<S>, second: bool) {
        let [between_pairs, within_pair] = &mut self.boards;
        let (frozen, next) = if second { (&*within_pair, between_pairs) } else { (&*between_pairs, within_pair) };
        kernel.step(Turn { second, last: false }, frozen, 0, &mut self.planes.tiles, next.strips_mut());

        for (pen, breaches) in next.strips_mut().as_chunks_mut::<TILES_IN_PEN>().0.iter_mut().zip(&mut self.breaches) {
            for (strip, fence) in pen.iter_mut().zip(&FENCE) {
                *breaches = core::array::from_fn(|at| breaches[at] | strip[at] & fence[at]);
                *strip = core::array::from_fn(|at| strip[at] & !fence[at]);
            }
        }
    }

    /// If so, the pen no longer shows what would happen on open ground.
    pub fn has_reached_fence(&self, pen: usize) -> bool {
        !is_empty(&self.breaches[pen])
    }

    pub fn living(&self, pen: usize) -> PenRows {
        let strips: [Strip; TILES_IN_PEN] =
            core::array::from_fn(|tile| *self.boards[0].strip(pen * TILES_IN_PEN + tile));
        bytemuck::cast(strips)
    }

    /// The number of cells in a pen that are rewinding.
    pub fn rewinding(&self, pen: usize) -> u32 {
        let mut count = 0;
        for tile in &self.planes.tiles[pen * TILES_IN_PEN..][..TILES_IN_PEN] {
            for at in 0..STRIP {
                count += nonzero(&tile.load_number::<_, 5>(Scalar, REWIND_STEPS, at)).count_ones();
            }
        }
        count
    }
}
