//! The tests on the plain board in one place, so that a thread's searches share what they learn.

use super::{
    corral_deadlock::CorralDeadlocks, corrals::Corrals, freeze::Freeze, matching::Matching,
    tangles::Tangles,
};
use crate::{
    search::budget::Meter,
    sokoban::board::{Maze, Position, Push, Region},
};

/// Learning tangles starts after this much work, and then takes this share of it.
const STEPS_BEFORE_STUDY: u64 = 3_000_000;
const STUDY_PERCENT: u64 = 15;
/// Each of the tests' tables may fill one part in this many of the memory.
const MEMORY_PARTS: usize = 24;

pub(crate) struct Pruner<'a> {
    maze: &'a Maze,
    pub freeze: Freeze,
    pub corrals: Corrals<'a>,
    corral_deadlocks: CorralDeadlocks<'a>,
    matching: Matching<'a>,
    tangles: Tangles<'a>,
    /// The steps of searches that have tests of their own, which earn no study.
    pub steps_without_it: u64,
}

impl<'a> Pruner<'a> {
    pub fn new(maze: &'a Maze, memory: usize) -> Self {
        let room = memory / MEMORY_PARTS;
        Self {
            maze,
            freeze: Freeze::new(maze),
            corrals: Corrals::new(maze),
            corral_deadlocks: CorralDeadlocks::new(maze, room),
            matching: Matching::new(maze, room),
            tangles: Tangles::new(maze, room),
            steps_without_it: 0,
        }
    }

    pub fn is_dead(&mut self, position: &Position, reach: &Region, work: &mut usize) -> bool {
        self.tangles.is_dead(position)
            || (self.maze.suits_tables() && self.matching.is_dead(position, work))
            || self.corral_deadlocks.is_dead(position, reach, work)
    }

    /// Whether a position that is about to be worked on has turned out dead since it was first seen.
    /// It is studied first, if a study is due.
    pub fn has_died(&mut self, position: &Position, meter: &mut Meter) -> bool {
        let studied = self.tangles.work;
        let served = meter.steps - self.steps_without_it;
        if served > STEPS_BEFORE_STUDY && 100 * studied as u64 <= STUDY_PERCENT * served {
            self.tangles.study(position, &mut |work| meter.poll(work));
            meter.spend(self.tangles.work - studied);
        }
        self.tangles.is_dead(position)
    }

    /// Whether a push passes the tests that need no flood.
    pub fn spares(&mut self, position: &mut Position, push: Push) -> bool {
        let maze = self.maze;
        position.push(maze, push);
        let is_dead =
            self.freeze.kills(maze, position, maze.ahead(push)) || self.tangles.is_dead(position);
        position.unpush(maze, push);
        !is_dead
    }
}
