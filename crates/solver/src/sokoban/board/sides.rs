//! Which sides of a square stay joined when a crate stands on it.
//!
//! Two sides stay joined if their edges lie in one biconnected block of the graph of free squares.
//! One depth-first walk, after Hopcroft and Tarjan, finds the blocks for all squares at once.
//! Lifting a crate then only merges the blocks between its neighbours, so one walk serves them all.

use std::hint::select_unpredictable;

use rpg_extreme_engine::rules::Dir;

use super::{
    direction::{ByDir, DirSet},
    maze::{BySquare, Maze, Square},
    position::Position,
};

/// A name for the free area on each side of a crate. A filled side is named after the wall.
#[derive(Clone, Copy)]
pub(super) struct SideAreas(ByDir<Square>);

impl SideAreas {
    pub const ALL_JOINED: Self = Self(ByDir([0; 4]));

    /// The sides that the worker can walk to from `side`.
    #[inline]
    pub fn joined_to(self, side: Dir) -> DirSet {
        DirSet::of(|other| self.0[other] == self.0[side])
    }

    #[inline]
    pub fn count(self, maze: &Maze) -> u8 {
        let Self(ByDir(names)) = self;
        let mut count = 0;
        for (index, &name) in names.iter().enumerate() {
            let mut is_new = name != maze.wall();
            for &earlier in &names[..index] {
                is_new &= earlier != name;
            }
            count += u8::from(is_new);
        }
        count
    }
}

#[derive(Clone, Copy, Default)]
struct Visit {
    /// The earliest square that its subtree touches, by its place in the walk.
    low: u32,
    parent: Square,
    /// The square that names the block of the edge up to the parent.
    block: Square,
    /// Where the walk of its area began.
    root: Square,
}

pub(super) struct Sides {
    /// When the walk came to each square. A time before `start_time` is from an earlier survey.
    times: BySquare<u32>,
    start_time: u32,
    visits: BySquare<Visit>,
    walked: Vec<Square>,
    /// The square whose crate has gone since the survey, or the wall.
    lifted: Square,
    /// What each block is called meanwhile. Those in `merged` are called after their root.
    names: BySquare<Square>,
    merged: Vec<Square>,
}

impl Sides {
    pub fn new(maze: &Maze) -> Self {
        Self {
            times: maze.table(0),
            start_time: 1,
            visits: maze.table(Visit::default()),
            walked: Vec::new(),
            lifted: maze.wall(),
            names: BySquare((0..=maze.wall()).collect()),
            merged: Vec::new(),
        }
    }

    /// Returns how many separate areas the free squares make.
    pub fn survey(&mut self, maze: &Maze, position: &Position) -> usize {
        self.start_time += self.walked.len() as u32;
        if self.start_time > u32::MAX / 2 {
            self.times.0.fill(0);
            self.start_time = 1;
        }
        self.walked.clear();
        let mut areas = 0;
        for root in maze.squares() {
            if position.is_free(root) & (self.times[root] < self.start_time) {
                self.walk(maze, position, root);
                areas += 1;
            }
        }
        for &sq in &self.walked {
            let Visit { low, parent, .. } = self.visits[sq];
            let above = self.visits[parent].block;
            let starts_block = self.start_time + low >= self.times[parent];
            self.visits[sq].block = if starts_block { sq } else { above };
        }
        areas
    }

    /// The depth-first walk of one area. It is the hottest loop of the solver.
    fn walk(&mut self, maze: &Maze, position: &Position, root: Square) {
        let start_time = self.start_time;
        let times = &mut self.times;
        let mut sq = root;
        let mut parent = root;
        loop {
            let place = self.walked.len() as u32;
            times[sq] = start_time + place;
            self.walked.push(sq);
            // The place of a square that is not yet visited wraps round to a high number.
            let places = maze
                .around(sq)
                .map(|next| times[next].wrapping_sub(start_time));
            let mut visit = Visit {
                low: places.into_iter().fold(place, u32::min),
                parent,
                block: sq,
                root,
            };
            // Backs up until a square has a new neighbour.
            loop {
                self.visits[sq] = visit;
                let is_new = |next| position.is_free(next) & (times[next] < start_time);
                if let Some(dir) = DirSet::of(|dir| is_new(maze.next(sq, dir))).first() {
                    parent = sq;
                    sq = maze.next(sq, dir);
                    break;
                }
                if sq == root {
                    return;
                }
                let low = visit.low;
                sq = visit.parent;
                visit = self.visits[sq];
                visit.low = visit.low.min(low);
            }
        }
    }

    /// Takes the surveyed position to be without the crate on `sq`, until the next is lifted.
    pub fn lift(&mut self, maze: &Maze, position: &Position, sq: Square) {
        for block in self.merged.drain(..) {
            self.names[block] = block;
        }
        self.lifted = sq;
        let around = maze.around(sq);
        for (index, &next) in around.iter().enumerate() {
            if !position.is_free(next) {
                continue;
            }
            let root = self.visits[next].root;
            let shares_area =
                |&other: &_| position.is_free(other) && self.visits[other].root == root;
            if let Some(other) = around[..index].iter().copied().find(shares_area) {
                self.merge_between(next, other);
            }
        }
    }

    /// Climbs from two squares of one area, block by block, until they meet.
    fn merge_between(&mut self, mut one: Square, mut other: Square) {
        while one != other {
            if self.times[one] < self.times[other] {
                std::mem::swap(&mut one, &mut other);
            }
            let Visit { block, root, .. } = self.visits[one];
            self.names[block] = root;
            self.merged.push(block);
            one = self.visits[block].parent;
        }
    }

    /// The areas round `sq` when a crate is on it.
    #[inline]
    pub fn of(&self, maze: &Maze, position: &Position, sq: Square) -> SideAreas {
        let mut sides = maze.around(sq);
        for side in &mut sides {
            let next = *side;
            // An edge is in the block of its later end.
            let is_later = self.times[next] > self.times[sq];
            let Visit { block, root, .. } = self.visits[if is_later { next } else { sq }];
            let is_new_edge = (sq == self.lifted) | (next == self.lifted);
            let name = select_unpredictable(is_new_edge, root, self.names[block]);
            *side = select_unpredictable(position.is_free(next), name, maze.wall());
        }
        SideAreas(ByDir(sides))
    }
}
