//! Classic towers from outside: the judge corpus, files that are wrong, and the commands.

use serde_json::{Value, json};

use crate::support::{Folder, json_lines, project};

const SPEND_OR_SAVE: &str = r########"(
    version: 3,
    rules: Classic,
    hero: (hp: 100, attack: 10, defense: 10),
    map: [
        "###a#####",
        "#@g..s.K#",
        "###d#####",
    ],
    legend: {
        'g': Monster(name: "Porter", attack: 14, defense: 2, hp: 20, gold: 25, traits: [Guard]),
        'a': Shop(sells: AttackGem(4), price: 20, rise: 5),
        'd': Shop(sells: DefenseGem(4), price: 20, rise: 5),
        's': Seal,
        'K': Boss(name: "Warden", attack: 22, defense: 6, hp: 24, traits: [Swift]),
    },
)"########;

fn cases(name: &str) -> Vec<Value> {
    json_lines(&std::fs::read_to_string(project("tests/data").join(name)).unwrap())
}

fn first_row(command: &str, text: &str) -> Value {
    json_lines(&Folder::with(&[]).feed(command, text).out).remove(0)
}

#[test]
fn every_walk_of_the_corpus_ends_as_the_reference_says() {
    for case in cases("judge-classic.jsonl") {
        let command = format!("run --json --moves {}", case["moves"].as_str().unwrap());
        let mut row = first_row(&command, case["ron"].as_str().unwrap());
        let keys = row["hero"]["keys"].as_array_mut().unwrap();
        keys.sort_by_key(Value::to_string);
        assert_eq!(
            (&row["outcome"], &row["turns"]),
            (&case["outcome"], &case["turns"]),
            "{}",
            case["name"]
        );
        for (field, value) in case["hero"].as_object().unwrap() {
            assert_eq!(&row["hero"][field], value, "{field} in {}", case["name"]);
        }
    }
}

#[test]
fn small_levels_are_solved_with_a_proof() {
    for case in cases("solve-classic-small.jsonl") {
        let row = first_row(
            "solve - --optimal --json --threads 1 --time 600",
            case["ron"].as_str().unwrap(),
        );
        let score = if case["rules"] == "Classic" {
            &row["hp"]
        } else {
            &row["length"]
        };
        assert_eq!(score, &case["best"], "{}", case["name"]);
        assert!(row["optimal"] == true || row["status"] == "unsolvable");
    }
}

#[test]
fn the_commands_tell_of_hp_and_gold() {
    let solved = Folder::with(&[])
        .feed("solve - --optimal", SPEND_OR_SAVE)
        .out;
    assert!(
        solved.contains("solved in 7 turns with 56 HP left, proven the most"),
        "{solved}"
    );
    let row = first_row("run --json --trace --moves RRUUR", SPEND_OR_SAVE);
    let hero = ["gold", "level", "max_hp", "exp_needed"].map(|field| row["hero"][field].clone());
    assert_eq!(hero, [json!(5), json!(1), Value::Null, Value::Null]);
    let trace = row["trace"].to_string();
    for words in [
        "Porter [Guard]",
        "gains 25 gold",
        "the seals open",
        "pays 20 gold, takes attack gem 4",
        "the shop asks 25 gold",
    ] {
        assert!(trace.contains(words), "{words}: {trace}");
    }
    assert_eq!(
        first_row("check - --json", SPEND_OR_SAVE)["rules"],
        "classic"
    );
}

#[test]
fn each_fault_has_its_line_and_its_cause() {
    for (old, new, severity, line, words) in [
        (
            "price: 20, rise: 5),\n        'd'",
            "price: 0),\n        'd'",
            "errors",
            12,
            "a price must be 1 to",
        ),
        (
            "[Swift]",
            "[Strikes(1)]",
            "errors",
            15,
            "strikes must be 2 to 100",
        ),
        (
            "[Swift]",
            "[Aura(2), Swift, Aura(3)]",
            "errors",
            15,
            "the same trait twice",
        ),
        ("[Swift]", "[Swfit]", "errors", 15, "`Swfit` is not known"),
        ("hp: 100", "hp: 0", "errors", 4, "HP must be 1 to"),
        (
            "Seal,",
            "Trap(0),",
            "errors",
            14,
            "a trap's damage must be 1 to",
        ),
        (
            ", traits: [Guard]",
            "",
            "errors",
            7,
            "no guard on its floor",
        ),
        (
            "DefenseGem(4)",
            "Accessory(Courage)",
            "errors",
            13,
            "no accessories",
        ),
        ("Seal,", "Sign(\"Hi\"),", "warnings", 7, "guard has no seal"),
        ("gold: 25", "exp: 25", "warnings", 6, "a shop and no gold"),
        (
            "gold: 25",
            "gold: 25, exp: 1",
            "warnings",
            11,
            "experience does nothing",
        ),
        (
            "rules: Classic,",
            "rules: Classic, moves: \"RRURRRR\", par: 60,",
            "warnings",
            3,
            "win with 56 HP",
        ),
    ] {
        assert!(SPEND_OR_SAVE.contains(old), "{old}");
        let row = first_row("check - --json", &SPEND_OR_SAVE.replace(old, new));
        let is_it = |problem: &Value| {
            problem["line"] == line && problem["message"].as_str().unwrap().contains(words)
        };
        assert!(
            row[severity].as_array().unwrap().iter().any(is_it),
            "{new}: {row}"
        );
    }
}

#[test]
fn the_new_things_need_version_three_and_a_game_with_fights() {
    let boss = r#"Boss(name: "K", attack: 1, defense: 0, hp: 1, exp: 0)"#;
    for (text, words) in [
        (
            format!(r#"(version: 2, rules: Classic, map: ["@K"], legend: {{'K': {boss}}})"#),
            "the classic rules needs version 3",
        ),
        (
            format!(
                r#"(version: 2, rules: Dungeon, map: ["@tK"], legend: {{'t': Trap(6), 'K': {boss}}})"#
            ),
            "own strength needs version 3",
        ),
        (
            r#"(version: 3, rules: Sokoban, hero: (hp: 5), map: ["@$+"])"#.to_owned(),
            "the other rule set",
        ),
        (
            r#"(version: 3, rules: Sokoban, map: ["@$+s"], legend: {'s': Sign("Hi")})"#.to_owned(),
            "the other rule set",
        ),
    ] {
        let errors = first_row("check - --json", &text)["errors"].to_string();
        assert!(errors.contains(words), "{text}: {errors}");
    }
}

#[test]
fn other_formats_refuse_a_classic_level_and_say_why() {
    let folder = Folder::with(&[("in.ron", SPEND_OR_SAVE)]);
    assert!(
        folder
            .run("convert in.ron out.txt")
            .err
            .contains("the classic rules")
    );
    assert!(
        folder
            .run("convert in.ron out.xsb")
            .err
            .contains("only RON can hold")
    );
    assert!(
        folder
            .run("generate - --contest --rules classic")
            .err
            .contains("no contest has")
    );
}

#[test]
fn values_of_a_million_do_not_overflow() {
    let text = r#"(version: 3, rules: Classic, hero: (hp: 1000000, attack: 1, defense: 0, ward: 1000000, gold: 1000000),
        map: ["s@K"], legend: {'s': Shop(sells: Potion(1000000), price: 1),
        'K': Boss(name: "K", attack: 1000000, defense: 0, hp: 1000000, traits: [Swift, Strikes(100)])})"#;
    assert_eq!(
        first_row("run --json --moves 2000L", text)["hero"]["hp"],
        1_000_000_000
    );
    let row = first_row("run --json --trace --moves 2000LR", text);
    assert_eq!(row["outcome"], "dead");
    assert_eq!(first_row("solve - --json", text)["status"], "unsolvable");
}
