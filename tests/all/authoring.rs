//! What the commands tell an author: why a level is lost, mistakes in RON, and posters.

use serde_json::json;

use crate::support::{Folder, json_lines};

const LOST: &str = "1 5\n@.&.M\n\n1 3 Troll 10 2 25 1\n1 5 King 3 0 4 1\n";
const SOUND: &str = r########"(
    version: 3,
    title: "Cellar",
    rules: Dungeon,
    map: [
        "######",
        "#@bwK#",
        "######",
    ],
    legend: {
        'b': Monster(name: "Bat", attack: 3, defense: 0, hp: 4, exp: 1),
        'w': Box(Weapon(2)),
        'K': Boss(name: "King", attack: 3, defense: 0, hp: 4, exp: 1),
    },
)"########;

#[test]
fn check_points_at_the_blocker_and_offers_mends_that_win() {
    let folder = Folder::with(&[("l.txt", LOST)]);
    let said = folder.run("check l.txt --solve").err;
    assert!(
        said.starts_with("l.txt:2:3: error: this level cannot be won: Troll, row 1, column 3"),
        "{said}"
    );
    assert!(
        said.contains("help: winnable if Troll's HP is 3, not 25"),
        "{said}"
    );

    let row = &json_lines(&folder.run("check l.txt --solve --json").out)[0];
    let facts = ["kind", "row", "column", "cost", "hp", "proven"].map(|name| &row["blocker"][name]);
    assert_eq!(json!(facts), json!(["fight", 1, 3, 192, 20, true]));
    assert_eq!(row["mends"][0]["moves"], "RRRR");
}

/// Each is what is replaced, what by, the line that is named, and words of the message or its mend.
const MISTAKES: [(&str, &str, u64, &str); 44] = [
    ("\"Cellar\",", "\"Cellar\"", 3, "add `,`"),
    ("Dungeon,", "Dungeon", 4, "add `,`"),
    ("\"#@bwK#\",", "\"#@bwK#\"", 7, "add `,`"),
    ("Weapon(2)),", "Weapon(2))", 12, "add `,`"),
    ("\"Bat\", attack: 3,", "\"Bat\", attack: 3", 11, "add `,`"),
    ("\"Bat\"", "Bat", 11, "write `\"Bat\"`"),
    ("\"Bat\"", "'Bat'", 11, "write `\"Bat\"`"),
    (
        "\"Cellar\"",
        "The Old Cellar",
        3,
        "write `\"The Old Cellar\"`",
    ),
    ("\"Cellar\"", "“Cellar”", 3, "write `\"`"),
    ("\"Cellar\"", "\"Cellar", 3, "never closed"),
    (
        "\"Cellar\"",
        "\"The \"Old\" Cellar\"",
        3,
        "needs a backslash",
    ),
    ("\"Cellar\"", "\"a\\b\"", 3, "written twice"),
    ("\"#@bwK#\"", "\"#@bwK#", 7, "never closed"),
    ("\"#@bwK#\"", "#@bwK#", 7, "write `\"#@bwK#\"`"),
    ("Box(Weapon(2))", "Weapon(2)", 12, "write `Box(Weapon(2))`"),
    (
        "Box(Weapon(2))",
        "Courage",
        12,
        "write `Box(Accessory(Courage))`",
    ),
    ("Weapon(2)", "Courage", 12, "write `Accessory(Courage)`"),
    ("Weapon(2)", "Potion", 12, "needs an amount"),
    ("Weapon(2)", "Potion()", 12, "needs an amount"),
    ("Weapon(2)", "Weapon 2", 12, "write `Weapon(2)`"),
    ("Weapon(2)", "Key", 12, "write `Key(Red)`"),
    ("Weapon(2)", "Key(\"Red\")", 12, "write `Red`"),
    ("Box(Weapon(2))", "Door", 12, "write `Door(Red)`"),
    ("Box(Weapon(2))", "Box", 12, "what it holds"),
    ("Box(Weapon(2))", "Stairs(2)", 12, "write `Stairs`"),
    ("Box(Weapon(2))", "Box(Weapon(2)", 12, "never closed"),
    ("Box(Weapon(2))", "Box(Weapon(2)))", 12, "one too many"),
    ("Box(Weapon(2))", "Box[Weapon(2)]", 12, "write `(`"),
    (
        "name: \"Bat\", attack: 3, defense: 0, hp: 4, exp: 1",
        "\"Bat\", 3, 0, 4, 1",
        11,
        "each with its name",
    ),
    (
        "\"Bat\", attack: 3",
        "\"Bat\", attack: \"3\"",
        11,
        "write `3`",
    ),
    (
        "\"Bat\", attack: 3",
        "\"Bat\", attack: -3",
        11,
        "whole number",
    ),
    (
        "\"Bat\", attack: 3",
        "\"Bat\", attack: 2.5",
        11,
        "whole number",
    ),
    ("\"Bat\", attack: 3", "\"Bat\", attack 3", 11, "add `:`"),
    ("\"Bat\",", "\"Bat\", traits: Swift,", 11, "write `[Swift]`"),
    (
        "\"Bat\",",
        "\"Bat\", traits: [Aura],",
        11,
        "write `Aura(5)`",
    ),
    ("rules: Dungeon", "rules = Dungeon", 4, "write `:`"),
    ("Dungeon,", "Dungeon;", 4, "write `,`"),
    ("Dungeon,", "Dungeon,,", 4, "one too many"),
    ("Dungeon", "\"Dungeon\"", 4, "write `Dungeon`"),
    ("Dungeon,", "Dungeon, # easy", 4, "write `// easy`"),
    ("'w'", "w", 12, "write `'w'`"),
    ("'w'", "\"w\"", 12, "write `'w'`"),
    ("    ],\n", "", 5, "never closed"),
    ("    },\n)", "    },\n", 1, "never closed"),
];

#[test]
fn a_first_authors_mistakes_are_named_where_they_are_with_what_to_write() {
    let mut poor = Vec::new();
    for (old, new, line, words) in MISTAKES {
        assert_eq!(SOUND.matches(old).count(), 1, "{old}");
        let folder = Folder::with(&[("l.ron", &SOUND.replace(old, new))]);
        let row = &json_lines(&folder.run("check l.ron --json").out)[0];
        let error = &row["errors"][0];
        let said = [&error["message"], &error["mend"]].map(|part| part.as_str().unwrap_or(""));
        if error["line"] != line || !said.join(" ").contains(words) {
            poor.push(format!("{new}: {error}"));
        }
    }
    assert!(poor.is_empty(), "{}", poor.join("\n"));
}

#[test]
fn a_poster_shows_names_and_costs_and_follows_the_scale() {
    let paint = |text: &str, flags: &str| {
        let folder = Folder::with(&[("l.ron", text)]);
        assert_eq!(
            folder.run(&format!("render l.ron l.png {flags}")).status,
            Some(0)
        );
        image::open(folder.path("l.png")).unwrap().into_rgba8()
    };
    let plain = "--plain --scale 2";
    assert_eq!(paint(SOUND, plain).dimensions(), (6 * 32, 3 * 32));
    for other in [
        SOUND.replace("Cellar", "Attic"),
        SOUND.replace("Weapon(2)", "Weapon(3)"),
    ] {
        assert!(paint(&other, plain) == paint(SOUND, plain));
        assert!(paint(&other, "") != paint(SOUND, ""));
    }
}

#[test]
fn the_speed_sets_the_delay_of_a_gifs_steps() {
    let folder = Folder::with(&[("l.txt", LOST)]);
    folder.run("render l.txt l.gif --moves RL --speed 2");
    let file = std::fs::File::open(folder.path("l.gif")).unwrap();
    let frames = gif::DecodeOptions::new().read_info(file).unwrap();
    assert_eq!(frames.into_iter().nth(1).unwrap().unwrap().delay, 49);
    assert_eq!(folder.run("render l.txt l.png --speed 2").status, Some(2));
}

#[test]
fn a_value_of_the_wrong_shape_is_answered_with_what_to_write() {
    for (hero, thing, mend) in [
        ("hp: 1,430", "Trap(5)", "write `1430`"),
        ("hp: 1,00,000", "Trap(5)", "write `100000`"),
        ("hp: 12,5", "Trap(5)", "write `12`"),
        ("hp: 1.430, attack: 3", "Trap(5)", "write `1430`"),
        ("hp: 5", "Box(Potion(1 000 000))", "write `1000000`"),
        (
            "keys: {Yellow: 2}",
            "Trap(5)",
            "write `keys: [Yellow, Yellow]`",
        ),
        (
            "keys: [Red: 1, Blue: 2]",
            "Trap(5)",
            "write `keys: [Red, Blue, Blue]`",
        ),
        ("hp: [5]", "Trap(5)", "write `hp: 5`"),
        (
            "hp: 5",
            "Shop(sells: [Potion(5), Key(Red)], price: 1)",
            "write `sells: Potion(5)`",
        ),
        (
            "hp: 5",
            "Box(Potion(5), Key(Red))",
            "write `Box(Potion(5))`",
        ),
    ] {
        let level = format!(
            "(version: 3, rules: Classic, hero: ({hero}), map: [\"@tK\"], \
            legend: {{'t': {thing}, 'K': Boss(name: \"K\", attack: 1, defense: 0, hp: 1)}})"
        );
        let row = &json_lines(&Folder::with(&[]).feed("check - --json", &level).out)[0];
        assert_eq!(row["errors"][0]["mend"], mend, "{level}");
    }
}
