//! The controls for a configuration, as data that the page draws.

use pastlife_core::{Code, Field, Mask};
use serde::Serialize;

use crate::configuration::{PROFILES, TOPOLOGIES, TOPOLOGY_NAMES};
use crate::formats::json::Json;
use crate::formats::rule_string;
use crate::setting::{Setting, Slot};
use crate::words::digits;
use crate::{Configuration, Start};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Panel {
    pub rules: Vec<Section>,
    pub start: Vec<Section>,
    /// The rules in about five sentences.
    pub sentences: Vec<String>,
    /// The ID of the composition that this is, if any.
    pub composition: Option<&'static str>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Section {
    pub title: &'static str,
    pub aside: &'static str,
    /// The name by which a search locks these rules.
    pub lock: Option<&'static str>,
    pub controls: Vec<Control>,
    pub sentence: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Control {
    pub key: String,
    pub label: &'static str,
    pub input: Input,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Input {
    Text {
        value: String,
        numeric: bool,
    },
    Slider {
        value: u8,
        min: u8,
        max: u8,
        remark: &'static str,
    },
    /// A toggle for each neighbor count. `first` is the place of the one for 0.
    Counts {
        on: Vec<bool>,
        first: u8,
    },
    /// A toggle for each digit, oldest first.
    Digits {
        digits: String,
    },
    Switch {
        on: bool,
    },
    /// Each option is a value and its name.
    Choice {
        value: String,
        options: Vec<[String; 2]>,
    },
    Button,
}

/// The keys of controls that stand for no single key of a configuration.
pub mod key {
    pub const PROFILE: &str = "profile";
    pub const START: &str = "start";
    /// It follows the key of a code.
    pub const LENGTH: &str = ".length";
    pub const RANDOMIZE: &str = "randomize";
    /// The number of a group follows it.
    pub const SHUFFLE: &str = "shuffle";
    pub const DEFAULTS: &str = "defaults";
    pub const NEW_SEED: &str = "newSeed";
    pub const CLEAR: &str = "clear";
}

fn control(key: &str, label: &'static str, input: Input) -> Control {
    Control { key: key.into(), label, input }
}

fn section(title: &'static str, controls: Vec<Control>, sentence: &str) -> Section {
    Section { title, aside: "", lock: None, controls, sentence: sentence.into() }
}

impl Panel {
    pub fn new(configuration: &Configuration) -> Self {
        let experiment = configuration.experiment();
        let mut compositions = experiment.compositions.iter();
        let composition = compositions.find(|known| known.configuration(experiment).as_ref() == Ok(configuration));
        Self {
            rules: rule_sections(configuration),
            start: vec![field_section(configuration.field), start_section(configuration)],
            sentences: configuration.rules.sentences(),
            composition: composition.map(|composition| composition.id),
        }
    }

    pub fn control(&self, key: &str) -> Option<&Control> {
        self.rules.iter().chain(&self.start).flat_map(|section| &section.controls).find(|control| control.key == key)
    }
}

fn rule_sections(configuration: &Configuration) -> Vec<Section> {
    let (mut sections, mut rules) = (Vec::new(), configuration.rules);
    let settings = rules.settings();
    for (number, group) in configuration.rules.groups().into_iter().enumerate() {
        let mut controls = Vec::new();
        for setting in settings.iter().filter(|setting| setting.group == number) {
            controls.append(&mut setting_controls(setting, configuration.rules.remark(setting.key)));
        }
        controls.extend(group.shuffle.map(|label| control(&format!("{}{number}", key::SHUFFLE), label, Input::Button)));
        let lock = settings.iter().find(|setting| setting.group == number).map(Setting::name);
        sections.push(Section { aside: group.aside, lock, ..section(group.title, controls, &group.sentence) });
    }
    let buttons = vec![
        control(key::RANDOMIZE, "Randomize rules", Input::Button),
        control(key::DEFAULTS, "Restore defaults", Input::Button),
    ];
    sections.push(section("", buttons, ""));
    sections
}

fn setting_controls(setting: &Setting, remark: &'static str) -> Vec<Control> {
    let key = format!("rules.{}", setting.key);
    let counts = |mask: Mask, first| Input::Counts { on: (0..=8).map(|count| mask.contains(count)).collect(), first };
    let slider = |value, range: &std::ops::RangeInclusive<u8>| Input::Slider {
        value,
        min: *range.start(),
        max: *range.end(),
        remark,
    };
    match &setting.slot {
        Slot::Life(life) => vec![
            control(&key, "Life rule", Input::Text { value: rule_string::write(**life), numeric: false }),
            control(&key, setting.label, counts(life.birth, 0)),
            control(&key, "Survival", counts(life.survival, 9)),
        ],
        Slot::Mask(mask) => vec![control(&key, setting.label, counts(**mask, 0))],
        Slot::Number(number, range) => vec![control(&key, setting.label, slider(**number, range))],
        Slot::Code(code) => vec![
            control(&format!("{key}{}", key::LENGTH), "Number of digits", slider(code.length(), &Code::LENGTHS)),
            control(&key, "Code · oldest → newest", Input::Digits { digits: digits(code.digits(), code.length()) }),
        ],
        Slot::Switch(on) => vec![control(&key, setting.label, Input::Switch { on: **on })],
    }
}

fn number(key: &str, label: &'static str, value: f64) -> Control {
    control(key, label, Input::Text { value: Json::Number(value).compact(), numeric: true })
}

fn field_section(field: Field) -> Section {
    let mut options: Vec<[String; 2]> =
        PROFILES.iter().map(|side| [side.to_string(), format!("{side} × {side}")]).collect();
    let value = if field.width == field.height && PROFILES.contains(&field.width) {
        field.width.to_string()
    } else {
        String::new()
    };
    options.push([String::new(), "Custom".into()]);
    let topologies = TOPOLOGIES.into_iter().zip(TOPOLOGY_NAMES).map(|(key, name)| [key.into(), name.into()]);
    let topology = Input::Choice { value: TOPOLOGIES[field.topology as usize].into(), options: topologies.collect() };
    let controls = vec![
        control(key::PROFILE, "Size", Input::Choice { value, options }),
        control("field.topology", "Topology", topology),
        number("field.width", "Width", field.width.into()),
        number("field.height", "Height", field.height.into()),
    ];
    let edges = ["Opposite edges are joined.", "Everything beyond the edges is dead."][field.topology as usize];
    section("Field", controls, &format!("{edges} For a custom size, type a width and a height."))
}

fn start_section(configuration: &Configuration) -> Section {
    let experiment = configuration.experiment();
    let mut options = vec![["random".into(), "Random".into()]];
    options.extend(experiment.presets().map(|preset| [preset.id.into(), preset.name.into()]));
    let value = match &configuration.start {
        Start::Preset(preset) => preset.id,
        start => start.kind(),
    };
    if let Start::Pattern(_) = configuration.start {
        options.push([value.into(), "Imported pattern".into()]);
    }
    let mut controls = vec![
        control(key::START, "Start", Input::Choice { value: value.into(), options }),
        control(key::CLEAR, "Clear", Input::Button),
        number("seed", "Seed", configuration.seed.into()),
        control(key::NEW_SEED, "New seed", Input::Button),
    ];
    if let Start::Random { density_percent, dead_percent } = configuration.start {
        controls.push(number("start.densityPercent", "Density %", density_percent));
        controls.extend(experiment.has_entities.then(|| number("start.deadPercent", "Dead %", dead_percent)));
    }
    section(
        "Starting board",
        controls,
        "Clear empties the board. Any other change starts again at Step 0. Undo brings it back.",
    )
}
