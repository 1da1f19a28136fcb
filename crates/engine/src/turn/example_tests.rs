//! Worked examples of what the window asks of a game: its happenings, its timeline and its walks.

use super::{Game, Happening, Timeline};
use crate::{
    level::{Collection, Level, moves},
    rules::{Accessory, Cell, Colour, Dir, Fight, Foe, Forecast, Hero, Item, Loot, Terrain, Worn},
};

const LEGEND: [(char, &str); 7] = [
    ('p', "Plate(Red)"),
    ('g', "Gate(Red)"),
    ('s', "Stairs"),
    ('h', "Box(Accessory(Regeneration))"),
    (
        'i',
        r#"Monster(name: "Imp", attack: 3, defense: 0, hp: 4, exp: 1)"#,
    ),
    (
        'f',
        r#"Monster(name: "Fly", attack: 3, defense: 0, hp: 1, exp: 1)"#,
    ),
    (
        'K',
        r#"Boss(name: "King", attack: 99, defense: 0, hp: 8, exp: 1)"#,
    ),
];

/// A slash starts the next row, and a bar the next floor.
fn tower(map: &str) -> Level {
    let mut legend = String::new();
    for (letter, thing) in LEGEND {
        if map.contains(letter) {
            legend += &format!("'{letter}': {thing},");
        }
    }
    let floors: Vec<Vec<&str>> = map
        .split('|')
        .map(|floor| floor.split('/').collect())
        .collect();
    let text = format!("(version: 2, rules: Dungeon, floors: {floors:?}, legend: {{{legend}}})");
    Collection::read(text.as_bytes()).level(0).unwrap().clone()
}

fn dirs(letters: &str) -> Vec<Dir> {
    moves::parse(letters).unwrap()
}

fn after(map: &str, letters: &str) -> Game {
    Game::replay(&tower(map), &dirs(letters))
}

fn last_turn(game: &Game) -> &[Happening] {
    game.happenings(game.turns())
}

#[test]
fn a_gate_is_told_of_only_in_the_turn_that_moves_it() {
    let told = |letters| {
        let game = after("@.p.gK", letters);
        let open = last_turn(&game)
            .iter()
            .find_map(|happening| match *happening {
                Happening::GatesMoved { open, .. } => Some(open),
                _ => None,
            });
        (open, game.is_gate_open(Colour::Red))
    };
    assert_eq!(told("R"), (None, false));
    assert_eq!(told("RR"), (Some(true), true));
    assert_eq!(told("RRU"), (None, true));
    assert_eq!(told("RRR"), (Some(false), false));
}

#[test]
fn undo_brings_a_jammed_trap_back() {
    let mut game = after("@$^K", "R");
    assert_eq!(game.terrain(Cell::new(0, 2)), Terrain::Floor);
    game.rewind(0);
    assert_eq!(game.terrain(Cell::new(0, 2)), Terrain::SPIKES);
}

#[test]
fn regeneration_is_told_of_only_if_it_heals() {
    let is_healing = |happening: &Happening| matches!(happening, Happening::Healed(_));
    assert!(last_turn(&after("@hiK", "RR")).contains(&Happening::Healed(1)));
    assert!(!last_turn(&after("@hfK", "RR")).iter().any(is_healing));
}

#[test]
fn a_lost_fight_clears_nothing_and_the_living_hero_is_the_one_before_it() {
    assert_eq!(
        after("@^K", "R").living_hero().map(|hero| hero.hp),
        Some(15)
    );
    let lost = after("@^K", "RR");
    assert_eq!(lost.living_hero().map(|hero| hero.hp), Some(15));
    assert!(
        last_turn(&lost)
            .iter()
            .all(|happening| happening.cleared().is_none())
    );
}

#[test]
fn a_push_says_whether_it_reaches_a_goal() {
    let file = Collection::read(b"#######\n#@$ . #\n#     #\n#######\n");
    let mut game = Game::new(file.level(0).unwrap());
    for reaches in [false, true] {
        assert_eq!(game.loose_crates(), 1);
        game.play(Dir::Right);
        assert!(
            matches!(last_turn(&game)[0], Happening::Pushed { onto_goal, .. } if onto_goal == reaches)
        );
    }
    assert_eq!(game.loose_crates(), 0);
}

#[test]
fn the_rounds_of_a_fight_add_up() {
    let worn = Worn::default()
        .with(Accessory::Courage)
        .with(Accessory::Hunter);
    let hero = Hero {
        worn,
        ..Hero::default()
    };
    let boss = Foe {
        boss: true,
        ..Foe::new(12, 0, 20, 1)
    };
    let lost = Fight::new(&hero, &boss);
    assert_eq!((lost.rounds(), lost.foe_rounds()), (3, 3));
    let blows = [1, 2, 3].map(|number| {
        let round = lost.round(number, boss.hp);
        let answer = round.foe.unwrap();
        (
            round.hero.unwrap().damage,
            round.hero.unwrap().hp_left,
            answer.damage,
            answer.hp_left,
        )
    });
    assert_eq!(blows, [(4, 16, 0, 20), (2, 14, 10, 10), (2, 12, 10, 0)]);

    let won = Fight::new(&Hero::default(), &Foe::new(3, 0, 6, 1));
    assert_eq!((won.rounds(), won.foe_rounds()), (3, 2));
}

#[test]
fn one_more_defence_helps_until_a_blow_deals_one() {
    let hero = Hero {
        armor: 2,
        ..Hero::default()
    };
    assert_eq!(
        Forecast::defense_breakpoint(&hero, &Foe::new(8, 0, 6, 1)),
        Some((5, 6))
    );
    assert_eq!(
        Forecast::defense_breakpoint(&hero, &Foe::new(5, 0, 6, 1)),
        None
    );
}

#[test]
fn worse_gear_and_a_second_accessory_are_losses() {
    let mut hero = Hero::default();
    let losses = [3, 3, 2].map(|value| hero.take(Item::Weapon(value)).is_loss());
    assert_eq!(losses, [false, false, true]);
    let cursed = Item::Accessory(Accessory::Cursed);
    assert_eq!(
        [hero.take(cursed), hero.take(cursed)],
        [Loot::Worn, Loot::AlreadyWorn]
    );
    assert_eq!([Item::Potion(7).value(), cursed.value()], [Some(7), None]);
}

#[test]
fn a_timeline_undoes_whole_actions_and_takes_no_move_after_the_end() {
    let mut timeline = Timeline::new(&tower("@...K"));
    assert!(timeline.play(Dir::Right, false));
    assert!(timeline.play(Dir::Right, false) && timeline.play(Dir::Right, true));
    assert!(timeline.is_at_end());
    timeline.undo();
    assert_eq!(
        (timeline.played(), timeline.moves()),
        (&*dirs("R"), &*dirs("RRR"))
    );
    assert!(!timeline.is_at_end());

    timeline.load(dirs("RRRRLL"), 6);
    assert_eq!(timeline.turn(), 4);
    assert!(timeline.is_at_end() && !timeline.play(Dir::Left, false));
}

#[test]
fn a_game_that_an_edit_cut_short_goes_on_when_the_edit_is_undone() {
    let mut timeline = Timeline::new(&tower("@...K"));
    timeline.load(dirs("RRR"), 3);
    timeline.change_level(&tower("@K..."));
    assert_eq!(timeline.turn(), 1);
    timeline.change_level(&tower("@...K"));
    assert_eq!(timeline.turn(), 3);
}

#[test]
fn a_walk_goes_round_traps_and_monsters_but_may_end_on_one() {
    let game = after("@^i.K/.....", "");
    let way = |col| game.way_to(Cell::new(0, col));
    assert_eq!(way(1), Some(dirs("R")));
    assert_eq!(way(3), Some(dirs("DRRRU")));
    assert_eq!(
        game.cells_along(&dirs("DR")),
        [Cell::new(1, 0), Cell::new(1, 1)]
    );
    assert_eq!(after("@i.K", "").way_to(Cell::new(0, 2)), None);
}

#[test]
fn a_walk_to_either_end_of_stairs_takes_them_once() {
    let game = after("@.s|s.K", "");
    let near = Cell::new(0, 2);
    let far = game.level().fixtures().landing(near);
    assert_eq!(game.way_to(near), Some(dirs("RR")));
    assert_eq!(game.way_to(far), Some(dirs("RR")));
}
