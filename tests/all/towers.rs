//! The rules of a tower's things, and towers on the command line.

use serde_json::{Value, json};

use crate::support::{Folder, json_lines};

const LEGEND: [(char, &str); 11] = [
    ('p', "Plate(Red)"),
    ('P', "CrateOnPlate(Red)"),
    ('g', "Gate(Red)"),
    ('k', "Box(Key(Yellow))"),
    ('d', "Door(Yellow)"),
    ('h', "Box(Potion(3))"),
    ('a', "Box(AttackGem(2))"),
    ('c', "Box(Accessory(Courage))"),
    ('r', "Box(Accessory(Reincarnation))"),
    ('s', "Stairs"),
    (
        'K',
        r#"Boss(name: "King", attack: 99, defense: 0, hp: 8, exp: 1)"#,
    ),
];

/// Each floor is one row, and a bar starts the next.
fn tower(floors: &str) -> String {
    let used = LEGEND.iter().filter(|(letter, _)| floors.contains(*letter));
    let legend: String = used
        .map(|(letter, thing)| format!("'{letter}': {thing},"))
        .collect();
    let floors: String = floors.split('|').map(|row| format!("[{row:?}],")).collect();
    format!("(version: 2, rules: Dungeon, floors: [{floors}], legend: {{{legend}}})")
}

fn run(floors: &str, moves: &str) -> Value {
    json_lines(
        &Folder::with(&[])
            .feed(&format!("run --json --moves {moves}"), &tower(floors))
            .out,
    )
    .remove(0)
}

fn hero(floors: &str, moves: &str, field: &str) -> Value {
    run(floors, moves)["hero"][field].clone()
}

#[test]
fn a_crate_jams_a_trap_and_both_are_gone() {
    assert_eq!(
        [hero("@$^.K", "3R", "column"), hero("@$^.K", "3R", "hp")],
        [4, 20]
    );
}

#[test]
fn a_crate_stops_at_a_crate_a_thing_stairs_and_the_start() {
    for row in ["@$$.K", "@$hK", "@$K", "@$dkK", "@$sK|s"] {
        assert_eq!(hero(row, "R", "column"), 1, "{row}");
    }
    assert_eq!(hero("s@$sK", "LL", "column"), 4);
}

#[test]
fn a_gate_is_open_while_every_plate_is_held_and_is_judged_before_the_step() {
    let column = |(row, moves)| hero(row, moves, "column");
    assert_eq!(
        [
            ("@p.gK", "3R"),
            ("@pgK", "RR"),
            ("@pgKp", "RR"),
            ("@g.K|P", "RR")
        ]
        .map(column),
        [3, 3, 2, 3]
    );
}

#[test]
fn a_door_takes_one_key_and_blocks_without_one() {
    assert_eq!(
        [hero("@kddK", "3R", "column"), hero("@kkdK", "3R", "keys")],
        [json!(3), json!(["Yellow"])]
    );
}

#[test]
fn a_potion_heals_up_to_the_maximum_and_is_used_up() {
    assert_eq!(
        ["RR", "LRR", "LRRRL"].map(|moves| hero("h@^h.K", moves, "hp")),
        [18, 15, 13]
    );
}

#[test]
fn courage_doubles_an_attack_gem() {
    assert_eq!(
        [&run("@acK", "3R")["outcome"], &run("@a.K", "3R")["outcome"]],
        ["won", "dead"]
    );
}

#[test]
fn stairs_lead_on_in_the_same_turn_and_a_blocked_step_does_not_lead_back() {
    assert_eq!(
        ["R", "RU", "RRL"].map(|moves| hero("@s|s.K", moves, "floor")),
        [2, 2, 1]
    );
}

#[test]
fn reincarnation_returns_to_the_first_floor_with_the_keys() {
    let revived = &run("@rks|sK", "4R")["hero"];
    assert_eq!(
        json!([revived["floor"], revived["column"], revived["keys"]]),
        json!([1, 1, ["Yellow"]])
    );
}

#[test]
fn mistakes_in_a_tower_are_errors_or_warnings() {
    for (floors, status, words) in [
        ("@gK", 1, "has no red plate"),
        ("@sK", 1, "stairs"),
        ("@K+h", 1, "goal"),
        ("@dK", 0, "key"),
        ("@ppgK", 0, "needs 2 red plates"),
        ("@K|.", 0, "floor 2"),
    ] {
        let checked = Folder::with(&[("t.ron", &tower(floors))]).run("check t.ron");
        assert!(
            checked.status == Some(status) && checked.err.contains(words),
            "{floors}: {}",
            checked.err
        );
    }
}

#[test]
fn only_ron_holds_a_tower_and_only_a_tower_needs_version_2() {
    let folder = Folder::with(&[("t.ron", &tower("@kK")), ("d.ron", &tower("@cK"))]);
    let refused = folder.run("convert t.ron t.txt");
    assert!(
        refused.status == Some(1) && refused.err.contains("key"),
        "{}",
        refused.err
    );
    assert!(
        folder
            .run("convert t.ron - --to ron")
            .out
            .contains("version: 2")
    );
    assert!(
        folder
            .run("convert d.ron - --to ron")
            .out
            .contains("version: 1")
    );
}

#[test]
fn a_picture_has_every_floor_and_an_animation_one() {
    let folder = Folder::with(&[("t.ron", &tower("@.s|s.K"))]);
    let width = |name: &str| {
        assert_eq!(
            folder
                .run(&format!("render t.ron {name} --moves 3R --plain"))
                .status,
            Some(0)
        );
        let bytes = std::fs::read(folder.path(name)).unwrap();
        let gif = gif::DecodeOptions::new()
            .read_info(&bytes[..])
            .map(|gif| (gif.width().into(), gif.height().into()));
        let (width, height) =
            gif.unwrap_or_else(|_| image::image_dimensions(folder.path(name)).unwrap());
        width / height
    };
    assert!(width("t.png") >= 6 && width("t.gif") <= 3);
}
