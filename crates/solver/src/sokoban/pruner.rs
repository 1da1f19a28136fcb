//! All the deadlock tests of a search in one place. Each is a proof, so a search that uses them
//! stays complete.

use super::{
    corral::Corrals,
    freeze::Freeze,
    matching::Matching,
    maze::{Board, Maze, Push, Region, Sq},
    tangles::Tangles,
};
use crate::{bits::ones, search::budget::Meter};

/// Learning tangles starts after this much work, and then takes this share of it.
const STEPS_BEFORE_STUDY: u64 = 3_000_000;
const STUDY_PERCENT: u64 = 15;
/// Each of its four stores may fill one part in this many of the memory.
const MEMORY_PARTS: usize = 24;

pub(super) struct Pruner {
    pub freeze: Freeze,
    corrals: Corrals,
    matching: Matching,
    tangles: Tangles,
    /// Work done by searches that have tests of their own.
    pub unserved: u64,
}

impl Pruner {
    pub fn new(maze: &Maze, memory: usize) -> Self {
        let room = memory / MEMORY_PARTS;
        Self {
            freeze: Freeze::new(maze),
            corrals: Corrals::new(maze, room),
            matching: Matching::new(maze, room),
            tangles: Tangles::new(maze, room),
            unserved: 0,
        }
    }

    /// For a position that is about to be worked on: whether it has turned out dead since it was
    /// first seen.
    pub fn has_died(&mut self, maze: &Maze, board: &Board, meter: &mut Meter) -> bool {
        let before = self.tangles.work;
        let served = meter.steps - self.unserved;
        if 100 * before as u64 <= STUDY_PERCENT * served && served > STEPS_BEFORE_STUDY {
            self.tangles
                .study(maze, board, &mut self.freeze, &mut |work| meter.poll(work));
            meter.spend(self.tangles.work - before);
        }
        self.tangles.holds(board)
    }

    /// Whether a push passes the tests that need no flood.
    pub fn spares(&mut self, maze: &Maze, board: &mut Board, (sq, way): Push) -> bool {
        let player = board.player;
        board.push(maze, (sq, way));
        let is_dead =
            self.freeze.kills(maze, board, maze.next(sq, way)) || self.tangles.holds(board);
        board.unpush(maze, (sq, way));
        board.player = player;
        !is_dead
    }

    pub fn is_dead(
        &mut self,
        maze: &Maze,
        board: &Board,
        reach: &Region,
        work: &mut usize,
    ) -> bool {
        self.tangles.holds(board)
            || self.matching.is_dead(maze, board, &mut self.freeze, work)
            || maze.suits_corrals()
                && self
                    .corrals
                    .is_dead(maze, board, reach, &mut self.freeze, work)
    }

    /// The crates whose pushes have to be tried.
    pub fn candidates(&mut self, maze: &Maze, board: &Board, reach: &Region, crates: &mut Vec<Sq>) {
        crates.clear();
        if maze.suits_corrals() && self.corrals.forced(maze, board, reach) {
            crates.extend(&self.corrals.forced);
        } else {
            crates.extend(ones(&board.crates));
        }
    }
}
