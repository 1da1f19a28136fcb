//! Breadth-first search over single moves: the fewest moves, proven.
//!
//! A placing of the crates is stored once, with a bit for each square that the worker has reached
//! in it, so walking needs no lookup and each push is tried once.
//!
//! A position is dropped if a crate is frozen off its goal, or if its moves so far and the pushes
//! that it still needs reach the bound. Every push is a move, so neither can lose a shorter route.

use std::collections::VecDeque;

use super::{
    freeze::Freeze,
    matching::{Assignment, Costs},
    maze::{Board, Maze, Push, Sq},
    store::{Store, Stored},
};
use crate::{
    bits::{flip_bit, has_bit},
    search::budget::{Meter, Pause},
};

const LOST: u32 = u32::MAX;

/// A push, and the index of the one before it.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    sq: Sq,
    way: u8,
}

#[derive(Clone, Copy)]
struct Node {
    placing: u32,
    player: Sq,
    moves: u32,
    last_push: u32,
}

pub(super) struct Breadth<'a> {
    maze: &'a Maze,
    costs: Costs,
    assignment: Assignment,
    board: Board,
    placings: Store,
    /// For each placing, the squares that are reached or hold a crate.
    closed: Vec<u64>,
    /// For each placing, the fewest pushes still needed, or [`LOST`].
    needed: Vec<u32>,
    links: Vec<Link>,
    open: VecDeque<Node>,
}

impl<'a> Breadth<'a> {
    pub fn new(maze: &'a Maze, start: &Board) -> Self {
        let mut placings = Store::new(maze.words());
        let mut closed = start.crates.clone();
        // A level that starts solved must come back to this placing, so the start is never taken
        // for a repeat.
        placings.add(&start.crates, 1_u32);
        flip_bit(&mut closed, start.player);
        Self {
            maze,
            costs: Costs::new(maze),
            assignment: Assignment::default(),
            board: start.clone(),
            placings,
            closed,
            needed: vec![1],
            links: vec![Link {
                parent: 0,
                sq: 0,
                way: 0,
            }],
            open: [Node {
                placing: 0,
                player: start.player,
                moves: 0,
                last_push: 0,
            }]
            .into(),
        }
    }

    /// Searches for a route of fewer than `bound` moves.
    pub fn run(
        &mut self,
        freeze: &mut Freeze,
        meter: &mut Meter,
        steps: u64,
        bound: usize,
    ) -> Pause<Vec<Push>> {
        let maze = self.maze;
        let until = meter.steps.saturating_add(steps);
        while let Some(node) = self.open.pop_front() {
            let needed = self.needed[node.placing as usize];
            if node.moves as usize + needed as usize >= bound {
                continue;
            } else if needed == 0 {
                return Pause::Found(self.route(node.last_push));
            } else if self.bytes() > meter.memory / 4 {
                return Pause::Abandoned;
            }
            let onward = Node {
                moves: node.moves + 1,
                ..node
            };
            let mut work = 4;
            for (way, sq) in maze.around(node.player).into_iter().enumerate() {
                if sq == maze.wall() {
                    continue;
                }
                if self.close(node.placing, sq) {
                    self.open.push_back(Node {
                        player: sq,
                        ..onward
                    });
                } else if let Some(placing) = self.push(node.placing, (sq, way), freeze, &mut work)
                    && self.close(placing, sq)
                {
                    self.open.push_back(Node {
                        placing,
                        player: sq,
                        last_push: self.links.len() as u32,
                        ..onward
                    });
                    self.links.push(Link {
                        parent: node.last_push,
                        sq,
                        way: way as u8,
                    });
                }
            }
            if !meter.spend(work) || meter.steps >= until {
                return Pause::Yielded;
            }
        }
        Pause::Exhausted
    }

    /// Returns whether the square was open.
    #[inline]
    fn close(&mut self, placing: u32, sq: Sq) -> bool {
        let closed = &mut self.closed[placing as usize * self.maze.words()..];
        let is_open = !has_bit(closed, sq);
        if is_open {
            flip_bit(closed, sq);
        }
        is_open
    }

    /// The placing after a push, unless there is no such push or it loses.
    #[inline]
    fn push(
        &mut self,
        placing: u32,
        (sq, way): Push,
        freeze: &mut Freeze,
        work: &mut usize,
    ) -> Option<u32> {
        let maze = self.maze;
        let crates = self.placings.crates(placing);
        let to = self.maze.next(sq, way);
        if !has_bit(crates, sq) || has_bit(crates, to) || !maze.is_live(to) {
            return None;
        }
        self.board.load(crates, sq);
        self.board.push(maze, (sq, way));
        *work += 20;
        if freeze.kills(maze, &self.board, to) {
            return None;
        }
        let Stored { id: child, is_new } = self.placings.add(&self.board.crates, 0_u32);
        if is_new {
            *work += maze.goals.len().pow(3) / 4;
            self.closed.extend(&self.board.crates);
            self.needed.push(
                self.assignment
                    .solve(&self.costs, &self.board)
                    .unwrap_or(LOST),
            );
        }
        (self.needed[child as usize] != LOST).then_some(child)
    }

    fn bytes(&self) -> usize {
        let lists = size_of_val(&self.closed[..])
            + size_of_val(&self.needed[..])
            + size_of_val(&self.links[..]);
        self.placings.bytes() + lists + self.open.len() * size_of::<Node>()
    }

    fn route(&self, mut id: u32) -> Vec<Push> {
        let mut pushes = Vec::new();
        while id != 0 {
            let link = self.links[id as usize];
            pushes.push((link.sq, link.way.into()));
            id = link.parent;
        }
        pushes.reverse();
        pushes
    }
}
