use super::*;

#[test]
fn identify_says_what_a_pattern_is_under_the_rules_given() {
    let under = |arguments| -> serde_json::Value { serde_json::from_str(&printed(arguments, b"bo$2bo$3o!")).unwrap() };
    assert_eq!(under("identify -")["code"], "xs4_33");
    assert_eq!(under(r#"identify - --rules {"reverse":[]}"#)["code"], "xq4_153");
    assert_eq!(under("identify - --region 0,0,9,9")["kind"], "dies");
}

#[test]
fn shards_of_a_census_merge_into_exactly_the_whole() {
    let folder = tempfile::tempdir().unwrap();
    let census = |arguments: &str| pastlife(folder.path(), &format!("census {arguments}"), b"");
    for shard in 1..=2 {
        let output = census(&format!("--soups 7000 --threads 1 --shard {shard}/2"));
        fs::write(folder.path().join(shard.to_string()), output.stdout).unwrap();
    }
    let whole = census("--soups 7000 --threads 2");
    assert!(String::from_utf8_lossy(&whole.stderr).contains("7,000 soups gave"), "{whole:?}");
    assert_eq!(census("--merge 2 1"), whole);
    assert!(!census("--merge 1 1").status.success());
}

#[test]
fn a_census_names_what_it_cannot_take() {
    for (arguments, input, cause) in [
        ("census --soups 9 --side 33", "", "The side"),
        ("census --soups 9 --density 101", "", "The density"),
        (r#"census --soups 9 --rules {"life":"B03/S23"}"#, "", "empty ground"),
        ("census - --soups 9", SMALL, "015 only"),
    ] {
        let output = pastlife(Path::new("."), arguments, input.as_bytes());
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}
