//! A rule that people can change.
//!
//! An experiment lists its settings once. The page's controls, typed values, Randomize and the search all work from
//! that list.

use std::ops::RangeInclusive;

use pastlife_core::{Code, Life, Mask};
use pastlife_patterns::rule_string;
use serde::{Deserialize, Serialize};

use crate::numbers::widened;
use crate::{Dice, Result, Value, typed};

/// Every setting of every experiment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SettingId {
    Life,
    Reverse,
    Release,
    Duration,
    CommunityMinimum,
    CompassInterval,
    ClockwisePercent,
    MobilityCode,
    SettlementCode,
    RepetitionEnabled,
    SegmentLength,
    Threshold,
}

impl SettingId {
    /// Where its value is in a file.
    pub fn path(self) -> &'static str {
        match self {
            Self::Life => "rules.life",
            Self::Reverse => "rules.reverse",
            Self::Release => "rules.release",
            Self::Duration => "rules.duration",
            Self::CommunityMinimum => "rules.communityMinimum",
            Self::CompassInterval => "rules.compassInterval",
            Self::ClockwisePercent => "rules.clockwisePercent",
            Self::MobilityCode => "rules.mobilityCode",
            Self::SettlementCode => "rules.settlementCode",
            Self::RepetitionEnabled => "rules.repetition.enabled",
            Self::SegmentLength => "rules.repetition.segmentLength",
            Self::Threshold => "rules.repetition.threshold",
        }
    }

    /// The key of `rules` that it is, or that it is under.
    pub fn key_in_rules(self) -> &'static str {
        self.path().split('.').nth(1).unwrap_or_default()
    }
}

pub struct Setting<'a> {
    pub id: SettingId,
    pub label: &'static str,
    /// A word beside a number's present value, such as its unit.
    pub remark: &'static str,
    pub slot: Slot<'a>,
}

impl<'a> Setting<'a> {
    pub(crate) fn new(id: SettingId, label: &'static str, slot: Slot<'a>) -> Self {
        Self { id, label, remark: "", slot }
    }

    /// What to call its whole value. The label of a Life rule is only that of its birth counts.
    pub fn name(&self) -> &'static str {
        if self.id == SettingId::Life { "Life rule" } else { self.label }
    }
}

/// The place in a set of rules where a setting's value is kept.
pub enum Slot<'a> {
    Life(&'a mut Life),
    Mask(&'a mut Mask),
    Number(&'a mut u8, RangeInclusive<u8>),
    Code(&'a mut Code),
    Switch(&'a mut bool),
}

impl Slot<'_> {
    pub fn value(&self) -> Value {
        match self {
            Self::Life(life) => Value::Life(**life),
            Self::Mask(mask) => Value::Mask(**mask),
            Self::Number(number, _) => Value::Number(**number),
            Self::Code(code) => Value::Code(**code),
            Self::Switch(on) => Value::Switch(**on),
        }
    }

    /// `value` is one that this setting can have.
    pub(crate) fn set(&mut self, value: Value) {
        match (self, value) {
            (Self::Life(life), Value::Life(value)) => **life = value,
            (Self::Mask(mask), Value::Mask(value)) => **mask = value,
            (Self::Number(number, range), Value::Number(value)) if range.contains(&value) => **number = value,
            (Self::Code(code), Value::Code(value)) => **code = value,
            (Self::Switch(on), Value::Switch(value)) => **on = value,
            _ => panic!("the value is for another setting"),
        }
    }

    /// Its value for people, which [`crate::Rules::with_typed`] reads back.
    pub fn text(&self) -> String {
        self.value().text()
    }

    pub(crate) fn set_typed(&mut self, text: &str) -> Result<()> {
        match self {
            Self::Life(life) => **life = rule_string::read(text)?.life.unwrap_or(**life),
            Self::Mask(mask) => **mask = typed::mask(text)?,
            Self::Number(number, range) => **number = typed::whole(text, widened(range))? as u8,
            Self::Code(code) => **code = typed::code(text)?,
            Self::Switch(on) => **on = typed::switch(text)?,
        }
        Ok(())
    }

    /// Flips one count or digit. A Life rule has its birth counts first, and a code its oldest digit.
    pub fn toggle(&mut self, place: u8) {
        match self {
            Self::Life(life) if place < 9 => life.birth = life.birth.toggled(place),
            Self::Life(life) => life.survival = life.survival.toggled(place % 9),
            Self::Mask(mask) => **mask = mask.toggled(place % 9),
            Self::Code(code) if place < code.length() => {
                **code = Code::new(code.digits() ^ 1 << (code.length() - 1 - place), code.length());
            }
            Self::Switch(on) => **on = !**on,
            Self::Code(_) | Self::Number(..) => {}
        }
    }

    /// Draws a value. Codes are short, since long ones never match, and nothing is born on 0 or 1, which floods.
    pub fn randomize(&mut self, dice: &mut Dice) {
        let mut mask = |percent: [u32; 9]| {
            Mask::from_bits(percent.iter().rfold(0, |bits, &p| bits << 1 | u16::from(dice.chance(p))))
        };
        match self {
            Self::Life(life) => {
                life.birth = mask([0, 0, 4, 80, 10, 15, 25, 30, 30]);
                life.survival = mask([10, 15, 55, 55, 25, 20, 25, 25, 25]);
            }
            Self::Mask(counts) => **counts = mask([30; 9]),
            Self::Number(number, range) => {
                let (a, b) = (dice.within(range.clone()), dice.within(range.clone()));
                **number = a.min(b);
            }
            Self::Code(code) => **code = Code::new(dice.roll().into(), dice.within(1..=6)),
            Self::Switch(on) => **on = dice.chance(50),
        }
    }

    /// Makes a small change.
    pub fn nudge(&mut self, dice: &mut Dice) {
        match self {
            Self::Life(_) => self.toggle(dice.within(2..=17)),
            Self::Number(number, range) => {
                let reach = 1 + (range.end() - range.start()) / 5;
                **number = dice
                    .within(number.saturating_sub(reach).max(*range.start())..=(**number + reach).min(*range.end()));
            }
            Self::Code(code) if dice.chance(50) => {
                let length = dice.within((code.length() - 1).max(1)..=(code.length() + 2).min(64));
                **code = Code::new(code.digits(), length);
            }
            Self::Code(code) => {
                let place = dice.within(0..=code.length() - 1);
                self.toggle(place);
            }
            Self::Mask(_) | Self::Switch(_) => self.toggle(dice.within(0..=8)),
        }
    }
}
