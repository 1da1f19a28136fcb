use proptest::prelude::*;
use rpg_extreme_engine::{
    level::{
        Level,
        census::{Case, Census},
        moves, samples,
    },
    rules::{Cell, Colour, Dir, Hero, Item, MOST},
    turn::{Game, brute_force::best_score},
};

use crate::{
    Blocker, Control, NothingFree, blockage, free_way_to, free_way_to_floor, gather, solve,
    tests::solving::{exact, level},
};

const LEGEND: [(char, &str); 14] = [
    ('a', "Box(AttackGem(5))"),
    ('h', "Box(Potion(10))"),
    ('y', "Box(Key(Yellow))"),
    ('Y', "Door(Yellow)"),
    ('1', "Stairs"),
    ('%', "Seal"),
    ('p', "Plate(Red)"),
    ('=', "Gate(Red)"),
    ('S', "Shop(sells: Potion(5), price: 1)"),
    // It is free.
    ('f', "Monster(name: \"Fly\", attack: 0, defense: 0, hp: 5)"),
    // It costs 7, and nothing after the gem.
    ('r', "Monster(name: \"Rat\", attack: 7, defense: 0, hp: 15)"),
    (
        'i',
        "Monster(name: \"Iron\", attack: 0, defense: 50, hp: 1)",
    ),
    (
        'g',
        "Monster(name: \"Guard\", attack: 7, defense: 0, hp: 15, traits: [Guard])",
    ),
    (
        'w',
        "Monster(name: \"Wick\", attack: 0, defense: 0, hp: 1, traits: [Aura(3)])",
    ),
];

/// `/` parts the rows, and `|` the floors.
fn under(rules: &str, map: &str) -> Game {
    let floors: Vec<Vec<&str>> = map.split('|').map(|it| it.split('/').collect()).collect();
    let used = LEGEND.iter().filter(|(letter, _)| map.contains(*letter));
    let legend: String = used.map(|(key, it)| format!("'{key}': {it}, ")).collect();
    Game::new(&level(&format!(
        "(version: 3, rules: {rules}, hero: (hp: 50, attack: 10, defense: 0), floors: {floors:?},
        legend: {{ {legend} 'K': Boss(name: \"King\", attack: 0, defense: 0, hp: 1) }})"
    )))
}

fn classic(map: &str) -> Game {
    under("Classic", map)
}

fn after(map: &str, played: &str) -> Game {
    let mut game = classic(map);
    game.play_all(&moves::parse(played).unwrap());
    game
}

fn gathered(mut game: Game) -> Result<String, NothingFree> {
    gather(&mut game).map(|gathering| moves::letters(&gathering.moves))
}

fn way(game: &Game, col: usize) -> Option<String> {
    free_way_to(game, Cell::new(0, col)).map(|way| moves::letters(&way))
}

#[test]
fn a_classic_walk_leads_over_boxes_and_free_fights_only() {
    assert_eq!(way(&classic("@hfy.K"), 4).unwrap(), "RRRR");
    assert_eq!(way(&classic("@r.K"), 2), None);
    assert_eq!(way(&classic("@K.."), 2), None);
    assert_eq!(way(&under("Dungeon", "@y.K"), 2), None);
    let upstairs = free_way_to_floor(&classic("@hf1|1.K"), 1).unwrap();
    assert_eq!(moves::letters(&upstairs), "RRR");
}

#[test]
fn gathering_goes_on_with_what_a_gem_and_a_guard_set_free_and_comes_back() {
    assert_eq!(gathered(classic("a@g%hK")).unwrap(), "LRRRRLLL");
}

#[test]
fn gathering_crosses_floors() {
    assert_eq!(gathered(classic("@1|1hK")).unwrap(), "RRLL");
}

#[test]
fn gathering_from_stairs_ends_beside_them() {
    assert_eq!(gathered(after("@1|1.hK", "R")).unwrap(), "RRL");
}

#[test]
fn gathering_takes_no_door_boss_trap_or_box_in_an_aura() {
    for map in ["@YhK", "@Kh", "@^hK", "@hwK", "@$h.K", "@rhK"] {
        assert_eq!(gathered(classic(map)), Err(NothingFree::InReach), "{map}");
    }
}

#[test]
fn gathering_goes_nowhere_that_has_no_free_way_back() {
    // A gate that shuts, a trap underfoot, and stairs whose other end is left only by a trap.
    for (map, played) in [("@p=.hK", ""), ("h@^.K", "R"), ("@^1|h1.K", "RR")] {
        let game = after(map, played);
        assert_eq!(gathered(game), Err(NothingFree::WithWayBack), "{map}");
    }
}

#[test]
fn nothing_is_free_where_hp_can_meet_its_limit_or_turns_count() {
    let mut game = classic("h@rK");
    let hero = game.hero().unwrap();
    game.set_hero(Hero { hp: MOST, ..hero });
    assert_eq!(gathered(game), Err(NothingFree::InReach));
    assert_eq!(gathered(under("Dungeon", "a@K")), Err(NothingFree::InReach));
}

#[test]
fn gathering_a_huge_field_stops_early_and_still_comes_back() {
    let row = format!("/{}", "h.".repeat(250));
    let mut game = classic(&format!("@K{}{}", ".".repeat(498), row.repeat(499)));
    let gathering = gather(&mut game).unwrap();
    assert!((1_000..100_000).contains(&gathering.taken.len()));
    game.play_all(&gathering.moves);
    assert_eq!(game.position(), Cell::new(0, 0));
}

fn blocker(game: &Game, col: usize) -> (u16, Blocker) {
    let blockage = blockage(game, Cell::new(0, col)).unwrap();
    (blockage.at.col, blockage.by)
}

#[test]
fn a_blockage_is_the_first_thing_in_the_way() {
    let rat = Blocker::Monster {
        cost: 7,
        is_fatal: false,
    };
    let door = Blocker::Door {
        colour: Colour::Yellow,
        keys: 0,
    };
    let aura = Blocker::Aura {
        from: Cell::new(0, 3),
        damage: 3,
    };
    for (map, by) in [
        ("@hrY.K", rat),
        ("@.Yr.K", door),
        ("@.i..K", Blocker::Immune { attack: 51 }),
        ("@.^..K", Blocker::Trap { damage: 5 }),
        ("@.hw.K", aura),
        ("@.%..Kg", Blocker::Seal),
        ("@.=..Kp", Blocker::Gate(Colour::Red)),
        ("@.$..K", Blocker::Crate),
    ] {
        assert_eq!(blocker(&classic(map), 4), (2, by), "{map}");
    }
    let potion = Blocker::Box(Item::Potion(10));
    assert_eq!(blocker(&under("Dungeon", "@h.K"), 2), (1, potion));
    assert_eq!(blocker(&classic("@.YK"), 2), (2, door));
    assert_eq!(blocker(&classic("@^SK"), 2).0, 1);
    assert_eq!(blocker(&classic("@K#."), 3), (3, Blocker::Walls));
}

#[test]
fn a_blockage_is_on_the_way_that_the_hero_could_clear() {
    let game = classic("@Y.K/.#.#/.rr#");
    assert_eq!(
        blockage(&game, Cell::new(0, 2)).unwrap().at,
        Cell::new(2, 1)
    );
}

#[test]
fn only_a_cell_that_walls_cut_off_has_no_thing_to_name() {
    let games = (samples::level(), samples::moves(6));
    let census = Census::take(300, games, |(level, played)| {
        let game = Game::replay(&level, &played);
        let terrain = level.terrain();
        let reached = terrain.flood_by([game.position()], |cell, dir| {
            let next = cell.toward(dir);
            let landing = level.fixtures().landing(next);
            terrain.is_open(next).then_some(landing)
        });
        let mut case = Case::Skipped;
        for cell in terrain.cells().filter(|&cell| terrain.is_open(cell)) {
            if let Some(blockage) = blockage(&game, cell) {
                let is_reached = game.ends_of_walk_to(cell).iter().any(|&end| reached[end]);
                prop_assert_eq!(blockage.by != Blocker::Walls, is_reached);
                case = Case::Run;
            }
        }
        Ok(case)
    });
    census.assert_run(200);
}

fn proven_hp(level: &Level, played: &[Dir]) -> Option<usize> {
    let verdict = solve(level, played, &exact(1), &Control::default());
    verdict.route().map(|route| route.score())
}

/// The solver shares the rule of what is free, so brute force is asked too.
fn gathering_keeps_the_best_hp(cases: u32, levels: impl Strategy<Value = Level>) -> Census {
    Census::take(cases, (levels, samples::moves(8)), |(level, played)| {
        let mut game = Game::replay(&level, &played);
        let Ok(gathering) = gather(&mut game) else {
            return Ok(Case::Skipped);
        };
        let all = [&played[..], &gathering.moves].concat();
        let best = best_score(&level, &played);
        prop_assert_eq!(best_score(&level, &all), best);
        prop_assert_eq!(proven_hp(&level, &all), best);

        let home = game.position();
        game.play_all(&gathering.moves);
        prop_assert!(game.position().steps_to(home) <= 1);
        prop_assert!(gather(&mut game).is_err());
        Ok(Case::winnable_if(best.is_some()))
    })
}

#[test]
fn gathering_never_lowers_the_best_hp_among_traps_and_auras() {
    gathering_keeps_the_best_hp(200, samples::crowded_classic(true)).assert_at_least(Census {
        winnable: 40,
        lost: 30,
        run: 80,
    });
}

#[test]
fn gathering_never_lowers_the_best_hp_among_crates_and_gates() {
    gathering_keeps_the_best_hp(600, samples::classic_tower()).assert_at_least(Census {
        winnable: 65,
        lost: 30,
        run: 105,
    });
}
