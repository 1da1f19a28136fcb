//! A sample of every kind of tile, thing, item and trait goes through every part of the game. A
//! kind that one of them lacks fails here, and the message names the file to mend.

use std::collections::HashMap;

use serde::de::DeserializeOwned;

use crate::{
    app::{
        assets::{ENGLISH, KOREAN},
        library::LevelKey,
        screens::editor::whole_palette,
    },
    art::{Fixture, Painter, Poster, SpriteId, item_sentence, key_entries, tile_sentence},
    level::{
        Collection, Content, Draft, Level, Monster, Occupant, Pack, Rules, Symmetry, Theme,
        format::Format,
    },
    rules::{Cell, Dir, Foe, FoundIn, Item, Passage, Terrain, Trait, Traits},
    solver::{Control, Options, Verdict, solve},
    turn::{
        Game,
        brute_force::{best_score, position_of},
    },
    words::Words,
};

/// The hero's room has the plate, the guard and the key that a sample may need. In the first map
/// the gap must be passed once. In the second it must be passed there and back, since the king
/// cannot be beaten without the gem.
const TOWERS: [&str; 2] = [
    r#"["@$_#.", "gk..K", "a..#."]"#,
    r#"["@$_#.", "gk..a", "K..#."]"#,
];
const LEGEND: &str = r#"{
    '_': Plate(Red), 'k': Box(Key(Red)), 'a': Box(AttackGem(9)),
    'g': Monster(name: "Guard", attack: 3, defense: 0, hp: 4, traits: [Guard]),
    'K': Boss(name: "King", attack: 12, defense: 5, hp: 12),
}"#;
const GAP: Cell = Cell { row: 1, col: 3 };
/// Where stairs in the gap lead.
const LANDING: Cell = Cell { row: 2, col: 4 };

fn samples() -> Vec<Content> {
    let mut things = Occupant::kinds();
    things.retain(|thing| !matches!(thing, Occupant::Player | Occupant::Box(_)));
    things.extend(Item::KINDS.iter().copied().map(Occupant::Box));
    for kind in Trait::ALL {
        let foe = Foe {
            traits: Traits::NONE.with(kind),
            ..Foe::new(5, 0, 8, 1)
        };
        things.push(Occupant::Monster(Monster::new("Imp", foe)));
    }
    let tiles = Terrain::KINDS.iter().map(|&tile| (tile, None));
    let standing = things.into_iter().map(|it| (it.ground(), Some(it)));
    tiles.chain(standing).collect()
}

fn read(text: &[u8]) -> Level {
    let file = Collection::read(text);
    let shown = String::from_utf8_lossy(text);
    let level = file.level(0);
    level
        .unwrap_or_else(|| panic!("format/ron/thing.rs cannot read {shown}"))
        .clone()
}

/// Levels with the sample in them, and its cell.
fn levels_with((terrain, thing): &Content) -> Vec<(Level, Cell)> {
    if terrain.facts().found_in == FoundIn::Sokoban {
        let mut draft = Draft::filled(Rules::Sokoban, 2, 5, Terrain::Floor);
        draft.put(Cell::new(1, 0), Terrain::Floor, Some(Occupant::Player));
        draft.put(Cell::new(1, 1), Terrain::Floor, Some(Occupant::Crate));
        draft.put(GAP, *terrain, thing.clone());
        let walled = draft.resized([1; 4], Terrain::Wall);
        return vec![(walled.validate().unwrap(), GAP.shifted(1, 1))];
    }
    let mut levels = Vec::new();
    for map in TOWERS {
        for rules in ["Dungeon", "Classic"] {
            let hero = "(hp: 40, attack: 6, defense: 2, gold: 10)";
            let text =
                format!("(version: 3, rules: {rules}, hero: {hero}, map: {map}, legend: {LEGEND})");
            let mut draft = read(text.as_bytes()).draft().clone();
            draft.put(GAP, *terrain, thing.clone());
            if terrain.passage() == Passage::Jump {
                draft.put(LANDING, *terrain, None);
            }
            // The classic rules have no accessories.
            if let Ok(level) = draft.validate() {
                levels.push((level, GAP));
            }
        }
    }
    levels
}

/// Serde names them when it refuses a word.
fn variants_of<T: DeserializeOwned>() -> Vec<String> {
    let refusal = ron::from_str::<T>("Unknown").err().unwrap();
    let ron::Error::NoSuchEnumVariant { expected, .. } = refusal.code else {
        panic!("{refusal}");
    };
    let is_alias = |name: &&&str| ["Armour", "DefenceGem"].contains(name);
    let names = expected.iter().filter(|name| !is_alias(name));
    names.map(|name| name.to_string()).collect()
}

fn assert_lists_every_variant<T: DeserializeOwned + std::fmt::Debug>(list: &str, kinds: &[T]) {
    for variant in variants_of::<T>() {
        let is_listed = kinds.iter().any(|kind| {
            let spelled = format!("{kind:?}");
            spelled.split('(').next() == Some(&variant)
        });
        assert!(is_listed, "{list} lacks {variant}");
    }
}

fn through_the_ecs(level: &Level, cell: Cell) {
    let mut game = Game::new(level);
    let held = (game.terrain(cell), game.occupant(cell).cloned());
    assert_eq!(held, level.draft().content(cell), "turn/tiles.rs");

    let start = position_of(&game);
    let walk = [Dir::Right, Dir::Down, Dir::Right, Dir::Right, Dir::Right];
    game.play_all(&walk);
    game.rewind(0);
    assert!(position_of(&game) == start, "turn/history/rewind.rs");
}

fn through_ron(level: &Level) {
    let pack = Pack::of_levels(Default::default(), std::slice::from_ref(level));
    let encoded = pack.encode(Format::Ron, None);
    let bytes = encoded.expect("format/ron/thing.rs").bytes;
    let again = read(&bytes);
    let is_same = again.layout().eq(level.layout());
    assert!(is_same, "format/ron/thing.rs");
}

fn through_the_solver(level: &Level) -> Option<Vec<Dir>> {
    let mut options = Options::default();
    options.optimal = true;
    options.time = None;
    let route = match solve(level, &[], &options, &Control::default()) {
        Verdict::Solved(route) if route.optimal => Some(route),
        Verdict::Unsolvable => None,
        unproven => panic!("{unproven:?}"),
    };
    let score = route.as_ref().map(|route| route.score());
    assert_eq!(score, best_score(level, &[]), "the solver");
    Some(route?.moves)
}

/// The board is the same puzzle after it is turned, and the win turns with it.
fn through_rotation(level: &Level, win: Option<&[Dir]>) {
    let score = best_score(level, &[]);
    for symmetry in [Symmetry::Rotate, Symmetry::Mirror] {
        let mut draft = level.draft().clone();
        draft.info.moves = win.unwrap_or_default().to_vec();
        symmetry.apply(&mut draft);
        let turned = draft.validate().unwrap();
        let place = format!("{symmetry:?} in rules/board/terrain.rs");
        assert_eq!(best_score(&turned, &[]), score, "{place}");
        let game = Game::replay(&turned, turned.moves());
        assert_eq!(game.winning_score(), score, "{place}");
    }
}

fn name_of((terrain, thing): &Content) -> &'static str {
    match thing {
        Some(thing) => thing.facts().name,
        None => terrain.facts().name,
    }
}

fn through_the_palette(level: &Level, sample: &Content) {
    let palette = whole_palette(level.rules());
    let is_offered = palette.iter().any(|it| name_of(it) == name_of(sample));
    assert!(is_offered, "the editor's palette");
}

fn through_the_poster(level: &Level, cell: Cell) {
    let (terrain, thing) = level.draft().content(cell);
    for theme in Theme::ALL {
        // A sprite that is missing fails an assertion.
        if let Some(fixture) = Fixture::of(terrain) {
            SpriteId::fixture(theme, fixture);
        }
    }
    let game = Game::new(level);
    let painter = Painter::fitting(level, 8, 256);
    Poster::new(&painter, &game, Dir::Down).paint("Sample");

    let key = key_entries(&game, &Words::new("en", &ENGLISH));
    let is_bare = thing.is_none() && terrain.facts().found_in == FoundIn::Both;
    let shows_it = |cell| {
        let content = level.draft().content(cell);
        name_of(&content) == name_of(&(terrain, thing.clone()))
    };
    let is_in_key = key.iter().any(|entry| shows_it(entry.cell));
    assert_eq!(is_in_key, !is_bare, "art/key.rs");
}

fn through_the_words((terrain, thing): &Content) {
    for (language, sources) in [("en", ENGLISH), ("ko", KOREAN)] {
        let words = Words::new(language, &sources);
        let mut described = Vec::new();
        let mut tower_name = terrain.tower_name();
        if let Some(thing) = thing {
            tower_name = thing.tower_name();
            described.extend(thing.item().map(item_sentence));
            for kind in thing.monster().iter().flat_map(|it| it.foe.traits.iter()) {
                described.push(format!("trait-{}", kind.name()));
            }
        } else {
            let tip = tile_sentence(&words, "ink", *terrain);
            assert!(words.has(&tip), "{language}/game.ftl lacks {tip}");
            described.extend(tower_name.map(str::to_owned));
        }
        for id in described {
            let is_there = words.has(&id) && words.has(&format!("{id}.text"));
            assert!(is_there, "{language}/game.ftl lacks {id} or its .text");
        }
        if let Some(name) = tower_name {
            let (_, from_list) = sources[0].split_once("\ntower-thing =").unwrap();
            let (list, _) = from_list.split_once("*[other]").unwrap();
            let is_listed = list.contains(&format!("[{name}]"));
            assert!(
                is_listed,
                "tower-thing in {language}/problems.ftl lacks {name}"
            );
        }
    }
}

#[test]
fn every_kind_of_thing_goes_through_every_part_of_the_game() {
    assert_lists_every_variant("Terrain::KINDS", Terrain::KINDS);
    assert_lists_every_variant("Occupant::kinds", &Occupant::kinds());
    assert_lists_every_variant("Item::KINDS", Item::KINDS);
    assert_lists_every_variant("Trait::ALL", &Trait::ALL);

    let mut stored_as = HashMap::new();
    let mut winnable = 0;
    let mut lost = 0;
    for sample in samples() {
        // A test's output is shown if it fails, and then the last of these is the one.
        println!("{sample:?}");
        through_the_words(&sample);
        let levels = levels_with(&sample);
        for (level, cell) in &levels {
            through_the_ecs(level, *cell);
            through_ron(level);
            let win = through_the_solver(level);
            through_rotation(level, win.as_deref());
            through_the_palette(level, &sample);
            through_the_poster(level, *cell);
            winnable += usize::from(win.is_some());
            lost += usize::from(win.is_none());
        }
        // What is never stood on bears on play only as a wall does.
        let (first, _) = &levels[0];
        if sample.0.is_open() {
            let twin = stored_as.insert(LevelKey::of(first), sample);
            assert_eq!(twin, None, "both have one name in records/level_key.rs");
        }
    }
    assert!(
        winnable > 60 && lost > 8,
        "{winnable} winnable, {lost} lost"
    );
}
