//! Grouping collisions by what they leave, and drawing one of each group.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;

use pastlife_experiments::Result;
use pastlife_formats::clip;
use serde::Serialize;

use super::{Collision, Role};
use crate::identify::{ObjectKind, Portrait, Specimen};

/// A picture goes on for so many Steps after its collision has settled, but has no more than so many in all.
const STEPS_AFTER: usize = 12;
const MAX_STEPS_SHOWN: usize = 80;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CollisionReport<'a> {
    pub collisions: u64,
    /// All the groups, shown or not.
    pub groups: usize,
    /// Eaters, reflectors and converters come first, then guns and puffers, and among those alike the commonest.
    pub shown: Vec<CollisionGroup<'a>>,
}

/// The collisions that have one role, and leave the same objects.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CollisionGroup<'a> {
    pub count: u64,
    /// The one that settles soonest.
    pub example: &'a Collision,
    /// A moving picture of it, as SVG.
    pub picture: &'a str,
    /// The longer side of the rectangle around its two objects, which is in the middle of its clip.
    pub side: u32,
}

/// A role, and the codes and counts of what is left.
type Key = (Option<Role>, ObjectKind, Vec<(String, u32)>);

struct Group {
    count: u64,
    example: Collision,
    /// The example's picture and side, once it has been shown.
    drawn: OnceCell<Result<(String, u32)>>,
}

#[derive(Default)]
pub struct CollisionGallery(BTreeMap<Key, Group>);

impl CollisionGallery {
    pub fn add(&mut self, collision: Collision) {
        let found = &collision.identification;
        let (kind, left) = match &found.parts {
            Some(parts) => (ObjectKind::Several, parts.iter().map(|part| (part.code.clone(), part.count)).collect()),
            None => (found.kind, found.code.iter().map(|code| (code.clone(), 1)).collect()),
        };
        let alone = || Group { count: 0, example: collision.clone(), drawn: OnceCell::new() };
        let group = self.0.entry((collision.role, kind, left)).or_insert_with(alone);
        if found.steps < group.example.identification.steps {
            *group = Group { count: group.count, ..alone() };
        }
        group.count += 1;
    }

    /// Shows up to `size` groups.
    pub fn report(&self, size: usize) -> Result<CollisionReport<'_>> {
        let mut groups: Vec<_> = self.0.iter().collect();
        groups.sort_by_key(|&(&(role, kind, _), group)| {
            (role.is_none(), role, kind.min(ObjectKind::Spaceship), Reverse(group.count))
        });
        let shown = groups.into_iter().take(size).map(|(_, Group { count, example, drawn })| {
            let (picture, side) = drawn.get_or_init(|| draw(example)).as_ref().map_err(Clone::clone)?;
            Ok(CollisionGroup { count: *count, example, picture, side: *side })
        });
        let collisions = self.0.values().map(|group| group.count).sum();
        Ok(CollisionReport { collisions, groups: self.0.len(), shown: shown.collect::<Result<_>>()? })
    }
}

fn draw(collision: &Collision) -> Result<(String, u32)> {
    let clip = clip::read(&collision.clip)?;
    let steps = (collision.identification.steps as usize + STEPS_AFTER).min(MAX_STEPS_SHOWN);
    let portrait = Portrait::film(&Specimen::of_clip(&clip, clip.rules())?, steps, (0, 0))?;
    Ok((portrait.moving(), clip.occupied_region().map_or(0, |region| region.width.max(region.height))))
}
