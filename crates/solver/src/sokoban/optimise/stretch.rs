//! A part of a route, and solving it again with [`FewestPushes`] while the crates that rest count
//! as walls.
//!
//! The new stretch ends in the same position as the old, so the whole is still a win. It proves
//! nothing about the whole.

use super::fewest_pushes::FewestPushes;
use crate::{
    search::budget::Meter,
    sokoban::{
        board::{Maze, Position, Push, Square},
        deadlock::Pruner,
        task::Pause,
    },
};

/// Setting a search up takes these steps for each square, and more for each crate that moves.
const SETUP_STEPS: usize = 4;
const SETUP_STEPS_PER_CRATE: usize = 2;
/// The search gets this many floods of the board for each push of the stretch.
const FLOODS_PER_PUSH: usize = 100;

#[derive(Clone, Copy)]
pub(super) struct Stretch<'a> {
    pub maze: &'a Maze,
    pub before: &'a Position,
    pub pushes: &'a [Push],
    /// Where the worker must stand for the push after it.
    pub finish: Option<Square>,
}

impl<'a> Stretch<'a> {
    /// Up to `length` pushes from the front of `route`.
    pub fn new(maze: &'a Maze, before: &'a Position, route: &'a [Push], length: usize) -> Self {
        Self {
            maze,
            before,
            pushes: &route[..length.min(route.len())],
            finish: route.get(length).map(|&next| maze.behind(next)),
        }
    }

    pub fn after(self) -> Position {
        let mut position = self.before.clone();
        for &push in self.pushes {
            position.push(self.maze, push);
        }
        position
    }

    /// The position before, with only the crates that are never pushed.
    fn resting(self) -> Position {
        let mut position = self.before.clone();
        for push in self.pushes {
            if position.has_crate(push.from) {
                position.toggle(push.from);
            }
        }
        position
    }

    /// Searches a smaller maze, whose goals are where the stretch leaves its crates.
    pub fn with_fewer_pushes(self, meter: &mut Meter) -> Option<Vec<Push>> {
        let Self { maze, before, .. } = self;
        let after = self.after();
        let resting = self.resting();
        let is_open = |cell| resting.is_free(maze.square_at[cell]);
        let inside = maze.square_at.flood([maze.cell(before.worker)], is_open);
        let small = Maze::new(&inside, |cell| after.has_crate(maze.square_at[cell]));
        let to_small = |sq| small.square_at[maze.cell(sq)];
        let movers = before.crates().filter(|&sq| resting.is_free(sq));
        let start = Position::new(&small, movers.map(to_small), to_small(before.worker));
        meter.spend(maze.size() * (SETUP_STEPS + SETUP_STEPS_PER_CRATE * small.goals.len()));

        let mut search = FewestPushes::new(&small, &start, self.finish.map(to_small));
        let mut pruner = Pruner::new(&small, meter.memory);
        let bound = self.pushes.len();
        let steps = (FLOODS_PER_PUSH * bound * maze.size()) as u64;
        let Pause::Found(mut pushes) = search.run(&mut pruner, meter, steps, bound) else {
            return None;
        };
        for push in &mut pushes {
            push.from = maze.square_at[small.cell(push.from)];
        }
        Some(pushes)
    }
}
