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
            assert_eq!(rule_string::write(rule_string::read(spelling).unwrap().life), meaning, "{spelling}");
        }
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
        ("W110", "one-dimensional"),
        ("B3/B2", "not a Life rule"),
        ("23", "not a Life rule"),
        ("", "not a Life rule"),
        ("WireWorld", "rule tables"),
    ] {
        assert!(rule_string::read(rule).unwrap_err().to_string().contains(name), "{rule}");
    }
}
