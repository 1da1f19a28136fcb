//! What the usual inputs reach.

use std::collections::BTreeSet;

use super::{DUNGEONS, WAREHOUSES};
use crate::{
    judge::{Rule, case::Case, rule},
    rules::{Accessory, Hero},
    turn::Game,
};

/// Of each turn: the hero as it began, and its rules.
fn turns(cases: &[Case]) -> Vec<(Hero, Vec<Rule>)> {
    let mut turns = Vec::new();
    for level in cases.iter().flat_map(|case| &case.games) {
        let mut game = Game::new(level);
        for &dir in level.moves() {
            let hero = game.hero().unwrap_or_default();
            turns.push((hero, rule::play(&mut game, dir)));
        }
    }
    turns
}

fn sizes(cases: &[Case]) -> BTreeSet<(usize, usize)> {
    let games = cases.iter().flat_map(|case| &case.games);
    games
        .map(|game| (game.terrain().rows(), game.terrain().cols()))
        .collect()
}

fn most_moves(cases: &[Case]) -> Option<usize> {
    cases
        .iter()
        .flat_map(|case| &case.games)
        .map(|game| game.moves().len())
        .max()
}

#[test]
fn every_happening_outside_towers_is_reached() {
    let mut reached = BTreeSet::new();
    for level in DUNGEONS
        .iter()
        .chain(&*WAREHOUSES)
        .flat_map(|case| &case.games)
    {
        let game = Game::replay(level, level.moves());
        for happening in (1..=game.turns()).flat_map(|turn| game.happenings(turn)) {
            let name: String = format!("{happening:?}")
                .chars()
                .take_while(char::is_ascii_alphabetic)
                .collect();
            reached.insert(name);
        }
    }
    let all = "Bumped Ended Fought Gained Healed Levelled Looted Moved Pushed Revived Trapped";
    assert_eq!(Vec::from_iter(reached).join(" "), all);
}

#[test]
fn every_rule_is_reached() {
    let all = [turns(&DUNGEONS), turns(&WAREHOUSES)].concat();
    let mut reached: BTreeSet<Rule> = all.into_iter().flat_map(|(_, rules)| rules).collect();
    // These are about the output, and belong to no turn.
    reached.extend([Rule::Verdict, Rule::GameLine, Rule::Spelling]);
    assert_eq!(reached.len(), Rule::Complete as usize + 1, "{reached:?}");
}

#[test]
fn every_pair_of_accessories_meets_monsters_traps_and_the_boss() {
    let turns = turns(&DUNGEONS);
    for first in Accessory::ALL {
        for second in Accessory::ALL {
            for rule in [
                Rule::Fight,
                Rule::Trap,
                Rule::BlockedOnTrap,
                Rule::LevelUp,
                Rule::Win,
            ] {
                let is_reached = turns.iter().any(|(hero, rules)| {
                    hero.worn.has(first) && hero.worn.has(second) && rules.contains(&rule)
                });
                assert!(is_reached, "{first:?} and {second:?} never meet {rule:?}");
            }
        }
    }
}

#[test]
fn the_hero_is_revived_from_a_trap_a_monster_and_the_boss() {
    let turns = turns(&DUNGEONS);
    // Hunter works only against the boss.
    for cause in [Rule::Trap, Rule::BlockedOnTrap, Rule::Fight, Rule::Hunter] {
        let revives = |(_, rules): &(Hero, Vec<Rule>)| {
            rules.contains(&cause) && rules.contains(&Rule::Reincarnation)
        };
        assert!(turns.iter().any(revives), "{cause:?}");
    }
}

#[test]
fn the_least_and_the_largest_sizes_are_there() {
    assert!(sizes(&DUNGEONS).is_superset(&[(1, 2), (2, 1), (100, 100)].into()));
    assert!(sizes(&WAREHOUSES).is_superset(&[(4, 4), (15, 15)].into()));
    assert_eq!(most_moves(&DUNGEONS), Some(5000));
    assert_eq!(most_moves(&WAREHOUSES), Some(50));
}
