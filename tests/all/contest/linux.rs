//! `judge` and `generate --contest`, with real processes.

use std::{
    fs,
    process::{Command, Output, Stdio},
    thread::sleep,
    time::Duration,
};

use serde_json::Value;

use crate::support::{BINARY, Folder};

/// Our own `run`, with a mistake in how it names a trap.
const WRONG: &str = r#""$0" run | sed 's/SPIKE TRAP/TRAP/'"#;

/// Judges a shell script, in which `$0` is our binary.
fn judging(folder: &Folder, flags: &str, script: &str) -> Command {
    let mut command = folder.interruptible_command(&format!("judge {flags} -- sh -c"));
    command.args([script, BINARY]).env("LANGUAGE", "en");
    command
}

fn judge(folder: &Folder, flags: &str, script: &str) -> Output {
    judging(folder, flags, script).output().unwrap()
}

fn json_report(flags: &str, script: &str) -> Value {
    let ran = judge(&Folder::with(&[]), &format!("--json {flags}"), script);
    serde_json::from_slice(&ran.stdout).unwrap()
}

fn text(ran: &Output) -> String {
    String::from_utf8(ran.stdout.clone()).unwrap()
}

/// Whether the process whose id is in the file goes on running. A killed one may take a moment.
fn is_left_running(folder: &Folder, file: &str) -> bool {
    let status = format!("/proc/{}/status", folder.read(file).trim());
    for _ in 0..100 {
        if !fs::read_to_string(&status).is_ok_and(|status| !status.contains("zombie")) {
            return false;
        }
        sleep(Duration::from_millis(50));
    }
    true
}

#[test]
fn a_right_solution_is_accepted_whatever_its_line_ends() {
    for rules in ["dungeon", "sokoban"] {
        let script = r#""$0" run | sed 's/$/ \r/'; echo; echo"#;
        let ran = judge(
            &Folder::with(&[]),
            &format!("--rules {rules} --cases 100"),
            script,
        );
        assert_eq!(ran.status.code(), Some(0), "{}", text(&ran));
        assert!(text(&ran).starts_with("Accepted"));
    }
}

#[test]
fn a_wrong_answer_is_shown_explained_and_saved() {
    let folder = Folder::with(&[]);
    let ran = judge(&folder, "--out wrong.in", WRONG);
    assert_eq!(ran.status.code(), Some(1));
    let report = text(&ran);
    let marked = format!(
        "    YOU HAVE BEEN KILLED BY TRAP..\n{}^ first difference",
        " ".repeat(28)
    );
    for part in [
        &marked,
        "first differ after move",
        "; dies |",
        "SPIKE TRAP, and",
        "rpg-extreme replay wrong.in",
    ] {
        assert!(report.contains(part), "{part}: {report}");
    }
    assert!(folder.read("wrong.in").len() < 60);
    assert_eq!(folder.run("check --strict wrong.in").status, Some(0));
    assert!(folder.run("run wrong.in").out.contains("SPIKE TRAP"));

    assert_eq!(
        judge(&folder, "--out wrong.in", WRONG).status.code(),
        Some(2)
    );
    assert_eq!(
        judge(&folder, "--out wrong.in --force", WRONG).stdout,
        ran.stdout
    );
}

#[test]
fn the_report_is_korean_where_the_locale_is() {
    let folder = Folder::with(&[]);
    let mut command = judging(&folder, "", "cat");
    command.env_remove("LANGUAGE").env("LC_ALL", "ko_KR.UTF-8");
    assert!(text(&command.output().unwrap()).starts_with("틀렸습니다."));
}

#[test]
fn each_way_to_fail_has_its_own_status() {
    let crash = json_report("", r#""$0" run; seq 5000 >&2; exit 3"#);
    assert_eq!(crash["status"], "crashed");
    assert_eq!(crash["exit_code"], 3);
    assert!(crash["stderr"].as_str().unwrap().ends_with("4999\n5000\n"));
    assert_eq!(json_report("--time 0.1", "sleep 60")["status"], "timed-out");
    assert_eq!(json_report("--time 60", "yes")["status"], "endless-output");
    assert_eq!(json_report("", "echo 1")["status"], "input-not-read");
    assert_eq!(json_report("", "cat /dev/stdin")["status"], "wrong-answer");
}

#[test]
fn the_input_is_a_file_and_standard_error_has_no_limit() {
    let script = r#"test -f /dev/stdin && head -c 20000000 /dev/zero >&2 && "$0" run"#;
    assert_eq!(json_report("--cases 2", script)["status"], "accepted");
}

#[test]
fn a_program_that_cannot_be_started_is_wrong_usage() {
    let folder = Folder::with(&[("solution.py", "print()")]);
    for line in [
        "judge",
        "judge -- ./missing",
        "judge -- ./solution.py",
        "judge --time 0 -- cat",
    ] {
        assert_eq!(folder.run(line).status, Some(2), "{line}");
    }
}

#[test]
fn what_a_program_prints_cannot_steer_the_terminal() {
    let script = r"cat >/dev/null; printf '\033[2J\302\233\377'; printf '\033]0;title\007' >&2";
    for flags in ["", "--json"] {
        let report = text(&judge(&Folder::with(&[]), flags, script));
        assert!(report.contains("[2J") && report.contains("title"));
        assert!(!report.contains(|letter: char| letter.is_control() && letter != '\n'));
    }
}

#[test]
fn what_a_program_started_is_stopped_with_it() {
    let folder = Folder::with(&[]);
    let ran = judge(&folder, "--cases 1", r#"sleep 60 & echo $! >pid; "$0" run"#);
    assert_eq!(ran.status.code(), Some(0));
    assert!(!is_left_running(&folder, "pid"));
}

#[test]
fn nothing_is_left_running_after_a_signal() {
    for signal in ["-INT", "-TERM"] {
        let folder = Folder::with(&[]);
        let script = "sleep 60 & echo $! >new; mv new pid; wait";
        let mut command = judging(&folder, "--cases 1 --time 60", script);
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        while !folder.path("pid").exists() {
            assert!(child.try_wait().unwrap().is_none());
            sleep(Duration::from_millis(20));
        }
        let kill = format!("kill {signal} {}", child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert!(!is_left_running(&folder, "pid"));
    }
}

#[test]
fn generated_inputs_keep_to_the_bounds_and_come_with_their_outputs() {
    for rules in ["dungeon", "sokoban"] {
        let folder = Folder::with(&[]);
        let flags = format!("--contest --rules {rules} --seed 5");
        assert_eq!(
            folder
                .run(&format!("generate cases --cases 100 {flags}"))
                .status,
            Some(0)
        );
        let inputs: String = (1..=100)
            .map(|number| format!(" cases/{number:03}.in"))
            .collect();
        assert_eq!(
            folder.run(&format!("check --strict {inputs}")).status,
            Some(0)
        );
        assert_eq!(
            folder.run("run cases/100.in").out,
            folder.read("cases/100.out")
        );
        assert_eq!(
            folder.run(&format!("generate - {flags}")).out,
            folder.read("cases/006.in")
        );
        assert_eq!(
            folder
                .run(&format!("generate cases --cases 100 {flags}"))
                .status,
            Some(1)
        );
    }
}
