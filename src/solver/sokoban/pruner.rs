//! All the deadlock tests of a search in one place. Each is a proof, so a search that uses them stays complete.

use super::{
    corral::Corrals,
    freeze::Freeze,
    matching::Matching,
    maze::{Board, Maze, Region, Sq},
};
use crate::solver::ones;

pub(super) struct Pruner {
    pub freeze: Freeze,
    corrals: Corrals,
    matching: Matching,
}

impl Pruner {
    pub fn new(maze: &Maze) -> Self {
        Self { freeze: Freeze::new(maze), corrals: Corrals::new(maze), matching: Matching::new(maze) }
    }

    pub fn is_dead(&mut self, maze: &Maze, board: &Board, reach: &Region, work: &mut usize) -> bool {
        self.matching.is_dead(maze, board, &mut self.freeze, work)
            || self.corrals.is_dead(maze, board, reach, &mut self.freeze, work)
    }

    /// The crates whose pushes have to be tried.
    pub fn candidates(&mut self, maze: &Maze, board: &Board, reach: &Region, crates: &mut Vec<Sq>) {
        crates.clear();
        if self.corrals.forced(maze, board, reach) {
            crates.extend(&self.corrals.forced)
        } else {
            crates.extend(ones(&board.crates))
        }
    }
}
