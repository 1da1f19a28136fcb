//! Whether each crate can be given a goal of its own: bipartite matching by augmenting paths.
//!
//! Frozen crates count as walls. The others pass through each other, which only helps, so without a
//! matching there is no win.

use super::freeze::Freeze;
use crate::{
    bits::{flip_bit, has_bit, words_for},
    sokoban::board::{Added, LoneCrate, Maze, Position, PositionTable, Square},
};

const CACHE_BYTES: usize = 8 << 20;
const STEPS_PER_CRATE: usize = 4;
/// For each goal, in working out which squares reach it.
const STEPS_PER_SQUARE: usize = 2;

pub(crate) struct Matching<'a> {
    maze: &'a Maze,
    freeze: Freeze,
    /// For each set of frozen crates: the set of goals in reach of each square.
    goals_in_reach: PositionTable<Vec<u64>>,
    /// In bytes, for that table.
    room: usize,
    seating: Seating,
}

impl<'a> Matching<'a> {
    pub fn new(maze: &'a Maze, room: usize) -> Self {
        let words = words_for(maze.goals.len());
        Self {
            maze,
            freeze: Freeze::new(maze),
            goals_in_reach: PositionTable::new(maze.words()),
            room: room.min(CACHE_BYTES),
            seating: Seating {
                owners: vec![0; maze.goals.len()],
                free: vec![0; words],
                untried: vec![0; words],
            },
        }
    }

    pub fn is_dead(&mut self, position: &Position, work: &mut usize) -> bool {
        let maze = self.maze;
        let bytes_per_set = maze.size() * size_of_val(&self.seating.free[..]);
        if self.goals_in_reach.count() * bytes_per_set > self.room {
            self.goals_in_reach.clear();
        }
        let frozen = self.freeze.frozen(maze, position);
        if frozen.iter().any(|&sq| !maze.is_goal(sq)) {
            return true;
        }
        let frozen_bits = maze.bits(frozen.iter().copied());
        let loose = position.crates().count() - frozen.len();
        // The worker does not matter, so the wall stands in.
        let Added { id, is_new } = self
            .goals_in_reach
            .add(&frozen_bits, maze.wall(), Vec::new());
        if is_new {
            self.goals_in_reach[id] = goals_in_reach(maze, frozen);
            *work += STEPS_PER_SQUARE * maze.size() * (maze.goals.len() - frozen.len());
        }
        *work += STEPS_PER_CRATE * loose;

        self.seating.free.fill(u64::MAX);
        for sq in position.crates().filter(|&sq| !has_bit(&frozen_bits, sq)) {
            self.seating.untried.fill(u64::MAX);
            if !self.seating.seat(&self.goals_in_reach[id], sq) {
                return true;
            }
        }
        false
    }
}

fn goals_in_reach(maze: &Maze, walls: &[Square]) -> Vec<u64> {
    let words = words_for(maze.goals.len());
    let lone = LoneCrate::new(maze, walls.iter().copied());
    let mut sets = vec![0; maze.size() * words];
    for (&goal, bit) in maze.goals.iter().zip(0..) {
        if walls.contains(&goal) {
            continue;
        }
        let distances = lone.to([goal]);
        for sq in maze.squares().filter(|&sq| distances.reaches(sq)) {
            flip_bit(&mut sets[sq as usize * words..], bit);
        }
    }
    sets
}

/// A matching in the making. All of it is by goal.
struct Seating {
    owners: Vec<Square>,
    free: Vec<u64>,
    /// The goals whose owners have not been asked to move for the newest crate.
    untried: Vec<u64>,
}

impl Seating {
    /// Finds the crate on `sq` a goal, moving others along if it must. Each is a call deeper, and a
    /// maze that [suits tables](Maze::suits_tables) has at most 632 crates.
    fn seat(&mut self, goals_in_reach: &[u64], sq: Square) -> bool {
        let words = self.free.len();
        let in_reach = &goals_in_reach[sq as usize * words..][..words];
        if let Some(goal) = take_first(&mut self.free, in_reach) {
            self.owners[goal] = sq;
            return true;
        }
        while let Some(goal) = take_first(&mut self.untried, in_reach) {
            if self.seat(goals_in_reach, self.owners[goal]) {
                self.owners[goal] = sq;
                return true;
            }
        }
        false
    }
}

/// Takes out of `set` its first member that is `wanted`.
fn take_first(set: &mut [u64], wanted: &[u64]) -> Option<usize> {
    let word = (0..set.len()).find(|&word| set[word] & wanted[word] != 0)?;
    let bit = (set[word] & wanted[word]).trailing_zeros();
    set[word] ^= 1 << bit;
    Some(64 * word + bit as usize)
}
