//! What the rules of any experiment can do.

use pastlife_core::Life;

use crate::experiment::Experiment;
use crate::registry::for_experiment;
use crate::{Dice, ExperimentId, Group, Result, Rules, Setting, SettingId, Slot, Value, refuse};

impl Rules {
    pub fn default_for(experiment: ExperimentId) -> Self {
        for_experiment!(ExperimentId = experiment => variant!(Self)(Default::default()))
    }

    pub fn experiment(self) -> ExperimentId {
        for_experiment!(Self(_) = self => variant!(ExperimentId))
    }

    /// In the order in which a file has them. After changing any, call [`Self::check`].
    pub fn settings(&mut self) -> Vec<Setting<'_>> {
        for_experiment!(Self(rules) = self => E::settings(rules))
    }

    /// Refuses settings that are each allowed, but cannot go together.
    pub fn check(&self) -> Result<()> {
        for_experiment!(Self(rules) = self => E::check(rules))
    }

    /// In the order in which the page has them.
    pub fn groups(&self) -> Vec<Group> {
        for_experiment!(Self(rules) = self => E::groups(rules))
    }

    /// The rules in about five sentences.
    pub fn sentences(&self) -> Vec<String> {
        for_experiment!(Self(rules) = self => E::sentences(rules))
    }

    /// Whether Reset builds the same board under `other`.
    pub fn gives_same_start(&self, other: &Self) -> bool {
        for_experiment!(Self(one) = self, Self(other) = other => E::gives_same_start(one, other), else false)
    }

    pub fn life(self) -> Life {
        for_experiment!(Self(rules) = self => rules.life)
    }

    /// One setting's value, if this experiment has that setting.
    pub fn value_of(mut self, id: SettingId) -> Option<Value> {
        self.settings().iter().find(|setting| setting.id == id).map(|setting| setting.slot.value())
    }

    /// A copy in which one setting has a value that it can have.
    pub fn with(self, id: SettingId, value: Value) -> Result<Self> {
        self.changed(id, &mut |slot| {
            slot.set(value);
            Ok(())
        })
    }

    /// A copy in which one setting has the value that a person typed. For the Life rule that may be a whole rule
    /// string, which changes other settings too.
    pub fn with_typed(self, id: SettingId, text: &str) -> Result<Self> {
        match id {
            SettingId::Life => self.with_rule_string(text),
            _ => self.changed(id, &mut |slot| slot.set_typed(text)),
        }
    }

    /// The settings in which it differs from `other`.
    pub fn settings_unlike(mut self, other: Self) -> Vec<SettingId> {
        let differs = |setting: &&Setting| other.value_of(setting.id) != Some(setting.slot.value());
        self.settings().iter().filter(differs).map(|setting| setting.id).collect()
    }

    /// A copy in which `change` has changed one setting.
    pub fn changed(mut self, id: SettingId, change: &mut dyn FnMut(&mut Slot) -> Result<()>) -> Result<Self> {
        let experiment = self.experiment().description().id;
        match self.settings().iter_mut().find(|setting| setting.id == id) {
            Some(setting) => change(&mut setting.slot)?,
            None => refuse!(Unavailable, "Experiment {experiment} has no such rule."),
        }
        self.check()?;
        Ok(self)
    }

    /// A copy with new values for the settings that `is_chosen` picks.
    pub fn randomized(self, dice: &mut Dice, is_chosen: &dyn Fn(&Setting) -> bool) -> Self {
        loop {
            let mut rules = self;
            for mut setting in rules.settings().into_iter().filter(is_chosen) {
                setting.slot.randomize(dice);
            }
            if rules.check().is_ok() {
                return rules;
            }
        }
    }

    /// The name and value of each setting in which it differs from `other`, as in `Maximum rewind steps 4`.
    pub fn differences_from(mut self, other: Self) -> Vec<String> {
        let unlike = self.settings_unlike(other);
        let differs = |setting: &&Setting| unlike.contains(&setting.id);
        let described = |setting: &Setting| format!("{} {}", setting.name(), setting.slot.text());
        self.settings().iter().filter(differs).map(described).collect()
    }
}
