//! A second board that differs from the first in one way, and then takes the same Steps and edits.

use pastlife_core::{Automaton, Position, Span, Tool};
use pastlife_experiments::{Result, Rules, SettingId, World};

/// The one way in which a twin differs.
#[derive(Clone, Debug, PartialEq)]
pub enum Variation {
    /// A setting has this value, as a person would type it. Later edits of that setting do not reach the twin.
    Rule(SettingId, String),
    /// A living cell is dead, or any other is alive.
    FlippedCell(Position),
    /// It has the same picture, as if that had just been painted.
    WipedMemory,
}

impl Variation {
    /// The twin of `world`.
    pub(crate) fn of(&self, world: &World) -> Result<World> {
        let mut twin = world.try_clone()?;
        match *self {
            Self::Rule(..) => twin.set_rules(self.twin_rules(world.rules())?)?,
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
            Self::Rule(setting, text) => rules.changed(*setting, &mut |slot| slot.set_typed(text)),
            Self::FlippedCell(_) | Self::WipedMemory => Ok(rules),
        }
    }
}
