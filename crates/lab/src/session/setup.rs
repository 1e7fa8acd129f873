//! What the panel's controls do. Typed values go through the same reader as a file's.

use pastlife_core::{Code, Span, Tool};

use super::Session;
use super::panel::{Input, Panel, key};
use crate::error::refuse;
use crate::experiments::Rules;
use crate::formats::json::Json;
use crate::formats::node::Node;
use crate::run::Edit;
use crate::setting::Slot;
use crate::words::quoted;
use crate::{Configuration, Error, Result};

pub enum Adjustment<'a> {
    Text(&'a str),
    Toggle(u8),
}

impl Session {
    pub(super) fn adjust(&mut self, key: &str, adjustment: Adjustment) -> Result<()> {
        let configuration = self.simulation.configuration();
        let panel = Panel::new(&configuration);
        let Some(control) = panel.control(key) else { refuse!("There is no control {} here.", quoted(key)) };
        let value = match (&adjustment, &control.input) {
            (Adjustment::Text(text), Input::Text { numeric: true, .. } | Input::Slider { .. }) => Json::typed(text),
            (Adjustment::Text(text), _) => (*text).into(),
            (Adjustment::Toggle(_), _) => Json::Null,
        };
        // People know a control by its label, not by its path in a file.
        let by_label = |Error(message)| Error(message.replacen(key, control.label, 1));

        let Some(rule) = key.strip_prefix("rules.") else {
            let changed = configuration.patched(&Node::new(&patch(key, value), "")).map_err(by_label)?;
            return if changed == configuration { Ok(()) } else { self.rebuild(changed) };
        };
        let (mut rules, node) = (configuration.rules, Node::new(&value, key));
        for mut setting in
            rules.settings().into_iter().filter(|setting| setting.key == rule.trim_end_matches(key::LENGTH))
        {
            match (&adjustment, &mut setting.slot) {
                (Adjustment::Toggle(place), slot) => slot.toggle(*place),
                (_, Slot::Code(code)) if rule.ends_with(key::LENGTH) => {
                    let length = node.whole((*Code::LENGTHS.start()).into(), (*Code::LENGTHS.end()).into());
                    **code = Code::new(code.digits(), length.map_err(by_label)? as u8);
                }
                (_, slot) => slot.read(&node).map_err(by_label)?,
            }
        }
        // Only a slider makes many edits in one gesture.
        let gesture = if matches!(control.input, Input::Slider { .. }) { key } else { "" };
        match rules.conflict() {
            Some((_, problem)) => Err(Error(problem)),
            None => self.change_rules(rules, gesture),
        }
    }

    pub(super) fn push_button(&mut self, key: &str) -> Result<()> {
        let configuration = self.simulation.configuration();
        let (rules, field) = (configuration.rules, configuration.field);
        match (key, key.strip_prefix(key::SHUFFLE).and_then(|group| group.parse::<u8>().ok())) {
            (key::RANDOMIZE, _) => {
                let rules = rules.randomized(&mut self.dice, &|_| true);
                self.change_rules(rules, "")
            }
            (_, Some(group)) => {
                let rules = rules.randomized(&mut self.dice, &|setting| {
                    setting.group == usize::from(group) && matches!(setting.slot, Slot::Number(..))
                });
                self.change_rules(rules, "")
            }
            (key::DEFAULTS, _) => self.change_rules((configuration.experiment().default_rules)(), ""),
            (key::NEW_SEED, _) => {
                let seed = self.dice.next();
                self.rebuild(Configuration { seed, ..configuration })
            }
            (key::CLEAR, _) => {
                let tool = configuration.experiment().tools.last().map_or(Tool::Dead, |last| last.tool);
                let spans = (0..field.height).map(|y| Span { y, x: 0, length: field.width }).collect();
                self.edit(Edit::Paint { tool, spans }, "")
            }
            _ => refuse!("There is no button {} here.", quoted(key)),
        }
    }

    fn change_rules(&mut self, rules: Rules, gesture: &str) -> Result<()> {
        if rules == self.simulation.rules() { Ok(()) } else { self.edit(Edit::Rules(rules), gesture) }
    }
}

/// The part of a configuration that a control of the field or the start stands for.
fn patch<'a>(key: &'a str, value: Json<'a>) -> Json<'a> {
    let mut patch = Json::object([]);
    match (key, &value) {
        // "Custom" and "Imported pattern" only describe what is there.
        (key::PROFILE | key::START, Json::String(choice)) if choice.is_empty() || choice == "pattern" => {}
        (key::PROFILE, Json::String(side)) => {
            let side = side.parse::<u32>().map_or(Json::Null, Json::from);
            patch.insert("field.width", side.clone());
            patch.insert("field.height", side);
        }
        (key::START, Json::String(choice)) if choice == "random" => patch.insert("start.kind", value),
        (key::START, _) => patch.insert("start.id", value),
        _ => patch.insert(key, value),
    }
    patch
}
