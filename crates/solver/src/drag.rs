//! Where one crate can be taken while nothing else is touched, in either game.

use rpg_extreme_engine::{
    level::RulesKind,
    rules::{Cell, Dir},
    turn::Game,
};

use crate::{sokoban, tower};

pub struct Drag(Search);

enum Search {
    Sokoban(Box<sokoban::Drag>),
    Tower(Box<tower::Drag>),
}

impl Drag {
    /// None if the player cannot get at a crate on `cell`.
    pub fn new(game: &Game, cell: Cell) -> Option<Self> {
        Some(Self(match game.level().rules().kind() {
            RulesKind::Sokoban => Search::Sokoban(sokoban::Drag::new(game, cell)?.into()),
            RulesKind::Dungeon | RulesKind::Classic => {
                Search::Tower(tower::Drag::new(game, cell)?.into())
            }
        }))
    }

    pub fn landings(&self) -> Vec<Cell> {
        match &self.0 {
            Search::Sokoban(drag) => drag.landings().collect(),
            Search::Tower(drag) => drag.landings().collect(),
        }
    }

    /// The way with the fewest pushes.
    pub fn moves_to(&self, cell: Cell) -> Option<Vec<Dir>> {
        match &self.0 {
            Search::Sokoban(drag) => drag.moves_to(cell),
            Search::Tower(drag) => drag.moves_to(cell),
        }
    }
}
