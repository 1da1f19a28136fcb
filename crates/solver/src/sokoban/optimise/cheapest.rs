//! A* over pushes in which walking counts too, among the positions that a filter lets through.
//!
//! A crate's distance to its nearest goal is never more than it still costs, so the way that is
//! found is the cheapest within the filter. It is the cheapest of all where the filter drops only
//! lost positions.

use std::{cmp::Reverse, collections::BinaryHeap};

use rpg_extreme_engine::level::Rank;

use crate::{
    bits::zobrist,
    search::{budget::Meter, options::Metric},
    sokoban::{
        board::{
            BySquare, Distances, Link, Maze, Position, PositionId, PositionTable, Push, Region,
            Square, every_push, route,
        },
        task::{Pause, Task, has_room},
    },
};

const STEPS_PER_POSITION: usize = 30;
const STEPS_PER_CRATE: usize = 6;
const STEPS_PER_CHILD: usize = 20;

/// A [`Rank`] that can be added up: the length in the high half, and what breaks a tie in the low.
pub(crate) type Price = u64;

pub(super) fn price_of(rank: Rank) -> Price {
    ((rank.cost as u64) << 32) | rank.tie_break as u64
}

pub(super) fn hash_of(position: &Position) -> u64 {
    position.crates().fold(0, |hash, sq| hash ^ zobrist(sq))
}

/// The cheapest way to a position so far.
#[derive(Clone, Copy)]
struct Priced {
    link: Option<Link>,
    is_expanded: bool,
    price: Price,
}

impl Priced {
    fn new(link: Option<Link>, price: Price) -> Self {
        Self {
            link,
            is_expanded: false,
            price,
        }
    }
}

pub(crate) struct Cheapest<'a> {
    maze: &'a Maze,
    metric: Metric,
    target_bits: &'a [u64],
    /// The square that the worker must walk to at the end.
    finish: Option<Square>,
    /// The least that a crate on each square will still cost.
    estimates: BySquare<Price>,
    table: PositionTable<Priced>,
    /// By the least price of a whole route.
    open: BinaryHeap<Reverse<(Price, PositionId)>>,
    /// Of the position that is being expanded.
    position: Position,
    crates: Vec<Square>,
    walk: Walk,
    /// The end of the cheapest whole route so far.
    arrival: Option<(Price, PositionId)>,
}

impl<'a> Cheapest<'a> {
    pub fn to_position(
        task: Task<'a>,
        metric: Metric,
        target: &'a [u64],
        finish: Option<Square>,
    ) -> Self {
        let Task { maze, start } = task;
        let mut table = PositionTable::new(maze.words());
        let first = table.add_start(start, Priced::new(None, 0));
        Self {
            maze,
            metric,
            target_bits: target,
            finish,
            estimates: maze.table(0),
            table,
            open: [Reverse((0, first))].into(),
            position: start.clone(),
            crates: Vec::new(),
            walk: Walk {
                region: Region::new(maze),
                steps: maze.table(0),
            },
            arrival: None,
        }
    }

    pub fn to_goals(task: Task<'a>, metric: Metric) -> Self {
        let mut search = Self::to_position(task, metric, &task.maze.goal_bits, None);
        let distances = Distances::to_goals(task.maze);
        for sq in task.maze.squares() {
            let pushes = distances.or_far(sq).into();
            search.estimates[sq] = search.price(pushes, pushes);
        }
        search
    }

    fn price(&self, pushes: usize, moves: usize) -> Price {
        price_of(self.metric.rank(pushes, moves))
    }

    /// Searches for a way that costs less than `bound`. `admits` gets the position before a push,
    /// that push, and the [hash](hash_of) of the position after it.
    pub fn run(
        &mut self,
        meter: &mut Meter,
        steps: u64,
        bound: Price,
        mut admits: impl FnMut(&mut Position, Push, u64) -> bool,
    ) -> Pause<Vec<Push>> {
        let until = meter.steps.saturating_add(steps);
        while let Some(Reverse((least, id))) = self.open.pop() {
            let bound = self.arrival.map_or(bound, |(price, _)| price.min(bound));
            if least >= bound {
                break;
            }
            if self.table[id].is_expanded {
                continue;
            }
            self.table[id].is_expanded = true;
            self.table.load(id, &mut self.position);
            self.walk.start(self.position.worker);
            if let Some(price) = self.price_of_finishing(id).filter(|&price| price < bound) {
                self.arrival = Some((price, id));
            }
            let Some(work) = self.expand(id, bound, meter, &mut admits) else {
                return Pause::Abandoned;
            };
            if !meter.spend(work) || meter.steps >= until {
                return Pause::Yielded;
            }
        }
        match self.arrival {
            Some((price, last)) if price < bound => {
                Pause::Found(route::trace(last, |id| self.table[id].link))
            }
            _ => Pause::Exhausted,
        }
    }

    /// Of the whole route with the worker's last walk, if the crates have arrived.
    fn price_of_finishing(&mut self, id: PositionId) -> Option<Price> {
        let Priced { link, price, .. } = self.table[id];
        if link.is_none() || self.position.bits() != self.target_bits {
            return None;
        }
        let finish = self.finish.unwrap_or(self.position.worker);
        let walked = self.walk.to(self.maze, &self.position, finish)?;
        Some(price + self.price(0, walked))
    }

    /// Returns the steps that it took, or None if time or memory ran out halfway.
    fn expand(
        &mut self,
        parent: PositionId,
        bound: Price,
        meter: &mut Meter,
        admits: &mut impl FnMut(&mut Position, Push, u64) -> bool,
    ) -> Option<usize> {
        let maze = self.maze;
        self.crates.clear();
        self.crates.extend(self.position.crates());
        let hash = hash_of(&self.position);
        let estimate: Price = self.crates.iter().map(|&sq| self.estimates[sq]).sum();
        let mut work = STEPS_PER_POSITION + STEPS_PER_CRATE * self.crates.len();
        for push in every_push(self.crates.iter().copied()) {
            let behind = maze.behind(push);
            let to = maze.ahead(push);
            if !self.position.is_free(behind)
                || !self.position.is_free_and_live(maze, to)
                || !admits(
                    &mut self.position,
                    push,
                    hash ^ zobrist(push.from) ^ zobrist(to),
                )
            {
                continue;
            }
            let Some(walked) = self.walk.to(maze, &self.position, behind) else {
                continue;
            };
            let price = self.table[parent].price + self.price(1, walked + 1);
            let least = price + estimate + self.estimates[to] - self.estimates[push.from];
            if least >= bound {
                continue;
            }
            // Asked for each child, since among thousands of crates one position has too many.
            let bytes = self.table.bytes() + size_of_val(self.open.as_slice());
            if !has_room(meter, bytes) || !meter.poll(maze.words()) {
                return None;
            }
            let priced = Priced::new(Some(Link { parent, push }), price);
            self.position.push(maze, push);
            let child = self.table.add(self.position.bits(), push.from, priced);
            self.position.unpush(maze, push);
            if child.is_new || price < self.table[child.id].price {
                self.table[child.id] = priced;
                self.open.push(Reverse((least, child.id)));
            }
            work += STEPS_PER_CHILD;
        }
        Some(work + self.walk.region.grown)
    }
}

/// The worker's distances, worked out only as far as they are asked for.
struct Walk {
    region: Region,
    /// For the squares of the region.
    steps: BySquare<u32>,
}

impl Walk {
    fn start(&mut self, from: Square) {
        self.region.set_to(from);
        self.steps[from] = 0;
    }

    #[inline]
    fn to(&mut self, maze: &Maze, position: &Position, goal: Square) -> Option<usize> {
        while !self.region.has(goal) {
            let known = self.region.squares.len();
            let sq = self.region.grow(maze, |next| position.is_free(next))?;
            for &next in &self.region.squares[known..] {
                self.steps[next] = self.steps[sq] + 1;
            }
        }
        Some(self.steps[goal] as usize)
    }
}
