//! The settings of Rewind Life, and their meaning in words.

use pastlife_core::rewind::Rules;
use pastlife_patterns::rule_string;

use crate::words::{counted, life_in_words, with_neighbors};
use crate::{Group, Setting, SettingId, Slot};

pub(super) fn settings(rules: &mut Rules) -> Vec<Setting<'_>> {
    let remark = if is_capped(rules) { "" } else { "no cap" };
    let duration = Slot::Number(&mut rules.duration, Rules::DURATIONS);
    vec![
        Setting::new(SettingId::Life, "Birth", Slot::Life(&mut rules.life)),
        Setting::new(SettingId::Reverse, "Reverse trigger", Slot::Mask(&mut rules.reverse)),
        Setting::new(SettingId::Release, "Forward release", Slot::Mask(&mut rules.release)),
        Setting { remark, ..Setting::new(SettingId::Duration, "Maximum rewind steps", duration) },
    ]
}

pub(super) fn groups(rules: &Rules) -> Vec<Group> {
    let overlap = match rules.reverse.bits() & rules.release.bits() {
        0 => "",
        _ => " A count that is also a reverse trigger can rewind a cell for just one Step.",
    };
    vec![
        Group::new("Reverse trigger", &[SettingId::Reverse], reverse(rules)),
        Group::new("Forward release", &[SettingId::Release], release(rules) + overlap),
        Group::new("Maximum rewind steps", &[SettingId::Duration], duration(rules)),
        Group::new(
            "Birth and survival",
            &[SettingId::Life],
            life_in_words(rules.life, "A cell that is not rewinding", "is born"),
        ),
    ]
}

pub(super) fn sentences(rules: &Rules) -> Vec<String> {
    vec![
        format!(
            "Cells that are not rewinding follow the Life rule {}. Each remembers its last 32 states.",
            rule_string::write(rules.life)
        ),
        reverse(rules),
        "A rewinding cell ignores Life. In each Step it forgets its newest state and shows the one before.".into(),
        release(rules),
        duration(rules),
    ]
}

pub(super) fn is_capped(rules: &Rules) -> bool {
    rules.duration < *Rules::DURATIONS.end()
}

fn reverse(rules: &Rules) -> String {
    match with_neighbors(rules.reverse) {
        Some(counts) => format!("A cell {counts} turns back into its own past, if it has one."),
        None => "Nothing turns a cell back, so this is plain Life.".into(),
    }
}

fn release(rules: &Rules) -> String {
    match with_neighbors(rules.release) {
        Some(counts) => format!("A rewinding cell {counts} stops, and follows Life again from there."),
        None => "No number of neighbors ends a rewind.".into(),
    }
}

fn duration(rules: &Rules) -> String {
    match is_capped(rules) {
        true => {
            format!("A rewind ends after {} at most, or when the history runs out.", counted(rules.duration, "Step"))
        }
        false => "There is no cap: a rewind can go on until the history runs out.".into(),
    }
}
