//! A rule that people can change.
//!
//! An experiment lists its settings once. Reading, writing, the schema, the page's controls, Randomize and search all
//! work from that list.

use std::ops::RangeInclusive;

use pastlife_core::{Code, Life, Mask};

use crate::Result;
use crate::formats::json::Json;
use crate::formats::node::Node;
use crate::formats::rule_string;
use crate::random::Dice;
use crate::words::digits;

pub struct Setting<'a> {
    /// Its path under `rules`, with a dot after a parent key.
    pub key: &'static str,
    pub label: &'static str,
    /// The number of its group in [`crate::experiments::RuleSet::groups`].
    pub group: usize,
    pub slot: Slot<'a>,
}

impl Setting<'_> {
    /// The key that it, or its parent, has in `rules`.
    pub fn name(&self) -> &'static str {
        self.key.split('.').next().unwrap_or_default()
    }
}

pub enum Slot<'a> {
    Life(&'a mut Life),
    Mask(&'a mut Mask),
    Number(&'a mut u8, RangeInclusive<u8>),
    Code(&'a mut Code),
    Switch(&'a mut bool),
}

impl Slot<'_> {
    pub fn write(&self) -> Json<'static> {
        match self {
            Self::Life(life) => rule_string::write(**life).into(),
            Self::Mask(mask) => Json::Array(mask.counts().map(|count| u32::from(count).into()).collect()),
            Self::Number(number, _) => u32::from(**number).into(),
            Self::Code(code) => digits(code.digits(), code.length()).into(),
            Self::Switch(on) => Json::Bool(**on),
        }
    }

    pub fn read(&mut self, node: &Node) -> Result<()> {
        match self {
            Self::Life(life) => {
                let text = node.text("a rule such as \"B3/S23\"")?;
                **life = rule_string::read(text).map_err(|error| node.failed(&error.into()))?.life;
            }
            Self::Mask(mask) => {
                let mut bits = 0;
                for count in node.items("a list of neighbor counts from 0 to 8")? {
                    bits |= 1 << count.whole(0, 8)?;
                }
                **mask = Mask::from_bits(bits);
            }
            Self::Number(number, range) => **number = node.whole((*range.start()).into(), (*range.end()).into())? as u8,
            Self::Code(code) => {
                let allowed = "a string of 1 to 64 digits, each 0 or 1";
                let text = node.text(allowed)?;
                if !(1..=64).contains(&text.len()) || text.bytes().any(|digit| !matches!(digit, b'0' | b'1')) {
                    return Err(node.must_be(allowed));
                }
                **code =
                    Code::new(text.bytes().fold(0, |bits, digit| bits << 1 | u64::from(digit & 1)), text.len() as u8);
            }
            Self::Switch(on) => **on = node.boolean()?,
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
            Self::Code(code) => **code = Code::new(dice.next().into(), dice.within(1..=6)),
            Self::Switch(on) => **on = dice.chance(50),
        }
    }

    /// Makes a small change.
    #[cfg(feature = "tools")]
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
