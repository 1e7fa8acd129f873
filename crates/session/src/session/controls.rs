//! What the panel's controls do.

use pastlife_core::{Code, Mask, rewind};
use pastlife_experiments::numbers::widened;
use pastlife_experiments::{Configuration, Error, ErrorKind, Key, Result, Rules, SettingId, Slot, refuse, typed};
use pastlife_run::Edit;

use super::Session;
use crate::editor::Gesture;
use crate::panel::{AS_IT_IS, Input, Panel};
use crate::{ControlId, Reading};

impl Session {
    pub(super) fn set_control(&mut self, id: ControlId, text: &str) -> Result<()> {
        let configuration = self.timeline().configuration();
        let panel = Panel::new(&configuration);
        let Some(control) = panel.control(id) else { return no_such_control() };
        let changed = with_text(&configuration, id, text).map_err(|error| by_label(error, control.label))?;
        if changed.rules != configuration.rules {
            // Only a slider makes many edits in one gesture.
            self.change_rules(
                changed.rules,
                matches!(control.input, Input::Slider { .. }).then_some(Gesture::Slider(id)),
            )
        } else if changed != configuration {
            self.reconfigure(changed, None)
        } else {
            Ok(())
        }
    }

    pub(super) fn toggle_control(&mut self, id: ControlId, index: u8) -> Result<()> {
        let rules = self.run.world().rules();
        let toggled = match id {
            ControlId::Rule(setting) => rules.changed(setting, &mut |slot| {
                slot.toggle(index);
                Ok(())
            })?,
            ControlId::Rewinding => rules.changed(SettingId::Reverse, &mut |slot| {
                if let Slot::Mask(trigger) = slot {
                    **trigger = switched(**trigger, &mut self.editor.switched_off_trigger);
                }
                Ok(())
            })?,
            _ => return no_such_control(),
        };
        self.change_rules(toggled, None)
    }

    pub(super) fn press_button(&mut self, id: ControlId) -> Result<()> {
        let (configuration, dice) = (self.run.timeline().configuration(), &mut self.editor.dice);
        let rules = match id {
            ControlId::RandomizeRules => configuration.rules.randomized(dice, &|_| true),
            ControlId::RandomizeGroup(member) => {
                let groups = configuration.rules.groups();
                let Some(group) = groups.iter().find(|group| group.settings.contains(&member)) else {
                    return no_such_control();
                };
                configuration.rules.randomized(dice, &|setting| {
                    group.settings.contains(&setting.id) && matches!(setting.slot, Slot::Number(..))
                })
            }
            ControlId::RestoreDefaults => Rules::default_for(configuration.experiment()),
            ControlId::NewSeed => {
                let seed = dice.roll();
                return self.reconfigure(Configuration { seed, ..configuration }, None);
            }
            ControlId::Clear => return self.edit(Edit::Clear, None),
            _ => return no_such_control(),
        };
        self.change_rules(rules, None)
    }
}

fn no_such_control<T>() -> Result<T> {
    refuse!(Unavailable, "This board has no such control.")
}

/// People know a control by its label, not by its path in a file. A conflict is about several, and names them itself.
fn by_label(error: Error, label: &str) -> Error {
    let name = if error.kind == ErrorKind::Conflict { "" } else { label };
    error.at(name)
}

/// The configuration in which a control holds `text`.
fn with_text(configuration: &Configuration, id: ControlId, text: &str) -> Result<Configuration> {
    let key = match id {
        ControlId::Size | ControlId::Start if text == AS_IT_IS => return Ok(configuration.clone()),
        ControlId::Size => return configuration.with_typed(Key::Width, text)?.with_typed(Key::Height, text),
        ControlId::CodeLength(setting) => {
            let length = typed::whole(text, widened(&Code::LENGTHS))? as u8;
            let rules = configuration.rules.changed(setting, &mut |slot| {
                if let Slot::Code(code) = slot {
                    **code = Code::new(code.digits(), length);
                }
                Ok(())
            })?;
            return Ok(Configuration { rules, ..configuration.clone() });
        }
        ControlId::Rule(setting) => Key::Rule(setting),
        ControlId::RuleString => Key::Rule(SettingId::Life),
        ControlId::Topology => Key::Topology,
        ControlId::Width => Key::Width,
        ControlId::Height => Key::Height,
        ControlId::Start => Key::Start,
        ControlId::Seed => Key::Seed,
        ControlId::Density => Key::Density,
        ControlId::Dead => Key::Dead,
        _ => return no_such_control(),
    };
    configuration.with_typed(key, text)
}

/// The reverse trigger after a flip of the Rewinding switch. `switched_off` remembers it while the switch is off.
fn switched(trigger: Mask, switched_off: &mut Option<Mask>) -> Mask {
    if trigger == Mask::default() {
        switched_off.unwrap_or(rewind::Rules::default().reverse)
    } else {
        *switched_off = Some(trigger);
        Mask::default()
    }
}
