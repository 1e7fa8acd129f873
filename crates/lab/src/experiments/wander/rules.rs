//! The settings of Wandering Memory, and their meaning in words.

use pastlife_core::wander::{MAX_RECORDS, Repetition, Rules, Wander};
use pastlife_core::{Code, Field};

use super::{EXPERIMENT, record};
use crate::Result;
use crate::experiments::rules::life_in_words;
use crate::experiments::{self, Experiment, Group, RuleSet, World};
use crate::formats::rule_string;
use crate::formats::snapshot::Columns;
use crate::setting::{Setting, Slot};
use crate::words::{counted, digits};

pub(super) fn spelled(code: Code) -> String {
    digits(code.digits(), code.length())
}

fn starting_mode(rules: &Rules) -> String {
    match rules.community_minimum {
        0 => "Every new entity starts settled.".into(),
        least => format!(
            "A new entity with fewer than {} sets out, and any other settles.",
            counted(least, "living neighbor")
        ),
    }
}

fn compass(rules: &Rules) -> String {
    format!(
        "Its compass turns 45° after every {} of its age, and a traveler keeps the heading that it set out with.",
        counted(rules.compass_interval, "Step"),
    )
}

fn repetition(Repetition { segment_length, threshold, .. }: Repetition) -> String {
    format!(
        "its history ends with more than {threshold} of the same {segment_length}-digit segment in a row: {} copies across {} Steps",
        threshold + 1,
        segment_length * (threshold + 1),
    )
}

impl RuleSet for Rules {
    fn experiment(&self) -> &'static Experiment {
        &EXPERIMENT
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        let setting = |key, label, group, slot| Setting { key, label, group, slot };
        let Repetition { enabled, segment_length, threshold } = &mut self.repetition;
        vec![
            setting("life", "Birth / revival", 4, Slot::Life(&mut self.life)),
            setting(
                "communityMinimum",
                "Community minimum",
                0,
                Slot::Number(&mut self.community_minimum, Self::COMMUNITY_MINIMUMS),
            ),
            setting(
                "compassInterval",
                "Compass turn interval",
                0,
                Slot::Number(&mut self.compass_interval, Self::COMPASS_INTERVALS),
            ),
            setting(
                "clockwisePercent",
                "Clockwise assignment",
                0,
                Slot::Number(&mut self.clockwise_percent, Self::CLOCKWISE_PERCENTS),
            ),
            setting("mobilityCode", "Mobility code", 1, Slot::Code(&mut self.mobility_code)),
            setting("settlementCode", "Settlement code", 2, Slot::Code(&mut self.settlement_code)),
            setting("repetition.enabled", "Flip mode on repetition", 3, Slot::Switch(enabled)),
            setting(
                "repetition.segmentLength",
                "Segment length X",
                3,
                Slot::Number(segment_length, Repetition::SEGMENT_LENGTHS),
            ),
            setting("repetition.threshold", "Repeat threshold Y", 3, Slot::Number(threshold, Repetition::THRESHOLDS)),
        ]
    }

    fn conflict(&self) -> Option<(&'static str, String)> {
        let (Repetition { segment_length: x, threshold: y, .. }, span) = (self.repetition, self.repetition.span());
        let problem = format!(
            "Segment length × (threshold + 1) must be at most {MAX_RECORDS}, the length of a history, but {x} × ({y} + 1) \
             is {span}."
        );
        (span > MAX_RECORDS.into()).then_some(("repetition", problem))
    }

    fn starts_like(&self, other: experiments::Rules) -> bool {
        let shape = |rules: &Self| (rules.community_minimum, rules.clockwise_percent);
        matches!(other, experiments::Rules::Wander(other) if shape(&other) == shape(self))
    }

    fn groups(&self) -> Vec<Group> {
        let shared = |title, sentence| Group { aside: "Shared by every entity", ..Group::new(title, sentence) };
        let (mobility, settlement) = (spelled(self.mobility_code), spelled(self.settlement_code));
        let endless = match self.settlement_code.is_mixed() {
            true => " A traveler's records never change, so this mixed code can leave it traveling for ever.",
            false if self.settlement_code.digits() == 0 => {
                " A living traveler records only 1s, so this never stops it."
            }
            false => " A dead traveler records only 0s, so this never stops it.",
        };
        let flips = if self.repetition.enabled {
            "An entity flips"
        } else {
            "Off, with X and Y kept. When on, an entity flips"
        };
        vec![
            Group::new(
                "Mobility & compass",
                format!(
                    "{} {} {}% turn clockwise: a change to that, or to the minimum, reaches new entities and Reset.",
                    starting_mode(self),
                    compass(self),
                    self.clockwise_percent,
                ),
            ),
            shared(
                "Mobility pattern",
                format!(
                    "A settled entity sets out when its history ends with {mobility}. 0 is dead and 1 is alive. \
                     Shortening a code drops its oldest digits, and lengthening adds leading zeroes."
                ),
            ),
            shared(
                "Settlement pattern",
                format!(
                    "A mobile entity settles when its history ends with {settlement}. If both codes match, neither acts.{endless}"
                ),
            ),
            Group {
                shuffle: Some("Randomize repetition"),
                ..Group::new(
                    "History repetition",
                    format!(
                        "{flips} its mode when {}. That overrides both codes, once, until the repetition breaks. Any \
                         edit here rearms it.",
                        repetition(self.repetition),
                    ),
                )
            },
            Group::new(
                "Settled Life",
                life_in_words(self.life, "A settled entity", "is born or revives")
                    + " Travelers keep their state. The dead keep their identity and memory.",
            ),
        ]
    }

    fn sentences(&self) -> Vec<String> {
        let flip = match self.repetition.enabled {
            true => format!(" It also flips its mode when {}.", repetition(self.repetition)),
            false => " The repetition flip is off.".into(),
        };
        vec![
            format!("A location is vacant, or holds one living or dead entity. {}", starting_mode(self)),
            format!(
                "Settled entities follow {}. Mobile ones go one square a Step, and wait if it is occupied or another \
                 wants it too.",
                rule_string::write(self.life),
            ),
            format!(
                "Each entity records its last {MAX_RECORDS} states. It sets out on {} and settles on {}.{flip}",
                spelled(self.mobility_code),
                spelled(self.settlement_code),
            ),
            compass(self),
            "Nothing removes the dead. They travel, block the way and revive, but never count as neighbors.".into(),
        ]
    }

    fn remark(&self, key: &str) -> &'static str {
        if key == "clockwisePercent" { "%" } else { "" }
    }

    fn create(&self, field: Field, seed: u32) -> Result<Box<dyn World>> {
        Ok(Box::new(Wander::new(field, seed, *self)?))
    }

    fn restore(&self, field: Field, seed: u32, generation: u64, columns: &Columns) -> Result<Box<dyn World>> {
        Ok(Box::new(record::restore(field, seed, *self, generation, columns)?))
    }

    #[cfg(feature = "tools")]
    fn judge(&self) -> &'static dyn crate::search::Judge {
        &super::judge::WanderJudge
    }
}
