//! Walks that meet nothing on the way, for a click on a cell.

use super::game::Game;
use crate::rules::{Cell, Dir, Step, Surroundings, Terrain};

impl Game {
    /// The shortest walk to `to` that passes nothing and pushes nothing, though it may end on a
    /// trap or in an encounter. A walk to stairs takes them.
    pub(crate) fn way_to(&self, to: Cell) -> Option<Vec<Dir>> {
        let landing = self.level().fixtures().landing(to);
        let is_far_stairs = landing != to && self.level().draft().floor_of(to) != self.floor();
        if !is_far_stairs {
            return self.walk_ending_on(landing);
        }
        // Stairs on another floor are arrived on, if that is the shorter way to them.
        let walks = [self.walk_ending_on(landing), self.walk_ending_on(to)];
        walks
            .into_iter()
            .flatten()
            .filter(|walk| !walk.is_empty())
            .min_by_key(Vec::len)
    }

    fn walk_ending_on(&self, end: Cell) -> Option<Vec<Dir>> {
        let view = self.view();
        let is_clear =
            |cell: Cell| view.obstacle(cell).is_none() && view.terrain(cell) != Terrain::Trap;
        self.position()
            .walk_to(end, |here, dir| match Step::take(&view, here, dir) {
                Step::Enter(cell) | Step::Climb { to: cell, .. }
                    if cell == end || is_clear(cell) =>
                {
                    Some(cell)
                }
                _ => None,
            })
    }

    /// The cell after each of `moves`, for a walk that meets nothing.
    pub(crate) fn cells_along(&self, moves: &[Dir]) -> Vec<Cell> {
        let mut cell = self.position();
        let mut cells = Vec::new();
        for &dir in moves {
            cell = self.level().fixtures().landing(cell.toward(dir));
            cells.push(cell);
        }
        cells
    }
}
