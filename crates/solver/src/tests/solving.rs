use rpg_extreme_engine::{
    level::{Collection, Level, Rules},
    rules::Dir,
    turn::Game,
};

use crate::{
    Control, Limit, Options, Verdict,
    generate::{Difficulty, Recipe, Stage},
    solve,
};

pub(crate) fn exact(threads: usize) -> Options {
    Options {
        optimal: true,
        time: None,
        threads,
        ..Options::default()
    }
}

pub(crate) fn level(text: &str) -> Level {
    Collection::read(text.as_bytes()).level(0).unwrap().clone()
}

fn hard_level() -> Level {
    level(include_str!(
        "../../../../levels/6-warehouse/22-closing-time.ron"
    ))
}

#[test]
fn a_level_that_is_dead_at_the_start_is_proven_unsolvable() {
    let frozen = level("########\n#@ $$..#\n#      #\n########\n");
    assert_eq!(
        solve(&frozen, &[], &Options::default(), &Control::default()),
        Verdict::Unsolvable
    );
}

#[test]
fn a_cancelled_search_proves_nothing() {
    let control = Control::default();
    control.cancel();
    assert_eq!(
        solve(&hard_level(), &[], &exact(2), &control),
        Verdict::Unknown
    );
}

#[test]
fn a_search_at_its_memory_cap_stops_and_proves_nothing() {
    let control = Control::default();
    let verdict = solve(
        &hard_level(),
        &[],
        &Options {
            memory: 20_000,
            ..exact(1)
        },
        &control,
    );
    assert_eq!(control.progress().limit, Some(Limit::Memory));
    assert!(
        verdict == Verdict::Unknown || verdict.route().is_some_and(|route| !route.optimal),
        "{verdict:?}"
    );
}

#[test]
fn one_position_with_thousands_of_moves_does_not_pass_the_limit_on_steps() {
    for tile in ['$', 'w'] {
        let mut rows: Vec<String> = (0..120)
            .map(|row| {
                if row % 3 == 1 {
                    format!(".{tile}.")
                } else {
                    "...".into()
                }
                .repeat(40)
            })
            .collect();
        rows[0] = rows[0].replacen('.', "@", 1);
        rows[119] = rows[119].replacen('.', "K", 1);
        let boss = r#"'K': Boss(name: "K", attack: 1, defense: 0, hp: 1, exp: 1)"#;
        let text = format!(
            "(version: 2, rules: Dungeon, map: {rows:?}, legend: {{'w': Box(Weapon(1)), {boss}}})"
        );
        let control = Control::default();
        solve(
            &level(&text),
            &[],
            &Options {
                steps: Some(1),
                memory: 1 << 16,
                ..exact(1)
            },
            &control,
        );
        assert!(
            control.progress().steps < 100_000,
            "{tile}: {:?}",
            control.progress()
        );
    }
}

#[test]
fn a_big_easy_level_costs_about_its_size() {
    let steps = |side: usize| {
        let row = format!("# {}#\n", "$. ".repeat(side));
        let gap = format!("#{}#\n", " ".repeat(3 * side + 1));
        let wall = "#".repeat(3 * side + 3);
        let text = format!(
            "{wall}\n{}{}{wall}\n",
            gap.replacen(' ', "@", 1),
            (row + &gap).repeat(side)
        );
        let control = Control::default();
        assert!(
            solve(
                &level(&text),
                &[],
                &Options {
                    optimal: false,
                    ..exact(1)
                },
                &control
            )
            .route()
            .is_some()
        );
        control.progress().steps
    };
    let small = steps(30);
    let large = steps(90);
    assert!(
        small > 0 && large < 20 * small,
        "{small} steps for 900 crates, {large} for 8,100"
    );
}

#[test]
fn a_hard_sokoban_level_is_long_at_every_size() {
    for side in [9, 16, 32] {
        let recipe = Recipe {
            cols: side,
            rows: side,
            ..Recipe::new(Rules::Sokoban, Difficulty::Hard, 1)
        };
        assert!(
            recipe.generate(&Control::default(), &|_| {}).unwrap().par() >= Some(18),
            "{side}"
        );
    }
}

#[test]
fn a_seed_gives_the_same_winnable_level_each_time_and_another_seed_another() {
    for rules in [Rules::Dungeon, Rules::Sokoban] {
        for difficulty in [Difficulty::Easy, Difficulty::Normal] {
            let [first, again, other] = [1, 1, 2].map(|seed| {
                Recipe::new(rules, difficulty, seed)
                    .generate(&Control::default(), &|_| {})
                    .unwrap()
            });
            assert_eq!(first, again);
            assert_ne!(first.draft().occupants, other.draft().occupants);
            assert_eq!(
                Game::replay(&first, first.moves()).winning_score(),
                Some(first.par().unwrap() as usize)
            );
        }
    }
}

#[test]
fn a_generated_tower_cannot_be_won_without_its_keys_or_without_its_crates() {
    for (floors, difficulty) in [
        (1, Difficulty::Easy),
        (3, Difficulty::Normal),
        (6, Difficulty::Hard),
    ] {
        let tower = Recipe::tower(floors, difficulty, 1)
            .generate(&Control::default(), &|_| {})
            .unwrap();
        assert_eq!(tower.draft().floor_count(), floors);
        for name in ["key", "crate"] {
            let mut draft = tower.draft().clone();
            draft
                .occupants
                .retain(|_, thing| thing.tower_name() != Some(name));
            let verdict = solve(
                &draft.validate().unwrap(),
                &[],
                &Options::default(),
                &Control::default(),
            );
            assert_eq!(
                verdict,
                Verdict::Unsolvable,
                "{floors} floors without a {name}"
            );
        }
    }
}

fn dungeon_of(rows: &[String], legend: &str) -> Level {
    level(&format!(
        "(version: 2, rules: Dungeon, map: {rows:?}, legend: {{{legend}}})"
    ))
}

/// The win dies once on the way, and the hall below has too many cells for the annealer.
#[test]
fn a_given_win_with_a_revival_is_never_lost() {
    let mut rows = ["a#b.", "c#^d", "e@^f", "#."].map(String::from).to_vec();
    rows.extend(vec![".".repeat(60); 60]);
    let legend = r#"
        'a': Boss(name: "K", attack: 0, defense: 0, hp: 6, exp: 0),
        'b': Box(Accessory(DX)), 'e': Box(Accessory(CO)), 'f': Box(Accessory(RE)),
        'c': Monster(name: "M", attack: 12, defense: 1, hp: 9, exp: 10),
        'd': Monster(name: "M", attack: 8, defense: 0, hp: 9, exp: 9)"#;
    let given: Vec<Dir> = "LRRRLUURDRRULDLLUU"
        .chars()
        .filter_map(Dir::from_letter)
        .collect();
    let options = Options {
        start: Some(given),
        steps: Some(5_000_000),
        memory: 1 << 20,
        ..exact(1)
    };
    let verdict = solve(
        &dungeon_of(&rows, legend),
        &[],
        &options,
        &Control::default(),
    );
    assert!(
        verdict.route().is_some_and(|route| route.length <= 18),
        "{verdict:?}"
    );
}

#[test]
fn a_route_that_does_not_win_never_becomes_the_best() {
    let level = level("######\n#@$ .#\n######\n");
    let options = Options::default();
    let control = Control::default();
    let budget = crate::search::budget::Budget::new(Game::new(&level), &options, &control);
    assert!(budget.offer(vec![Dir::Left, Dir::Right, Dir::Right]));
    assert!(!budget.offer(vec![Dir::Right]));
    assert_eq!(budget.best_moves().unwrap().len(), 3);
}

#[test]
fn a_search_without_limits_ends_when_its_proof_has_no_room() {
    let dungeon = Recipe::new(Rules::Dungeon, Difficulty::Normal, 1);
    for recipe in [Recipe::tower(3, Difficulty::Normal, 1), dungeon] {
        let level = recipe.generate(&Control::default(), &|_| {}).unwrap();
        let control = Control::default();
        let options = Options {
            start: Some(level.moves().to_vec()),
            memory: 5_000,
            ..exact(2)
        };
        let verdict = solve(&level, &[], &options, &control);
        assert!(
            verdict.route().is_some_and(|route| !route.optimal),
            "{verdict:?}"
        );
        assert_eq!(control.progress().limit, Some(Limit::Memory));
    }
}

#[test]
fn the_time_left_after_a_proof_settles_the_tie() {
    let level = level(
        "#########\n#@      #\n#  .. $ #\n# .  $. #\n# .$$$$ #\n#  . $. #\n#       #\n#########\n",
    );
    let options = Options {
        steps: Some(1_000_000_000),
        ..exact(1)
    };
    let verdict = solve(&level, &[], &options, &Control::default());
    let route = verdict.route().unwrap();
    assert_eq!(
        (route.pushes, route.moves.len(), route.optimal),
        (14, 36, true)
    );
}

#[test]
fn a_large_tower_is_won_floor_by_floor_at_the_first_try() {
    let recipe = Recipe {
        cols: 40,
        rows: 40,
        ..Recipe::tower(4, Difficulty::Hard, 1)
    };
    let stages = std::cell::RefCell::new(Vec::new());
    let note = |stage: Stage| {
        stages
            .borrow_mut()
            .push((stage.attempt, stage.floors_built));
    };
    let level = recipe.generate(&Control::default(), &note).unwrap();
    assert!(
        Game::replay(&level, level.moves())
            .winning_score()
            .is_some()
    );
    assert_eq!(
        stages.into_inner(),
        [(1, 0), (1, 1), (1, 2), (1, 3), (1, 4)]
    );
}
