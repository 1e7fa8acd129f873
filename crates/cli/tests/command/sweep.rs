//! `pastlife sweep`

use super::*;

const SWEEP: &str =
    "sweep - --vary rules.communityMinimum=1,3 --vary start.densityPercent=5..15:5 --seeds 2 --steps 30";

#[track_caller]
fn table_of(arguments: &str, input: &[u8]) -> String {
    let output = pastlife(Path::new("."), arguments, input);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn it_says_what_it_runs() {
    assert_eq!(
        String::from_utf8(pastlife(Path::new("."), SWEEP, SMALL.as_bytes()).stderr).unwrap(),
        "pastlife: Start: random, with Density % varied, in place of Wanderers. Field: 50 × 40, toroidal. \
         Rules: the default, with Community minimum varied. Seeds: 27 to 28.\n"
    );
}

#[test]
fn threads_and_shards_give_the_same_table() {
    let whole = table_of(&format!("{SWEEP} --from 20 --threads 1"), SMALL.as_bytes());
    assert!(whole.starts_with("rules.communityMinimum,start.densityPercent,seed,alive,"));
    assert_eq!(whole.lines().count(), 13);
    let shard = |number| table_of(&format!("{SWEEP} --from 20 --threads 3 --shard {number}/5"), SMALL.as_bytes());
    assert_eq!((1..=5).map(shard).collect::<String>(), whole);
}

#[test]
fn by_default_a_row_has_the_counts_of_the_last_step() {
    let counts = |arguments| {
        let table = table_of(arguments, SMALL.as_bytes());
        table.lines().last().unwrap().split_once(',').unwrap().1.to_owned()
    };
    assert_eq!(counts("sweep - --steps 30"), counts("run - --steps 30"));
}

#[test]
fn a_refusal_names_its_cause_and_prints_no_table() {
    for (arguments, expected) in [
        (format!("{SWEEP} --from 31"), "--from must be a whole number from 0 to 30, not 31."),
        ("sweep - --steps 5 --seeds 2000000".into(), "This sweep has 2,000,000 runs"),
    ] {
        let output = pastlife(Path::new("."), &arguments, SMALL.as_bytes());
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(String::from_utf8_lossy(&output.stderr).contains(expected), "{output:?}");
    }
}
