//! What every experiment's rules can do.

use pastlife_core::{Field, Life};

use super::{Experiment, Rules, World};
use crate::formats::json::Json;
use crate::formats::node::Node;
use crate::formats::snapshot::Columns;
use crate::random::Dice;
use crate::setting::{Setting, Slot};
use crate::words::with_neighbors;
use crate::{Error, Result};

/// Settings that belong together on the page.
pub struct Group {
    pub title: &'static str,
    /// A few words beside the title.
    pub aside: &'static str,
    /// The present values, restated.
    pub sentence: String,
    /// The label of a button that randomizes the group's numbers.
    pub shuffle: Option<&'static str>,
}

impl Group {
    pub fn new(title: &'static str, sentence: String) -> Self {
        Self { title, aside: "", sentence, shuffle: None }
    }
}

pub trait RuleSet {
    fn experiment(&self) -> &'static Experiment;

    /// In the order in which a file has them.
    fn settings(&mut self) -> Vec<Setting<'_>>;

    /// The key of settings that are each allowed but cannot go together, and why.
    fn conflict(&self) -> Option<(&'static str, String)> {
        None
    }

    /// Whether Reset builds the same board under `other`.
    fn starts_like(&self, _other: Rules) -> bool {
        true
    }

    fn groups(&self) -> Vec<Group>;

    /// The rules in about five sentences.
    fn sentences(&self) -> Vec<String>;

    /// A word beside a number's value, such as its unit.
    fn remark(&self, key: &str) -> &'static str;

    /// An empty world.
    fn create(&self, field: Field, seed: u32) -> Result<Box<dyn World>>;

    /// The inverse of [`World::save`].
    fn restore(&self, field: Field, seed: u32, generation: u64, columns: &Columns) -> Result<Box<dyn World>>;

    #[cfg(feature = "tools")]
    fn judge(&self) -> &'static dyn crate::search::Judge;
}

impl Rules {
    pub(crate) fn write(mut self) -> Json<'static> {
        let mut json = Json::object([]);
        self.settings().iter().for_each(|setting| json.insert(setting.key, setting.slot.write()));
        json
    }

    /// A copy in which the keys of `node` replace their values.
    pub(crate) fn patched(mut self, node: &Node) -> Result<Self> {
        read_into(&mut self.settings(), "", node)?;
        self.conflict().map_or(Ok(self), |(key, problem)| Err(Error(format!("rules.{key}: {problem}"))))
    }

    /// A copy with new values for the settings that are `chosen`.
    pub(crate) fn randomized(self, dice: &mut Dice, chosen: &dyn Fn(&Setting) -> bool) -> Self {
        loop {
            let mut rules = self;
            rules
                .settings()
                .iter_mut()
                .filter(|setting| chosen(setting))
                .for_each(|setting| setting.slot.randomize(dice));
            if rules.conflict().is_none() {
                return rules;
            }
        }
    }

    fn life_mut(&mut self) -> &mut Life {
        let life = self.settings().into_iter().find_map(|setting| match setting.slot {
            Slot::Life(life) => Some(life),
            _ => None,
        });
        life.expect("every experiment has a Life rule")
    }

    pub(crate) fn life(mut self) -> Life {
        *self.life_mut()
    }

    pub(crate) fn set_life(&mut self, life: Life) {
        *self.life_mut() = life;
    }
}

/// Reads the settings whose keys start with `prefix` from the object that the prefix names.
fn read_into(settings: &mut [Setting], prefix: &str, node: &Node) -> Result<()> {
    let mut keys: Vec<&str> =
        settings.iter().filter_map(|setting| setting.key.strip_prefix(prefix)?.split('.').next()).collect();
    keys.dedup();
    node.allow(&keys)?;
    for key in keys {
        let Some(child) = node.get(key)? else { continue };
        match settings.iter_mut().find(|setting| setting.key.strip_prefix(prefix) == Some(key)) {
            Some(setting) => setting.slot.read(&child)?,
            None => read_into(settings, &format!("{prefix}{key}."), &child)?,
        }
    }
    Ok(())
}

/// An ordinary Life rule in words. `birth` is what happens on a birth count, such as "is born".
pub(super) fn life_in_words(life: Life, subject: &str, birth: &str) -> String {
    let born = with_neighbors(life.birth).map_or("never comes to life".into(), |counts| format!("{birth} {counts}"));
    let survives = with_neighbors(life.survival).map_or("never survives".into(), |counts| format!("survives {counts}"));
    format!("{subject} {born}, and {survives}.")
}
