//! The settings that a sweep can vary, and their values as people type them.

use pastlife_experiments::words::{grouped, quoted};
use pastlife_experiments::{
    Configuration, Error, ErrorKind, ExperimentId, Key, Result, Setting, SettingId, Slot, refuse, typed,
};
use pastlife_patterns::rule_string;
use serde::Serialize;

/// The most values in one range.
const MAX_RANGE: u64 = 100_000;
/// A range's values are rounded to nine decimals, so that `0.1..0.3:0.1` ends at 0.3.
const ROUNDING: f64 = 1e9;

/// A setting that a sweep can vary.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Variable {
    #[serde(skip)]
    key: Key,
    pub path: &'static str,
    pub name: &'static str,
    /// Whether its values are amounts. Neighbor counts and codes have digits too, but are not.
    pub is_number: bool,
    /// Values that are worth trying first.
    pub suggestion: String,
}

impl Variable {
    /// The rules of a configuration's experiment, then its start and its field.
    pub fn all_of(configuration: &Configuration) -> Vec<Self> {
        let densities = match configuration.experiment() {
            ExperimentId::Rewind => "10..60:10",
            ExperimentId::Wander => "1..10",
        };
        let mut rules = configuration.rules;
        let mut all: Vec<Self> = rules.settings().iter().map(Self::of_rule).collect();
        all.push(Self::new(Key::Density, "Density %", densities));
        all.extend(configuration.description().has_vacancies.then(|| Self::new(Key::Dead, "Dead %", "0..10:2")));
        all.extend([
            Self::new(Key::Start, "Start", "random,glider"),
            Self::new(Key::Width, "Width", "32,64,128,256"),
            Self::new(Key::Height, "Height", "32,64,128,256"),
            Self::new(Key::Topology, "Topology", "toroidal,bounded"),
        ]);
        all
    }

    fn new(key: Key, name: &'static str, suggestion: &str) -> Self {
        let is_number = matches!(key, Key::Density | Key::Dead | Key::Width | Key::Height);
        Self { key, path: key.path(), name, is_number, suggestion: suggestion.into() }
    }

    fn of_rule(setting: &Setting) -> Self {
        let suggestion = match &setting.slot {
            Slot::Life(_) => "B3/S23,B36/S23,B34/S34,B367/S18",
            Slot::Mask(_) => "none,0,1,45,5678",
            // Longer repetitions than these would not fit in a history.
            Slot::Number(..) if setting.id == SettingId::SegmentLength => "1..8",
            Slot::Number(..) if setting.id == SettingId::Threshold => "1..15:2",
            Slot::Number(_, range) => {
                &format!("{}..{}:{}", range.start(), range.end(), (range.end() - range.start()).div_ceil(10))
            }
            Slot::Code(_) => "0,1,00,01,10,11",
            Slot::Switch(_) => "off,on",
        };
        let is_number = matches!(setting.slot, Slot::Number(..));
        Self { is_number, ..Self::new(Key::Rule(setting.id), setting.name(), suggestion) }
    }
}

/// A setting with the values that it takes.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Axis {
    pub variable: Variable,
    pub values: Vec<String>,
    /// The values and ranges that were typed.
    #[serde(skip)]
    items: Vec<String>,
}

impl Axis {
    /// Reads `PATH=VALUES`. The values are separated by commas, and each may be a range: `1..9`, or `10..60:10`.
    pub(super) fn typed(text: &str, base: &Configuration) -> Result<Self> {
        let Some((path, list)) = text.split_once('=') else {
            let allowed = "a path, \"=\" and values, such as rules.duration=1,4,8";
            return Err(Error::must_be(allowed, &quoted(text)).at("vary"));
        };
        let variables = Variable::all_of(base);
        let variable = typed::choice(path.trim(), &variables.iter().collect::<Vec<_>>(), |known| known.path);
        let variable = variable.map_err(|error| error.at("The setting to vary"))?.clone();
        let items: Vec<String> =
            list.split(',').map(|item| item.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
        let mut values = Vec::new();
        for item in &items {
            values.extend(values_of(item).map_err(|error| error.at(variable.path))?);
        }
        if variable.key == Key::Rule(SettingId::Life) && list.contains(':') {
            refuse!(
                Conflict,
                "A rule in a sweep cannot name a grid. Vary the field's width, height or topology instead."
            );
        }
        // Whether values conflict depends on the other axes too.
        let mut errors = values.iter().filter_map(|value| base.with_typed(variable.key, value).err());
        match errors.find(|error| error.kind != ErrorKind::Conflict) {
            Some(error) => Err(error),
            None => Ok(Self { variable, values, items }),
        }
    }

    pub(super) fn key(&self) -> Key {
        self.variable.key
    }

    /// One of its values as a cell of a table. A spreadsheet would take the code 00 for the number 0, and the rule 23/3
    /// for a date.
    pub(super) fn cell(&self, value: &str) -> String {
        let spaced = || value.replace(' ', "").chars().map(String::from).collect::<Vec<_>>().join(" ");
        match self.key() {
            Key::Rule(SettingId::MobilityCode | SettingId::SettlementCode) => spaced(),
            Key::Rule(SettingId::Reverse | SettingId::Release) if value.starts_with('0') => spaced(),
            Key::Rule(SettingId::Life) if !value.contains(char::is_alphabetic) => {
                rule_string::read(value).ok().and_then(|rule| rule.life).map_or(value.into(), rule_string::write)
            }
            _ => value.into(),
        }
    }

    /// What [`Self::typed`] reads back.
    pub(super) fn text(&self) -> String {
        format!("{}={}", self.variable.path, self.items.join(","))
    }
}

/// One value, or those of a range.
fn values_of(item: &str) -> Result<Vec<String>> {
    if item.is_empty() {
        refuse!(InvalidValue, "has an empty value. Put one comma between each two, as in 1,4,8.");
    }
    let Some((first, rest)) = item.split_once("..") else { return Ok(vec![item.into()]) };
    let (last, stride) = rest.split_once(':').unwrap_or((rest, "1"));
    let numbers = [first, last, stride].map(|text| text.trim().parse().ok().filter(|number: &f64| number.is_finite()));
    let (first, last, stride) = match numbers {
        [Some(first), Some(last), Some(stride)] if first <= last && stride > 0.0 => (first, last, stride),
        _ => return Err(Error::must_be("a rising range, such as 1..8, or 10..60:10 for every tenth", &quoted(item))),
    };
    let rounded = |number: f64| (number * ROUNDING).round() / ROUNDING;
    let strides = rounded((last - first) / stride) as u64;
    if strides >= MAX_RANGE {
        refuse!(OverLimit, "A range has at most {} values.", grouped(MAX_RANGE));
    }
    Ok((0..=strides).map(|place| rounded(first + place as f64 * stride).to_string()).collect())
}
