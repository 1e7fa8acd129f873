//! The controls for a configuration, as data that the page draws.

use std::ops::RangeInclusive;

use pastlife_core::{Code, Field, Mask, Topology};
use pastlife_experiments::{
    Configuration, FIELD_PROFILES, Group, Rules, Setting, SettingId, Slot, Start, Value, topology_key, topology_name,
};
use pastlife_run::Variation;
use serde::Serialize;

use crate::ControlId;

/// The value of a choice that only describes what is there, such as "Custom".
pub(crate) const AS_IT_IS: &str = "";
/// The ID of the choice of a twin in which the inspected cell is flipped.
pub(crate) const INSPECTED_CELL: &str = "cell";

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Panel {
    pub rules: Vec<Section>,
    pub start: Vec<Section>,
    /// The rules in about five sentences.
    pub sentences: Vec<String>,
    /// The ID of the composition that this is, if any.
    pub composition: Option<&'static str>,
    pub twins: Vec<TwinChoice>,
}

/// One way in which a twin can differ.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TwinChoice {
    pub id: String,
    pub name: String,
    pub hint: String,
    /// For a rule: the value that the board has, which the person changes.
    pub value: Option<String>,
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
    pub id: ControlId,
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
    /// A toggle for each neighbor count. `first` is the index of the one for 0.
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

impl Panel {
    pub(crate) fn new(configuration: &Configuration) -> Self {
        Self {
            rules: rule_sections(configuration.rules),
            start: vec![field_section(configuration.field), start_section(configuration)],
            sentences: configuration.rules.sentences(),
            composition: configuration.composition().map(|composition| composition.id),
            twins: twin_choices(configuration.rules),
        }
    }

    pub(crate) fn control(&self, id: ControlId) -> Option<&Control> {
        self.rules.iter().chain(&self.start).flat_map(|section| &section.controls).find(|control| control.id == id)
    }
}

fn control(id: ControlId, label: &'static str, input: Input) -> Control {
    Control { id, label, input }
}

fn number(id: ControlId, label: &'static str, value: f64) -> Control {
    control(id, label, Input::Text { value: value.to_string(), numeric: true })
}

fn section(title: &'static str, controls: Vec<Control>, sentence: &str) -> Section {
    Section { title, aside: "", lock: None, controls, sentence: sentence.into() }
}

fn twin_choices(mut rules: Rules) -> Vec<TwinChoice> {
    let fixed = |id, name: &str, hint: &str| TwinChoice { id, name: name.into(), hint: hint.into(), value: None };
    let no_rewinding = rules.value_of(SettingId::Reverse).map(|_| {
        let id = Variation::Rule(SettingId::Reverse, Value::Mask(Mask::default())).text();
        fixed(id, "No rewinding", "No cell of the twin turns back, as in ordinary Life.")
    });
    let others = [
        fixed(
            Variation::WipedMemory.text(),
            "Its memory wiped",
            "The twin looks the same, but its cells have no past.",
        ),
        fixed(
            INSPECTED_CELL.into(),
            "One cell flipped",
            "It flips the inspected cell. Inspect another cell to flip that one.",
        ),
    ];
    let of_rule = |setting: Setting| TwinChoice {
        id: setting.id.path().into(),
        name: format!("Another {}{}", if setting.id == SettingId::Life { "" } else { "value of " }, setting.name()),
        hint: format!("This board has {}.", setting.slot.text()),
        value: Some(setting.slot.text()),
    };
    no_rewinding.into_iter().chain(others).chain(rules.settings().into_iter().map(of_rule)).collect()
}

fn rule_sections(mut rules: Rules) -> Vec<Section> {
    let text = |value| control(ControlId::RuleString, "Rule string", Input::Text { value, numeric: false });
    let (rule_string, groups, settings) = (rules.rule_string().map(text), rules.groups(), rules.settings());
    let rewinding = settings.iter().find_map(|setting| match &setting.slot {
        Slot::Mask(mask) if setting.id == SettingId::Reverse => Some(Input::Switch { on: mask.bits() != 0 }),
        _ => None,
    });
    let switch = rewinding.map(|switch| section("", vec![control(ControlId::Rewinding, "Rewinding", switch)], ""));
    let buttons = [
        control(ControlId::RandomizeRules, "Randomize rules", Input::Button),
        control(ControlId::RestoreDefaults, "Restore defaults", Input::Button),
    ];
    let groups = groups.iter().map(|group| group_section(group, &settings));
    switch
        .into_iter()
        .chain(groups)
        .chain([section("", rule_string.into_iter().chain(buttons).collect(), "")])
        .collect()
}

fn group_section(group: &Group, settings: &[Setting]) -> Section {
    let (own, first) = (settings.iter().filter(|setting| group.settings.contains(&setting.id)), group.settings[0]);
    let randomize = group.randomize_label.map(|label| control(ControlId::RandomizeGroup(first), label, Input::Button));
    let controls = own.flat_map(setting_controls).chain(randomize).collect();
    Section { aside: group.aside, lock: Some(first.key_in_rules()), ..section(group.title, controls, &group.sentence) }
}

fn setting_controls(setting: &Setting) -> Vec<Control> {
    let (id, text) = (ControlId::Rule(setting.id), setting.slot.text());
    let counts = |mask: Mask, first| Input::Counts { on: (0..=8).map(|count| mask.contains(count)).collect(), first };
    let slider = |value, range: &RangeInclusive<u8>| Input::Slider {
        value,
        min: *range.start(),
        max: *range.end(),
        remark: setting.remark,
    };
    match &setting.slot {
        Slot::Life(life) => vec![
            control(id, setting.name(), Input::Text { value: text, numeric: false }),
            control(id, setting.label, counts(life.birth, 0)),
            control(id, "Survival", counts(life.survival, 9)),
        ],
        Slot::Mask(mask) => vec![control(id, setting.label, counts(**mask, 0))],
        Slot::Number(number, range) => vec![control(id, setting.label, slider(**number, range))],
        Slot::Code(code) => vec![
            control(ControlId::CodeLength(setting.id), "Number of digits", slider(code.length(), &Code::LENGTHS)),
            control(id, "Code · oldest → newest", Input::Digits { digits: text }),
        ],
        Slot::Switch(on) => vec![control(id, setting.label, Input::Switch { on: **on })],
    }
}

fn field_section(field: Field) -> Section {
    let mut sizes: Vec<[String; 2]> = FIELD_PROFILES.map(|side| [side.to_string(), format!("{side} × {side}")]).into();
    let size = if field.width == field.height && FIELD_PROFILES.contains(&field.width) {
        field.width.to_string()
    } else {
        sizes.push([AS_IT_IS.into(), "Custom".into()]);
        AS_IT_IS.into()
    };
    let option =
        |topology, meaning| [topology_key(topology).into(), format!("{} ({meaning})", topology_name(topology))];
    let options =
        vec![option(Topology::Toroidal, "the edges wrap around"), option(Topology::Bounded, "the edges are walls")];
    let controls = vec![
        control(ControlId::Size, "Size", Input::Choice { value: size, options: sizes }),
        number(ControlId::Width, "Width", field.width.into()),
        number(ControlId::Height, "Height", field.height.into()),
        control(ControlId::Topology, "Topology", Input::Choice { value: topology_key(field.topology).into(), options }),
    ];
    section("Field", controls, "")
}

fn start_section(configuration: &Configuration) -> Section {
    let description = configuration.description();
    let mut options = vec![["random".into(), "Random".into()]];
    options.extend(description.presets().map(|preset| [preset.id.into(), preset.name.into()]));
    let value = match &configuration.start {
        Start::Random { .. } => "random",
        Start::Preset(preset) => preset.id,
        Start::Pattern(_) | Start::Clip(_) => {
            options.push([AS_IT_IS.into(), "Your pattern".into()]);
            AS_IT_IS
        }
    };
    let mut controls = vec![
        control(ControlId::Start, "Start", Input::Choice { value: value.into(), options }),
        number(ControlId::Seed, "Seed", configuration.seed.into()),
        control(ControlId::NewSeed, "New seed", Input::Button),
    ];
    if let Start::Random { density_percent, dead_percent } = configuration.start {
        controls.push(number(ControlId::Density, "Density %", density_percent));
        controls.extend(description.has_vacancies.then(|| number(ControlId::Dead, "Dead %", dead_percent)));
    }
    let sentence = "A seed is the number that decides where random cells go. A change here starts again at Step 0, \
                    and Undo brings your board back.";
    section("Starting board", controls, sentence)
}
