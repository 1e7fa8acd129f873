//! Makes a configuration out of a pattern that is opened by itself.

use pastlife_core::Field;
use pastlife_experiments::words::{listed, size};
use pastlife_experiments::{
    Configuration, ExperimentId, FIELD_PROFILES, Result, Rules, SettingId, Start, topology_key,
};
use pastlife_patterns::{Pasted, Pattern, rule_string, write_cells_to};

use crate::buffer::Buffer;
use crate::document::Document;

impl Document {
    pub(super) fn from_pattern(text: &str, base: Option<&Configuration>) -> Result<Self> {
        let first = Configuration::default_for(ExperimentId::default());
        let (is_bound, base) = (base.is_some(), base.unwrap_or(&first));
        let Pasted { pattern, remarks } = Pattern::read_pasted(text, base.description().has_vacancies)?;
        let foreign = ExperimentId::of_pattern(&pattern)?.filter(|&own| own != base.experiment());
        if let Some(own) = foreign.filter(|_| !is_bound) {
            // The experiment decides which cells are read.
            return Self::from_pattern(text, Some(&Configuration::default_for(own)));
        }
        let (width, height) = pattern.size();
        let rules = base.rules.for_pattern(&pattern)?;
        let life = rules.life();
        let wanted = pattern.rule.and_then(|rule| rule.field).unwrap_or(base.field);
        let field = Field { width: side_for(width, wanted.width), height: side_for(height, wanted.height), ..wanted };

        // The configuration gets the cells as they were understood, and never the text that they were found in. So it
        // goes on opening the same board, whatever a later import would make of that text.
        let cells = pattern.place(field).expect("the field was made large enough");
        let start = Start::Pattern(Buffer::text_of(move |out| Ok(write_cells_to(&cells, field, life, out)?))?.into());
        let configuration = Configuration { field, start, rules, seed: base.seed };

        let mut changes = Vec::from_iter(change_of_rules(base.rules, rules));
        if field != wanted {
            changes.push(format!("the field was enlarged to {} to hold it", size(field)));
        } else if field != base.field {
            changes.push(format!("the field is now {}, {}", size(field), topology_key(field.topology)));
        }
        let changes = if changes.is_empty() { String::new() } else { format!(": {}", listed(&changes, "and")) };
        let note = format!("Opened a {width} × {height} pattern{changes}.");
        let mut remarks: Vec<String> = remarks.into_iter().map(String::from).collect();
        if let Some(own) = foreign {
            let id = own.description().id;
            remarks.push(format!("Its rules are for experiment {id}, so here only its Life rule was taken."));
        }
        Ok(Self { note, remarks, is_bare_pattern: true, ..configuration.into() })
    }
}

fn change_of_rules(before: Rules, rules: Rules) -> Option<String> {
    Some(match (&rules.settings_unlike(before)[..], rules.rule_string()) {
        ([], _) => return None,
        ([SettingId::Life], _) => format!("the Life rule is now {}", rule_string::write(rules.life())),
        (_, Some(rule_string)) => format!("the rules are now {rule_string}"),
        (_, None) => format!("the rules now have {}", rules.differences_from(before).join(", ")),
    })
}

/// The side that was wanted if it holds `cells`, and otherwise a usual side that leaves some room around them.
fn side_for(cells: u32, wanted: u32) -> u32 {
    if cells <= wanted {
        return wanted;
    }
    FIELD_PROFILES.into_iter().find(|&side| side >= cells + cells / 4).unwrap_or(*Field::SIDES.end())
}
