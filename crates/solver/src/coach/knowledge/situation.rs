//! A position with the harmless walking left out.

use std::hash::{DefaultHasher, Hash, Hasher};

use rpg_extreme_engine::{
    rules::{Cell, Dir},
    turn::Game,
};

use crate::{
    plan::Follower,
    tower::board::{map::Map, walk::Walker},
};

/// A hash of the hero, the board and the cells that can be walked to for nothing. It is the same
/// after a detour, or after the same deeds in another order. It is not to be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation(u64);

impl Situation {
    fn of_map(map: &Map) -> Self {
        let position = map.first_position();
        let mut walker = Walker::new(map);
        walker.explore(&position, |_| true);
        let mut free_cells: Vec<Cell> = walker.walked().collect();
        free_cells.sort_unstable();

        let mut hasher = DefaultHasher::new();
        map.hero.hash(&mut hasher);
        free_cells.hash(&mut hasher);
        for (cell, _) in &map.sites {
            cell.hash(&mut hasher);
        }
        for place in position.crates() {
            place.cell.hash(&mut hasher);
        }
        let sales = &map.bits[map.crate_words.end..];
        sales.hash(&mut hasher);
        Self(hasher.finish())
    }

    fn of_moves(played: &[Dir]) -> Self {
        let mut hasher = DefaultHasher::new();
        played.hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// A position that is asked about.
pub(super) struct Standpoint<'a> {
    pub played: &'a [Dir],
    pub cell: Cell,
    pub pushes: usize,
    pub situation: Situation,
    /// None in reverse, where a plan has no meaning.
    pub follower: Option<Follower>,
}

impl<'a> Standpoint<'a> {
    /// `played` are the moves of `game`.
    pub fn new(game: &Game, played: &'a [Dir]) -> Self {
        let follower = (!game.level().is_reversed()).then(|| Follower::new(game));
        let situation = match &follower {
            Some(follower) => Situation::of_map(follower.map()),
            None => Situation::of_moves(played),
        };
        Self {
            played,
            cell: game.position(),
            pushes: game.pushes(),
            situation,
            follower,
        }
    }
}
