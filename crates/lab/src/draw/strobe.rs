//! Keeping the field from flashing more than three times a second.
//!
//! Birth on 0 can do that, and so can a field in which most cells are released on every other Step.

use crate::experiments::World;

/// Pictures that could flash must be this many milliseconds apart.
pub(crate) const INTERVAL: f64 = 340.0;
/// Accessibility guidelines count a change of a tenth in luminance as a flash.
const FLASH: f64 = 0.07;

/// What a picture of the whole field does to the eye.
#[derive(Clone, Copy)]
pub(crate) struct Glare {
    pub luminance: f64,
    is_born_on_zero: bool,
}

impl Glare {
    /// `census` counts the cells in each class of `view`.
    pub fn of(world: &dyn World, view: usize, census: [u32; 8]) -> Self {
        let classes = world.rules().experiment().views[view].legend.iter().zip(census);
        let total: f64 = classes.map(|(class, cells)| class.color.luminance() * f64::from(cells)).sum();
        Self {
            luminance: total / world.grid().field().cells() as f64,
            is_born_on_zero: world.rules().life().birth.contains(0),
        }
    }

    pub fn could_flash_after(self, earlier: Self) -> bool {
        self.is_born_on_zero || (self.luminance - earlier.luminance).abs() > FLASH
    }
}
