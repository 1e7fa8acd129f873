//! An object as a page shows it.

use pastlife_experiments::{Clip, Configuration, Result, Rules};
use pastlife_formats::clip;
use serde::Serialize;

use crate::identify::ground::OpenGround;
use crate::identify::{Identification, Portrait, Specimen, identify};

/// An object works under other rules if its living cells do the same under them for so many Steps.
const TRIAL_STEPS: usize = 200;
/// What never repeats is shown for so many Steps.
const STEPS_SHOWN: usize = 30;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ObjectCard {
    pub name: Option<String>,
    /// Its kind, period and speed in a few words.
    pub caption: String,
    /// What it is under its own rules.
    pub identification: Identification,
    pub clip: String,
    /// A moving picture, as SVG. Very large objects have none.
    pub picture: Option<String>,
    /// If it does not work under the current rules: those that it needs, as in "It needs Plain Life".
    pub needs: Option<String>,
}

impl ObjectCard {
    /// With no `current` rules, it is judged under its own.
    pub fn of(name: Option<&str>, clip: &Clip, current: Option<Rules>) -> Result<Self> {
        let specimen = Specimen::of_clip(clip, clip.rules())?;
        let found = identify(&specimen)?;
        let is_small = clip.size().0.max(clip.size().1) <= Portrait::MAX_SIDE;
        let portrait = match found.portrait()? {
            None if is_small => Some(Portrait::film(&specimen, STEPS_SHOWN, (0, 0))?),
            portrait => portrait,
        };
        let needs = match current {
            Some(current) if !works_under(clip, current)? => Some(name_of_rules(clip.rules(), current)),
            _ => None,
        };
        Ok(Self {
            name: name.map(String::from),
            caption: found.identification.caption(),
            identification: found.identification,
            clip: clip::write(clip),
            picture: portrait.map(|portrait| portrait.moving()),
            needs,
        })
    }
}

fn works_under(clip: &Clip, rules: Rules) -> Result<bool> {
    if rules == clip.rules() {
        return Ok(true);
    }
    let ground = |rules| OpenGround::new(&Specimen::of_clip(clip, rules)?);
    ground(clip.rules())?.goes_on_like(ground(rules)?, TRIAL_STEPS)
}

/// The first composition that has these rules, or else how they differ from the `current` ones.
fn name_of_rules(rules: Rules, current: Rules) -> String {
    let experiment = rules.experiment();
    let has_them =
        |known: &&_| Configuration::of_composition(experiment, known).is_ok_and(|known| known.rules == rules);
    match experiment.description().compositions.iter().find(has_them) {
        _ if rules == Rules::default_for(experiment) => "the default rules".into(),
        Some(composition) => format!("{} rules", composition.name),
        None => rules.differences_from(current).join(", "),
    }
}
