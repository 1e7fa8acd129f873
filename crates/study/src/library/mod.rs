//! The library: objects that are ready to be put on a board.

mod card;
mod objects;

use pastlife_experiments::{Configuration, Result, Start};
use pastlife_formats::clip;
use serde::Serialize;

pub use self::card::ObjectCard;
use self::objects::objects_of;
use crate::identify::{Specimen, identify};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Library {
    /// Those that work under the current rules come first.
    pub objects: Vec<ObjectCard>,
    /// Set if the start is one of the objects, and does not work under the current rules.
    pub warning: Option<BrokenStart>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BrokenStart {
    pub sentence: String,
    pub card: ObjectCard,
}

impl Library {
    /// The library of a configuration's experiment, as it is under that configuration's rules.
    pub fn new(configuration: &Configuration) -> Result<Self> {
        let (experiment, rules) = (configuration.experiment(), configuration.rules);
        let card = |object: &objects::Object| ObjectCard::of(Some(object.name), &object.clip(experiment)?, Some(rules));
        let mut objects: Vec<ObjectCard> = objects_of(experiment).iter().map(card).collect::<Result<_>>()?;
        objects.sort_by_key(|card| card.needs.is_some());

        let is_start = |card: &&ObjectCard| matches!(configuration.start, Start::Preset(start) if card.name.as_deref() == Some(start.name));
        let warning = match objects.iter().find(is_start) {
            Some(card @ ObjectCard { needs: Some(needs), .. }) => {
                let instead = identify(&Specimen::of_clip(&clip::read(&card.clip)?, rules)?)?.identification.sentence;
                let sentence = format!("This start falls apart under the current rules. {instead} It needs {needs}.");
                Some(BrokenStart { sentence, card: card.clone() })
            }
            _ => None,
        };
        Ok(Self { objects, warning })
    }
}
