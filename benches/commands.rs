//! Whole processes: the median time of 41 runs (3 of a long one), and the peak memory where GNU
//! `time` is installed.
//!
//! Any files given are timed under `check` too.

mod support;

use std::{
    process::{Command, Stdio},
    time::Instant,
};

use support::{BINARY, LARGEST, arguments, crowded_dungeon, quantile};

fn measure(name: &str, line: [&str; 2]) {
    let once = |_| {
        let started = Instant::now();
        assert!(
            Command::new(BINARY)
                .args(line)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status()
                .unwrap()
                .success()
        );
        started.elapsed().as_secs_f64() * 1000.0
    };
    let runs = if once(0) > 1000.0 { 3 } else { 41 };
    let times: Vec<f64> = (0..runs).map(once).collect();
    let peak = Command::new("time")
        .args(["-f", "%M", BINARY])
        .args(line)
        .output()
        .ok();
    let peak = peak.and_then(|done| {
        String::from_utf8_lossy(&done.stderr)
            .lines()
            .last()?
            .parse::<f64>()
            .ok()
    });
    let peak = peak
        .map(|kilobytes| format!("{:6.1} MB", kilobytes / 1000.0))
        .unwrap_or_default();
    println!(
        "{:7.1} ms {peak}  {} {name}",
        quantile(&times, 0.5),
        line[0]
    );
}

fn main() {
    measure("rpg-max.in", ["run", LARGEST]);
    let folder = tempfile::tempdir().unwrap();
    for side in [100, 316] {
        let [text, ron] =
            ["txt", "ron"].map(|ending| format!("{}/{side}.{ending}", folder.path().display()));
        std::fs::write(&text, crowded_dungeon(side)).unwrap();
        assert!(
            Command::new(BINARY)
                .args(["convert", &text, &ron])
                .status()
                .unwrap()
                .success()
        );
        measure(&format!("{side}×{side} contest text"), ["check", &text]);
        measure(&format!("{side}×{side} RON"), ["check", &ron]);
    }
    let tiny = folder.path().join("tiny.xsb");
    let level = "#####\n#@$.#\n#####\n\n";
    std::fs::write(&tiny, level.repeat((32 << 20) / level.len())).unwrap();
    measure("32 MiB of tiny levels", ["check", tiny.to_str().unwrap()]);
    for file in &arguments() {
        measure(file, ["check", file]);
    }
}
