//! Which sides of a square stay joined when a crate stands on it.
//!
//! Two sides stay joined if their edges lie in one biconnected block of the graph of free squares.
//! One depth-first walk, after Hopcroft and Tarjan, finds the blocks for all squares at once.
//! Lifting a crate then only merges the blocks between its neighbours, so one walk serves them all.

use std::hint::select_unpredictable;

use super::maze::{Board, Maze, Sq};

#[derive(Clone, Copy, Default)]
struct Visit {
    /// The earliest square that its subtree touches, by its place in the walk.
    low: u32,
    parent: Sq,
    /// The square that names the block of the edge up to the parent.
    block: Sq,
    /// Where the walk of its area began.
    root: Sq,
}

pub(super) struct Sides {
    /// When the depth-first walk came to each square. Numbers only grow, so those before `first`
    /// mean "not yet".
    orders: Vec<u32>,
    first: u32,
    visits: Vec<Visit>,
    walked: Vec<Sq>,
    /// The square whose crate has gone since the survey, or the wall.
    lifted: Sq,
    /// What each block is called meanwhile. Those in `merged` are called after their root.
    names: Vec<Sq>,
    merged: Vec<Sq>,
}

impl Sides {
    pub fn new(maze: &Maze) -> Self {
        let squares = maze.size() + 1;
        Self {
            orders: vec![0; squares],
            first: 1,
            visits: vec![Visit::default(); squares],
            walked: Vec::new(),
            lifted: maze.wall(),
            names: (0..=maze.wall()).collect(),
            merged: Vec::new(),
        }
    }

    /// Returns how many separate areas the free squares make.
    pub fn survey(&mut self, maze: &Maze, board: &Board) -> usize {
        self.first += self.walked.len() as u32;
        if self.first > u32::MAX / 2 {
            self.orders.fill(0);
            self.first = 1;
        }
        self.walked.clear();
        let mut areas = 0;
        for root in 0..maze.wall() {
            if board.is_free(root) & (self.orders[root as usize] < self.first) {
                self.walk(maze, board, root);
                areas += 1;
            }
        }
        for &sq in &self.walked {
            let Visit { low, parent, .. } = self.visits[sq as usize];
            let above = self.visits[parent as usize].block;
            let is_cut = self.first + low >= self.orders[parent as usize];
            self.visits[sq as usize].block = if is_cut { sq } else { above };
        }
        areas
    }

    /// Takes the surveyed board to be without the crate on `sq`, until the next is lifted.
    pub fn lift(&mut self, maze: &Maze, board: &Board, sq: Sq) {
        for block in self.merged.drain(..) {
            self.names[block as usize] = block;
        }
        self.lifted = sq;
        let around = maze.around(sq);
        for (way, &next) in around.iter().enumerate() {
            if !board.is_free(next) {
                continue;
            }
            let root = self.visits[next as usize].root;
            for &other in &around[..way] {
                if board.is_free(other) && self.visits[other as usize].root == root {
                    self.merge_between(next, other);
                    break;
                }
            }
        }
    }

    /// Climbs from two squares of one area, block by block, until they meet.
    fn merge_between(&mut self, mut one: Sq, mut other: Sq) {
        while one != other {
            if self.orders[one as usize] < self.orders[other as usize] {
                std::mem::swap(&mut one, &mut other);
            }
            let Visit { block, root, .. } = self.visits[one as usize];
            self.names[block as usize] = root;
            self.merged.push(block);
            one = self.visits[block as usize].parent;
        }
    }

    /// The hottest loop of the solver. It tests all four sides at once, since a branch for each
    /// would be mispredicted.
    fn walk(&mut self, maze: &Maze, board: &Board, root: Sq) {
        let Self {
            orders,
            first,
            visits,
            walked,
            ..
        } = self;
        let first = *first;
        let mut sq = root;
        let mut parent = root;
        loop {
            orders[sq as usize] = first + walked.len() as u32;
            // A square that is not yet visited wraps round to a high number.
            let earliest = |low: u32, next: Sq| low.min(orders[next as usize].wrapping_sub(first));
            let mut visit = Visit {
                low: maze
                    .around(sq)
                    .into_iter()
                    .fold(walked.len() as u32, earliest),
                parent,
                block: sq,
                root,
            };
            walked.push(sq);
            loop {
                visits[sq as usize] = visit;
                let is_new = |next: Sq| board.is_free(next) & (orders[next as usize] < first);
                let ways = (0..4).fold(0_u32, |ways, way| {
                    ways | (u32::from(is_new(maze.next(sq, way))) << way)
                });
                if ways != 0 {
                    parent = sq;
                    sq = maze.next(sq, ways.trailing_zeros() as usize);
                    break;
                } else if sq == root {
                    return;
                }
                let above = visits[visit.parent as usize];
                sq = visit.parent;
                visit = Visit {
                    low: above.low.min(visit.low),
                    ..above
                };
            }
        }
    }

    /// A name for the area on each side of `sq` when a crate is on it, or the wall where that side
    /// is filled.
    #[inline]
    pub fn of(&self, maze: &Maze, board: &Board, sq: Sq) -> [Sq; 4] {
        let mut sides = maze.around(sq);
        for side in &mut sides {
            let next = *side;
            let is_below = self.orders[next as usize] > self.orders[sq as usize];
            let lower = if is_below { next } else { sq };
            let Visit { block, root, .. } = self.visits[lower as usize];
            let is_new_edge = (sq == self.lifted) | (next == self.lifted);
            let name = select_unpredictable(is_new_edge, root, self.names[block as usize]);
            *side = select_unpredictable(board.is_free(next), name, maze.wall());
        }
        sides
    }
}

/// Into how many areas a crate cuts the free squares round it. `sides` is what [`Sides::of`] gives.
#[inline]
pub(super) fn pieces(maze: &Maze, sides: [Sq; 4]) -> u8 {
    let mut count = 0;
    for way in 0..4 {
        let mut is_first = sides[way] != maze.wall();
        for before in 0..way {
            is_first &= sides[before] != sides[way];
        }
        count += u8::from(is_first);
    }
    count
}

/// Some of the four sides of a square.
#[derive(Clone, Copy)]
pub(super) struct SideSet(u8);

impl SideSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b1111);

    /// The sides that the worker can walk to from `side`. `areas` is what [`Sides::of`] gives.
    #[inline]
    pub fn joined_to(side: usize, areas: [Sq; 4]) -> Self {
        let mut bits = 0;
        for other in 0..4 {
            bits |= u8::from(areas[other] == areas[side]) << other;
        }
        Self(bits)
    }

    #[inline]
    pub fn has(self, side: usize) -> bool {
        (self.0 >> side) & 1 == 1
    }

    #[inline]
    pub fn add(&mut self, more: Self) {
        self.0 |= more.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dice::Dice,
        sokoban::maze::{Position, Region},
    };
    use rpg_extreme_engine::{level::Collection, turn::Game};

    /// Holds the sides of every free square to a flood.
    fn assert_as_flooded(sides: &Sides, maze: &Maze, board: &mut Board) {
        let mut reach = Region::new(maze);
        for sq in 0..maze.wall() {
            if !board.is_free(sq) {
                continue;
            }
            let names = sides.of(maze, board, sq);
            board.toggle(sq);
            for (one, from) in maze.around(sq).into_iter().enumerate() {
                if !board.is_free(from) {
                    assert_eq!(names[one], maze.wall());
                    continue;
                }
                board.player = from;
                reach.reach(maze, board);
                for (other, to) in maze.around(sq).into_iter().enumerate() {
                    assert_eq!(names[one] == names[other], reach.has(to));
                }
            }
            board.toggle(sq);
        }
    }

    #[test]
    fn one_survey_serves_whichever_crate_is_lifted() {
        let text = include_str!("../../../../levels/6-warehouse/22-closing-time.ron");
        let level = Collection::read(text.as_bytes()).level(0).unwrap().clone();
        let maze = Position::of(&Game::new(&level)).maze;
        let mut sides = Sides::new(&maze);
        let mut dice = Dice::new(1);
        for _ in 0..100 {
            let crates: Vec<Sq> = (0..maze.wall()).filter(|_| dice.one_in(4)).collect();
            let mut board = Board::new(&maze, crates.iter().copied(), 0);
            sides.survey(&maze, &board);
            for &sq in &crates {
                board.toggle(sq);
                sides.lift(&maze, &board, sq);
                assert_as_flooded(&sides, &maze, &mut board);
                board.toggle(sq);
            }
        }
    }
}
