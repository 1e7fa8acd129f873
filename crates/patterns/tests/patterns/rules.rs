use pastlife_patterns::rule_string;

#[test]
fn rule_strings_in_every_spelling() {
    for (meaning, spellings) in [
        (
            "B3/S23",
            &[
                "b3/s23",
                "b3s23",
                "S23/B3",
                "s23b3",
                "B3/23",
                "B3 / S23",
                "Life",
                "LifeHistory",
                "23/3",
                "B33/S32",
                "B3/S23:T160",
            ][..],
        ),
        ("B36/S23", &["HighLife", "highlifehistory"]),
        ("B2/S", &["Seeds", "B2/S", "B2", "/2"]),
        ("B/S", &["B/S", "/"]),
        ("B/S23", &["S23", "23/"]),
        ("B012345678/S8", &["B876543210/S8"]),
    ] {
        for spelling in spellings {
            assert_eq!(rule_string::write(rule_string::read(spelling).unwrap().life.unwrap()), meaning, "{spelling}");
        }
    }
}

#[test]
fn a_part_that_is_left_out_keeps_its_value() {
    let present = rule_string::read("B36/S125/R4/F17/D3").unwrap().applied_to(Default::default());
    for (text, meaning) in [
        ("B3/S23/R5678/F0/D12", "B3/S23/R5678/F0/D12"),
        ("b3s23 / d31 / f / r876", "B3/S23/R678/F/D31"),
        ("23/3/R:T40,30", "B3/S23/R/F17/D3"),
        ("Life/F0", "B3/S23/R4/F0/D3"),
        ("B3/S23", "B3/S23/R4/F17/D3"),
        ("R", "B36/S125/R/F17/D3"),
        ("D1", "B36/S125/R4/F17/D1"),
    ] {
        assert_eq!(rule_string::write_rewind(rule_string::read(text).unwrap().applied_to(present)), meaning, "{text}");
    }
}

#[test]
fn other_kinds_of_rule_are_refused_by_name() {
    for (rule, name) in [
        ("B9/S23", "count 9"),
        ("B3/S23H", "hexagonal"),
        ("B3/S23V", "von Neumann"),
        ("B2c/S", "non-totalistic"),
        ("B2-a/S12", "non-totalistic"),
        ("345/2/4", "Generations"),
        ("B3/S23/C4", "Generations"),
        ("B3/S23:K10,10", "Klein"),
        ("B3/S23:C10", "cross-surface"),
        ("B3/S23:S10", "sphere"),
        ("B3/S23:T10+1,10", "shifted"),
        ("B3/S23:T2,10", "3 to 4096"),
        ("B3/S23:T0,10", "endless tube"),
        ("R2,C0,S2-3,B3", "Larger than Life"),
        ("B36/S23Super", "LifeSuper"),
        ("B3/S23/R9", "count 9"),
        ("B3/S23/D", "from 1 to 31"),
        ("B3/S23/D32", "from 1 to 31"),
        ("B3/S23/R5/R6", "twice"),
        ("B3/S23/R5/X1", "not known"),
        ("B3/R5/23", "not known"),
        ("B3/S23r5", "non-totalistic"),
        ("W110", "one-dimensional"),
        ("B3/B2", "not a Life rule"),
        ("23", "not a Life rule"),
        ("", "not a Life rule"),
        ("WireWorld", "rule tables"),
    ] {
        assert!(rule_string::read(rule).unwrap_err().to_string().contains(name), "{rule}");
    }
}
