//! A selection as a tab stores it, so that what floats outlasts a reload.

use pastlife_experiments::{Region, Result, World};
use pastlife_formats::clip;
use serde::{Deserialize, Serialize};

use super::{Floating, Selector, State};

/// Each region is `[x, y, width, height]`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct StoredSelection {
    region: [u32; 4],
    /// The text of what floats.
    clip: Option<String>,
    /// Where that was lifted from.
    source: Option<[u32; 4]>,
}

impl Selector {
    pub fn stored(&self) -> Option<StoredSelection> {
        let numbers = |Region { x, y, width, height }| [x, y, width, height];
        let floating = self.floating.as_ref().filter(|floating| !floating.is_spare() && floating.can_be_kept());
        Some(StoredSelection {
            region: numbers(if floating.is_some() { self.region } else { self.region_on_board() }?),
            clip: floating.map(|floating| floating.text().to_owned()),
            source: floating.and_then(Floating::source).map(numbers),
        })
    }

    /// It is an error if the selection does not fit this board.
    pub fn restore(&mut self, stored: StoredSelection, world: &World) -> Result<()> {
        let checked = |numbers: [u32; 4]| Region::checked(numbers.map(f64::from), world.field());
        let (region, source) = (checked(stored.region)?, stored.source.map(checked).transpose()?);
        let Some(text) = stored.clip else {
            self.select(Some(region));
            return Ok(());
        };
        self.hold(Floating::new(clip::read(&text)?, source.map_or(State::Pasted, State::Lifted)), region, world)
    }
}
