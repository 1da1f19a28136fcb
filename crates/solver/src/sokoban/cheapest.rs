//! A* over pushes in which walking counts too, among the positions that a filter lets through.
//!
//! A crate's distance to its nearest goal is never more than it still costs, so the way that is
//! found is the cheapest within the filter. It is the cheapest of all where the filter drops only
//! lost positions.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    maze::{Board, Maze, Push, Sq, every_push},
    store::{Store, Stored},
};
use crate::{
    bits::{ones, zobrist},
    search::{
        budget::{Meter, Pause},
        options::Metric,
    },
};
use rpg_extreme_engine::level::Rank;

/// What a route costs: its length in the high half, and what breaks a tie in the low.
pub(super) fn price(metric: Metric, pushes: usize, moves: usize) -> u64 {
    price_of(metric.rank(pushes, moves))
}

pub(super) fn price_of(rank: Rank) -> u64 {
    ((rank.cost as u64) << 32) | rank.tie_break as u64
}

pub(super) fn hash_of(board: &Board) -> u64 {
    ones(&board.crates).fold(0, |hash, sq| hash ^ zobrist(sq))
}

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    way: u8,
    is_done: bool,
    cost: u64,
}

pub(super) struct Cheapest<'a> {
    maze: &'a Maze,
    metric: Metric,
    target: Vec<u64>,
    /// The square that the worker must walk to at the end.
    finish: Option<Sq>,
    /// For each square, the least that a crate there will still cost.
    estimates: Vec<u64>,
    board: Board,
    store: Store,
    nodes: Vec<Node>,
    open: BinaryHeap<Reverse<(u64, u32)>>,
    walk: Walk,
    /// The cheapest arrival so far, and its cost.
    arrival: Option<(u32, u64)>,
}

/// The worker's distances, worked out only as far as they are asked for.
struct Walk {
    steps: Vec<u32>,
    queue: Vec<Sq>,
    done: usize,
}

impl Walk {
    fn start(&mut self, from: Sq) {
        for sq in self.queue.drain(..) {
            self.steps[sq as usize] = u32::MAX;
        }
        self.steps[from as usize] = 0;
        self.done = 0;
        self.queue.push(from);
    }

    #[inline]
    fn to(&mut self, maze: &Maze, board: &Board, goal: Sq) -> Option<usize> {
        while self.steps[goal as usize] == u32::MAX {
            let sq = *self.queue.get(self.done)?;
            self.done += 1;
            for next in maze.around(sq) {
                if board.is_free(next) && self.steps[next as usize] == u32::MAX {
                    self.steps[next as usize] = self.steps[sq as usize] + 1;
                    self.queue.push(next);
                }
            }
        }
        Some(self.steps[goal as usize] as usize)
    }
}

impl<'a> Cheapest<'a> {
    pub fn new(
        maze: &'a Maze,
        metric: Metric,
        start: &Board,
        target: &[u64],
        finish: Option<Sq>,
    ) -> Self {
        let mut store = Store::new(maze.words());
        store.add_start(start);
        Self {
            maze,
            metric,
            target: target.to_vec(),
            finish,
            estimates: vec![0; maze.size()],
            board: start.clone(),
            store,
            nodes: vec![Node {
                parent: 0,
                way: 0,
                is_done: false,
                cost: 0,
            }],
            open: [Reverse((0, 0))].into(),
            walk: Walk {
                steps: vec![u32::MAX; maze.size() + 1],
                queue: Vec::new(),
                done: 0,
            },
            arrival: None,
        }
    }

    /// `pushes` gives the fewest that a crate on each square still needs.
    pub fn estimating(self, pushes: &[u16]) -> Self {
        Self {
            estimates: pushes
                .iter()
                .map(|&pushes| price(self.metric, pushes.into(), pushes.into()))
                .collect(),
            ..self
        }
    }

    /// Searches for a way that costs less than `bound`. `admits` gets the board before a push, that
    /// push, and the hash of the crates after it.
    pub fn run(
        &mut self,
        meter: &mut Meter,
        steps: u64,
        bound: u64,
        mut admits: impl FnMut(&mut Board, Push, u64) -> bool,
    ) -> Pause<Vec<Push>> {
        let maze = self.maze;
        let until = meter.steps.saturating_add(steps);
        let mut crates = Vec::new();
        while let Some(Reverse((least, id))) = self.open.pop() {
            let bound = self.arrival.map_or(bound, |(_, cost)| cost.min(bound));
            if least >= bound {
                break;
            } else if self.is_full(meter) {
                return Pause::Abandoned;
            } else if std::mem::replace(&mut self.nodes[id as usize].is_done, true) {
                continue;
            }
            let cost = self.nodes[id as usize].cost;
            self.store.load(id, &mut self.board);
            self.walk.start(self.board.player);
            if id != 0 && self.board.crates == self.target {
                self.arrive(id, bound);
            }
            crates.clear();
            crates.extend(ones(&self.board.crates));
            let hash = hash_of(&self.board);
            let mut work = 30 + 6 * crates.len();
            let estimate: u64 = crates.iter().map(|&sq| self.estimates[sq as usize]).sum();
            for (sq, way) in every_push(crates.iter().copied()) {
                let behind = maze.behind(sq, way);
                let to = maze.next(sq, way);
                if !self.board.is_free(behind)
                    || !self.board.is_free(to)
                    || !maze.is_live(to)
                    || !admits(&mut self.board, (sq, way), hash ^ zobrist(sq) ^ zobrist(to))
                {
                    continue;
                }
                let Some(steps) = self.walk.to(maze, &self.board, behind) else {
                    continue;
                };
                let cost = cost + price(self.metric, 1, steps + 1);
                let least =
                    cost + estimate + self.estimates[to as usize] - self.estimates[sq as usize];
                if least >= bound {
                    continue;
                }
                // Among thousands of crates, one position has too many children.
                if self.is_full(meter) || !meter.poll(maze.words()) {
                    return Pause::Abandoned;
                }
                self.board.push(maze, (sq, way));
                let Stored { id: child, is_new } = self.store.add(&self.board.crates, sq);
                self.board.unpush(maze, (sq, way));
                if is_new {
                    self.nodes.push(Node {
                        parent: 0,
                        way: 0,
                        is_done: false,
                        cost: u64::MAX,
                    });
                }
                if cost < self.nodes[child as usize].cost {
                    self.nodes[child as usize] = Node {
                        parent: id,
                        way: way as u8,
                        is_done: false,
                        cost,
                    };
                    self.open.push(Reverse((least, child)));
                }
                work += 20;
            }
            if !meter.spend(work + self.walk.done) || meter.steps >= until {
                return Pause::Yielded;
            }
        }
        match self.arrival {
            Some((last, cost)) if cost < bound => Pause::Found(self.route(last)),
            _ => Pause::Exhausted,
        }
    }

    /// The crates are where they should be. Keeps the position if it is under `bound` with the
    /// worker's last walk.
    fn arrive(&mut self, id: u32, bound: u64) {
        let steps = match self.finish {
            Some(finish) => self.walk.to(self.maze, &self.board, finish),
            None => Some(0),
        };
        let Some(steps) = steps else { return };
        let cost = self.nodes[id as usize].cost + price(self.metric, 0, steps);
        if cost < bound {
            self.arrival = Some((id, cost));
        }
    }

    fn is_full(&self, meter: &Meter) -> bool {
        self.store.bytes() + self.nodes.len() * (size_of::<Node>() + 16) > meter.memory / 4
    }

    fn route(&self, mut id: u32) -> Vec<Push> {
        let mut pushes = Vec::new();
        while id != 0 {
            let node = self.nodes[id as usize];
            pushes.push((self.store.player(id), node.way.into()));
            id = node.parent;
        }
        pushes.reverse();
        pushes
    }
}
