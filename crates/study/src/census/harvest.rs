//! What one soup gives: all that it leaves, or else what has got clear of it.

use pastlife_core::Automaton;
use pastlife_core::rewind::Rules;
use pastlife_experiments::Result;

use super::dish::rewinding_cells;
use super::soup::Soup;
use crate::identify::fate::{Fate, fate_of};
use crate::identify::ground::OpenGround;
use crate::identify::known::KnownGroups;
use crate::identify::points::{Bounds, Point, clusters, shift_between};
use crate::identify::{ObjectKind, Part, Specimen, Subject};

/// Something has got clear only if nothing else is within so many cells of it, or of what it has left in memory.
pub(super) const ESCAPE_DISTANCE: i32 = 5;
/// A machine is watched for so many times as long as its soup has lasted.
const PATIENCE_PER_STEP: u32 = 3;

#[derive(Default)]
pub(super) struct Harvest {
    pub finds: Vec<Subject>,
    /// If so, the finds are those that escaped.
    pub is_given_up: bool,
}

impl Harvest {
    pub const NOTHING_CLEAR: Self = Self { finds: Vec::new(), is_given_up: true };

    pub fn add(&mut self, parts: impl IntoIterator<Item = Part>) {
        let living = parts.into_iter().filter(|part| !part.is_lifeless());
        self.finds.extend(living.map(|part| Subject::Object(part.object)));
    }

    /// That of a soup which becomes one gun or puffer, if it does.
    pub fn of_machine(rules: Rules, soup: &Soup, known: &KnownGroups) -> Result<Option<Self>> {
        let Fate::Machine(machine) = fate_of(&soup.specimen(rules), None, known)? else { return Ok(None) };
        let mut harvest = Self::default();
        harvest.add(machine.leftovers.iter().cloned());
        harvest.finds.push(Subject::Machine(machine.into()));
        Ok(Some(harvest))
    }

    /// Gives up a soup that is `remains` after so many Steps, and adds the spaceships, guns and puffers at its fringe.
    pub fn give_up(&mut self, remains: &Specimen, steps: u32, known: &KnownGroups) -> Result<()> {
        self.is_given_up = true;
        let (groups, whole) = (clusters(&remains.points(), ESCAPE_DISTANCE), remains.bounds());
        let bounds_of = |places: &[usize]| Bounds::of(places.iter().map(|&place| remains.contents[place].0));
        let rectangles: Vec<Option<Bounds>> = groups.iter().map(|places| bounds_of(places)).collect();
        for (number, places) in groups.iter().enumerate() {
            // What is not clear of the rectangle around the largest other group is still in the thick of it.
            let others = rectangles[..number].iter().chain(&rectangles[number + 1..]).flatten();
            let rest = others.max_by_key(|bounds| bounds.longer_side());
            if rest.zip(rectangles[number]).is_none_or(|(rest, own)| rest.padded(ESCAPE_DISTANCE).overlaps(own)) {
                continue;
            }
            let group = remains.with(places.iter().map(|&place| remains.contents[place]));
            let Some(outward) = outward(group.bounds(), whole) else { continue };
            if !keeps_going_calmly(&group, PATIENCE_PER_STEP * steps)? {
                continue;
            }
            let is_leaving = |(dx, dy): Point| dx * outward.0 + dy * outward.1 > 0;
            if let Some(parts) = known.parts_of(&group, 0)? {
                self.add(
                    parts.into_iter().filter(|part| part.kind() == ObjectKind::Spaceship && is_leaving(part.shift())),
                );
            } else if let Fate::Machine(machine) = fate_of(&group, Some(PATIENCE_PER_STEP * steps), known)?
                && machine.source.at(0).all(|point| group.is_alive(point))
                && (!machine.source.moves() || is_leaving(machine.source.shift))
            {
                self.finds.push(Subject::Machine(machine.into()));
            }
        }

        let machines = self.finds.iter().filter_map(|find| match find {
            Subject::Machine(machine) => Some(machine),
            Subject::Object(_) => None,
        });
        let made: Vec<String> = machines.flat_map(|machine| &machine.makes).map(|made| made.code.clone()).collect();
        self.finds.retain(|find| !made.iter().any(|code| code == find.code()));
        Ok(())
    }
}

/// A quick test that spaceships, guns and puffers pass. Nearly every other group is a spark from the soup, which soon
/// comes to rest or flares up, and would take long to identify.
fn keeps_going_calmly(group: &Specimen, steps: u32) -> Result<bool> {
    const STEPS_PER_LOOK: usize = 24;
    let mut ground = OpenGround::new(group)?;
    let most_rewinding = (2 * rewinding_cells(ground.world.class_counts())).max(96);
    while ground.now < steps as usize {
        let before = ground.living();
        ground.step(STEPS_PER_LOOK)?;
        if rewinding_cells(ground.world.class_counts()) > most_rewinding || ground.living() == before {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The way from the middle of the whole to a group, if that lies at an edge of the whole and away from its middle.
fn outward(group: Bounds, whole: Bounds) -> Option<Point> {
    let is_inside = whole.padded(-1).contains(group.first) && whole.padded(-1).contains(group.last);
    (!is_inside && !group.contains(whole.center())).then(|| shift_between(whole.center(), group.center()))
}
