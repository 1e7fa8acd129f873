use super::*;

#[test]
fn identify_says_what_a_pattern_is_under_the_rules_given() {
    let under = |arguments| -> serde_json::Value { serde_json::from_str(&printed(arguments, b"bo$2bo$3o!")).unwrap() };
    assert_eq!(under("identify -")["code"], "xs4_33");
    assert_eq!(under(r#"identify - --rules {"reverse":[]}"#)["code"], "xq4_153");
    assert_eq!(under("identify - --region 0,0,9,9")["kind"], "dies");
    assert_eq!(under("identify - --max-steps 3")["kind"], "unknown");
}

#[test]
fn a_census_takes_a_symmetry_and_gives_each_objects_soup() {
    let folder = tempfile::tempdir().unwrap();
    let output = String::from_utf8(pastlife(folder.path(), "census --soups 200 --symmetry D2_+1", b"").stdout).unwrap();
    let line: serde_json::Value = serde_json::from_str(output.lines().next().unwrap()).unwrap();
    assert_eq!((&line["census"]["symmetry"], &line["census"]["limit"]), (&"D2_+1".into(), &96.into()));
    let grown = printed("identify -", line["soup"].as_str().unwrap().as_bytes());
    assert!(grown.contains(line["code"].as_str().unwrap()), "{grown}");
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

    let second = fs::read_to_string(folder.path().join("2")).unwrap();
    let as_powershell_saves_it = format!("\u{feff}{}", second.replace('\n', "\r\n"));
    let utf16: Vec<u8> = as_powershell_saves_it.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path().join("2"), utf16).unwrap();
    assert_eq!(census("--merge 1 2"), whole);
}

#[test]
fn shards_that_found_no_object_count_in_a_merge() {
    let folder = tempfile::tempdir().unwrap();
    let census = |arguments: &str| pastlife(folder.path(), &format!("census {arguments}"), b"");
    let shards = ["1", "2", "3", "4", "5", "6", "7", "8"];
    let outputs =
        shards.map(|shard| String::from_utf8(census(&format!("--soups 40 --shard {shard}/8")).stdout).unwrap());
    assert!(
        outputs.iter().any(|output| output.contains("count")) && outputs.iter().any(|output| !output.contains("count"))
    );
    shards.iter().zip(outputs).for_each(|(shard, output)| fs::write(folder.path().join(shard), output).unwrap());
    assert_eq!(census(&format!("--merge {}", shards.join(" "))), census("--soups 40"));
}

#[test]
fn a_merge_refuses_a_file_that_is_empty_cut_short_or_of_two_runs() {
    let folder = tempfile::tempdir().unwrap();
    let plain_life = |shard| {
        let arguments = format!(r#"census --soups 40 --rules {{"reverse":[]}} --shard {shard}/2"#);
        String::from_utf8(pastlife(folder.path(), &arguments, b"").stdout).unwrap()
    };
    let no_object = String::from_utf8(pastlife(folder.path(), "census --soups 1 --density 0", b"").stdout).unwrap();
    for (text, cause) in [
        (no_object.repeat(2), "several runs"),
        (String::new(), "it is empty"),
        (plain_life(1)[..100].to_owned(), "cut short in line 1"),
        (plain_life(1).split_inclusive('\n').take(2).collect(), "cut short or filtered: it has 2 of its"),
        (plain_life(1).replace("[[0,20]]", "[[20,0]]"), "coverage does not agree"),
        (plain_life(1).replace("count", "number"), "a key is missing or has the wrong kind of value at line 1."),
        (plain_life(1) + &plain_life(2), "several runs"),
    ] {
        fs::write(folder.path().join("part"), text).unwrap();
        let output = pastlife(folder.path(), "census --merge part", b"");
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

/// A folder with a census of 90 soups as `whole`, its shards as `1`, `2` and `3`, and as `part` ten soups of which none
/// was the first to give its kind.
fn three_shards() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, shard) in [("whole", "1/1"), ("1", "1/3"), ("2", "2/3"), ("3", "3/3"), ("part", "2/9")] {
        let output = pastlife(folder.path(), &format!("census --soups 90 --side 4 --shard {shard}"), b"");
        fs::write(folder.path().join(name), output.stdout).unwrap();
    }
    folder
}

#[test]
fn a_merge_refuses_soups_that_are_missing_or_given_twice() {
    let folder = three_shards();
    for (files, cause) in [
        ("whole part", "part: It shares soups with whole (10 to 19)"),
        ("whole 2", "a second time"),
        ("3 whole", "a second time"),
        ("whole 3 --partial", "a second time"),
        ("1 3", "lack 30 of the 90 soups (30 to 59)"),
        ("2", "lack 60 of the 90 soups (0 to 29 and 60 to 89)"),
        ("1 2 3 --seed 2", "cannot be used with"),
        ("1 2 3 --shard 1/2", "cannot be used with"),
    ] {
        let output = pastlife(folder.path(), &format!("census --merge {files}"), b"");
        let is_refused = !output.status.success() && output.stdout.is_empty();
        assert!(is_refused && String::from_utf8_lossy(&output.stderr).contains(cause), "{files}: {output:?}");
    }
}

#[test]
fn a_partial_merge_names_its_gaps_and_can_be_completed() {
    let folder = three_shards();
    let ends = pastlife(folder.path(), "census --merge 3 1 --partial", b"");
    assert!(String::from_utf8_lossy(&ends.stderr).contains("lacks 30 of the 90 soups (30 to 59)"), "{ends:?}");
    fs::write(folder.path().join("ends"), ends.stdout).unwrap();
    let merged = pastlife(folder.path(), "census --merge ends 2", b"");
    assert_eq!(merged.stdout, fs::read(folder.path().join("whole")).unwrap());
}

#[test]
fn files_that_do_not_record_their_soups_still_merge() {
    let folder = tempfile::tempdir().unwrap();
    let census = |arguments: &str| pastlife(folder.path(), &format!("census {arguments}"), b"");
    let saved = |shard| format!("{}/../../tests/saved/census-{shard}-of-2.jsonl", env!("CARGO_MANIFEST_DIR"));
    for shard in ["1", "2"] {
        fs::copy(saved(shard), folder.path().join(shard)).unwrap();
    }
    let merged = census("--merge 1 2");
    assert!(String::from_utf8_lossy(&merged.stderr).contains("before version 0.3"), "{merged:?}");
    let commonest: serde_json::Value =
        serde_json::Deserializer::from_slice(&merged.stdout).into_iter().next().unwrap().unwrap();
    assert_eq!((&commonest["count"], &commonest["census"]["soups"]), (&61.into(), &200.into()));

    fs::write(folder.path().join("whole"), merged.stdout).unwrap();
    assert!(census("--merge whole").status.success());
    assert!(String::from_utf8_lossy(&census("--merge whole 2").stderr).contains("a second time"));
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

#[test]
fn collide_writes_a_line_for_each_collision_however_the_work_is_split() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("block"), "2o$2o!").unwrap();
    let collide = |options: &str| pastlife(folder.path(), &format!("collide - block {options}"), b"bo$2bo$3o!");
    let lines = |options: &str| String::from_utf8(collide(&format!("--rules B3/S23/R {options}")).stdout).unwrap();
    let whole = lines("--threads 2");
    assert_eq!((whole.lines().count(), whole.matches(r#""kind":"dies""#).count()), (6, 3));
    assert_eq!(lines("--shard 1/2") + &lines("--shard 2/2"), whole);

    let refused = collide("--threads 1");
    assert!(!refused.status.success() && String::from_utf8_lossy(&refused.stderr).contains("must be a spaceship"));
}
