//! The cells of a feature space, and whose turn it is.
//!
//! A cell holds the positions that agree in the leading features. The cells take turns, so progress
//! in any one feature is followed up. Every other turn goes to a cell on the *front*, which no other
//! beats in every feature.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::FxHashMap;

use super::guide::Score;
use crate::sokoban::board::{Maze, Position, PositionId, Region};

/// The leading features.
type Key = [i16; 3];

/// A position that waits in a cell, by the weight and the score of its next haul. The least is first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ticket {
    pub weight: u32,
    pub score: Score,
    pub id: PositionId,
}

struct FeatureCell {
    key: Key,
    waiting: BinaryHeap<Reverse<Ticket>>,
    /// Three sets of squares: those that have had a crate, been without one, and been in reach.
    shown: Vec<u64>,
}

#[derive(Default)]
pub(super) struct Cells {
    cells: Vec<FeatureCell>,
    by_key: FxHashMap<Key, usize>,
    front: Vec<usize>,
    turn: usize,
}

impl Cells {
    /// Adds the cell if it is new.
    pub fn index_of(&mut self, score: Score) -> usize {
        let key: Key = std::array::from_fn(|feature| score[feature]);
        if let Some(&known) = self.by_key.get(&key) {
            return known;
        }
        let index = self.cells.len();
        self.by_key.insert(key, index);
        self.cells.push(FeatureCell {
            key,
            waiting: BinaryHeap::new(),
            shown: Vec::new(),
        });
        let beats = |one: Key, other: Key| one.iter().zip(&other).all(|(one, other)| one <= other);
        let key_of = |cell: &usize| self.cells[*cell].key;
        if !self.front.iter().any(|cell| beats(key_of(cell), key)) {
            self.front.retain(|cell| !beats(key, key_of(cell)));
            self.front.push(index);
        }
        index
    }

    /// Returns whether the position is novel: whether it fills, frees or reaches a square for the
    /// first time in its cell.
    pub fn show(&mut self, cell: usize, maze: &Maze, position: &Position, reach: &Region) -> bool {
        let crates = position.bits().iter().copied();
        let free = crates.clone().map(|word| !word);
        let words = crates
            .chain(free)
            .chain(maze.bits(reach.squares.iter().copied()));
        let shown = &mut self.cells[cell].shown;
        shown.resize(3 * maze.words(), 0);
        let mut is_novel = false;
        for (shown, word) in shown.iter_mut().zip(words) {
            is_novel |= word & !*shown != 0;
            *shown |= word;
        }
        is_novel
    }

    pub fn push(&mut self, cell: usize, ticket: Ticket) {
        self.cells[cell].waiting.push(Reverse(ticket));
    }

    pub fn pop(&mut self) -> Option<Ticket> {
        self.turn += 1;
        let round = self.turn / 2;
        let is_fronts_turn = self.turn % 2 == 1 && !self.front.is_empty();
        let leading = is_fronts_turn.then(|| self.front[round % self.front.len()]);
        let count = self.cells.len();
        let in_order = (0..count).map(|skipped| (round + skipped) % count);
        let mut candidates = leading.into_iter().chain(in_order);
        let cell = candidates.find(|&cell| !self.cells[cell].waiting.is_empty())?;
        self.cells[cell].waiting.pop().map(|Reverse(ticket)| ticket)
    }
}
