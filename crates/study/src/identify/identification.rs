//! What Identify says.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::code::apgcode_of;
use super::fate::Doubt;
use super::machine::Machine;
use super::object::{Object, ObjectKind};
use super::part::Part;
use super::review::{Caveat, Review};
use super::rule_range::RuleRange;
use super::sentence::{self, Counted};

/// What some cells are, or what they become when they are left alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Identification {
    pub kind: ObjectKind,
    /// The period of the living cells, or of the source of a gun or puffer.
    pub period: Option<u32>,
    /// How far they move to the right in one period.
    pub dx: i32,
    /// How far they move down in one period.
    pub dy: i32,
    /// The period of the whole state, memory included.
    pub hidden_period: Option<u32>,
    /// The Steps until the living cells begin to repeat, or are gone. For `unknown`, the Steps that were tried.
    pub steps: u32,
    /// Whether the living cells of some phase would do something else under ordinary Life.
    pub needs_memory: bool,
    /// The same for every phase and orientation. Where memory does nothing, it is Catagolue's apgcode.
    pub code: Option<String>,
    pub sentence: String,
    /// What a gun or puffer makes in one period, commonest first.
    pub makes: Option<Vec<MadeCount>>,
    /// The objects that it settles into, commonest first.
    pub parts: Option<Vec<PartCount>>,
    /// In 015, the rules between which it does exactly the same.
    pub rule_range: Option<RuleRange>,
    /// Why the same cells might do something else. The sentence says so too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub caveats: Vec<Caveat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MadeCount {
    pub code: String,
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PartCount {
    pub code: String,
    pub kind: ObjectKind,
    pub count: u32,
}

impl Identification {
    pub(super) fn unknown(doubt: Doubt, steps: usize) -> Self {
        Self {
            kind: ObjectKind::Unknown,
            period: None,
            dx: 0,
            dy: 0,
            hidden_period: None,
            steps: steps as u32,
            needs_memory: false,
            code: None,
            sentence: sentence::of_doubt(doubt, steps),
            makes: None,
            parts: None,
            rule_range: None,
            caveats: Vec::new(),
        }
    }

    /// `whole` repeats as one, and is made of `parts`.
    pub(super) fn of_object(whole: &Object, parts: &[Part], review: Review) -> Self {
        if parts.is_empty() {
            return Self::of_parts(parts, review);
        }
        let (counted, orbit) = (count(parts.iter().map(|part| &*part.object)), &whole.cycle.orbit);
        let what = sentence::of_cycle(&whole.cycle, if parts.len() > 1 { &counted } else { &[] });
        Self {
            period: Some(orbit.period() as u32),
            dx: orbit.shift.0,
            dy: orbit.shift.1,
            hidden_period: Some(whole.cycle.hidden_period as u32),
            code: Some(whole.code.clone()),
            parts: Some(part_counts(&counted)),
            ..Self::reviewed(whole.kind, &what, whole.needs_memory, review)
        }
    }

    /// There are none of them, or two or more that never meet.
    pub(super) fn of_parts(parts: &[Part], review: Review) -> Self {
        let counted = count(parts.iter().map(|part| &*part.object));
        let kind = if parts.is_empty() { ObjectKind::Dies } else { ObjectKind::Several };
        let (what, needs_memory) = (sentence::of_parts(&counted), parts.iter().any(|part| part.object.needs_memory));
        Self { parts: Some(part_counts(&counted)), ..Self::reviewed(kind, &what, needs_memory, review) }
    }

    pub(super) fn of_machine(machine: &Machine, review: Review) -> Self {
        let (made, source) = (count(machine.makes.iter().map(|object| &**object)), &machine.source);
        let made_count = |&(object, count): &Counted| MadeCount { code: object.code.clone(), count };
        let kind = if source.moves() { ObjectKind::Puffer } else { ObjectKind::Gun };
        Self {
            period: Some(source.period() as u32),
            dx: source.shift.0,
            dy: source.shift.1,
            hidden_period: Some(machine.hidden_period as u32),
            code: Some(machine.code.clone()),
            makes: Some(made.iter().map(made_count).collect()),
            ..Self::reviewed(kind, &sentence::of_machine(source, &made), machine.needs_memory, review)
        }
    }

    fn reviewed(kind: ObjectKind, what: &str, needs_memory: bool, review: Review) -> Self {
        let sentence = sentence::whole(kind, what, needs_memory, &review);
        let Review { settles_after, rule_range, caveats } = review;
        Self { kind, needs_memory, sentence, rule_range, caveats, ..Self::unknown(Doubt::GoesOn, settles_after) }
    }

    /// The part of its code that names the living cells alone.
    pub fn apgcode(&self) -> Option<&str> {
        self.code.as_deref().map(apgcode_of)
    }

    /// Its kind, period and speed in a few words, such as `Spaceship, (5, 2)c/20`.
    pub fn caption(&self) -> String {
        let period = self.period.unwrap_or(1);
        let (far, near) = (self.dx.abs().max(self.dy.abs()), self.dx.abs().min(self.dy.abs()));
        match self.kind {
            ObjectKind::Spaceship => format!("Spaceship, ({far}, {near})c/{period}"),
            ObjectKind::Puffer => format!("Puffer, ({far}, {near})c/{period}"),
            ObjectKind::Gun => format!("Period-{period} gun"),
            ObjectKind::Oscillator => format!("Period-{period} oscillator"),
            ObjectKind::StillLife => "Still life".into(),
            ObjectKind::Several => "Several objects".into(),
            ObjectKind::Dies => "Dies out".into(),
            ObjectKind::Unknown => "Does not repeat".into(),
        }
    }
}

/// One object for each code, commonest first.
pub(super) fn count<'a>(objects: impl Iterator<Item = &'a Object>) -> Vec<Counted<'a>> {
    let mut counts: BTreeMap<&str, Counted> = BTreeMap::new();
    objects.for_each(|object| counts.entry(&object.code).or_insert((object, 0)).1 += 1);
    let mut counts: Vec<Counted> = counts.into_values().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

fn part_counts(counted: &[Counted]) -> Vec<PartCount> {
    counted.iter().map(|&(object, count)| PartCount { code: object.code.clone(), kind: object.kind, count }).collect()
}
