//! The `rules` of a file. A key that is left out keeps the value that it had.

use pastlife_core::{Code, Life, Mask, rewind, wander};
use pastlife_experiments::words::digits;
use pastlife_experiments::{Error, ErrorKind, Result, Rules, typed};
use pastlife_patterns::{RuleString, rule_string};
use serde::{Deserialize, Serialize};

use super::object::object;
use super::values::{List, Switch, Value, Whole};
use crate::json;

/// A [`Whole`] that has the range of a setting.
macro_rules! within {
    ($range:expr) => {
        Whole<{ *$range.start() as u64 }, { *$range.end() as u64 }>
    };
}

type Duration = within!(rewind::Rules::DURATIONS);
type CommunityMinimum = within!(wander::Rules::COMMUNITY_MINIMUMS);
type CompassInterval = within!(wander::Rules::COMPASS_INTERVALS);
type ClockwisePercent = within!(wander::Rules::CLOCKWISE_PERCENTS);
type SegmentLength = within!(wander::Repetition::SEGMENT_LENGTHS);
type Threshold = within!(wander::Repetition::THRESHOLDS);
/// Neighbor counts. They may be repeated.
type Counts = List<Whole<0, 8>, 1_000_000>;

object! {
    pub(crate) struct RewindRulesFile {
        life: Option<LifeText>,
        reverse: Option<Counts>,
        release: Option<Counts>,
        duration: Option<Duration>,
    }
}

object! {
    pub(crate) struct WanderRulesFile {
        life: Option<LifeText>,
        community_minimum: Option<CommunityMinimum>,
        compass_interval: Option<CompassInterval>,
        clockwise_percent: Option<ClockwisePercent>,
        mobility_code: Option<CodeText>,
        settlement_code: Option<CodeText>,
        repetition: Option<RepetitionFile>,
    }
}

object! {
    struct RepetitionFile {
        enabled: Option<Switch>,
        segment_length: Option<SegmentLength>,
        threshold: Option<Threshold>,
    }
}

/// The rules of any experiment, to be written.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum RulesFile {
    Rewind(RewindRulesFile),
    Wander(WanderRulesFile),
}

/// A copy of `rules` in which the keys of a JSON object, or the parts of a rule string in JSON's quotes, replace their
/// values. Error paths start inside that object.
pub(crate) fn patched(rules: Rules, object: &str) -> Result<Rules> {
    if object.trim_start().starts_with('"') {
        return rules.with_rule_string(&json::read::<String>(object, 0)?);
    }
    let patched = match rules {
        Rules::Rewind(rules) => Rules::Rewind(json::read::<RewindRulesFile>(object, 0)?.applied_to(rules)?),
        Rules::Wander(rules) => Rules::Wander(json::read::<WanderRulesFile>(object, 0)?.applied_to(rules)?),
    };
    patched.check()?;
    Ok(patched)
}

impl RulesFile {
    /// With `before`, it has only the keys that differ from that.
    pub fn of(rules: Rules, before: Option<Rules>) -> Self {
        match (rules, before) {
            (Rules::Rewind(now), Some(Rules::Rewind(then))) => Self::Rewind(RewindRulesFile::of(now, Some(then))),
            (Rules::Wander(now), Some(Rules::Wander(then))) => Self::Wander(WanderRulesFile::of(now, Some(then))),
            (Rules::Rewind(now), _) => Self::Rewind(RewindRulesFile::of(now, None)),
            (Rules::Wander(now), _) => Self::Wander(WanderRulesFile::of(now, None)),
        }
    }
}

impl RewindRulesFile {
    fn of(rules: rewind::Rules, before: Option<rewind::Rules>) -> Self {
        Self {
            life: changed(rules, before, |rules| rules.life).map(LifeText::of),
            reverse: changed(rules, before, |rules| rules.reverse).map(counts_of),
            release: changed(rules, before, |rules| rules.release).map(counts_of),
            duration: changed(rules, before, |rules| rules.duration).map(whole_of),
        }
    }

    fn applied_to(self, rules: rewind::Rules) -> Result<rewind::Rules> {
        let string = self.life.map_or(Ok(RuleString::default()), |LifeText(text)| rule_string::read(&text));
        let string = string.map_err(|error| Error::from(error).at("life"))?;
        let (reverse, release) = (self.reverse.map(mask_of), self.release.map(mask_of));
        let keys = RuleString { reverse, release, duration: self.duration.map(byte_of), ..Default::default() };
        let applied = keys.applied_to(string.applied_to(rules));
        if string.applied_to(applied) != applied {
            return Err(Error::new(ErrorKind::Conflict, "Its R, F or D disagrees with another key.").at("life"));
        }
        Ok(applied)
    }
}

impl WanderRulesFile {
    fn of(rules: wander::Rules, before: Option<wander::Rules>) -> Self {
        let repetition = |repetition: wander::Repetition| RepetitionFile {
            enabled: Some(Switch(repetition.enabled)),
            segment_length: Some(whole_of(repetition.segment_length)),
            threshold: Some(whole_of(repetition.threshold)),
        };
        Self {
            life: changed(rules, before, |rules| rules.life).map(LifeText::of),
            community_minimum: changed(rules, before, |rules| rules.community_minimum).map(whole_of),
            compass_interval: changed(rules, before, |rules| rules.compass_interval).map(whole_of),
            clockwise_percent: changed(rules, before, |rules| rules.clockwise_percent).map(whole_of),
            mobility_code: changed(rules, before, |rules| rules.mobility_code).map(CodeText),
            settlement_code: changed(rules, before, |rules| rules.settlement_code).map(CodeText),
            repetition: changed(rules, before, |rules| rules.repetition).map(repetition),
        }
    }

    fn applied_to(self, rules: wander::Rules) -> Result<wander::Rules> {
        let repetition = |file: RepetitionFile| wander::Repetition {
            enabled: file.enabled.map_or(rules.repetition.enabled, |Switch(on)| on),
            segment_length: file.segment_length.map_or(rules.repetition.segment_length, byte_of),
            threshold: file.threshold.map_or(rules.repetition.threshold, byte_of),
        };
        let life = |LifeText(text)| Rules::Wander(rules).with_rule_string(&text).map(Rules::life);
        Ok(wander::Rules {
            life: self.life.map_or(Ok(rules.life), life).map_err(|error| error.at("life"))?,
            community_minimum: self.community_minimum.map_or(rules.community_minimum, byte_of),
            compass_interval: self.compass_interval.map_or(rules.compass_interval, byte_of),
            clockwise_percent: self.clockwise_percent.map_or(rules.clockwise_percent, byte_of),
            mobility_code: self.mobility_code.map_or(rules.mobility_code, |CodeText(code)| code),
            settlement_code: self.settlement_code.map_or(rules.settlement_code, |CodeText(code)| code),
            repetition: self.repetition.map_or(rules.repetition, repetition),
        })
    }
}

/// One part of `rules`, unless it is the same in `before`.
fn changed<R: Copy, T: PartialEq>(rules: R, before: Option<R>, part: impl Fn(R) -> T) -> Option<T> {
    Some(part(rules)).filter(|value| before.is_none_or(|before| part(before) != *value))
}

fn whole_of<const MIN: u64, const MAX: u64>(number: u8) -> Whole<MIN, MAX> {
    Whole(number.into())
}

fn byte_of<const MIN: u64, const MAX: u64>(Whole(number): Whole<MIN, MAX>) -> u8 {
    number as u8
}

fn counts_of(mask: Mask) -> Counts {
    List(mask.counts().map(whole_of).collect())
}

fn mask_of(List(counts): Counts) -> Mask {
    Mask::from_bits(counts.iter().fold(0, |bits, Whole(count)| bits | 1 << count))
}

/// A Life rule, such as B3/S23.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(!try_from))]
#[serde(try_from = "Value")]
struct LifeText(String);

impl TryFrom<Value<'_>> for LifeText {
    type Error = Error;

    fn try_from(value: Value) -> Result<Self> {
        Ok(Self(value.text("a rule such as \"B3/S23\"")?.into()))
    }
}

impl LifeText {
    fn of(life: Life) -> Self {
        Self(rule_string::write(life))
    }
}

/// Binary digits, oldest first.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub(crate) struct CodeText(Code);

impl TryFrom<Value<'_>> for CodeText {
    type Error = Error;

    fn try_from(value: Value) -> Result<Self> {
        typed::code(value.text(typed::CODE_IN_WORDS)?).map(Self)
    }
}

impl Serialize for CodeText {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_str(&digits(self.0.digits(), self.0.length()))
    }
}
