//! Where the crates and the worker stand.

use super::maze::{BySquare, Maze, Push, Square};
use crate::bits::{flip_bit, has_bit, ones};

#[derive(Clone)]
pub(crate) struct Position {
    /// The crates and the wall.
    pub(super) filled: BySquare<bool>,
    crate_bits: Vec<u64>,
    pub worker: Square,
}

impl Position {
    pub fn new(maze: &Maze, crates: impl IntoIterator<Item = Square>, worker: Square) -> Self {
        let mut position = Self {
            filled: maze.table(false),
            crate_bits: maze.bits([]),
            worker,
        };
        position.filled[maze.wall()] = true;
        for sq in crates {
            position.toggle(sq);
        }
        position
    }

    pub fn empty(maze: &Maze) -> Self {
        Self::new(maze, [], 0)
    }

    #[inline]
    pub fn crates(&self) -> impl Iterator<Item = Square> {
        ones(&self.crate_bits)
    }

    #[inline]
    pub fn bits(&self) -> &[u64] {
        &self.crate_bits
    }

    #[inline]
    pub fn is_free(&self, sq: Square) -> bool {
        !self.filled[sq]
    }

    #[inline]
    pub fn has_crate(&self, sq: Square) -> bool {
        has_bit(&self.crate_bits, sq)
    }

    /// Whether a crate may be pushed there.
    #[inline]
    pub fn is_free_and_live(&self, maze: &Maze, sq: Square) -> bool {
        self.is_free(sq) && maze.is_live(sq)
    }

    pub fn is_solved(&self, maze: &Maze) -> bool {
        let mut words = self.crate_bits.iter().zip(&maze.goal_bits);
        words.all(|(crates, goals)| crates & !goals == 0)
    }

    pub fn count_off_goals(&self, maze: &Maze) -> usize {
        self.crates().filter(|&sq| !maze.is_goal(sq)).count()
    }

    /// Puts a crate down, or lifts it.
    #[inline]
    pub fn toggle(&mut self, sq: Square) {
        self.filled[sq] ^= true;
        flip_bit(&mut self.crate_bits, sq);
    }

    #[inline]
    pub fn push(&mut self, maze: &Maze, push: Push) {
        self.toggle(push.from);
        self.toggle(maze.ahead(push));
        self.worker = push.from;
    }

    /// Takes a push back, and leaves the worker ready to make it again.
    #[inline]
    pub fn unpush(&mut self, maze: &Maze, push: Push) {
        self.push(maze, push);
        self.worker = maze.behind(push);
    }

    pub fn pull(&mut self, maze: &Maze, pull: Push) {
        self.push(maze, pull);
        self.worker = maze.next(maze.ahead(pull), pull.dir);
    }

    /// It touches only the squares that change.
    pub fn load(&mut self, crate_bits: &[u64], worker: Square) {
        for ((old, &new), word) in self.crate_bits.iter_mut().zip(crate_bits).zip(0..) {
            for bit in ones(&[*old ^ new]) {
                self.filled[64 * word + bit] ^= true;
            }
            *old = new;
        }
        self.worker = worker;
    }
}
