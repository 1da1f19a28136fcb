//! The solvers stay as strong as they are, and a seed keeps its level. Steps do not depend on the
//! machine, so neither do these tests.

use std::fs;

use flate2::Crc;
use rpg_extreme::{
    level::Level,
    solver::{Control, Options, Route, solve},
};

use crate::support::{Folder, level, project};

fn levels_of(chapter: &str) -> Vec<Level> {
    let mut paths: Vec<_> = fs::read_dir(project("levels").join(chapter))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    let texts = paths.iter().map(|path| fs::read_to_string(path).unwrap());
    texts.map(|text| level(&text)).collect()
}

/// The route, and the steps that it took.
fn search(level: &Level, optimal: bool, steps: u64) -> (Route, u64) {
    let mut options = Options::default();
    options.optimal = optimal;
    options.time = None;
    options.steps = Some(steps);
    let control = Control::default();
    let verdict = solve(level, &[], &options, &control);
    let Some(route) = verdict.route() else {
        panic!("{} is not won in {steps} steps", level.title());
    };
    (route.clone(), control.progress().steps)
}

/// The limits are about a quarter over what is needed. Lower them when a solver gets stronger.
#[test]
fn the_warehouse_and_the_towers_are_won_within_their_steps() {
    let chapters = [
        ("6-warehouse", 6_200_000),
        ("11-towers", 25_000_000),
        ("13-spires", 2_600_000),
    ];
    for (chapter, limit) in chapters {
        let mut steps = 0;
        for level in levels_of(chapter) {
            let (_, taken) = search(&level, false, limit);
            steps += taken;
        }
        assert!(steps <= limit, "{chapter} took {steps} steps");
    }
}

#[test]
fn the_towers_reach_their_share_of_par_within_their_steps() {
    const STEPS: u64 = 50_000_000;
    for (chapter, least_mean) in [("11-towers", 0.85), ("13-spires", 0.88)] {
        let levels = levels_of(chapter);
        let mut shares_of_par = 0.0;
        for level in &levels {
            let (route, _) = search(level, true, STEPS);
            let par = f64::from(level.par().unwrap());
            shares_of_par += match route.hp {
                Some(hp) => f64::from(hp) / par,
                None => par / route.length as f64,
            };
        }
        let mean = shares_of_par / levels.len() as f64;
        assert!(mean >= least_mean, "{chapter} reaches {mean} of par");
    }
}

/// People share seeds, and the level of the day is one. A change that gives a seed another level
/// needs a line in the changelog.
#[test]
fn a_seed_gives_the_same_level_everywhere() {
    let stored = [
        ("--rules dungeon", 1_881_666_917),
        ("--rules dungeon --floors 3", 830_777_116),
        ("--rules classic", 788_096_735),
        ("--rules sokoban", 2_474_533_937_u32),
    ];
    let folder = Folder::with(&[]);
    let found = stored.map(|(flags, _)| {
        let mut digest = Crc::new();
        for (difficulty, seed) in [("easy", 1), ("normal", 2), ("hard", 3)] {
            let ran = folder.run(&format!(
                "generate made.ron --force {flags} --difficulty {difficulty} --seed {seed}"
            ));
            assert_eq!(ran.status, Some(0), "{}", ran.err);
            digest.update(folder.read("made.ron").as_bytes());
        }
        (flags, digest.sum())
    });
    assert_eq!(found, stored);
}
