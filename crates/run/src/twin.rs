//! A second board that differs from the first in one way, and then takes the same Steps and edits.

use std::sync::Arc;

use pastlife_core::{Automaton, Position, Span, Tool};
use pastlife_experiments::words::{listed, quoted};
use pastlife_experiments::{Configuration, Error, ErrorKind, Result, Rules, SettingId, Value, World, refuse, typed};

/// The one way in which a twin differs.
///
/// ```
/// use pastlife_experiments::{Configuration, ExperimentId};
/// use pastlife_run::Variation;
///
/// let opening = Configuration::default_for(ExperimentId::Rewind);
/// assert_eq!(Variation::typed("cell 3,4", &opening, opening.rules)?, Some(Variation::FlippedCell((3, 4))));
/// assert_eq!(Variation::typed("none", &opening, opening.rules)?, None);
/// # Ok::<(), pastlife_experiments::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub enum Variation {
    /// A setting has this value. Later edits of that setting do not reach the twin.
    Rule(SettingId, Value),
    /// The same at Step 0, except that the twin builds this configuration's start again under its own rules.
    RuleAndReset(SettingId, Value, Arc<Configuration>),
    /// A living cell is dead, or any other is alive.
    FlippedCell(Position),
    /// It has the same picture, as if that had just been painted.
    WipedMemory,
}

impl Variation {
    /// What [`Self::typed`] allows, in words.
    pub const ALLOWED: &str = "\"memory\", \"cell X,Y\", a rule's path with \"=\" and its value, or \"none\"";

    /// Reads a variation for a run that opened with this configuration, and now has these rules. The text `none` stands for no twin.
    pub fn typed(text: &str, opening: &Configuration, mut rules: Rules) -> Result<Option<Self>> {
        let variation = if let Some(cell) = text.strip_prefix("cell ") {
            Self::FlippedCell(typed::cell(cell, opening.field).map_err(|error| error.at("A cell"))?)
        } else if let Some((path, value)) = text.split_once('=') {
            let (resets, path) = path.strip_prefix("reset ").map_or((false, path), |path| (true, path));
            let ids: Vec<SettingId> = rules.settings().iter().map(|setting| setting.id).collect();
            let id = typed::choice(path, &ids, SettingId::path).map_err(|error| error.at("A rule"))?;
            let twin = rules.with_typed(id, value).map_err(|error| named(error, id, rules))?;
            // A rule string may change a setting other than the one that it was given for.
            let id = match twin.settings_unlike(rules)[..] {
                [] => id,
                [only] => only,
                _ => refuse!(
                    Conflict,
                    "A twin differs in one rule, but this has {}.",
                    listed(&twin.differences_from(rules), "and")
                ),
            };
            let value = twin.value_of(id).expect("the rules have this setting");
            if resets { Self::RuleAndReset(id, value, opening.clone().into()) } else { Self::Rule(id, value) }
        } else if text == "memory" {
            Self::WipedMemory
        } else if text == "none" {
            return Ok(None);
        } else {
            return Err(Error::must_be(Self::ALLOWED, &quoted(text)).at("A twin"));
        };
        Ok(Some(variation))
    }

    /// What [`Self::typed`] reads back.
    pub fn text(&self) -> String {
        match self {
            Self::Rule(setting, value) => format!("{}={}", setting.path(), value.text()),
            Self::RuleAndReset(setting, value, _) => format!("reset {}={}", setting.path(), value.text()),
            Self::FlippedCell((x, y)) => format!("cell {x},{y}"),
            Self::WipedMemory => "memory".into(),
        }
    }

    /// A few words for people, about the twin of a board with these rules.
    pub fn in_words(&self, rules: Rules) -> String {
        match self {
            Self::Rule(SettingId::Reverse, Value::Mask(mask)) if mask.bits() == 0 => "No rewinding".into(),
            Self::Rule(id, value) | Self::RuleAndReset(id, value, _) => {
                format!("{} {}", name_of(*id, rules), value.text())
            }
            Self::FlippedCell((x, y)) => format!("Cell ({x}, {y}) flipped"),
            Self::WipedMemory => "Memory wiped".into(),
        }
    }

    /// What keeps a twin that began at Step `since` from differing, as things stand, if anything does.
    pub fn why_alike(&self, since: u64, world: &World, twin: &World) -> Option<&'static str> {
        use SettingId::{ClockwisePercent, CommunityMinimum, Duration, Release, SegmentLength, Threshold};
        let is_repetition_off = world.rules().value_of(SettingId::RepetitionEnabled) == Some(Value::Switch(false));
        Some(match self {
            Self::Rule(..) if twin.rules() == world.rules() => "This board now has that rule too.",
            Self::WipedMemory if since == 0 => "At Step 0, only pasted cells have a past to wipe. Try a later Step.",
            Self::WipedMemory | Self::Rule(Release | Duration, _) if world.is_plain_life() && twin.is_plain_life() => {
                "Nothing rewinds under these rules, so this can make no difference."
            }
            Self::Rule(SegmentLength | Threshold, _) if is_repetition_off => {
                "Flip mode on repetition is off, so this rule is never used."
            }
            Self::Rule(CommunityMinimum | ClockwisePercent, _) => {
                "This rule reaches only entities that are new. To give it to all of them, press Reset and make the twin at Step 0."
            }
            _ => return None,
        })
    }

    /// The twin of `world`.
    pub(crate) fn of(&self, world: &World) -> Result<World> {
        let mut twin = world.try_clone()?;
        match *self {
            Self::Rule(..) => twin.set_rules(self.twin_rules(world.rules())?)?,
            Self::RuleAndReset(..) if world.generation() > 0 => {
                refuse!(Conflict, "A twin can be reset only at Step 0.");
            }
            Self::RuleAndReset(.., ref opening) => {
                Configuration { rules: self.twin_rules(world.rules())?, ..Configuration::clone(opening) }
                    .build_over(&mut twin)?;
            }
            Self::FlippedCell(cell) => {
                twin.paint(if world.is_alive(cell) { Tool::Dead } else { Tool::Alive }, &[Span::cell(cell)]);
            }
            Self::WipedMemory => {
                let (cells, field) = (world.visible_cells()?, world.field());
                let rows: Vec<Span> = (0..field.height).map(|y| Span { y, x: 0, length: field.width }).collect();
                twin.paint(Tool::Erase, &rows);
                twin.paint(Tool::Dead, &cells.dead);
                twin.paint(Tool::Alive, &cells.alive);
            }
        }
        Ok(twin)
    }

    /// The twin's rules, while the first board has `rules`.
    pub fn twin_rules(&self, rules: Rules) -> Result<Rules> {
        match self {
            Self::Rule(id, value) | Self::RuleAndReset(id, value, _) => {
                rules.with(*id, *value).map_err(|error| named(error, *id, rules))
            }
            Self::FlippedCell(_) | Self::WipedMemory => Ok(rules),
        }
    }
}

/// An error about the twin's value of a setting, as people are to read it.
fn named(error: Error, id: SettingId, rules: Rules) -> Error {
    let name = if error.kind == ErrorKind::Conflict { "In the twin" } else { name_of(id, rules) };
    error.at(name)
}

fn name_of(id: SettingId, mut rules: Rules) -> &'static str {
    rules.settings().iter().find(|setting| setting.id == id).map_or("", |setting| setting.name())
}
