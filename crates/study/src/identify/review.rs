//! A second run of a specimen whose fate is known, to see when that began and what it rests on.

use pastlife_core::{Field, Topology};
use pastlife_experiments::{Result, Rules};
use serde::{Deserialize, Serialize};

use super::ground::OpenGround;
use super::points::Bounds;
use super::rule_range::{RuleRange, RulesRead};
use super::specimen::Specimen;

/// A reason why the same cells might do something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Caveat {
    /// Before it settles, it would reach the edge of its own field, or meet itself around the torus.
    SmallField,
    /// In 027, newborns set out along compasses that depend on their place, their Step and the seed.
    Compasses,
}

pub(super) struct Review {
    /// The first Step from which its living cells are as foreseen.
    pub settles_after: usize,
    pub rule_range: Option<RuleRange>,
    pub caveats: Vec<Caveat>,
}

impl Review {
    /// Runs a specimen until `period` Steps after the Step by which it was seen to have settled.
    pub fn of(
        specimen: &Specimen,
        settled_by: usize,
        period: usize,
        is_as_foreseen: &dyn Fn(&OpenGround) -> bool,
    ) -> Result<Self> {
        let mut read = match specimen.rules {
            Rules::Rewind(rules) => Some(RulesRead::new(rules)),
            Rules::Wander(_) => None,
        };
        let (mut ground, mut settles_after, mut cramped_at) = (OpenGround::new(specimen)?, 0, None);
        while ground.now < settled_by + period {
            if !is_as_foreseen(&ground) {
                settles_after = ground.now + 1;
            }
            let is_cramped = |field: Field| ground.bounds().is_some_and(|bounds| !fits(bounds, field));
            if cramped_at.is_none() && specimen.home.is_some_and(|home| is_cramped(home.field)) {
                cramped_at = Some(ground.now);
            }
            read.iter_mut().for_each(|read| read.note(&ground));
            ground.step(1)?;
        }
        let is_cramped = cramped_at.is_some_and(|step| step < settles_after + period);
        let caveats = [is_cramped.then_some(Caveat::SmallField), ground.has_used_chance.then_some(Caveat::Compasses)];
        let caveats = caveats.into_iter().flatten().collect();
        Ok(Self { settles_after, rule_range: read.map(|read| read.range()), caveats })
    }
}

fn fits(bounds: Bounds, field: Field) -> bool {
    let (width, height) = (field.width as i32, field.height as i32);
    match field.topology {
        Topology::Toroidal => bounds.size().0 + 2 <= width && bounds.size().1 + 2 <= height,
        Topology::Bounded => bounds.first.0.min(bounds.first.1) >= 0 && bounds.last.0 < width && bounds.last.1 < height,
    }
}
