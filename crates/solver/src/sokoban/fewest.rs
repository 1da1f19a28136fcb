//! A* over single pushes: the fewest pushes, proven.
//!
//! The estimate gives each crate a goal of its own in the cheapest way, as if no crate were in
//! another's way, so it is never too high. The [`Pruner`] drops only lost positions, and pushes
//! that can wait at no cost.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    matching::{Assignment, Costs},
    maze::{Board, Maze, Push, Region, Sq, every_push},
    pruner::Pruner,
    store::{Store, Stored},
};
use crate::search::budget::{Meter, Pause};

const LOST: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    sq: Sq,
    way: u8,
    pushes: u32,
    /// The fewest pushes still needed, or [`LOST`].
    needed: u32,
}

pub(super) struct Fewest<'a> {
    maze: &'a Maze,
    costs: Costs,
    /// A square that the worker must be able to reach at the end.
    finish: Option<Sq>,
    board: Board,
    store: Store,
    nodes: Vec<Node>,
    /// The least total, then the most pushes made, then the node.
    open: BinaryHeap<(Reverse<u32>, u32, u32)>,
}

impl<'a> Fewest<'a> {
    pub fn new(maze: &'a Maze, start: &Board, finish: Option<Sq>) -> Self {
        let mut store = Store::new(maze.words());
        store.add_start(start);
        let nodes = vec![Node {
            parent: 0,
            sq: 0,
            way: 0,
            pushes: 0,
            needed: 0,
        }];
        Self {
            maze,
            costs: Costs::new(maze),
            finish,
            board: start.clone(),
            store,
            nodes,
            open: [(Reverse(0), 0, 0)].into(),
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
        let maze = self.maze;
        let until = meter.steps.saturating_add(steps);
        let mut reach = Region::new(maze);
        let mut after = Region::new(maze);
        let mut crates = Vec::new();
        let mut assignment = Assignment::default();
        let mut changed = Assignment::default();
        while let Some((Reverse(least), pushes, id)) = self.open.pop() {
            if least as usize >= bound {
                break;
            } else if self.store.bytes() + self.nodes.len() * (size_of::<Node>() + 12)
                > meter.memory / 4
            {
                return Pause::Abandoned;
            } else if pushes > self.nodes[id as usize].pushes {
                continue;
            }
            self.store.load(id, &mut self.board);
            reach.reach(maze, &self.board);
            if id != 0
                && self.board.all_on_goals(maze)
                && self.finish.is_none_or(|sq| reach.has(sq))
            {
                return Pause::Found(self.route(id));
            }
            let mut work = 2 * maze.size() + maze.goals.len().pow(3) / 4;
            crates.clear();
            if !pruner.is_dead(maze, &self.board, &reach, &mut work)
                && assignment.solve(&self.costs, &self.board).is_some()
            {
                pruner.candidates(maze, &self.board, &reach, &mut crates);
            }
            for (sq, way) in every_push(crates.iter().copied()) {
                if !self.board.allows(maze, &reach, (sq, way)) {
                    continue;
                }
                if !meter.poll(maze.size()) {
                    return Pause::Abandoned;
                }
                let to = maze.next(sq, way);
                self.board.push(maze, (sq, way));
                if !pruner.freeze.kills(maze, &self.board, to) {
                    work += maze.size() + 20;
                    let Stored { id: child, is_new } = self
                        .store
                        .add(&self.board.crates, after.reach(maze, &self.board));
                    if is_new {
                        let index = assignment.crates.partition_point(|&other| other < sq);
                        let needed = changed
                            .follow(&assignment, &self.costs, index, to)
                            .unwrap_or(LOST);
                        self.nodes.push(Node {
                            parent: 0,
                            sq,
                            way: 0,
                            pushes: u32::MAX,
                            needed,
                        });
                    }
                    let node = &mut self.nodes[child as usize];
                    if pushes + 1 < node.pushes && node.needed != LOST {
                        *node = Node {
                            parent: id,
                            sq,
                            way: way as u8,
                            pushes: pushes + 1,
                            needed: node.needed,
                        };
                        self.open
                            .push((Reverse(node.pushes + node.needed), node.pushes, child));
                    }
                }
                self.board.unpush(maze, (sq, way));
            }
            if !meter.spend(work) || meter.steps >= until {
                return Pause::Yielded;
            }
        }
        Pause::Exhausted
    }

    fn route(&self, mut id: u32) -> Vec<Push> {
        let mut pushes = Vec::new();
        while id != 0 {
            let node = self.nodes[id as usize];
            pushes.push((node.sq, node.way.into()));
            id = node.parent;
        }
        pushes.reverse();
        pushes
    }
}
