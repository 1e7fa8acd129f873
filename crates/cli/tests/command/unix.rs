//! Links, pipes, signals and limits. Every link and pipe here is made in a scratch folder.

use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::{FileTypeExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ChildStdout};

use tempfile::TempDir;

use super::*;

/// A scratch folder with a small configuration as `in.json`.
fn scratch() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.json"), SMALL).unwrap();
    folder
}

/// A shell script in which `"$0"` is the command.
fn shell(folder: &TempDir, script: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.current_dir(folder.path()).args(["-c", script, env!("CARGO_BIN_EXE_pastlife")]);
    shell.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    shell
}

#[track_caller]
fn succeed(folder: &TempDir, script: &str) {
    let output = shell(folder, script).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn first_counts() -> String {
    printed("run -", SMALL.as_bytes())
}

#[test]
fn a_link_to_an_open_file_adds_to_that_file() {
    let folder = scratch();
    symlink("/proc/self/fd/1", folder.path().join("out")).unwrap();
    symlink("/proc/self/fd/3", folder.path().join("third")).unwrap();
    succeed(&folder, r#"{ echo start; for _ in 1 2; do "$0" run in.json --csv out; done; echo end; } > log"#);
    succeed(&folder, r#""$0" run in.json --csv out >> log && "$0" run in.json --csv third 3>> log"#);
    let two_tables = first_counts().repeat(2);
    assert_eq!(read(&folder, "log"), format!("start\n{two_tables}end\n{two_tables}"));
    assert!(folder.path().join("out").is_symlink());
}

#[test]
fn links_to_files_are_written_through() {
    let folder = scratch();
    succeed(&folder, "echo old > a && echo old > b && ln -s a soft && ln b hard && ln -s c dangling");
    succeed(&folder, r#"for link in soft hard dangling; do "$0" run in.json --csv $link || exit; done"#);
    assert!(["a", "b", "c"].iter().all(|name| read(&folder, name) == first_counts()));
    assert!(folder.path().join("soft").is_symlink() && folder.path().join("dangling").is_symlink());
}

#[test]
fn a_named_pipe_stays_a_pipe() {
    let folder = scratch();
    succeed(&folder, r#"mkfifo pipe; cat pipe > copy & "$0" run in.json --csv pipe && wait"#);
    assert_eq!(read(&folder, "copy"), first_counts());
    assert!(folder.path().join("pipe").metadata().unwrap().file_type().is_fifo());
}

#[test]
fn a_file_is_known_under_any_name() {
    let folder = scratch();
    succeed(&folder, "ln -s in.json soft && ln in.json hard && ln -s circle circle");
    for (arguments, message) in [
        ("in.json --csv soft", "would replace the input"),
        ("hard --png in.json", "would replace the input"),
        ("- --csv in.json < in.json", "would replace the input"),
        ("in.json --csv - --rle log > log", "Two outputs"),
        ("in.json --csv circle", "circle"),
    ] {
        let output = shell(&folder, &format!(r#""$0" run {arguments}"#)).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains(message), "{arguments}: {output:?}");
        assert_eq!(read(&folder, "in.json"), SMALL);
    }
}

/// Starts a run that prints its CSV, and waits until it is stepping. It cannot end before that CSV is read.
fn start_run(folder: &TempDir, launcher: &str, steps: u64) -> (Child, BufReader<ChildStdout>) {
    let script = format!(r#"exec {launcher} "$0" run in.json --steps {steps} --every 2 --csv - --snapshot a.json"#);
    let mut child = shell(folder, &script).spawn().unwrap();
    let mut table = BufReader::new(child.stdout.take().unwrap());
    assert!(!table.fill_buf().unwrap().is_empty());
    (child, table)
}

/// Sends a signal, and returns how the run ended and the Step in its CSV's last row.
fn signal(folder: &TempDir, (child, mut table): (Child, BufReader<ChildStdout>), name: &str) -> (Output, String) {
    succeed(folder, &format!("kill -{name} {}", child.id()));
    let mut rows = String::new();
    table.read_to_string(&mut rows).unwrap();
    (child.wait_with_output().unwrap(), rows.lines().last().unwrap().split(',').next().unwrap().into())
}

#[test]
fn an_interrupt_finishes_the_outputs_at_the_step_reached() {
    for (name, number) in [("INT", 2), ("TERM", 15)] {
        let folder = scratch();
        let (output, step) = signal(&folder, start_run(&folder, "", 1_000_000_000), name);
        assert_eq!(output.status.signal(), Some(number), "a shell leaves its loop only if the signal ended the run");
        assert!(String::from_utf8(output.stderr).unwrap().contains(&format!("Stopped at Step {step}.")));
        assert_eq!(generation_of(&folder.path().join("a.json")).to_string(), step);
        assert_eq!(names(folder.path()), ["a.json", "in.json"]);
    }
}

#[test]
fn a_run_under_nohup_outlives_a_hang_up() {
    let folder = scratch();
    let (output, step) = signal(&folder, start_run(&folder, "nohup", 20_000), "HUP");
    assert_eq!((output.status.code(), step.as_str()), (Some(0), "20000"));
}

#[test]
fn a_run_that_is_killed_leaves_nothing_behind() {
    let folder = scratch();
    signal(&folder, start_run(&folder, "", 1_000_000_000), "KILL");
    assert_eq!(names(folder.path()), ["in.json"]);
}

#[test]
fn ctrl_c_keeps_the_counts_of_a_census() {
    let folder = scratch();
    let census = command(folder.path(), "census --soups 1000000000000 --threads 2").spawn().unwrap();
    // The 14th field is the processor time that it has used, in hundredths of a second.
    let status = || fs::read_to_string(format!("/proc/{}/stat", census.id())).unwrap();
    while status().split(' ').nth(13).unwrap().parse::<u32>().unwrap() < 10 {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    succeed(&folder, &format!("kill -INT {}", census.id()));
    let stopped = census.wait_with_output().unwrap();
    assert_eq!(stopped.status.signal(), Some(2));

    let first: serde_json::Value = serde_json::from_str(&stopped.stdout.lines().next().unwrap().unwrap()).unwrap();
    let whole = pastlife(folder.path(), &format!("census --soups {}", first["census"]["soups"]), b"");
    let coverage = format!(r#""of":{}}}"#, first["census"]["soups"]);
    let expected = String::from_utf8(whole.stdout).unwrap().replace(&coverage, r#""of":1000000000000,"stopped":true}"#);
    assert_eq!(String::from_utf8(stopped.stdout).unwrap(), expected);

    fs::write(folder.path().join("part"), &expected).unwrap();
    let merged = pastlife(folder.path(), "census --merge part", b"");
    assert!(String::from_utf8_lossy(&merged.stderr).contains("The total lacks"), "{merged:?}");
    assert_eq!(merged.stdout, expected.as_bytes());
}
