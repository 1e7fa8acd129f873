//! Makes a configuration out of a pattern that is opened by itself.

use pastlife_core::{Field, Life};
use pastlife_experiments::words::{listed, size};
use pastlife_experiments::{Configuration, FIELD_PROFILES, Result, Start, topology_key};
use pastlife_patterns::{Pasted, Pattern, rule_string, write_cells_to};

use crate::buffer::Buffer;
use crate::document::Document;

impl Document {
    pub(super) fn from_pattern(text: &str, base: &Configuration) -> Result<Self> {
        let Pasted { pattern, remarks } = Pattern::read_pasted(text, base.description().has_entities)?;
        let (width, height) = pattern.size();
        // A pattern that names no rule is for Conway's, by custom.
        let life = pattern.rule.map_or(Life::CONWAY, |rule| rule.life);
        let wanted = pattern.rule.and_then(|rule| rule.field).unwrap_or(base.field);
        let field = Field { width: side_for(width, wanted.width), height: side_for(height, wanted.height), ..wanted };

        // The configuration gets the cells as they were understood, and never the text that they were found in. So it
        // goes on opening the same board, whatever a later import would make of that text.
        let cells = pattern.place(field).expect("the field was made large enough");
        let start = Start::Pattern(Buffer::text_of(move |out| Ok(write_cells_to(&cells, field, life, out)?))?.into());
        let mut configuration = Configuration { field, start, ..base.clone() };
        configuration.rules.set_life(life);

        let mut changes = Vec::new();
        if life != base.rules.life() {
            changes.push(format!("the Life rule is now {}", rule_string::write(life)));
        }
        if field != wanted {
            changes.push(format!("the field was enlarged to {} to hold it", size(field)));
        } else if field != base.field {
            changes.push(format!("the field is now {}, {}", size(field), topology_key(field.topology)));
        }
        let changes = if changes.is_empty() { String::new() } else { format!(": {}", listed(&changes, "and")) };
        let mut note = format!("Opened a {width} × {height} pattern{changes}.");
        note.extend(remarks.into_iter().flat_map(|remark| [" ", remark]));
        Ok(Self { note, is_bare_pattern: true, ..configuration.into() })
    }
}

/// The side that was wanted if it holds `cells`, and otherwise a usual side that leaves some room around them.
fn side_for(cells: u32, wanted: u32) -> u32 {
    if cells <= wanted {
        return wanted;
    }
    FIELD_PROFILES.into_iter().find(|&side| side >= cells + cells / 4).unwrap_or(*Field::SIDES.end())
}
