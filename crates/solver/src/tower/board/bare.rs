//! The tower with nothing but its walls in the way. No step that is impossible here is possible in
//! any position, which is what makes the bounds sound.

use rpg_extreme_engine::{
    level::Level,
    rules::{Cell, Obstacle, Passage, Surroundings, Terrain},
};

pub(super) struct Bare<'a> {
    pub level: &'a Level,
    pub only_crate: Option<Cell>,
}

impl Surroundings for Bare<'_> {
    fn terrain(&self, cell: Cell) -> Terrain {
        let Some(&terrain) = self.level.terrain().get(cell) else {
            return Terrain::Void;
        };
        match terrain.passage() {
            Passage::Conditional => Terrain::Floor,
            Passage::Never | Passage::Always | Passage::Paid(_) | Passage::Jump => terrain,
        }
    }

    fn obstacle(&self, cell: Cell) -> Option<Obstacle> {
        (self.only_crate == Some(cell)).then_some(Obstacle::Crate)
    }

    fn other_stairs(&self, stairs: Cell) -> Cell {
        self.level.fixtures().landing(stairs)
    }

    fn revival_cell(&self) -> Option<Cell> {
        revival_cell(self.level)
    }
}

/// Sokoban has none, so there a crate may take the worker's first cell.
#[inline]
pub(super) fn revival_cell(level: &Level) -> Option<Cell> {
    level.rules().has_fights().then(|| level.start())
}
