//! `generate` for seeds 1 to 100 of each rule set and difficulty, at the default size.

mod support;

use std::{collections::HashSet, process::Command, time::Instant};

use rpg_extreme::{
    level::Collection,
    turn::{Game, Outcome},
};
use support::{BINARY, quantile};

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.ron");
    for rules in ["dungeon", "sokoban", "classic"] {
        for difficulty in ["easy", "normal", "hard"] {
            let mut seconds = Vec::new();
            let mut pars = Vec::new();
            let mut maps = HashSet::new();
            let mut won = 0;
            for seed in 1..=100 {
                let flags =
                    format!("--force --rules {rules} --difficulty {difficulty} --seed {seed}");
                let started = Instant::now();
                assert!(
                    Command::new(BINARY)
                        .arg("generate")
                        .arg(&path)
                        .args(flags.split(' '))
                        .output()
                        .unwrap()
                        .status
                        .success()
                );
                seconds.push(started.elapsed().as_secs_f64());
                let file = Collection::open(&path);
                let text = std::fs::read_to_string(&path).unwrap();
                let level = file.level(0).unwrap();
                won += usize::from(Game::replay(level, level.moves()).outcome() == Outcome::Won);
                pars.push(f64::from(level.par().unwrap()));
                let rows = text.lines().filter(|line| line.trim().starts_with('"'));
                maps.insert(rows.collect::<String>());
            }
            let median = quantile(&seconds, 0.5);
            let slowest = quantile(&seconds, 1.0);
            let par = quantile(&pars, 0.5);
            let distinct = maps.len();
            println!(
                "{rules} {difficulty:6}: {won} won, {distinct} different, median {median:.2} s, slowest {slowest:.2} s, median par {par}"
            );
        }
    }
}
