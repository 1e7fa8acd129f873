//! Cutting an object out as a clip.

use pastlife_core::{Field, Topology};
use pastlife_experiments::{Clip, Region, Result, Rules, World};

use super::cycle::{Cycle, Fate, fate_of};
use super::ground::OpenGround;
use super::specimen::Specimen;

/// The margins of blank cells to try. An object that needs old ground would not last on a field at Step 0 without
/// them. Nothing can cross the widest before the ground beyond it has grown old too.
const MARGINS: [u32; 5] = [2, 4, 8, 16, 32];

impl Specimen {
    /// What a clip would be if it were pasted under `rules` on an empty field at Step 0.
    pub fn of_clip(clip: &Clip, rules: Rules) -> Result<Self> {
        let [width, height] = [clip.size().0, clip.size().1].map(|side| side.max(*Field::SIDES.start()));
        let mut world = World::empty(Field { width, height, topology: Topology::Bounded }, 0, rules)?;
        world.paste(clip, (0, 0))?;
        Self::lift(&world, None, 0)
    }
}

impl Cycle {
    /// The settled object, with the narrowest margin with which it does the same on a field at Step 0.
    pub fn clip(&self) -> Result<Clip> {
        let [narrower @ .., widest] = MARGINS;
        for margin in narrower {
            let clip = self.clip_with(margin)?;
            if let Fate::Repeats(copy) = fate_of(&Specimen::of_clip(&clip, clip.rules())?, self.patience())?
                && (copy.settles_after, copy.shift, copy.phases.len()) == (0, self.shift, self.phases.len())
                && super::code::code(&copy)? == super::code::code(self)?
            {
                return Ok(clip);
            }
        }
        self.clip_with(widest)
    }

    fn clip_with(&self, margin: u32) -> Result<Clip> {
        let (ground, bounds) = (OpenGround::new(&self.settled, 2 * margin)?, self.settled.bounds());
        let (x, y) = ground.position((bounds.first.0 - margin as i32, bounds.first.1 - margin as i32));
        let (width, height) = (bounds.size().0 as u32 + 2 * margin, bounds.size().1 as u32 + 2 * margin);
        ground.world.copy(Region { x, y, width, height })
    }
}
