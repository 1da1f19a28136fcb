//! Recorded games and solved dungeons from `tests/data`.

use std::fs;

use rpg_extreme::solver::{Control, Options, Verdict, solve};

use crate::support::{Folder, json_lines, level, project};

fn data(name: &str) -> String {
    fs::read_to_string(project("tests/data").join(name)).unwrap()
}

fn run_corpus(name: &str, count: usize) {
    let folder = Folder::with(&[]);
    let cases = json_lines(&data(name));
    assert_eq!(cases.len(), count);
    for case in cases {
        assert_eq!(
            folder.feed("run", case["input"].as_str().unwrap()).out,
            case["output"],
            "{}",
            case["name"]
        );
    }
}

#[test]
fn every_recorded_dungeon_gives_the_judges_output() {
    run_corpus("judge-rpg.jsonl", 250);
}

#[test]
fn every_recorded_sokoban_game_gives_the_judges_output() {
    run_corpus("judge-sokoban.jsonl", 60);
}

#[test]
fn the_largest_contest_input_gives_the_judges_output() {
    assert_eq!(
        Folder::with(&[]).feed("run", &data("rpg-max.in")).out,
        data("rpg-max.out")
    );
}

#[test]
fn every_recorded_walk_in_a_tower_ends_as_recorded() {
    let folder = Folder::with(&[("moves", "")]);
    let cases = json_lines(&data("judge-towers.jsonl"));
    assert_eq!(cases.len(), 200);
    for case in cases {
        fs::write(folder.path("moves"), case["moves"].as_str().unwrap()).unwrap();
        let mut ran = json_lines(
            &folder
                .feed("run --moves @moves --json", case["ron"].as_str().unwrap())
                .out,
        )
        .remove(0);
        ran["hero"]["keys"]
            .as_array_mut()
            .unwrap()
            .sort_by_key(ToString::to_string);
        assert_eq!(
            [&ran["outcome"], &ran["turns"]],
            [&case["outcome"], &case["turns"]],
            "{}",
            case["name"]
        );
        for (field, value) in case["hero"].as_object().unwrap() {
            assert_eq!(&ran["hero"][field], value, "{field} of {}", case["name"]);
        }
    }
}

#[test]
fn small_dungeons_and_towers_are_solved_in_the_fewest_turns_or_proven_lost() {
    let mut options = Options::default();
    options.optimal = true;
    options.time = None;
    for case in json_lines(&(data("solve-small.jsonl") + &data("solve-towers-small.jsonl"))) {
        let verdict = solve(
            &level(case["input"].as_str().or(case["ron"].as_str()).unwrap()),
            &[],
            &options,
            &Control::default(),
        );
        let fewest = verdict
            .route()
            .filter(|route| route.optimal)
            .map(|route| route.length as u64);
        assert_eq!(
            (fewest, verdict == Verdict::Unsolvable),
            (case["fewest_turns"].as_u64(), fewest.is_none()),
            "{}",
            case["name"]
        );
    }
}
