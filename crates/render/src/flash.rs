//! Keeping the field from flashing more than three times a second.
//!
//! Birth on 0 can do that, and so can a field in which most cells are released on every other Step.

use pastlife_experiments::ViewId;
use pastlife_run::Boards;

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
    /// `class_counts` are those of `view`. The ground of a view of time is left out, since its scale keeps it steady.
    pub fn of(boards: Boards, view: ViewId, class_counts: [u32; 8]) -> Self {
        let Boards { world, twin, .. } = boards;
        let luminance = |counts: [u32; 8]| {
            let classes = world.description().view(view).legend.iter().zip(counts);
            let total: f64 = classes.map(|(class, cells)| class.color.luminance() * f64::from(cells)).sum();
            total / world.field().cells() as f64
        };
        Self {
            luminance: luminance(class_counts),
            twin_luminance: twin.map_or(0.0, |_| luminance(boards.swapped().class_counts_in(view))),
            has_birth_on_zero: [world].into_iter().chain(twin).any(|world| world.rules().life().birth.contains(0)),
        }
    }

    pub fn could_flash_after(self, earlier: Self) -> bool {
        let changes = [self.luminance - earlier.luminance, self.twin_luminance - earlier.twin_luminance];
        self.has_birth_on_zero || changes.iter().any(|change| change.abs() > FLASHING_CHANGE)
    }
}
