//! Every collision of a spaceship with another object, in 015.
//!
//! ```
//! use pastlife_experiments::{Configuration, ExperimentId, Rules, Start};
//! use pastlife_study::Job;
//! use pastlife_study::collide::Collisions;
//! use pastlife_study::identify::Specimen;
//!
//! let rules = Rules::default_for(ExperimentId::Rewind).with_rule_string("B3/S23/R")?;
//! let [glider, block] = ["bo$2bo$3o!", "2o$2o!"].map(|rle| {
//!     let start = Start::Pattern(rle.into());
//!     let world = Configuration { start, rules, ..Configuration::default_for(ExperimentId::Rewind) }.build()?;
//!     Specimen::lift(&world, None, 0)
//! });
//! let collisions = Collisions::new(&glider?, &block?)?;
//! assert_eq!(collisions.run(0..collisions.item_count())?.len(), 6);
//! # Ok::<(), pastlife_experiments::Error>(())
//! ```
//!
//! 1. Each object becomes a `collider`, which can be put anywhere in any orientation and phase.
//! 2. `approaches` lists the ways in which the two can come close, each once. They are the job's items.
//! 3. An approach is a collision if any living cell differs from what the two would do alone. Identify says what comes
//!    of it, and that may give it a `role`.
//! 4. `gallery` groups collisions by what they leave.

mod approaches;
mod collider;
mod gallery;
mod role;

use std::ops::Range;

use pastlife_experiments::{Result, Rules, refuse};
use pastlife_formats::clip;
use serde::{Deserialize, Serialize};

use self::approaches::approaches;
use self::collider::{Collider, Placed, Placement};
pub use self::gallery::{CollisionGallery, CollisionGroup, CollisionReport};
pub use self::role::Role;
use crate::Job;
use crate::identify::cut::{WIDEST_MARGIN, clip_with};
use crate::identify::ground::OpenGround;
use crate::identify::{Identification, Identifier, ObjectKind, Specimen};

/// A collision starts so many Steps before the two could first affect each other.
const LEAD: i64 = 4;

/// One way in which two objects meet, and what comes of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Collision {
    /// What Identify says of the start.
    #[serde(flatten)]
    pub identification: Identification,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    /// What is left, in a few words, such as "a glider and two blocks".
    pub leaves: String,
    /// The two just before they meet, with enough ground around them to do the same on an empty field of any age.
    pub clip: String,
}

pub struct Collisions {
    a: Collider,
    /// It is `None` if it is the same object as `a`.
    b: Option<Collider>,
    /// Where the second object is, while the first is at [`Placement::HOME`].
    approaches: Vec<Placement>,
    identifier: Identifier,
}

impl Collisions {
    /// Each specimen stands for the object that it settles into, under the rules of `a`.
    pub fn new(a: &Specimen, b: &Specimen) -> Result<Self> {
        let (Rules::Rewind(rules), Rules::Rewind(_)) = (a.rules, b.rules) else {
            refuse!(Unavailable, "Collisions are for experiment 015. In 027 they would rest on newborns' compasses.");
        };
        if !rules.keeps_empty_ground_empty() {
            refuse!(Unavailable, "Collisions need empty ground that rests, so no birth or reverse trigger on 0.");
        }
        let identifier = Identifier::default();
        let collider = |specimen: &Specimen, kinds: &[ObjectKind], demand: &str| {
            let found = identifier.identify(&Specimen { rules: a.rules, home: None, ..specimen.clone() }, None)?;
            match found.object().filter(|object| kinds.contains(&object.kind)) {
                Some(object) => Collider::new(&object.cycle, &found.parts),
                None => refuse!(Conflict, "{demand} under these rules. {}", found.identification.sentence),
            }
        };
        let repeating = [ObjectKind::Spaceship, ObjectKind::Oscillator, ObjectKind::StillLife];
        let a = collider(a, &[ObjectKind::Spaceship], "The first object must be a spaceship")?;
        let b = collider(b, &repeating, "The second object must be a spaceship, an oscillator or a still life")?;
        let b = Some(b).filter(|b| !a.is_same_as(b));
        Ok(Self { approaches: approaches(&a, b.as_ref())?, a, b, identifier })
    }

    /// What comes of an approach, unless the two pass each other unchanged.
    fn collision(&self, approach: Placement) -> Result<Option<Collision>> {
        let pair = [self.a.placed(Placement::HOME), self.b.as_ref().unwrap_or(&self.a).placed(approach)];
        let Some(near) = pair[0].steps_near(pair[1]) else { return Ok(None) };
        let [a, b] = pair.map(|placed| placed.after(near.start - LEAD));
        let start = a.specimen_with(b);
        // A change to what a cell remembers may not show until that entry is about to be forgotten.
        let wait = Specimen::OLD_AGE as i64 + a.collider.period().max(b.collider.period());
        if pass_unchanged(&start, [a, b], LEAD + near.end - near.start + wait)? {
            return Ok(None);
        }
        let found = self.identifier.identify(&start, None)?;
        let swapped = || self.b.is_none().then(|| Role::of(&found, b, a)).flatten();
        Ok(Some(Collision {
            role: Role::of(&found, a, b).or_else(swapped),
            leaves: found.in_a_few_words(),
            clip: clip::write(&clip_with(&start, WIDEST_MARGIN)?),
            identification: found.identification,
        }))
    }
}

fn pass_unchanged(start: &Specimen, pair: [Placed; 2], steps: i64) -> Result<bool> {
    let mut ground = OpenGround::new(start)?;
    for step in 1..=steps {
        ground.step(1)?;
        let [a, b] = pair.map(|placed| placed.living_at(step));
        if !ground.has_exactly(a.chain(b)) {
            return Ok(false);
        }
    }
    Ok(true)
}

impl Job for Collisions {
    type Part = Vec<Collision>;

    fn item_count(&self) -> u64 {
        self.approaches.len() as u64
    }

    fn batch_size(&self) -> u64 {
        48
    }

    fn run(&self, items: Range<u64>) -> Result<Vec<Collision>> {
        let approaches = self.approaches.iter().take(items.end as usize).skip(items.start as usize);
        approaches.filter_map(|&approach| self.collision(approach).transpose()).collect()
    }
}
