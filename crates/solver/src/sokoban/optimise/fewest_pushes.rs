//! A* over single pushes: the fewest pushes, proven.
//!
//! The estimate is the cheapest [`Assignment`] of crates to goals, so it is never too high. The
//! [`Pruner`] drops only lost positions, and pushes that can wait at no cost.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::assignment::{Assignment, Costs};
use crate::{
    search::budget::Meter,
    sokoban::{
        board::{
            Added, Link, Maze, Position, PositionId, PositionTable, Push, Region, Square, route,
        },
        deadlock::Pruner,
        task::{Pause, has_room},
    },
};

/// Besides its flood.
const STEPS_PER_CHILD: usize = 20;

/// The best way to a position so far.
#[derive(Clone, Copy, Default)]
struct Reached {
    link: Option<Link>,
    pushes: u32,
    /// The fewest pushes still needed. None if it is lost.
    needed: Option<u32>,
}

/// The greatest is expanded next.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    least_total: Reverse<u32>,
    pushes: u32,
    id: PositionId,
}

pub(crate) struct FewestPushes<'a> {
    maze: &'a Maze,
    costs: Costs,
    /// A square that the worker must be able to reach at the end.
    finish: Option<Square>,
    table: PositionTable<Reached>,
    open: BinaryHeap<Waiting>,
    /// Of the position that is being expanded.
    position: Position,
    reach: Region,
    assignment: Assignment,
    /// Of its latest child.
    child_reach: Region,
    child_assignment: Assignment,
}

impl<'a> FewestPushes<'a> {
    pub fn new(maze: &'a Maze, start: &Position, finish: Option<Square>) -> Self {
        let mut table = PositionTable::new(maze.words());
        table.add_start(start, Reached::default());
        Self {
            maze,
            costs: Costs::new(maze),
            finish,
            table,
            open: [Waiting::default()].into(),
            position: start.clone(),
            reach: Region::new(maze),
            assignment: Assignment::default(),
            child_reach: Region::new(maze),
            child_assignment: Assignment::default(),
        }
    }

    /// Searches for a route of fewer than `bound` pushes.
    pub fn run(
        &mut self,
        pruner: &mut Pruner,
        meter: &mut Meter,
        steps: u64,
        bound: usize,
    ) -> Pause<Vec<Push>> {
        let until = meter.steps.saturating_add(steps);
        while let Some(next) = self.open.pop()
            && (next.least_total.0 as usize) < bound
        {
            if !has_room(
                meter,
                self.table.bytes() + size_of_val(self.open.as_slice()),
            ) {
                return Pause::Abandoned;
            }
            if next.pushes > self.table[next.id].pushes {
                continue;
            }
            self.table.load(next.id, &mut self.position);
            self.reach.set_to_reach(self.maze, &self.position);
            let can_finish = self.finish.is_none_or(|sq| self.reach.has(sq));
            if next.pushes > 0 && self.position.is_solved(self.maze) && can_finish {
                return Pause::Found(route::trace(next.id, |id| self.table[id].link));
            }
            let Some(work) = self.expand(next.id, pruner, meter) else {
                return Pause::Abandoned;
            };
            if !meter.spend(work) || meter.steps >= until {
                return Pause::Yielded;
            }
        }
        Pause::Exhausted
    }

    /// Returns the steps that it took, or None if it was stopped halfway.
    fn expand(
        &mut self,
        parent: PositionId,
        pruner: &mut Pruner,
        meter: &mut Meter,
    ) -> Option<usize> {
        let maze = self.maze;
        let mut work = 2 * maze.size() + self.costs.steps_to_solve();
        if pruner.is_dead(&self.position, &self.reach, &mut work)
            || self.assignment.solve(&self.costs, &self.position).is_none()
        {
            return Some(work);
        }
        let crates = pruner.corrals.worth_pushing(&self.position, &self.reach);
        for push in pruner
            .freeze
            .safe_pushes(maze, &mut self.position, &self.reach, crates)
        {
            if !meter.poll(maze.size()) {
                return None;
            }
            work += maze.size() + STEPS_PER_CHILD;
            self.position.push(maze, push);
            self.add_child(Link { parent, push });
            self.position.unpush(maze, push);
        }
        Some(work)
    }

    /// Queues the position on the board, unless it is lost or was reached as soon before.
    fn add_child(&mut self, link: Link) {
        let pushes = self.table[link.parent].pushes + 1;
        let worker = self.child_reach.set_to_reach(self.maze, &self.position);
        let Added { id, is_new } = self
            .table
            .add(self.position.bits(), worker, Reached::default());
        let child = &mut self.table[id];
        if is_new {
            let to = self.maze.ahead(link.push);
            let assignment = &mut self.child_assignment;
            child.needed = assignment.follow(&self.assignment, &self.costs, link.push.from, to);
        }
        if let Some(needed) = child.needed
            && (is_new || pushes < child.pushes)
        {
            child.link = Some(link);
            child.pushes = pushes;
            self.open.push(Waiting {
                least_total: Reverse(pushes + needed),
                pushes,
                id,
            });
        }
    }
}
