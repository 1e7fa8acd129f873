//! Whole sets of rules as text: a rule string, and the comment that carries them in RLE.

use pastlife_core::Life;
use pastlife_patterns::{Pattern, RuleString, RulesComment, rule_string};

use crate::words::{listed, quoted};
use crate::{Error, ExperimentId, Result, Rules, Setting, SettingId, refuse, typed};

impl Rules {
    /// The one word that says all of these rules, if the experiment has such a word.
    ///
    /// ```
    /// use pastlife_experiments::{ExperimentId, Rules};
    ///
    /// let rules = Rules::default_for(ExperimentId::Rewind).with_rule_string("R68/F")?;
    /// assert_eq!(rules.rule_string().as_deref(), Some("B3/S23/R68/F/D12"));
    /// # Ok::<(), pastlife_experiments::Error>(())
    /// ```
    pub fn rule_string(self) -> Option<String> {
        match self {
            Self::Rewind(rules) => Some(rule_string::write_rewind(rules)),
            Self::Wander(_) => None,
        }
    }

    /// Its rule string, or else how it differs from the experiment's default.
    pub fn in_words(self) -> String {
        self.rule_string()
            .unwrap_or_else(|| default_rules_with(self.differences_from(Self::default_for(self.experiment()))))
    }

    /// The same for rules in which some settings take several values.
    pub fn in_words_varying(mut self, varied: &[SettingId]) -> String {
        if varied.is_empty() {
            return self.in_words();
        }
        let changed = self.settings_unlike(Self::default_for(self.experiment()));
        let in_words = |setting: &Setting| match setting.id {
            id if varied.contains(&id) => Some(format!("{} varied", setting.name())),
            id => changed.contains(&id).then(|| format!("{} {}", setting.name(), setting.slot.text())),
        };
        default_rules_with(self.settings().iter().filter_map(in_words).collect())
    }

    /// A copy with the parts that a rule string names. It may be only a Life rule.
    pub fn with_rule_string(self, text: &str) -> Result<Self> {
        let rule = rule_string::read(text)?;
        if rule.names_rewinding() && self.experiment() != ExperimentId::Rewind {
            let (text, id) = (quoted(text.trim()), self.experiment().description().id);
            refuse!(Unreadable, "{text} has parts for rewinding, which experiment {id} lacks. Give only B and S.");
        }
        Ok(self.with_parts(&rule))
    }

    /// A copy with those parts of `rule` that this experiment has.
    fn with_parts(mut self, rule: &RuleString) -> Self {
        match &mut self {
            Self::Rewind(rules) => *rules = rule.applied_to(*rules),
            Self::Wander(rules) => rules.life = rule.life.unwrap_or(rules.life),
        }
        self
    }

    /// Its rule string, or else each setting as `name=value`.
    pub fn comment(mut self) -> RulesComment {
        let word = |setting: &Setting| format!("{}={}", name_in_comment(setting.id), setting.slot.text());
        let words =
            self.rule_string().unwrap_or_else(|| self.settings().iter().map(word).collect::<Vec<_>>().join(" "));
        RulesComment { experiment: self.experiment().description().id.into(), words }
    }

    /// The rules under which a pattern runs in this experiment. Its header overrules its comment, and what neither
    /// gives stays as it is, except that a pattern that names no rule at all is for Conway's, by custom.
    pub fn for_pattern(mut self, pattern: &Pattern) -> Result<Self> {
        self = match &pattern.rules_comment {
            Some(comment) if comment.experiment == self.experiment().description().id => {
                self.with_words(&comment.words).map_err(in_comment)?
            }
            _ if pattern.rule.is_none() => {
                self.with_parts(&RuleString { life: Some(Life::CONWAY), ..Default::default() })
            }
            _ => self,
        };
        Ok(self.with_parts(&pattern.rule.unwrap_or_default()))
    }

    /// The settings are checked together at the end, since one may conflict with a value that a later one replaces.
    fn with_words(mut self, words: &str) -> Result<Self> {
        for word in words.split(' ') {
            let Some((name, value)) = word.split_once('=') else {
                self = self.with_rule_string(word)?;
                continue;
            };
            let mut settings = self.settings();
            let places: Vec<(usize, SettingId)> = settings.iter().map(|setting| setting.id).enumerate().collect();
            let (place, _) =
                typed::choice(name, &places, |(_, id)| name_in_comment(id)).map_err(|error| error.at("a rule"))?;
            settings[place].slot.set_typed(value).map_err(|error| error.at(name))?;
        }
        self.check()?;
        Ok(self)
    }
}

impl ExperimentId {
    /// The experiment whose own rules a pattern gives, if it gives any.
    pub fn of_pattern(pattern: &Pattern) -> Result<Option<Self>> {
        match &pattern.rules_comment {
            Some(comment) => Self::named(&comment.experiment).map(Some).map_err(in_comment),
            None => Ok(pattern.rule.is_some_and(|rule| rule.names_rewinding()).then_some(Self::Rewind)),
        }
    }
}

fn default_rules_with(changes: Vec<String>) -> String {
    if changes.is_empty() { "the default".into() } else { format!("the default, with {}", listed(&changes, "and")) }
}

fn name_in_comment(id: SettingId) -> &'static str {
    id.path().trim_start_matches("rules.")
}

fn in_comment(error: Error) -> Error {
    Error::new(error.kind, format!("In the comment that gives this pattern's rules, {error}"))
}
