//! Players who do not think. A level that one of them does well in has no puzzle in it.

use super::{
    map::Map,
    position::Position,
    tree::Tree,
    walk::{Action, Walker},
};
use crate::{
    level::{Level, Tally},
    rules::{Fight, Step},
    solver::site::Site,
    turn::Game,
};

/// Crates can be pushed to and fro for ever, so a player gets only so many actions beyond one for
/// each monster, box and door.
const SPARE_ACTIONS: usize = 60;
const SPARE_ACTIONS_WITH_SHOPS: usize = 1000;

/// Takes the action that is not fatal and that `rank` puts first, until the end. None unless that
/// is a win.
fn play<K: Ord>(map: &Map, mut rank: impl FnMut(&Position, &Action) -> K) -> Option<Tally> {
    let mut tree = Tree::new(map);
    let mut walker = Walker::new(map);
    let mut id = 0;
    let spare = if map.has_shops() {
        SPARE_ACTIONS_WITH_SHOPS
    } else {
        SPARE_ACTIONS
    };
    for _ in 0..map.objects + spare {
        let position = tree.position(id);
        let mut choices = Vec::new();
        walker.explore(&position, |action| {
            choices.extend(tree.after(id, action));
            true
        });
        let node = choices
            .into_iter()
            .min_by_key(|node| rank(&position, &node.action))?;
        if node.is_won {
            return Some(node.tally());
        }
        id = tree.add(node);
    }
    None
}

fn way_to_boss(position: &Position, action: &Action) -> u32 {
    action.turns + position.map.to_boss[action.step.end().unwrap_or(action.from)]
}

/// Boxes and sales first, then the cheapest fight, then the nearest door. One who `takes_junk` opens
/// harmful boxes too, and leaves the boss for last.
fn thrifty_rank(position: &Position, action: &Action, takes_junk: bool) -> (u8, u64) {
    let mut hero = *position.hero;
    let site = match action.step {
        Step::Enter(cell) => position.site(cell),
        Step::Blocked => position.site(action.from.toward(action.dir)),
        Step::Climb { .. } | Step::Push { .. } | Step::Jam { .. } => None,
    };
    match site {
        Some(Site::Foe(foe)) => (
            1 + u8::from(takes_junk && foe.boss),
            Fight::new(&hero, foe).cost(),
        ),
        Some(Site::Door(_)) => (1, u64::MAX / 2 + u64::from(action.turns)),
        _ => {
            let loot = site.and_then(Site::item).map(|item| hero.take(item));
            if loot.is_some_and(|loot| takes_junk || !loot.is_loss()) {
                (0, action.turns.into())
            } else {
                (3, way_to_boss(position, action).into())
            }
        }
    }
}

/// The score of one who takes the cheapest fight first, if they win.
pub(in crate::solver) fn cheapest_fight_first(level: &Level) -> Option<usize> {
    let map = Map::new(&Game::new(level));
    let tally = play(&map, |position, action| {
        thrifty_rank(position, action, false)
    })?;
    Some(level.objective().score(tally))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::{level::Collection, solver::dice::Dice};

    const RANDOM_ROUTES: usize = 10_000;

    /// Those of the players who win the level.
    fn winners(level: &Level) -> Vec<String> {
        let map = Map::new(&Game::new(level));
        let mut dice = Dice::new(0);
        let lucky = (0..RANDOM_ROUTES)
            .filter_map(|_| play(&map, |_, _| dice.below(1 << 30)))
            .count();
        let every_box = play(&map, |position, action| {
            thrifty_rank(position, action, true)
        });
        let players = [
            (
                play(&map, way_to_boss).is_some(),
                "straight to the boss".to_owned(),
            ),
            (
                cheapest_fight_first(level).is_some(),
                "the cheapest fight".to_owned(),
            ),
            (every_box.is_some(), "every box".to_owned()),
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
}
