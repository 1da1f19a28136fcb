//! Whole processes: the median time of 41 runs (3 of a long one), and the peak memory where GNU
//! `time` is installed.
//!
//! Any files given are timed under `check` too.

mod support;

use std::{
    fs::File,
    io::{Cursor, Write},
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use image::{ImageFormat, RgbaImage};
use support::{BINARY, LARGEST, arguments, crowded_dungeon, quantile};
use zip::{ZipWriter, write::SimpleFileOptions};

fn measure(name: &str, line: &[&str]) {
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

/// One level with `count` monsters, each with a picture of its own.
fn write_zip_of_pictures(path: &Path, count: usize) {
    const WIDTH: usize = 50;
    let mut png = Cursor::new(Vec::new());
    let picture = RgbaImage::new(16, 16);
    picture.write_to(&mut png, ImageFormat::Png).unwrap();
    let mut zip = ZipWriter::new(File::create(path).unwrap());
    let mut add = |name: &str, bytes: &[u8]| {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    };
    let values = r#"name: "Imp", attack: 1, defense: 0, hp: 1, exp: 1"#;
    let mut places = String::new();
    for number in 0..count {
        let cell = (number / WIDTH + 2, number % WIDTH + 1);
        places += &format!(r#"{cell:?}: Monster({values}, look: "{number}.png"),"#);
        add(&format!("{number}.png"), png.get_ref());
    }
    let rows = format!("{:?},", "&".repeat(WIDTH)).repeat(count / WIDTH);
    let level = format!(
        r#"(version: 2, rules: Dungeon, map: ["@K", {rows}], legend: {{'K': Boss({values})}}, places: {{{places}}})"#
    );
    add("level.ron", level.as_bytes());
    zip.finish().unwrap();
}

fn main() {
    measure("rpg-max.in", &["run", LARGEST]);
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
        measure(&format!("{side}×{side} contest text"), &["check", &text]);
        measure(&format!("{side}×{side} RON"), &["check", &ron]);
    }
    let tiny = folder.path().join("tiny.xsb");
    let level = "#####\n#@$.#\n#####\n\n";
    std::fs::write(&tiny, level.repeat((32 << 20) / level.len())).unwrap();
    measure("32 MiB of tiny levels", &["check", tiny.to_str().unwrap()]);
    let same = format!("{}/same.xsb", folder.path().display());
    std::fs::write(&same, level.repeat(1200)).unwrap();
    let solve = ["solve", &same, "--out", &same, "--force"];
    measure("--out, one board 1,200 times", &solve);
    let zip = folder.path().join("pictures.zip");
    write_zip_of_pictures(&zip, 2500);
    measure("a zip of 2,500 pictures", &["check", zip.to_str().unwrap()]);
    for file in &arguments() {
        measure(file, &["check", file]);
    }
}
