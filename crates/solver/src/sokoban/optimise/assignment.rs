//! The cheapest way to give each crate a goal of its own, by the Hungarian method.
//!
//! It lets crates pass through each other, which only helps. So its cost is never more than the
//! pushes that a win still needs, and where there is no assignment there is no win.

use crate::sokoban::board::{LoneCrate, Maze, Position, Square};

/// The cost of a goal that a crate cannot reach. No sum of real costs is as high.
const IMPOSSIBLE: i32 = 1 << 20;

/// The pushes from each square to each goal.
pub(super) struct Costs {
    goals: usize,
    table: Vec<i32>,
}

impl Costs {
    pub fn new(maze: &Maze) -> Self {
        let goals = maze.goals.len();
        let lone = LoneCrate::new(maze, []);
        let mut table = vec![0; goals * maze.size()];
        for (index, &goal) in maze.goals.iter().enumerate() {
            let distances = lone.to([goal]);
            for sq in maze.squares() {
                table[sq as usize * goals + index] =
                    distances.get(sq).map_or(IMPOSSIBLE, i32::from);
            }
        }
        Self { goals, table }
    }

    /// What it takes to solve an assignment afresh.
    pub fn steps_to_solve(&self) -> usize {
        self.goals.pow(3) / 4
    }

    fn from(&self, sq: Square) -> &[i32] {
        &self.table[sq as usize * self.goals..][..self.goals]
    }
}

#[derive(Default)]
pub(super) struct Assignment {
    crates: Vec<Square>,
    crate_prices: Vec<i32>,
    /// A spare one at the end holds the crate that is being seated.
    seats: Vec<Seat>,
}

/// A goal.
#[derive(Clone, Copy, Default)]
struct Seat {
    /// An index into the crates.
    owner: Option<u32>,
    price: i32,
    /// While a crate is seated: how far this goal is from the tree of those that it can be given.
    slack: i32,
    /// The goal in the tree whose crate would move here.
    via: u32,
    is_in_tree: bool,
}

impl Assignment {
    /// Returns the cost, if there is an assignment.
    pub fn solve(&mut self, costs: &Costs, position: &Position) -> Option<u32> {
        self.crates.clear();
        self.crates.extend(position.crates());
        self.crate_prices.clear();
        self.crate_prices.resize(self.crates.len(), 0);
        self.seats.clear();
        self.seats.resize(costs.goals + 1, Seat::default());
        for index in 0..self.crates.len() {
            self.seat(costs, index as u32);
        }
        self.total(costs)
    }

    /// Becomes `solved` with one crate moved, which is quicker than solving afresh.
    pub fn follow(
        &mut self,
        solved: &Self,
        costs: &Costs,
        from: Square,
        to: Square,
    ) -> Option<u32> {
        self.crates.clone_from(&solved.crates);
        self.crate_prices.clone_from(&solved.crate_prices);
        self.seats.clone_from(&solved.seats);
        let moved = self.crates.partition_point(|&sq| sq < from) as u32;
        self.crates[moved as usize] = to;
        for seat in &mut self.seats {
            seat.owner.take_if(|owner| *owner == moved);
        }
        self.seat(costs, moved);
        self.total(costs)
    }

    fn total(&self, costs: &Costs) -> Option<u32> {
        let mut total = 0;
        for (goal, seat) in self.seats[..costs.goals].iter().enumerate() {
            total += costs.from(self.crates[seat.owner? as usize])[goal];
        }
        (total < IMPOSSIBLE).then_some(total as u32)
    }

    /// Finds a crate a goal along the cheapest augmenting path.
    fn seat(&mut self, costs: &Costs, newcomer: u32) {
        for seat in &mut self.seats {
            seat.slack = i32::MAX;
            seat.is_in_tree = false;
        }
        let spare = costs.goals;
        self.seats[spare].owner = Some(newcomer);
        let mut goal = spare;
        while let Some(owner) = self.seats[goal].owner {
            goal = self.grow_tree(costs, goal, owner as usize);
        }
        while goal != spare {
            let via = self.seats[goal].via as usize;
            self.seats[goal].owner = self.seats[via].owner;
            goal = via;
        }
    }

    /// Takes `goal` into the tree, shifts the prices until another has no slack, and returns that.
    #[inline]
    fn grow_tree(&mut self, costs: &Costs, goal: usize, owner: usize) -> usize {
        self.seats[goal].is_in_tree = true;
        let owner_price = self.crate_prices[owner];
        let owner_costs = costs.from(self.crates[owner]);
        let mut least = i32::MAX;
        let mut nearest = costs.goals;
        for (other, (seat, cost)) in self.seats.iter_mut().zip(owner_costs).enumerate() {
            if seat.is_in_tree {
                continue;
            }
            let slack = cost - owner_price - seat.price;
            if slack < seat.slack {
                seat.slack = slack;
                seat.via = goal as u32;
            }
            if seat.slack < least {
                least = seat.slack;
                nearest = other;
            }
        }
        for seat in &mut self.seats {
            if !seat.is_in_tree {
                seat.slack -= least;
            } else if let Some(owner) = seat.owner {
                self.crate_prices[owner as usize] += least;
                seat.price -= least;
            }
        }
        nearest
    }
}
