//! Breadth-first search over single moves: the fewest moves, proven.
//!
//! A placing of the crates is stored once, with a bit for each square that the worker has reached
//! in it, so walking needs no lookup and each push is tried once.
//!
//! A position is dropped if a crate is frozen off its goal, or if its moves so far and the pushes
//! that it still needs reach the bound. Every push is a move, so neither can lose a shorter route.

use std::collections::VecDeque;

use rpg_extreme_engine::rules::Dir;

use super::assignment::{Assignment, Costs};
use crate::{
    bits::{flip_bit, has_bit},
    search::budget::Meter,
    sokoban::{
        board::{Added, Link, Maze, Position, PositionId, PositionTable, Push, Square, route},
        deadlock::Freeze,
        task::{Pause, has_room},
    },
};

const STEPS_PER_POSITION: usize = 4;
const STEPS_PER_PUSH: usize = 20;

/// The worker on one square of one placing.
#[derive(Clone, Copy)]
struct Walker {
    placing: PositionId,
    sq: Square,
    moves: u32,
    /// The index of the latest push's link.
    last_link: u32,
}

pub(crate) struct FewestMoves<'a> {
    maze: &'a Maze,
    costs: Costs,
    assignment: Assignment,
    freeze: Freeze,
    position: Position,
    /// With the fewest pushes that each still needs, or None if it is lost.
    placings: PositionTable<Option<u32>>,
    /// For each placing, the squares that are reached or hold a crate.
    closed: Vec<u64>,
    links: Vec<Option<Link>>,
    open: VecDeque<Walker>,
}

impl<'a> FewestMoves<'a> {
    pub fn new(maze: &'a Maze, start: &Position) -> Self {
        let mut placings = PositionTable::new(maze.words());
        let first = Walker {
            // Even a level that starts solved needs a push.
            placing: placings.add_start(start, Some(1)),
            sq: start.worker,
            moves: 0,
            last_link: 0,
        };
        Self {
            maze,
            costs: Costs::new(maze),
            assignment: Assignment::default(),
            freeze: Freeze::new(maze),
            position: start.clone(),
            placings,
            closed: maze.bits(start.crates().chain([start.worker])),
            links: vec![None],
            open: [first].into(),
        }
    }

    /// Searches for a route of fewer than `bound` moves.
    pub fn run(&mut self, meter: &mut Meter, steps: u64, bound: usize) -> Pause<Vec<Push>> {
        let until = meter.steps.saturating_add(steps);
        while let Some(walker) = self.open.pop_front() {
            let needed = self.placings[walker.placing];
            if needed.is_none_or(|needed| (walker.moves + needed) as usize >= bound) {
                continue;
            }
            if needed == Some(0) {
                let link_of = |index| self.links[index as usize];
                return Pause::Found(route::trace(walker.last_link, link_of));
            }
            if !has_room(meter, self.bytes()) {
                return Pause::Abandoned;
            }
            let work = self.expand(walker);
            if !meter.spend(work) || meter.steps >= until {
                return Pause::Yielded;
            }
        }
        Pause::Exhausted
    }

    /// Returns the steps that it took.
    #[inline]
    fn expand(&mut self, walker: Walker) -> usize {
        let mut work = STEPS_PER_POSITION;
        for dir in Dir::ALL {
            let mut next = walker;
            next.sq = self.maze.next(walker.sq, dir);
            next.moves += 1;
            if next.sq == self.maze.wall() {
                continue;
            }
            if self.close(next) {
                self.open.push_back(next);
                continue;
            }
            let push = Push { from: next.sq, dir };
            let Some(placing) = self.placing_after(walker.placing, push, &mut work) else {
                continue;
            };
            next.placing = placing;
            if self.close(next) {
                let parent = walker.last_link;
                next.last_link = self.links.len() as u32;
                self.links.push(Some(Link { parent, push }));
                self.open.push_back(next);
            }
        }
        work
    }

    /// Returns whether the walker's square was open.
    #[inline]
    fn close(&mut self, walker: Walker) -> bool {
        let closed = &mut self.closed[walker.placing as usize * self.maze.words()..];
        let is_open = !has_bit(closed, walker.sq);
        if is_open {
            flip_bit(closed, walker.sq);
        }
        is_open
    }

    /// None if there is no such push, or if it loses.
    #[inline]
    fn placing_after(
        &mut self,
        before: PositionId,
        push: Push,
        work: &mut usize,
    ) -> Option<PositionId> {
        let maze = self.maze;
        let crates = self.placings.crate_bits(before);
        let to = maze.ahead(push);
        if !has_bit(crates, push.from) || has_bit(crates, to) || !maze.is_live(to) {
            return None;
        }
        self.position.load(crates, push.from);
        self.position.push(maze, push);
        *work += STEPS_PER_PUSH;
        if self.freeze.kills(maze, &self.position, to) {
            return None;
        }
        // A placing has no worker, so the wall stands in.
        let Added { id, is_new } = self.placings.add(self.position.bits(), maze.wall(), None);
        if is_new {
            *work += self.costs.steps_to_solve();
            self.closed.extend(self.position.bits());
            self.placings[id] = self.assignment.solve(&self.costs, &self.position);
        }
        self.placings[id].is_some().then_some(id)
    }

    fn bytes(&self) -> usize {
        let lists = size_of_val(&self.closed[..]) + size_of_val(&self.links[..]);
        self.placings.bytes() + lists + self.open.len() * size_of::<Walker>()
    }
}
