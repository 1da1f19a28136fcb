//! Crates that can never move again, and the cheap deadlock tests built on them.
//!
//! A crate is frozen if, along both axes, it has a wall or a frozen crate on one side or dead
//! squares on both. None of a set of such crates can be the first to move, so if one of them is off
//! its goal the position is lost.

use super::maze::{Board, Maze, Position, Sq};
use crate::bits::{has_bit, ones};
use rpg_extreme_engine::{level::Level, rules::Cell, turn::Game};

pub(super) struct Freeze {
    /// Whether each square's crate is still thought frozen.
    held: Vec<bool>,
    group: Vec<Sq>,
    pending: Vec<Sq>,
}

impl Freeze {
    pub fn new(maze: &Maze) -> Self {
        Self {
            held: vec![false; maze.size() + 1],
            group: Vec::new(),
            pending: Vec::new(),
        }
    }

    /// The frozen ones among `crates` and the crates that lean on them.
    ///
    /// All are thought frozen at first. One that could move if only the frozen ones stayed is let
    /// go, until none can.
    pub fn among(
        &mut self,
        maze: &Maze,
        board: &Board,
        crates: impl IntoIterator<Item = Sq>,
    ) -> &[Sq] {
        for sq in self.group.drain(..) {
            self.held[sq as usize] = false;
        }
        self.pending.extend(crates);
        while let Some(sq) = self.pending.pop() {
            if !self.held[sq as usize] && is_stuck(maze, sq, |next| !board.is_free(next)) {
                self.held[sq as usize] = true;
                self.group.push(sq);
                self.pending.extend(
                    maze.around(sq)
                        .into_iter()
                        .filter(|&next| board.has_crate(next)),
                );
            }
        }
        self.pending.extend(&self.group);
        while let Some(sq) = self.pending.pop() {
            if self.held[sq as usize]
                && !is_stuck(maze, sq, |next| {
                    next == maze.wall() || self.held[next as usize]
                })
            {
                self.held[sq as usize] = false;
                self.pending.extend(maze.around(sq));
            }
        }
        self.group.retain(|&sq| self.held[sq as usize]);
        &self.group
    }

    /// Whether the crate just put on `sq` froze any crate off a goal.
    #[inline]
    pub fn kills(&mut self, maze: &Maze, board: &Board, sq: Sq) -> bool {
        is_stuck(maze, sq, |next| !board.is_free(next))
            && self
                .among(maze, board, [sq])
                .iter()
                .any(|&sq| !maze.is_goal(sq))
    }
}

#[inline]
fn is_stuck(maze: &Maze, sq: Sq, blocks: impl Fn(Sq) -> bool) -> bool {
    let [left, right, up, down] = maze.around(sq);
    let axis =
        |one, other| blocks(one) || blocks(other) || !maze.is_live(one) && !maze.is_live(other);
    axis(left, right) && axis(up, down)
}

/// The tests that are cheap enough for every push: dead squares and frozen crates.
pub struct Deadlocks;

impl Deadlocks {
    /// The crates that are proven never to reach a goal.
    pub fn stuck_crates(game: &Game) -> Vec<Cell> {
        // These tests are about pushes.
        if game.level().is_reversed() {
            return Vec::new();
        }
        Self::stuck_in(Position::of(game))
    }

    pub fn at_start(level: &Level) -> Vec<Cell> {
        Self::stuck_in(Position::new(level, level.draft().crates(), level.start()))
    }

    fn stuck_in(
        Position {
            maze,
            board,
            unreachable,
        }: Position,
    ) -> Vec<Cell> {
        let mut freeze = Freeze::new(&maze);
        let frozen = maze.bits(
            freeze
                .among(&maze, &board, ones(&board.crates))
                .iter()
                .copied(),
        );
        let mut stuck = unreachable;
        for sq in ones(&board.crates) {
            if !maze.is_goal(sq) && (!maze.is_live(sq) || has_bit(&frozen, sq)) {
                stuck.push(maze.cells[sq as usize]);
            }
        }
        stuck
    }
}
