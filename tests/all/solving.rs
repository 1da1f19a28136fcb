//! `solve` on the command line: its limits, its metrics, and what it stores.

use serde_json::{Value, json};

use crate::support::{Folder, json_lines, project};

const ROOM: &str = "; Room\n#######\n#     #\n#@$  .#\n#     #\n#######\n";

fn solved(text: &str, flags: &str) -> Value {
    json_lines(
        &Folder::with(&[])
            .feed(&format!("solve - --json {flags}"), text)
            .out,
    )
    .remove(0)
}

#[test]
fn length_is_in_the_metric_and_pushes_are_given_beside_it() {
    let level = std::fs::read_to_string(project("levels/6-warehouse/09-the-pillars.ron")).unwrap();
    let [pushes, moves] =
        ["pushes", "moves"].map(|metric| solved(&level, &format!("--optimal --metric {metric}")));
    let count = |row: &Value| row["moves"].as_str().unwrap().len();
    assert_eq!(
        json!([pushes["length"], moves["length"]]),
        json!([pushes["pushes"], count(&moves)])
    );
    assert!(pushes["pushes"].as_u64() < moves["pushes"].as_u64() && count(&moves) < count(&pushes));
    assert_eq!([&pushes["optimal"], &moves["optimal"]], [true; 2]);
}

#[test]
fn a_given_win_is_shortened_in_both_games() {
    assert_eq!(
        solved(ROOM, "--moves RUDUDRR --metric moves")["moves"],
        "RRR"
    );
    assert_eq!(
        solved("1 3\n@.M\n\n1 3 Imp 1 0 1 1\n", "--moves RLRR")["moves"],
        "RR"
    );
}

#[test]
fn given_moves_that_do_not_win_are_an_error_that_says_where() {
    let ran = Folder::with(&[]).feed("solve - --moves RUU", ROOM);
    assert!(
        ran.status == Some(1) && ran.err.contains("first blocked move is number 3"),
        "{}",
        ran.err
    );
}

#[test]
fn unknown_names_the_limit_that_ended_it() {
    let hard =
        std::fs::read_to_string(project("levels/11-towers/04-the-watchers-spire.ron")).unwrap();
    let row = solved(&hard, "--time 0.000001");
    assert_eq!([&row["status"], &row["reason"]], ["unknown", "time"]);
    assert_eq!(solved(ROOM, "")["reason"], Value::Null);
}

#[test]
fn out_stores_each_route_and_leaves_the_rest_of_the_file() {
    let folder = Folder::with(&[(
        "p.xsb",
        &format!("Typed by hand\n\n{ROOM}\n; Lost\n#####\n#$@.#\n#####\n"),
    )]);
    assert_eq!(
        folder.run("solve p.xsb --optimal --out q.xsb").status,
        Some(0)
    );
    let stored = folder.read("q.xsb");
    assert!(
        stored.contains("Par: 3")
            && stored.contains("RRR")
            && stored.starts_with("Typed by hand\n"),
        "{stored}"
    );
    assert!(
        stored.ends_with("; Lost\n#####\n#$@.#\n#####\n"),
        "{stored}"
    );
}

#[test]
fn out_keeps_a_better_route_that_is_there() {
    let folder = Folder::with(&[("p.xsb", &format!("{ROOM}Solution\nRRR\n"))]);
    assert_eq!(
        folder
            .run("solve p.xsb --moves RUDRR --time 0.000001 --out q.ron")
            .status,
        Some(0)
    );
    assert!(
        folder.read("q.ron").contains("moves: \"RRR\""),
        "{}",
        folder.read("q.ron")
    );
}

#[test]
fn out_keeps_the_routes_of_the_file_that_it_replaces() {
    let folder = Folder::with(&[("p.xsb", &format!("{ROOM}\n; Short\n#####\n#.$@#\n#####\n"))]);
    for flags in [
        "--level 1",
        "--level 2 --force",
        "--level 1 --moves RUDRR --time 0.000001 --force",
    ] {
        assert_eq!(
            folder
                .run(&format!("solve p.xsb --out q.ron {flags}"))
                .status,
            Some(0)
        );
    }
    let stored = folder.read("q.ron");
    assert!(
        stored.contains("moves: \"RRR\"") && stored.contains("moves: \"L\""),
        "{stored}"
    );
}

#[test]
fn out_says_what_is_wrong_with_an_input_that_cannot_be_read() {
    let folder = Folder::with(&[]);
    assert_eq!(
        folder.run("solve gone.ron --out q.ron").err,
        folder.run("solve gone.ron").err
    );
}

#[test]
fn a_sokoban_route_is_printed_with_capitals_for_pushes_only() {
    let folder = Folder::with(&[("a.xsb", "######\n#@ $.#\n######\n")]);
    assert!(folder.run("solve a.xsb").out.ends_with("\nrR\n"));
    assert!(folder.run("solve a.xsb --json").out.contains("\"RR\""));
}

#[test]
fn a_fight_that_needs_more_attack_first_is_not_told_as_if_the_hero_never_had_more_hp() {
    let level = r#"(version: 3, rules: Classic, hero: (hp: 100, attack: 10), map: ["K@ma"], legend: {
        'K': Boss(name: "King", attack: 22, defense: 10, hp: 2),
        'm': Monster(name: "Imp", attack: 92, defense: 0, hp: 20),
        'a': Box(AttackGem(1))})"#;
    let said = Folder::with(&[("a.ron", level)])
        .run("check a.ron --solve")
        .err;
    let words =
        "it takes 11 attack to hurt it; the hero who has that gets there with 10 HP at most";
    assert!(said.contains(words), "{said}");
}
