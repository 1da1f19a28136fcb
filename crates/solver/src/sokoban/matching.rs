//! Giving each crate a goal of its own: whether it can be done, and the fewest pushes that it
//! takes.
//!
//! The first is bipartite matching by augmenting paths, and the second the Hungarian method. Both
//! let crates pass through each other, which only helps: so no matching means no win, and the cost
//! is a lower bound.

use super::{
    distances::{Distances, FAR},
    freeze::Freeze,
    maze::{Board, Maze, Sq},
    store::{Store, Stored},
};
use crate::bits::{flip_bit, ones};

const CACHE_BYTES: usize = 8 << 20;

/// The matching deadlock test, with frozen crates as walls.
pub(super) struct Matching {
    walls: Board,
    frozen_sets: Store,
    /// For each frozen set and square, the goals in reach as bits.
    tables: Vec<Vec<u64>>,
    crates: Vec<Sq>,
    owner: Vec<usize>,
    untried: Vec<u64>,
    free: Vec<u64>,
    /// In bytes, for what it remembers.
    room: usize,
}

impl Matching {
    pub fn new(maze: &Maze, room: usize) -> Self {
        let walls = Board::new(maze, [], 0);
        let frozen_sets = Store::new(maze.words());
        Self {
            room,
            walls,
            frozen_sets,
            tables: Vec::new(),
            crates: Vec::new(),
            owner: Vec::new(),
            untried: Vec::new(),
            free: Vec::new(),
        }
    }

    pub fn is_dead(
        &mut self,
        maze: &Maze,
        board: &Board,
        freeze: &mut Freeze,
        work: &mut usize,
    ) -> bool {
        if !maze.suits_tables() {
            return false;
        }
        let words = maze.goals.len().div_ceil(64);
        if self.tables.len() * maze.size() * words * 8 > CACHE_BYTES.min(self.room) {
            self.tables.clear();
            self.frozen_sets.clear();
        }
        let frozen = maze.bits(
            freeze
                .among(maze, board, ones(&board.crates))
                .iter()
                .copied(),
        );
        self.walls.load(&frozen, 0);
        if !self.walls.all_on_goals(maze) {
            return true;
        }
        let Stored { id, is_new } = self.frozen_sets.add(&frozen, 0_u32);
        if is_new {
            let distances = Distances::new(maze, &self.walls);
            let mut table = vec![0; maze.size() * words];
            for (&goal, bit) in maze
                .goals
                .iter()
                .zip(0..)
                .filter(|&(&goal, _)| self.walls.is_free(goal))
            {
                let pushes = distances.to([goal]);
                for sq in (0..maze.size()).filter(|&sq| pushes[sq] != FAR) {
                    flip_bit(&mut table[sq * words..], bit);
                }
                *work += 2 * maze.size();
            }
            self.tables.push(table);
        }
        self.crates.clear();
        self.crates
            .extend(ones(&board.crates).filter(|&sq| self.walls.is_free(sq)));
        self.owner.resize(maze.goals.len(), 0);
        self.free.clear();
        self.free.resize(words, u64::MAX);
        *work += 4 * self.crates.len();
        !(0..self.crates.len()).all(|index| {
            self.untried.clear();
            self.untried.resize(words, u64::MAX);
            self.seat(id as usize, index)
        })
    }

    /// Finds crate `index` a goal, moving others along if it must. Each is a call deeper, and a
    /// board that [suits tables](Maze::suits_tables) has at most 632.
    fn seat(&mut self, table: usize, index: usize) -> bool {
        let words = self.free.len();
        let first = |this: &Self, among: &[u64]| {
            let reachable = &this.tables[table][this.crates[index] as usize * words..][..words];
            (0..words).find_map(|word| {
                ones(&[reachable[word] & among[word]])
                    .next()
                    .map(|bit| word as u32 * 64 + bit)
            })
        };
        if let Some(goal) = first(self, &self.free) {
            flip_bit(&mut self.free, goal);
            self.owner[goal as usize] = index;
            return true;
        }
        while let Some(goal) = first(self, &self.untried) {
            flip_bit(&mut self.untried, goal);
            if self.seat(table, self.owner[goal as usize]) {
                self.owner[goal as usize] = index;
                return true;
            }
        }
        false
    }
}

/// The cheapest assignment of crates to goals, kept up to date by the Hungarian method as single
/// crates move.
#[derive(Default)]
pub(super) struct Assignment {
    pub crates: Vec<Sq>,
    crate_price: Vec<i32>,
    goal_price: Vec<i32>,
    /// The crate that each goal has, with a spare slot at the end for the one being seated.
    owner: Vec<usize>,
    /// By goal.
    slack: Vec<Slack>,
}

/// How near a goal is to the tree of the crate being seated.
#[derive(Clone, Copy)]
struct Slack {
    amount: i32,
    /// The goal whose crate would move here.
    via: usize,
    is_in_tree: bool,
}

/// Pushes from each square to each goal.
pub(super) struct Costs {
    goals: usize,
    table: Vec<i32>,
}

const NOBODY: usize = usize::MAX;
const IMPOSSIBLE: i32 = 1 << 20;

impl Costs {
    pub fn new(maze: &Maze) -> Self {
        let empty = Board::new(maze, [], 0);
        let goals = maze.goals.len();
        let distances = Distances::new(maze, &empty);
        let mut table = vec![IMPOSSIBLE; goals * maze.size()];
        for (index, &goal) in maze.goals.iter().enumerate() {
            for (sq, pushes) in distances
                .to([goal])
                .into_iter()
                .enumerate()
                .filter(|&(_, pushes)| pushes != FAR)
            {
                table[sq * goals + index] = pushes.into();
            }
        }
        Self { goals, table }
    }

    fn from(&self, sq: Sq) -> &[i32] {
        &self.table[sq as usize * self.goals..][..self.goals]
    }
}

impl Assignment {
    pub fn solve(&mut self, costs: &Costs, board: &Board) -> Option<u32> {
        self.crates.clear();
        self.crates.extend(ones(&board.crates));
        for prices in [&mut self.crate_price, &mut self.goal_price] {
            prices.clear();
            prices.resize(costs.goals + 1, 0);
        }
        self.owner.clear();
        self.owner.resize(costs.goals + 1, NOBODY);
        for index in 0..self.crates.len() {
            self.seat(costs, index);
        }
        self.total(costs)
    }

    /// Becomes `parent` with crate `index` moved to `to`.
    pub fn follow(&mut self, parent: &Self, costs: &Costs, index: usize, to: Sq) -> Option<u32> {
        self.crates.clone_from(&parent.crates);
        self.crate_price.clone_from(&parent.crate_price);
        self.goal_price.clone_from(&parent.goal_price);
        self.owner.clone_from(&parent.owner);
        self.crates[index] = to;
        for owner in &mut self.owner {
            if *owner == index {
                *owner = NOBODY;
            }
        }
        self.seat(costs, index);
        self.total(costs)
    }

    fn total(&self, costs: &Costs) -> Option<u32> {
        let total: i64 = (0..costs.goals)
            .map(|goal| i64::from(costs.from(self.crates[self.owner[goal]])[goal]))
            .sum();
        (total < i64::from(IMPOSSIBLE)).then_some(total as u32)
    }

    /// Finds crate `index` a goal along the cheapest augmenting path.
    fn seat(&mut self, costs: &Costs, index: usize) {
        let spare = costs.goals;
        self.owner[spare] = index;
        self.slack.clear();
        self.slack.resize(
            spare + 1,
            Slack {
                amount: i32::MAX,
                via: spare,
                is_in_tree: false,
            },
        );
        let mut goal = spare;
        while self.owner[goal] != NOBODY {
            goal = self.grow_tree(costs, goal);
        }
        while goal != spare {
            let via = self.slack[goal].via;
            self.owner[goal] = self.owner[via];
            goal = via;
        }
    }

    /// Takes `goal` into the tree, shifts the prices until another is within reach, and returns
    /// that one.
    #[inline]
    fn grow_tree(&mut self, costs: &Costs, goal: usize) -> usize {
        self.slack[goal].is_in_tree = true;
        let moved = self.owner[goal];
        let mut least = i32::MAX;
        let mut nearest = costs.goals;
        for (other, (slack, cost)) in self
            .slack
            .iter_mut()
            .zip(costs.from(self.crates[moved]))
            .enumerate()
        {
            if slack.is_in_tree {
                continue;
            }
            let reduced = cost - self.crate_price[moved] - self.goal_price[other];
            if reduced < slack.amount {
                slack.amount = reduced;
                slack.via = goal;
            }
            if slack.amount < least {
                least = slack.amount;
                nearest = other;
            }
        }
        for (other, slack) in self.slack.iter_mut().enumerate() {
            if slack.is_in_tree {
                self.crate_price[self.owner[other]] += least;
                self.goal_price[other] -= least;
            } else {
                slack.amount -= least;
            }
        }
        nearest
    }
}
