//! The real window on the contest's largest level, from the game's own frame log. Linux only, and
//! it needs a display.

mod support;

use std::{
    fs,
    path::Path,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use rpg_extreme::{
    level::{Collection, moves},
    turn::Game,
};
use rpg_extreme_solver::{Outline, Revision};
use support::{BINARY, LARGEST, MINISTRY, quantile};

/// The unit of the times in `/proc`.
const TICKS_IN_A_SECOND: f64 = 100.0;

struct Window<'a> {
    process: Child,
    home: &'a Path,
}

struct Frame {
    time: f64,
    own_seconds: f64,
    screen: String,
}

impl<'a> Window<'a> {
    fn open(home: &'a Path, arguments: &[&str]) -> Self {
        fs::write(home.join("frames"), "").unwrap();
        let mut command = Command::new(BINARY);
        command
            .args(arguments)
            .env("RPG_EXTREME_HOME", home)
            .env("RPG_EXTREME_FRAME_LOG", home.join("frames"));
        Self {
            process: command.stderr(Stdio::null()).spawn().unwrap(),
            home,
        }
    }

    fn frames(&self) -> Vec<Frame> {
        let frame = |line: &str| {
            let mut words = line.split(' ');
            Some(Frame {
                time: words.next()?.parse().ok()?,
                own_seconds: words.next()?.parse().ok()?,
                screen: words.next()?.to_owned(),
            })
        };
        fs::read_to_string(self.home.join("frames"))
            .unwrap()
            .lines()
            .filter_map(frame)
            .collect()
    }

    /// Waits for two more frames of `screen`, since the first is on show only when the second has
    /// begun.
    fn wait_for(&mut self, screen: &str) {
        self.answer(&[], screen);
    }

    /// The seconds from an `xdotool` command until `screen` shows its effect.
    fn answer(&mut self, input: &[&str], screen: &str) -> f64 {
        let count = |this: &Self| {
            this.frames()
                .iter()
                .filter(|frame| frame.screen == screen)
                .count()
        };
        let before = count(self);
        let started = Instant::now();
        if !input.is_empty() {
            xdotool(input);
        }
        while count(self) < before + 2 {
            assert!(
                self.process.try_wait().unwrap().is_none(),
                "the window closed; is there a display?"
            );
            assert!(
                started.elapsed() < Duration::from_secs(30),
                "{screen} was not drawn after {input:?}"
            );
            sleep(Duration::from_millis(5));
        }
        started.elapsed().as_secs_f64()
    }

    fn cpu_seconds(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/stat", self.process.id())).unwrap();
        status
            .split(' ')
            .skip(13)
            .take(2)
            .map(|ticks| ticks.parse::<f64>().unwrap())
            .sum::<f64>()
            / TICKS_IN_A_SECOND
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

fn xdotool(arguments: &[&str]) {
    assert!(
        Command::new("xdotool")
            .args(arguments)
            .status()
            .expect("this needs xdotool")
            .success()
    );
}

fn focus() {
    xdotool(&[
        "search",
        "--sync",
        "--onlyvisible",
        "--name",
        "^RPG Extreme$",
        "windowfocus",
        "--sync",
    ]);
}

fn first_frame(home: &Path, arguments: &[&str], screen: &str) {
    let once = |_| {
        let started = Instant::now();
        let mut window = Window::open(home, arguments);
        window.wait_for(screen);
        started.elapsed().as_secs_f64()
    };
    println!(
        "first frame of {screen}: median {:.2} s",
        quantile(&(0..5).map(once).collect::<Vec<_>>(), 0.5)
    );
}

fn replay(home: &Path, speed: &str, seconds: u64) {
    let mut window = Window::open(home, &["replay", LARGEST, "--speed", speed]);
    window.wait_for("Replay");
    sleep(Duration::from_secs(1));
    let skipped = window.frames().len();
    sleep(Duration::from_secs(seconds));
    let frames = window.frames().split_off(skipped);
    let own: Vec<f64> = frames
        .iter()
        .map(|frame| frame.own_seconds * 1000.0)
        .collect();
    let rate = (frames.len() - 1) as f64 / (frames[frames.len() - 1].time - frames[0].time);
    let median = quantile(&own, 0.5);
    let high = quantile(&own, 0.95);
    println!(
        "replay at {speed} turns a second: {rate:.0} frames a second; own systems {median:.2} ms, 95% under {high:.2} ms"
    );
}

/// With the focus and the usual settings, as a player leaves it.
fn left_alone<'a>(home: &'a Path, arguments: &[&str], screen: &str) -> Window<'a> {
    const SECONDS: u64 = 20;
    let mut window = Window::open(home, arguments);
    window.wait_for(screen);
    focus();
    sleep(Duration::from_secs(4));
    let frames = window.frames().len();
    let seconds = window.cpu_seconds();
    sleep(Duration::from_secs(SECONDS));
    let rate = (window.frames().len() - frames) as f64 / SECONDS as f64;
    let share = 100.0 * (window.cpu_seconds() - seconds) / SECONDS as f64;
    println!("{screen}, left alone: {rate:.1} frames a second, {share:.1}% of a core");
    window
}

fn idle(home: &Path) {
    let file = home.join("level.in");
    let text = fs::read_to_string(LARGEST).unwrap();
    fs::write(&file, &text).unwrap();
    drop(left_alone(home, &[], "Title"));
    drop(left_alone(home, &["play", file.to_str().unwrap()], "Play"));
    // So that the next frame is the reload's.
    fs::write(
        home.join("settings.ron"),
        "(version: 1, data: (reduced_motion: true))",
    )
    .unwrap();
    let mut window = Window::open(home, &["play", file.to_str().unwrap()]);
    window.wait_for("Play");
    sleep(Duration::from_secs(4));
    let saved = Instant::now();
    fs::write(
        &file,
        format!("A new title\n{text}").replacen(" 1\n", " 2\n", 1),
    )
    .unwrap();
    // The first two only notice the save.
    window.wait_for("Play");
    window.wait_for("Play");
    println!(
        "a saved file is drawn after {:.2} s",
        saved.elapsed().as_secs_f64()
    );
}

/// With reduced motion, so that every frame is an answer.
fn large_collection(home: &Path) {
    let board = |number: usize| {
        let rows: String = (0..11)
            .map(|bit| format!("# {:11}#\n", ["", "$ ."][(number >> bit) & 1]))
            .collect();
        format!(
            "; Room {number}\n{0}\n#{1:12}#\n{rows}{0}\n\n",
            "#".repeat(14),
            "@"
        )
    };
    let file = home.join("large.xsb");
    fs::write(&file, (1..=1600).map(board).collect::<String>()).unwrap();
    let mut window = Window::open(home, &[]);
    window.wait_for("Title");
    focus();
    // The click is on the file picker's path.
    xdotool(&[
        "key",
        "ctrl+o",
        "sleep",
        "1",
        "mousemove",
        "800",
        "217",
        "click",
        "1",
        "sleep",
        "1",
    ]);
    xdotool(&["key", "ctrl+a", "type", file.to_str().unwrap()]);
    let mut time = |name: &str, key: &str, screen: &str| {
        sleep(Duration::from_secs(2));
        println!(
            "1,600 levels, {name}: {:.2} s",
            window.answer(&["key", key], screen)
        );
    };
    time(
        "from Enter in the file picker to the board",
        "Return",
        "Play",
    );
    time("to the list", "p", "Levels");
    xdotool(&["key", "slash"]);
    time("a search", "7", "Levels");
}

/// As they are stored. Each is the Ministry's par route with two decisions in another order.
fn many_lines(count: usize) -> String {
    let file = Collection::open(MINISTRY);
    let level = file.level(0).unwrap();
    let outline = Outline::of(&Game::replay(level, level.moves()), &[]);
    let mut lines = Vec::new();
    for to in 0..count {
        let to = to % (outline.decisions.len() - 1);
        let decisions = to + 1..to + 2;
        let revised = outline.revise(level, level.moves(), &Revision::Move { decisions, to });
        let moves = moves::letters(&revised.moves);
        lines.push(format!(
            "(name: \"Try {}\", moves: {moves:?}, helped: false)",
            lines.len()
        ));
    }
    lines.join(",")
}

/// With reduced motion, so that every frame is an answer or is at work on the lines.
fn level_with_lines(home: &Path, count: usize) {
    let folder = home.join("progress");
    let _ = fs::remove_dir_all(&folder);
    let mut window = Window::open(home, &["play", MINISTRY]);
    window.wait_for("Play");
    // A move has the record's file made, whose name is the level's digest.
    focus();
    window.answer(&["key", "Up"], "Play");
    sleep(Duration::from_secs(2));
    drop(window);
    let record = fs::read_dir(&folder)
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let lines = many_lines(count);
    fs::write(
        &record,
        format!("(version: 2, data: (attempt: (lines: [{lines}])))"),
    )
    .unwrap();

    print!("{count} lines, ");
    first_frame(home, &["play", MINISTRY], "Play");
    let mut window = Window::open(home, &["play", MINISTRY]);
    window.wait_for("Play");
    focus();
    let mut measure = |name: &str, keys: &[&str]| {
        let skipped = window.frames().len();
        for key in keys {
            window.answer(&["key", key], "Play");
            sleep(Duration::from_millis(500));
        }
        let mut seen = 0;
        while seen != window.frames().len() {
            seen = window.frames().len();
            sleep(Duration::from_secs(1));
        }
        let frames = window.frames().split_off(skipped);
        let own = Vec::from_iter(frames.iter().map(|frame| frame.own_seconds * 1000.0));
        let longest = quantile(&own, 1.0);
        println!(
            "{count} lines, {name}: {} frames, own systems at most {longest:.1} ms",
            own.len()
        );
    };
    if count > 0 {
        measure("playing them through", &[]);
    }
    measure("moves, each stored", &["Up", "Left", "Right", "z", "Down"]);
    measure("opening the tree", &["g"]);
}

fn main() {
    let home = tempfile::tempdir().unwrap();
    first_frame(home.path(), &[], "Title");
    first_frame(home.path(), &["play", LARGEST], "Play");
    replay(home.path(), "10", 8);
    replay(home.path(), "1000", 3);
    idle(home.path());
    large_collection(home.path());
    for count in [0, 200] {
        level_with_lines(home.path(), count);
    }
}
