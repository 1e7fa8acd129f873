//! Measures that every judge can use. They need only arithmetic that is the same on every platform.

use pastlife_core::Automaton;
use pastlife_experiments::World;

const BLOCK: u32 = 8;

/// 0 at `zero`, 1 at `one`, a straight line between and level beyond. It may fall as well as rise.
pub(super) fn ramp(value: f64, zero: f64, one: f64) -> f64 {
    ((value - zero) / (one - zero)).clamp(0.0, 1.0)
}

/// The share of each 8 × 8 block that some cells take up: the board as seen from afar.
pub(super) struct Blocks(Vec<f64>);

impl Blocks {
    /// `cells` picks from each word.
    pub fn of(world: &World, cells: &dyn Fn(usize) -> u64) -> Self {
        let (grid, field) = (world.grid(), world.grid().field());
        let plane: Vec<u64> = (0..grid.words()).map(cells).chain([0]).collect();
        let share = |left: u32, top: u32| {
            let rows = (top..top + BLOCK).map(|y| grid.locate((left, y)));
            let bytes =
                rows.map(|(word, bit)| ((u128::from(plane[word + 1]) << 64 | u128::from(plane[word])) >> bit) as u8);
            f64::from(bytes.map(u8::count_ones).sum::<u32>()) / f64::from(BLOCK * BLOCK)
        };
        let corners =
            (0..field.height / BLOCK).flat_map(|row| (0..field.width / BLOCK).map(move |column| (column, row)));
        Self(corners.map(|(column, row)| share(column * BLOCK, row * BLOCK)).collect())
    }

    fn average(&self, values: impl Iterator<Item = f64>) -> f64 {
        values.sum::<f64>() / self.0.len().max(1) as f64
    }

    pub fn mean(&self) -> f64 {
        self.average(self.0.iter().copied())
    }

    /// How much the blocks differ: 1/64 for noise, and 1 if each is full or empty.
    pub fn contrast(&self) -> f64 {
        let mean = self.mean();
        self.average(self.0.iter().map(|share| (share - mean) * (share - mean))) / (mean * (1.0 - mean)).max(1e-9)
    }

    /// How much of the contrast has moved since `earlier`: 0 if none, and about 1 if all.
    pub fn drift(&self, earlier: &Self) -> f64 {
        let (mean, shift) = (self.mean(), self.mean() - earlier.mean());
        let moved =
            self.average(self.0.iter().zip(&earlier.0).map(|(now, then)| (now - then - shift) * (now - then - shift)));
        moved / (2.0 * self.contrast() * mean * (1.0 - mean)).max(1e-9)
    }
}
