//! Players who do not think, and the campaign's levels that none of them may win.

use std::path::Path;

use super::{
    map::{Map, Position},
    tree::Tree,
    walk::{Action, Walker},
};
use crate::{
    level::{Collection, Level},
    rules::{Fight, Step},
    solver::{dice::Dice, site::Site},
    turn::Game,
};

const RANDOM_ROUTES: usize = 10_000;

/// Takes the action that is not fatal and that `rank` puts first, until the end. Says whether that
/// was a win.
fn wins<K: Ord>(map: &Map, mut rank: impl FnMut(&Position, &Action) -> K) -> bool {
    let mut tree = Tree::new(map);
    let mut walker = Walker::new(map);
    let mut id = 0;
    // Crates can be pushed to and fro for ever.
    for _ in 0..map.objects + 60 {
        let position = tree.position(id);
        let mut choices = Vec::new();
        walker.explore(&position, |action| {
            choices.extend(tree.after(id, action));
            true
        });
        match choices
            .into_iter()
            .min_by_key(|node| rank(&position, &node.action))
        {
            Some(node) if node.is_won => return true,
            Some(node) => id = tree.add(node),
            None => break,
        }
    }
    false
}

fn site<'a>(position: &Position<'a>, action: &Action) -> Option<&'a Site> {
    if let Step::Enter(cell) = action.step {
        position.site(cell)
    } else {
        None
    }
}

fn way_to_boss(position: &Position, action: &Action) -> u32 {
    action.turns + position.map.to_boss[action.step.end().unwrap_or(action.from)]
}

/// Those of the players who win the level.
fn winners(level: &Level) -> Vec<String> {
    let map = Map::new(&Game::new(level));
    let mut dice = Dice::new(0);
    let thrifty = |takes_junk: bool| {
        move |position: &Position, action: &Action| match site(position, action) {
            Some(Site::Box(item)) if takes_junk || !{ *position.hero }.take(*item).is_loss() => {
                (0, action.turns.into())
            }
            Some(Site::Foe(foe)) => (
                1 + u8::from(takes_junk && foe.boss),
                Fight::new(position.hero, foe).cost(),
            ),
            Some(Site::Door(_)) => (1, u64::MAX / 2 + u64::from(action.turns)),
            _ => (3, way_to_boss(position, action).into()),
        }
    };
    let lucky = (0..RANDOM_ROUTES)
        .filter(|_| wins(&map, |_, _| dice.below(1 << 30)))
        .count();
    let players = [
        (wins(&map, way_to_boss), "straight to the boss".to_owned()),
        (wins(&map, thrifty(false)), "the cheapest fight".to_owned()),
        (wins(&map, thrifty(true)), "every box".to_owned()),
        (lucky > 0, format!("{lucky} random routes")),
    ];
    players
        .into_iter()
        .filter_map(|(has_won, name)| has_won.then_some(name))
        .collect()
}

fn built_in(name: &str) -> Level {
    let file = Collection::open(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("levels")
            .join(name),
    );
    file.level(0)
        .unwrap_or_else(|| panic!("{name} is no level"))
        .clone()
}

#[test]
fn every_player_who_does_not_think_wins_the_first_lesson() {
    assert_eq!(winners(&built_in("1-crypt/01-first-steps.ron")).len(), 4);
}

#[test]
fn no_player_who_does_not_think_wins_a_deep_level() {
    let list = include_str!("../../../tests/data/deep.txt");
    let deep: Vec<&str> = list.lines().filter(|line| !line.starts_with('#')).collect();
    let shallow: Vec<_> = deep
        .iter()
        .map(|name| (name, winners(&built_in(name))))
        .filter(|(_, winners)| !winners.is_empty())
        .collect();
    assert!(deep.len() >= 20 && shallow.is_empty(), "{shallow:?}");
}
