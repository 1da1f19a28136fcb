//! All the deadlock tests of a search in one place. Each is a proof, so a search that uses them stays complete.

use super::{
    corral::Corrals,
    freeze::Freeze,
    matching::Matching,
    maze::{Board, Maze, Region, Sq},
    tangles::Tangles,
};
use crate::solver::{budget::Meter, ones};

/// Learning tangles starts after this much work, and then takes this share of it.
const STEPS_BEFORE_STUDY: u64 = 3_000_000;
const STUDY_PERCENT: u64 = 30;

pub(super) struct Pruner {
    pub freeze: Freeze,
    corrals: Corrals,
    matching: Matching,
    tangles: Tangles,
}

impl Pruner {
    pub fn new(maze: &Maze) -> Self {
        Self {
            freeze: Freeze::new(maze),
            corrals: Corrals::new(maze),
            matching: Matching::new(maze),
            tangles: Tangles::new(maze),
        }
    }

    /// For a position that is about to be worked on: whether it has turned out dead since it was first seen.
    pub fn has_died(&mut self, maze: &Maze, board: &Board, meter: &mut Meter) -> bool {
        let before = self.tangles.work;
        if 100 * before as u64 <= STUDY_PERCENT * meter.steps && meter.steps > STEPS_BEFORE_STUDY {
            self.tangles.study(maze, board, &mut self.freeze);
            meter.spend(self.tangles.work - before);
        }
        self.tangles.holds(board)
    }

    pub fn is_dead(&mut self, maze: &Maze, board: &Board, reach: &Region, work: &mut usize) -> bool {
        self.tangles.holds(board)
            || self.matching.is_dead(maze, board, &mut self.freeze, work)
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
