//! Keeping the field from flashing more than three times a second.
//!
//! Birth on 0 can do that, and so can a field in which most cells are released on every other Step.

use pastlife_experiments::{ViewId, World};

/// Pictures that could flash must be this many milliseconds apart.
pub const SAFE_INTERVAL: f64 = 340.0;

/// Accessibility guidelines count a change of a tenth in luminance as a flash.
const FLASHING_CHANGE: f64 = 0.07;

/// How bright a picture of the whole field is.
#[derive(Clone, Copy)]
pub struct Brightness {
    /// From 0 for black to 1 for white.
    pub luminance: f64,
    /// That of a twin, or 0.
    twin_luminance: f64,
    has_birth_on_zero: bool,
}

impl Brightness {
    /// `class_counts` are those of `view`.
    pub fn of(world: &World, view: ViewId, class_counts: [u32; 8]) -> Self {
        let classes = world.description().view(view).legend.iter().zip(class_counts);
        let total: f64 = classes.map(|(class, cells)| class.color.luminance() * f64::from(cells)).sum();
        Self {
            luminance: total / world.field().cells() as f64,
            twin_luminance: 0.0,
            has_birth_on_zero: world.rules().life().birth.contains(0),
        }
    }

    /// Takes in a twin that is on show too.
    pub fn with_twin(self, twin: Option<&World>, view: ViewId) -> Self {
        let Some(twin) = twin.map(|twin| Self::of(twin, view, twin.class_counts_in(view))) else { return self };
        let has_birth_on_zero = self.has_birth_on_zero || twin.has_birth_on_zero;
        Self { twin_luminance: twin.luminance, has_birth_on_zero, ..self }
    }

    pub fn could_flash_after(self, earlier: Self) -> bool {
        let changes = [self.luminance - earlier.luminance, self.twin_luminance - earlier.twin_luminance];
        self.has_birth_on_zero || changes.iter().any(|change| change.abs() > FLASHING_CHANGE)
    }
}
