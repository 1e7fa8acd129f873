//! The settings of Wandering Memory, and their meaning in words.

use pastlife_core::Code;
use pastlife_core::wander::{MAX_RECORDS, Repetition, Rules};
use pastlife_patterns::rule_string;

use crate::words::{counted, digits, life_in_words};
use crate::{Error, ErrorKind, Group, Result, Setting, SettingId, Slot};

pub(super) fn settings(rules: &mut Rules) -> Vec<Setting<'_>> {
    let Repetition { enabled, segment_length, threshold } = &mut rules.repetition;
    let minimum = Slot::Number(&mut rules.community_minimum, Rules::COMMUNITY_MINIMUMS);
    let interval = Slot::Number(&mut rules.compass_interval, Rules::COMPASS_INTERVALS);
    let clockwise = Slot::Number(&mut rules.clockwise_percent, Rules::CLOCKWISE_PERCENTS);
    vec![
        Setting::new(SettingId::Life, "Birth / revival", Slot::Life(&mut rules.life)),
        Setting::new(SettingId::CommunityMinimum, "Community minimum", minimum),
        Setting::new(SettingId::CompassInterval, "Compass turn interval", interval),
        Setting { remark: "%", ..Setting::new(SettingId::ClockwisePercent, "Clockwise assignment", clockwise) },
        Setting::new(SettingId::MobilityCode, "Mobility code", Slot::Code(&mut rules.mobility_code)),
        Setting::new(SettingId::SettlementCode, "Settlement code", Slot::Code(&mut rules.settlement_code)),
        Setting::new(SettingId::RepetitionEnabled, "Flip mode on repetition", Slot::Switch(enabled)),
        Setting::new(
            SettingId::SegmentLength,
            "Segment length X",
            Slot::Number(segment_length, Repetition::SEGMENT_LENGTHS),
        ),
        Setting::new(SettingId::Threshold, "Repeat threshold Y", Slot::Number(threshold, Repetition::THRESHOLDS)),
    ]
}

pub(super) fn check(rules: &Rules) -> Result<()> {
    let (Repetition { segment_length: x, threshold: y, .. }, span) = (rules.repetition, rules.repetition.span());
    if span <= MAX_RECORDS.into() {
        return Ok(());
    }
    let message = format!(
        "Segment length × (threshold + 1) must be at most {MAX_RECORDS}, the length of a history, but {x} × ({y} + 1) \
         is {span}."
    );
    Err(Error::new(ErrorKind::Conflict, message).at("repetition"))
}

pub(super) fn groups(rules: &Rules) -> Vec<Group> {
    let shared = |title, ids, sentence| Group { aside: "Shared by every entity", ..Group::new(title, ids, sentence) };
    let (mobility, settlement) = (spelled(rules.mobility_code), spelled(rules.settlement_code));
    let endless = match rules.settlement_code.is_mixed() {
        true => " A traveler never dies or revives, so a code with both digits can leave it traveling for ever.",
        false if rules.settlement_code.digits() == 0 => " A living traveler records only 1s, so this never stops it.",
        false => " A dead traveler records only 0s, so this never stops it.",
    };
    let flips =
        if rules.repetition.enabled { "An entity switches" } else { "This is off. When on, an entity switches" };
    vec![
        Group::new(
            "Mobility & compass",
            &[SettingId::CommunityMinimum, SettingId::CompassInterval, SettingId::ClockwisePercent],
            format!(
                "{} {} {}% of compasses turn clockwise. A new minimum or share applies to new entities, and after Reset.",
                starting_mode(rules),
                compass(rules),
                rules.clockwise_percent,
            ),
        ),
        shared(
            "Mobility pattern",
            &[SettingId::MobilityCode],
            format!(
                "A settled entity sets out when its history ends with {mobility}. 0 is dead and 1 is alive. \
                 Shortening a code drops its oldest digits, and lengthening adds leading zeroes."
            ),
        ),
        shared(
            "Settlement pattern",
            &[SettingId::SettlementCode],
            format!(
                "A mobile entity settles when its history ends with {settlement}. If both codes match, neither acts.{endless}"
            ),
        ),
        Group {
            randomize_label: Some("Randomize repetition"),
            ..Group::new(
                "History repetition",
                &[SettingId::RepetitionEnabled, SettingId::SegmentLength, SettingId::Threshold],
                format!(
                    "{flips} between traveling and settled when {}. That overrides both codes. It \
                     happens once, and not again until the repetition breaks or you change something here.",
                    repetition(rules.repetition),
                ),
            )
        },
        Group::new(
            "Settled Life",
            &[SettingId::Life],
            life_in_words(rules.life, "A settled entity", "is born or revives")
                + " Travelers neither die nor revive. The dead keep their history.",
        ),
    ]
}

pub(super) fn sentences(rules: &Rules) -> Vec<String> {
    let flip = match rules.repetition.enabled {
        true => format!(" It also switches between the two when {}.", repetition(rules.repetition)),
        false => String::new(),
    };
    vec![
        format!(
            "Each square is empty, or holds one living or dead cell that can move: an entity. {}",
            starting_mode(rules)
        ),
        format!(
            "Settled entities follow the Life rule {}. Mobile ones go one square a Step, and wait if it is occupied or another \
             wants it too.",
            rule_string::write(rules.life),
        ),
        format!(
            "Each entity remembers its last {MAX_RECORDS} states (1 alive, 0 dead). It sets out when they end with \
             {}, and settles when they end with {}.{flip}",
            spelled(rules.mobility_code),
            spelled(rules.settlement_code),
        ),
        compass(rules),
        "Nothing removes the dead. They travel, block the way and revive, but never count as neighbors.".into(),
    ]
}

pub(super) fn spelled(code: Code) -> String {
    digits(code.digits(), code.length())
}

fn starting_mode(rules: &Rules) -> String {
    match rules.community_minimum {
        0 => "Every new entity starts settled.".into(),
        least => format!(
            "A new entity with fewer than {} sets out, and any other settles.",
            counted(least, "living neighbor")
        ),
    }
}

fn compass(rules: &Rules) -> String {
    format!(
        "An entity's compass turns 45° every {}, but a traveler keeps the direction that it set out in.",
        counted(rules.compass_interval, "Step"),
    )
}

fn repetition(Repetition { segment_length, threshold, .. }: Repetition) -> String {
    format!(
        "its history ends with the same {} more than {} in a row ({} Steps in all)",
        counted(segment_length, "digit"),
        counted(threshold, "time"),
        segment_length * (threshold + 1),
    )
}
