use rpg_extreme_engine::{
    level::{Level, moves},
    rules::Dir,
    turn::Game,
};

use super::solving::{exact, level};
use crate::{
    Control, Cost, Options,
    balance::Player,
    cost_of_last_turn,
    generate::{Difficulty, Recipe},
    solve,
};

/// The gold buys attack, which wins, or a potion, which does not.
const SHOPS: &str = r##"(
    version: 3, rules: Classic, hero: (hp: 40, attack: 10, defense: 10, gold: 5),
    map: ["a#m#", "@..K", "p#k#"],
    legend: {
        'a': Shop(sells: AttackGem(5), price: 5), 'p': Shop(sells: Potion(5), price: 5),
        'm': Monster(name: "Imp", attack: 13, defense: 0, hp: 30), 'k': Box(Key(Red)),
        'K': Boss(name: "King", attack: 15, defense: 10, hp: 20),
    },
)"##;

fn parsed(letters: &str) -> Vec<Dir> {
    moves::parse(letters).unwrap()
}

#[test]
fn the_best_route_has_no_needless_step() {
    let verdict = solve(&level(SHOPS), &[], &exact(1), &Control::default());
    let route = verdict.route().unwrap();
    assert_eq!((route.hp, &route.moves), (Some(25), &parsed("URRR")));
}

#[test]
fn gold_spent_on_the_wrong_thing_is_blamed() {
    let cost = cost_of_last_turn(&level(SHOPS), &parsed("D"), &[], &Control::default());
    assert_eq!(cost, Some(Cost::Gold(5)));
}

fn generated(floors: usize, difficulty: Difficulty) -> Level {
    Recipe::classic(floors, difficulty, 1)
        .generate(&Control::default(), &|_| {})
        .unwrap()
}

#[test]
fn a_generated_classic_tower_is_won_in_par_and_not_by_the_cheapest_fight_first() {
    for (floors, difficulty) in [(1, Difficulty::Normal), (2, Difficulty::Hard)] {
        let tower = generated(floors, difficulty);
        let par = tower.par().unwrap() as usize;
        assert_eq!(
            Game::replay(&tower, tower.moves()).winning_score(),
            Some(par)
        );
        assert!(
            Player::CheapestFight
                .score(&tower)
                .is_none_or(|hp| hp * 5 < par * 4)
        );
        assert_eq!(tower, generated(floors, difficulty));
    }
}

#[test]
fn more_work_never_gives_less_hp() {
    let tower = generated(4, Difficulty::Easy);
    let hp = [200_000, 700_000, 3_000_000, 12_000_000].map(|steps| {
        let options = Options {
            steps: Some(steps),
            ..exact(1)
        };
        solve(&tower, &[], &options, &Control::default())
            .route()
            .and_then(|route| route.hp)
    });
    assert!(hp.is_sorted() && hp[0] < hp[3], "{hp:?}");
}

#[test]
fn more_threads_never_give_less_hp() {
    let tower = generated(6, Difficulty::Easy);
    for steps in [1_000_000, 8_000_000] {
        let hp = [1, 3].map(|threads| {
            let options = Options {
                steps: Some(steps),
                ..exact(threads)
            };
            let verdict = solve(&tower, &[], &options, &Control::default());
            verdict.route().and_then(|route| route.hp)
        });
        assert!(hp[0].is_some() && hp.is_sorted(), "{hp:?}");
    }
}
