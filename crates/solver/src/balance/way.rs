//! The way to each cell that has the fewest obstacles.

use rpg_extreme_engine::{
    level::Level,
    rules::{Cell, Terrain},
};

use crate::search::distances::Dijkstra;

/// The cheapest ways from the start, through anything but the void.
pub(super) struct Ways(Dijkstra<Cell, u64, Cell>);

impl Ways {
    /// `cost_of` a cell is None where it cannot be entered.
    pub fn new(level: &Level, cost_of: impl Fn(Cell) -> Option<u64>) -> Self {
        let terrain = level.terrain();
        let is_on_board = |cell: &Cell| {
            terrain
                .get(*cell)
                .is_some_and(|&tile| tile != Terrain::Void)
        };
        let mut search = Dijkstra::<Cell, u64, Cell>::new(terrain);
        search.start_at(level.start());
        while let Some((cell, cost)) = search.pop() {
            for ahead in cell.neighbours().into_iter().filter(is_on_board) {
                let next = level.fixtures().landing(ahead);
                if let Some(step) = cost_of(next) {
                    search.relax(next, cost + step, cell);
                }
            }
        }
        Self(search)
    }

    /// None if no way leads there.
    pub fn cost(&self, cell: Cell) -> Option<u64> {
        self.0.cost(cell)
    }

    /// From the first step on. Empty if no way leads there.
    pub fn to(&self, mut cell: Cell) -> Vec<Cell> {
        let mut way = Vec::new();
        while let Some(before) = self.0.via(cell) {
            way.push(cell);
            cell = before;
        }
        way.reverse();
        way
    }
}
