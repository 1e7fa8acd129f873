//! Cutting something out as a clip.

use pastlife_core::{Field, Topology};
use pastlife_experiments::{Clip, Region, Result};

use super::code::code;
use super::cycle::{Cycle, Patience};
use super::fate::{Fate, fate_of};
use super::ground::{world_of, wrapped};
use super::known::KnownGroups;
use super::machine::Machine;
use super::object::Object;
use super::specimen::Specimen;

/// The margins of blank cells to try. An object that needs old ground would not last on a field at Step 0 without
/// them.
const NARROWER_MARGINS: [u32; 4] = [2, 4, 8, 16];
/// Nothing can cross this margin before the ground beyond it has grown old too.
pub(crate) const WIDEST_MARGIN: u32 = 32;

pub(super) fn clip_of_object(object: &Object) -> Result<Clip> {
    let Cycle { orbit, hidden_period, settled, .. } = &object.cycle;
    let room = orbit.extent().unwrap_or_default().longer_side();
    let patience = Patience { steps: 4 * hidden_period + 512, room, work: u64::MAX };
    narrowest_clip(settled, &|copy| match Cycle::of(copy, patience)? {
        Some(copy) if copy.orbit.shift == orbit.shift => Ok(code(&copy)? == object.code),
        _ => Ok(false),
    })
}

pub(super) fn clip_of_machine(machine: &Machine) -> Result<Clip> {
    let known = KnownGroups::default();
    narrowest_clip(&machine.settled, &|copy| {
        Ok(matches!(fate_of(copy, None, &known)?, Fate::Machine(copy) if copy.code == machine.code))
    })
}

/// A specimen with the narrowest margin with which it does the same on a field at Step 0.
fn narrowest_clip(specimen: &Specimen, does_the_same: &dyn Fn(&Specimen) -> Result<bool>) -> Result<Clip> {
    for margin in NARROWER_MARGINS {
        let clip = clip_with(specimen, margin)?;
        if does_the_same(&Specimen::of_clip(&clip, clip.rules())?)? {
            return Ok(clip);
        }
    }
    clip_with(specimen, WIDEST_MARGIN)
}

pub(crate) fn clip_with(specimen: &Specimen, margin: u32) -> Result<Clip> {
    let bounds = specimen.bounds().padded(margin as i32);
    let [width, height] = [bounds.size().0, bounds.size().1].map(|side| (side as u32).min(*Field::SIDES.end()));
    let field = Field { width, height, topology: Topology::Toroidal };
    let (x, y) = wrapped(bounds.first, field);
    world_of(specimen, field)?.copy(Region { x, y, width, height })
}
