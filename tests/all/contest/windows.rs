//! `judge` with batch files for programs.

use std::{fs, thread::sleep, time::Duration};

use crate::support::{Folder, json_lines};

/// Starts the child, and goes on once that is running.
const PARENT: &str = "@echo off
start /b cmd /c child.bat
:wait
if not exist started goto wait
";

/// Answers when it is asked, if it still lives.
const CHILD: &str = "@echo off
echo.>started
:wait
if not exist asked goto wait
echo.>answered
";

/// Until the child is asked, so that even a failed test leaves nothing running.
const LINGER: &str = ":linger
if not exist asked goto linger
";

fn folder_with(parent: &str) -> Folder {
    let parent = parent.replace('\n', "\r\n");
    let child = CHILD.replace('\n', "\r\n");
    Folder::with(&[("parent.bat", &parent), ("child.bat", &child)])
}

fn is_child_left_running(folder: &Folder) -> bool {
    assert!(folder.path("started").exists());
    fs::write(folder.path("asked"), "").unwrap();
    sleep(Duration::from_secs(2));
    folder.path("answered").exists()
}

#[test]
fn what_a_program_started_is_stopped_when_it_ends() {
    let folder = folder_with(PARENT);
    let report = folder.path("report");
    let mut judge = folder.command("judge --json --cases 1 --time 60 -- cmd /c parent.bat");
    // A child that is left running would keep a pipe open.
    judge.stdout(fs::File::create(report).unwrap());
    judge.status().unwrap();
    assert_eq!(
        json_lines(&folder.read("report"))[0]["status"],
        "input-not-read"
    );
    assert!(!is_child_left_running(&folder));
}

#[test]
fn what_a_program_started_is_stopped_when_the_judge_is_killed() {
    let folder = folder_with(&format!("{PARENT}{LINGER}"));
    let mut command = folder.command("judge --cases 1 --time 60 -- cmd /c parent.bat");
    let mut judge = command.spawn().unwrap();
    while !folder.path("started").exists() {
        assert!(judge.try_wait().unwrap().is_none());
        sleep(Duration::from_millis(20));
    }
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert!(!is_child_left_running(&folder));
}
