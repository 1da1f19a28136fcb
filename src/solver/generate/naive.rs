//! Two players who do not think. A dungeon that either of them wins has no puzzle in it.

use crate::{
    level::{Level, Occupant},
    rules::{Cell, Dir, Fight, Terrain},
    turn::{Game, Happening, Outcome},
};

/// Takes the shortest way to the boss, through whatever is on it.
pub(crate) fn straight_to_the_boss(level: &Level) -> bool {
    let terrain = level.terrain();
    let mut game = Game::new(level);
    let Some(boss) = level.draft().cells_of(Occupant::is_boss).next() else {
        return false;
    };
    // Again after each revival, which ends a walk in the wrong place.
    while !game.is_over() {
        let way = terrain
            .path(game.position(), boss, |cell| terrain.is_open(cell))
            .unwrap_or_default();
        let Some(&step) = way.first() else { break };
        game.play(step);
    }
    game.outcome() == Outcome::Won
}

/// Opens each box in reach that does no harm, and then takes the fight in reach that costs least.
pub(crate) fn cheapest_fight_first(level: &Level) -> bool {
    let mut game = Game::new(level);
    while !game.is_over()
        && let Some(way) = cheapest(&game)
    {
        for dir in way {
            game.play(dir);
            let is_revived = game
                .happenings(game.turns())
                .iter()
                .any(|it| matches!(it, Happening::Revived { .. }));
            if is_revived {
                break;
            }
        }
    }
    game.outcome() == Outcome::Won
}

fn cheapest(game: &Game) -> Option<Vec<Dir>> {
    let terrain = game.level().terrain();
    let hero = game.hero()?;
    let price = |occupant: &Occupant| match occupant {
        Occupant::Monster(monster) => 1 + Fight::new(&hero, &monster.foe).cost(),
        Occupant::Box(item) if !{ hero }.take(*item).is_loss() => 0,
        _ => u64::MAX,
    };
    let mut targets: Vec<(u64, Cell)> = game
        .occupants()
        .map(|(cell, occupant)| (price(occupant), cell))
        .collect();
    targets.sort_unstable();
    let way = |to, traps: bool| {
        let open = |cell| {
            terrain.is_open(cell)
                && game.occupant(cell).is_none()
                && (traps || terrain[cell] != Terrain::SPIKES)
        };
        terrain
            .path(game.position(), to, open)
            .filter(|way| !way.is_empty())
    };
    targets
        .into_iter()
        .find_map(|(_, to)| way(to, false).or_else(|| way(to, true)))
}
