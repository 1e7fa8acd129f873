//! The command, as a shell runs it.

mod objects;
mod sweep;
#[cfg(target_os = "linux")]
mod unix;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use pastlife_experiments::ViewId;
use pastlife_formats::Buffer;
use pastlife_render::{PictureOptions, SliceSize, write_png};
use pastlife_session::{Reading, Simulation};

fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pastlife"));
    command
        .current_dir(folder)
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn pastlife(folder: &Path, arguments: &str, input: &[u8]) -> Output {
    let mut child = command(folder, arguments).spawn().unwrap();
    // It may have refused its arguments and gone.
    _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

#[track_caller]
fn printed(arguments: &str, input: &[u8]) -> String {
    let output = pastlife(Path::new("."), arguments, input);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn generation_of(snapshot: &Path) -> u64 {
    Simulation::import(&fs::read_to_string(snapshot).unwrap()).unwrap().generation()
}

const SMALL: &str = r#"{"experiment": "027", "field": {"width": 50, "height": 40}}"#;

#[test]
fn run_writes_each_output() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.json"), SMALL).unwrap();
    let arguments =
        "run in.json --steps 12 --every 5 --csv a.csv --png a.png --gif a.gif --rle a.rle --snapshot a.json --scale 2";
    let output = pastlife(folder.path(), arguments, b"");
    assert!(output.status.success() && output.stdout.is_empty() && output.stderr.is_empty(), "{output:?}");
    assert_eq!(names(folder.path()), ["a.csv", "a.gif", "a.json", "a.png", "a.rle", "in.json"]);

    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    let mut expected = Simulation::import(SMALL).unwrap();
    assert_eq!(read("a.csv"), Buffer::text_of(|out| expected.write_csv(12, 5, out)).unwrap().as_bytes());
    expected.step(12).unwrap();
    assert_eq!(read("a.json"), Buffer::text_of(|out| expected.write_snapshot(out)).unwrap().as_bytes());
    assert_eq!(read("a.rle"), Buffer::text_of(|out| expected.write_pattern(out)).unwrap().as_bytes());
    assert!(read("a.png").starts_with(b"\x89PNG") && read("a.gif").starts_with(b"GIF89a\x64\0\x50\0"));
}

#[test]
fn local_time_and_a_slice_count_clocks_from_the_start_of_a_link() {
    let mut expected = Simulation::import(&SMALL.replace("027", "015")).unwrap();
    expected.step(30).unwrap();
    let link = expected.link_to_step().unwrap();
    let written = |options| pastlife(Path::new("."), &format!("run - --steps 5 {options}"), link.as_bytes());
    expected.step(5).unwrap();
    expected.prepare_view(ViewId::LocalTime).unwrap();

    let (mut picture, mut slice) = (Vec::new(), Vec::new());
    let options = PictureOptions::new(1.0, ViewId::LocalTime, None, expected.field()).unwrap();
    write_png(expected.timeline().boards(), options, &mut picture).unwrap();
    expected.slice((3, 4), SliceSize::PICTURE, u64::MAX).unwrap().write_png(&mut slice).unwrap();
    assert!(written("--png - --view local-time").stdout == picture);
    assert!(written("--slice - --cell 3,4").stdout == slice);
    assert!(String::from_utf8(written("--slice - --cell 3,40").stderr).unwrap().contains("--cell must be"));
}

#[test]
fn a_link_is_replayed_with_its_edits_before_the_steps_are_taken() {
    let mut expected = Simulation::import(SMALL).unwrap();
    for place in [3, 20] {
        expected.step(7).unwrap();
        expected.paint("alive", &[(place, place), (place + 1, place)]).unwrap();
    }
    let link = expected.link_to_step().unwrap();
    expected.step(5).unwrap();
    assert_eq!(
        printed("run - --steps 5 --snapshot -", link.as_bytes()),
        Buffer::text_of(|out| expected.write_snapshot(out)).unwrap()
    );
}

#[test]
fn a_pattern_comes_from_a_pipe_with_any_bytes_in_its_comments() {
    let table = printed("run - --steps 10 --every 4 --csv - --rules {\"reverse\":[]}", b"#C caf\xe9\r\nbo$2bo$3o!");
    assert_eq!(
        table,
        "step,alive,rewinding,condition,duration,oldest\n0,5,0,0,0,0\n4,5,0,0,0,0\n8,5,0,0,0,0\n10,5,0,0,0,0\n"
    );
    assert!(printed("run - --experiment 27", b"3o!").ends_with("\n0,3,0,3,0,0,0,0,0\n"));
}

#[test]
fn a_remark_on_the_input_goes_to_standard_error() {
    let output = pastlife(Path::new("."), "run - --rules R68 --rle -", b"x = 36, y = 9\n12b2o!");
    assert!(String::from_utf8_lossy(&output.stdout).contains("rules: B3/S23/R68/F0/D12"), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("standard input: It is smaller than its header says"));
}

#[test]
fn an_error_names_its_file_and_leaves_the_outputs_alone() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in
        [("bad.json", r#"{"experiment": 15, "seed": -1}"#), ("good.json", SMALL), ("out.json", "precious")]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    for (arguments, message) in [
        ("bad.json", "pastlife: bad.json: seed must be"),
        ("missing.json", "pastlife: missing.json: "),
        ("good.json --experiment 15", "good.json: It is for experiment 027, not 015."),
        ("good.json --csv a.csv --rle nowhere/a.rle", "nowhere/a.rle: Its folder does not exist."),
        ("good.json --rle ./out.json", "Two outputs would both go to "),
        ("good.json --gif a.gif --steps 5000", "a GIF can have at most 2000 frames"),
        ("good.json --csv good.json", "--csv would replace the input, good.json."),
        ("good.json --rle ./good.json", "--rle would replace the input, good.json."),
        ("good.json --csv new/", "new/: It names a folder."),
        ("good.json --csv new/.", "new/.: It names a folder."),
        ("good.json --csv .", ".: It is a folder."),
        ("good.json --png a.png --scale 0", "--scale: The scale for this field must be"),
    ] {
        let output = pastlife(folder.path(), &format!("run {arguments} --snapshot out.json"), b"");
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && error.contains(message), "{arguments}: {error}");
        assert_eq!(names(folder.path()), ["bad.json", "good.json", "out.json"]);
        assert_eq!(fs::read(folder.path().join("out.json")).unwrap(), b"precious");
    }
}

#[test]
fn every_option_is_checked_before_a_replay_that_would_take_days() {
    let folder = tempfile::tempdir().unwrap();
    let long_replay = br#"{"experiment": 15, "replay": {"step": 1000000000000, "edits": []}}"#;
    for (option, message) in [
        ("--rules {\"duration\":-1}", "--rules: "),
        ("--steps 1000000000000", "--steps: "),
        ("--scale 0", "--scale: "),
        ("--gif a.gif --steps 5000", "--gif"),
        ("--csv nowhere/a.csv", "Its folder does not exist."),
    ] {
        let error = String::from_utf8(pastlife(folder.path(), &format!("run - {option}"), long_replay).stderr).unwrap();
        assert!(error.contains(message), "{option}: {error}");
    }
}

#[test]
fn a_snapshot_continues_in_place_but_does_not_replace_a_pattern() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments| pastlife(folder.path(), arguments, b"").status.success();
    fs::write(folder.path().join("blinker.rle"), "3o!").unwrap();
    assert!(!run("run blinker.rle --steps 3 --snapshot blinker.rle"));
    fs::write(folder.path().join("later.json"), SMALL).unwrap();
    assert!(run("run later.json --steps 3 --snapshot later.json"));
    assert!(run("run later.json --steps 4 --snapshot later.json"));
    assert_eq!(generation_of(&folder.path().join("later.json")), 7);
}

#[test]
fn utf_16_opens_by_its_byte_order_mark() {
    let text = "\u{feff}x = 3, y = 1\r\n3o!";
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
        assert!(printed("run - --rle -", &bytes).ends_with("\n3o!\n"));
    }
}

#[test]
fn a_reader_that_leaves_early_does_not_cost_the_other_outputs() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = command(folder.path(), "run - --steps 9000 --csv - --snapshot a.json").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(SMALL.as_bytes()).unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(generation_of(&folder.path().join("a.json")), 9000);
}

#[test]
fn a_search_finds_the_same_however_it_is_split() {
    let search = |more: &str| printed(&format!("search --near --candidates 120 --seed 5 {more}"), b"");
    let whole = search("--threads 1");
    assert!(whole.lines().count() > 3 && whole.lines().all(|line| Simulation::import(line).is_ok()));
    assert_eq!(search("--threads 3"), whole);
    assert_eq!(["1/3", "2/3", "3/3"].map(|shard| search(&format!("--shard {shard}"))).concat(), whole);
    let best = search("--best 2");
    assert!(best.lines().count() == 2 && best.lines().all(|line| whole.contains(line)));
    assert!(!pastlife(Path::new("."), "search --shard 0/3", b"").status.success());
}
