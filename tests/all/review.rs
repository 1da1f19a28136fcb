//! The `review` command.

use serde_json::{Value, json};

use crate::support::{Folder, json_lines};

/// The gem makes either Imp 10 HP cheaper. The Troll kills.
const TOWER: &str = r########"(
    version: 3, title: "Imps", rules: Classic, hero: (hp: 100, attack: 10, defense: 0),
    map: ["a@iK", "iT##"],
    legend: {
        'a': Box(AttackGem(5)),
        'i': Monster(name: "Imp", attack: 10, defense: 0, hp: 30),
        'T': Monster(name: "Troll", attack: 900, defense: 0, hp: 90),
        'K': Boss(name: "King", attack: 0, defense: 0, hp: 1),
    },
    moves: "RLLRRR",
)"########;

fn reviewed(level: &str, flags: &str) -> Value {
    let ran = Folder::with(&[]).feed(&format!("review - --json {flags}"), level);
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    json_lines(&ran.out).remove(0)
}

#[test]
fn a_win_gets_advice_that_tells_like_things_apart() {
    let row = reviewed(TOWER, "");
    let message = "Take Attack gem +5 before you fight Imp at (1, 3): +10 HP.";
    let advice = json!({"message": message, "gain": 10, "turn": 1, "moves": "LRRR"});
    assert_eq!(row["advice"], json!([advice]));
    assert_eq!(
        row["best"],
        json!({"hp": 90, "proven": true, "moves": "LRRR"})
    );
    let text = Folder::with(&[]).feed("review -", TOWER).out;
    assert_eq!(
        Vec::from_iter(text.lines()),
        [
            "level 1 (Imps): won in 6 turns with 80 HP left",
            &format!("  turn 1: {message}"),
            "the best route known leaves 90 HP, 10 more, proven the most",
        ]
    );
}

#[test]
fn the_best_of_an_unfinished_game_begins_with_its_moves() {
    let row = reviewed(TOWER, "--moves R");
    assert_eq!(
        row["best"],
        json!({"hp": 80, "proven": true, "moves": "RR"})
    );
    assert_eq!((&row["advice"], &row["lost"]), (&json!([]), &json!(false)));
}

#[test]
fn a_dead_or_lost_game_has_no_best() {
    let weak = TOWER.replace("hp: 100", "hp: 15");
    for row in [
        reviewed(TOWER, "--moves DRR"),
        reviewed(&weak, "--moves LD"),
    ] {
        assert_eq!((&row["best"], &row["lost"]), (&Value::Null, &json!(true)));
    }
}

#[test]
fn other_rules_and_bad_moves_are_errors() {
    let folder = Folder::with(&[
        ("crates.xsb", "#####\n#@$.#\n#####\n"),
        ("tower.ron", TOWER),
    ]);
    for (line, words) in [
        ("review crates.xsb", "does not have the classic rules"),
        ("review tower.ron --moves RXR", "--moves:1:2"),
    ] {
        let ran = folder.run(line);
        assert_eq!((ran.status, &*ran.out), (Some(1), ""));
        assert!(ran.err.contains(words), "{}", ran.err);
    }
}
