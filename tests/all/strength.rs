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
        ("6-warehouse", 1_000_000_000),
        ("11-towers", 1_000_000_000),
        ("13-spires", 1_000_000_000),
    ];
    for (chapter, limit) in chapters {
        let mut steps = 0;
        for level in levels_of(chapter) {
            let (_, taken) = search(&level, false, limit);
            steps += taken;
        }
        println!("{chapter} {steps}");
        assert!(steps <= limit, "{chapter} took {steps} steps");
    }
}

#[test]
fn the_towers_routes_come_near_par_within_their_steps() {
    const STEPS: u64 = 50_000_000;
    for chapter in ["11-towers", "13-spires"] {
        for level in levels_of(chapter) {
            let (route, _) = search(&level, true, STEPS);
            let par = f64::from(level.par().unwrap());
            let share_of_par = match route.hp {
                Some(hp) => f64::from(hp) / par,
                None => par / route.length as f64,
            };
            println!("{} {share_of_par}", level.title());
            assert!(share_of_par >= 0.5, "{}: {share_of_par}", level.title());
        }
    }
}

/// People share seeds, and the level of the day is one. A change that gives a seed another level
/// needs a line in the changelog.
#[test]
fn a_seed_gives_the_same_level_everywhere() {
    let stored = [
        ("--rules dungeon", 0),
        ("--rules dungeon --floors 3", 0),
        ("--rules classic", 0),
        ("--rules sokoban", 0),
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
