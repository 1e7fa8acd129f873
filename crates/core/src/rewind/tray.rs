//! Many small patterns on one field, each in a pen of its own, for trying out soups by the million.

use alloc::vec::Vec;

use fearless_simd::{Simd, dispatch};

use super::kernel::{Kernel, Turn};
use super::layout::{REWIND_STEPS, Tile};
use super::rules::Rules;
use crate::bits::{Strip, TILE_HEIGHT, is_empty};
use crate::counter::nonzero;
use crate::field::{Field, Topology};
use crate::grid::Grid;
use crate::halo_plane::HaloPlane;
use crate::lanes::{Scalar, Vector, widest};
use crate::storage::{OutOfMemory, filled};

/// The living cells of a pen, row by row, with the leftmost in bit 0.
pub type PenRows = [u32; Tray::PEN_SIDE];

const TILES_IN_PEN: usize = 2;

/// The outermost cells of a pen.
const FENCE: [Strip; TILES_IN_PEN] = {
    let mut fence = [[0x8000_0001; TILE_HEIGHT]; TILES_IN_PEN];
    fence[0][0] = u32::MAX;
    fence[TILES_IN_PEN - 1][TILE_HEIGHT - 1] = u32::MAX;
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
    /// A field that is one tile wide, with the pens one above another.
    grid: Grid,
    /// The living cells between pairs of Steps, and those between the two Steps of a pair.
    pictures: [HaloPlane; 2],
    tiles: Vec<Tile>,
    /// For each pen, the bits at which life has reached its fence.
    breaches: [Strip; Self::PENS],
}

impl Tray {
    /// So many pens just fit in a processor's fastest cache.
    pub const PENS: usize = 4;
    pub const PEN_SIDE: usize = 32;

    pub fn new(rules: Rules) -> Result<Self, OutOfMemory> {
        let (width, height) = (Self::PEN_SIDE as u32, (Self::PEN_SIDE * Self::PENS) as u32);
        let grid = Grid::new(Field { width, height, topology: Topology::Bounded })?;
        let pictures = [HaloPlane::new(&grid, false)?, HaloPlane::new(&grid, false)?];
        Ok(Self { rules, pictures, tiles: filled(Tile::EMPTY, grid.tiles())?, grid, breaches: Default::default() })
    }

    /// Starts a pen again at Step 0, with living cells that are all inside its fence.
    pub fn fill(&mut self, pen: usize, living: &PenRows) {
        let strips: [Strip; TILES_IN_PEN] = bytemuck::cast(*living);
        for (tile, strip) in (pen * TILES_IN_PEN..).zip(&strips) {
            self.pictures[0].write(&self.grid, tile, strip);
            self.tiles[tile] = Tile::EMPTY;
        }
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
        let [between_pairs, within_pair] = &mut self.pictures;
        let (frozen, next) = if second { (&*within_pair, between_pairs) } else { (&*between_pairs, within_pair) };
        for (number, tile) in self.tiles.iter_mut().enumerate() {
            let alive = kernel.step(Turn { second, last: false }, &frozen.surroundings(&self.grid, number), tile);
            let (fence, breaches) = (&FENCE[number % TILES_IN_PEN], &mut self.breaches[number / TILES_IN_PEN]);
            *breaches = core::array::from_fn(|row| breaches[row] | alive[row] & fence[row]);
            next.write(&self.grid, number, &core::array::from_fn(|row| alive[row] & !fence[row]));
        }
    }

    /// If so, the pen no longer shows what would happen on open ground.
    pub fn has_reached_fence(&self, pen: usize) -> bool {
        !is_empty(&self.breaches[pen])
    }

    pub fn living(&self, pen: usize) -> PenRows {
        let strips: [Strip; TILES_IN_PEN] =
            core::array::from_fn(|tile| *self.pictures[0].strip(&self.grid, pen * TILES_IN_PEN + tile));
        bytemuck::cast(strips)
    }

    /// The number of cells in a pen that are rewinding.
    pub fn rewinding(&self, pen: usize) -> u32 {
        let mut count = 0;
        for tile in &self.tiles[pen * TILES_IN_PEN..][..TILES_IN_PEN] {
            for row in 0..TILE_HEIGHT {
                count += nonzero(&tile.load_number::<_, 5>(Scalar, REWIND_STEPS, row)).count_ones();
            }
        }
        count
    }
}
