//! Corrals: areas that crates shut the worker out of.
//!
//! If an unfinished corral's crates can only be pushed inward, and all those pushes can be made now,
//! it is a *PI-corral*. One of them has to be made some time, and making it first costs no push. So
//! no other push need be tried.

use crate::sokoban::board::{Maze, Position, Region, Square, every_push};

/// Of one position's corrals, only so many are looked at as fit in this. Leaving one out is safe.
const MOST_SQUARES: usize = 100_000;
/// Each corral of a position costs a flood, and a large maze can have thousands.
const LARGEST_MAZE: usize = 4096;

/// Goes through the corrals of a position.
pub(crate) struct Corrals<'a> {
    maze: &'a Maze,
    /// The squares of those that it has been through, and where to look for the next.
    done: Region,
    cursor: Square,
    /// The free squares of the present one, and the crates that fence it.
    pub(super) group: Region,
}

impl<'a> Corrals<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        Self {
            maze,
            done: Region::new(maze),
            cursor: 0,
            group: Region::new(maze),
        }
    }

    pub(super) fn rewind(&mut self) {
        self.done.clear();
        self.cursor = 0;
    }

    /// Moves on to the next corral, and returns its first square.
    pub(super) fn next(&mut self, position: &Position, reach: &Region) -> Option<Square> {
        if self.maze.size() > LARGEST_MAZE {
            return None;
        }
        let is_new = |&sq: &Square| position.is_free(sq) && !reach.has(sq) && !self.done.has(sq);
        self.cursor = (self.cursor..self.maze.wall()).find(is_new)?;
        self.group.clear();
        self.absorb(position, self.cursor);
        for &sq in &self.group.squares {
            self.done.add(sq);
        }
        Some(self.cursor)
    }

    pub(super) fn fence(&self, position: &Position) -> Vec<Square> {
        let squares = self.group.squares.iter().copied();
        squares.filter(|&sq| position.has_crate(sq)).collect()
    }

    /// The crates of the PI-corral with the fewest pushes, or all crates if there is none.
    pub fn worth_pushing(&mut self, position: &Position, reach: &Region) -> Vec<Square> {
        let mut fewest = usize::MAX;
        let mut forced = None;
        let mut squares = 0;
        self.rewind();
        while squares < MOST_SQUARES && self.next(position, reach).is_some() {
            let pushes = self.inward_pushes(position, reach);
            let is_amiss = |&sq: &Square| position.has_crate(sq) != self.maze.is_goal(sq);
            if let Some(pushes) = pushes
                && pushes < fewest
                && self.group.squares.iter().any(is_amiss)
            {
                fewest = pushes;
                forced = Some(self.fence(position));
            }
            squares += self.group.squares.len();
        }
        forced.unwrap_or_else(|| position.crates().collect())
    }

    /// Takes a crate, or a whole corral with its fence, into the group.
    fn absorb(&mut self, position: &Position, sq: Square) {
        if !position.is_free(sq) {
            return self.group.add(sq);
        }
        let first = self.group.squares.len();
        self.group.flood(self.maze, position, sq);
        for index in first..self.group.squares.len() {
            let inside = self.group.squares[index];
            self.group
                .add_around(self.maze, inside, |next| position.has_crate(next));
        }
    }

    /// Grows the group until every push that could be the first of its crates' is inward and
    /// possible now, and counts them. None if a crate can be pushed outward.
    fn inward_pushes(&mut self, position: &Position, reach: &Region) -> Option<usize> {
        let mut pushes = 0;
        let mut size = 0;
        while size < self.group.squares.len() {
            size = self.group.squares.len();
            pushes = self.count_or_grow(position, reach)?;
        }
        Some(pushes)
    }

    /// One pass of that. The count holds only if the group did not grow.
    fn count_or_grow(&mut self, position: &Position, reach: &Region) -> Option<usize> {
        const MOST_GROWTH: usize = 300;
        let maze = self.maze;
        let size = self.group.squares.len();
        let mut pushes = 0;
        for index in 0..size {
            let sq = self.group.squares[index];
            if position.is_free(sq) {
                continue;
            }
            for push in every_push([sq]) {
                let behind = maze.behind(push);
                let to = maze.ahead(push);
                let cannot_be_first =
                    self.group.has(behind) || (self.group.has(to) && !position.is_free(to));
                if behind == maze.wall() || !maze.is_live(to) || cannot_be_first {
                    continue;
                }
                if !reach.has(behind) {
                    self.absorb(position, behind);
                } else if reach.has(to) {
                    return None;
                } else if self.group.has(to) {
                    pushes += 1;
                } else {
                    self.absorb(position, to);
                }
                if self.group.squares.len() > size + MOST_GROWTH {
                    return Some(pushes);
                }
            }
        }
        Some(pushes)
    }
}
