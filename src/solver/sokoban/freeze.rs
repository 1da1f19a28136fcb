//! Crates that can never move again, and the cheap deadlock tests built on them.

use super::{
    maze::{Board, Maze, Sq},
    position,
};
use crate::{level::Level, rules::Cell, solver::bits::ones, turn::Game};

pub(super) struct Freeze {
    /// Whether each square's crate is still thought frozen.
    held: Vec<bool>,
    group: Vec<Sq>,
    pending: Vec<Sq>,
}

impl Freeze {
    pub fn new(maze: &Maze) -> Self {
        Self { held: vec![false; maze.size() + 1], group: Vec::new(), pending: Vec::new() }
    }

    /// The frozen ones among `crates` and the crates that lean on them.
    ///
    /// All are thought frozen at first. One that could move if only the frozen ones stayed is let go, until none can.
    pub fn among(&mut self, maze: &Maze, board: &Board, crates: impl IntoIterator<Item = Sq>) -> &[Sq] {
        self.group.drain(..).for_each(|sq| self.held[sq as usize] = false);
        self.pending.extend(crates);
        while let Some(sq) = self.pending.pop() {
            if !self.held[sq as usize] && is_stuck(maze, sq, |next| !board.is_free(next)) {
                self.held[sq as usize] = true;
                self.group.push(sq);
                self.pending.extend(maze.around(sq).into_iter().filter(|&next| board.has_crate(next)));
            }
        }
        self.pending.extend(&self.group);
        while let Some(sq) = self.pending.pop() {
            if self.held[sq as usize] && !is_stuck(maze, sq, |next| next == maze.wall() || self.held[next as usize]) {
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
            && self.among(maze, board, [sq]).iter().any(|&sq| !maze.is_goal(sq))
    }
}

#[inline]
fn is_stuck(maze: &Maze, sq: Sq, blocks: impl Fn(Sq) -> bool) -> bool {
    let [left, right, up, down] = maze.around(sq);
    let axis = |one, other| blocks(one) || blocks(other) || !maze.is_live(one) && !maze.is_live(other);
    axis(left, right) && axis(up, down)
}

/// The tests that are cheap enough for every push: dead squares and frozen crates.
pub(crate) struct Deadlocks;

impl Deadlocks {
    /// The crates that are proven never to reach a goal.
    pub fn stuck_crates(game: &Game) -> Vec<Cell> {
        Self::among(game.level(), game.occupants().map(|(cell, _)| cell), game.position())
    }

    pub fn at_start(level: &Level) -> Vec<Cell> {
        Self::among(level, level.draft().crates(), level.start())
    }

    fn among(level: &Level, crates: impl Iterator<Item = Cell>, player: Cell) -> Vec<Cell> {
        let (maze, board, mut stuck) = position(level, crates, player);
        let mut freeze = Freeze::new(&maze);
        let frozen = maze.bits(freeze.among(&maze, &board, ones(&board.crates)).iter().copied());
        let lost = ones(&board.crates)
            .filter(|&sq| !maze.is_goal(sq) && (!maze.is_live(sq) || crate::solver::bits::has_bit(&frozen, sq)));
        stuck.extend(lost.map(|sq| maze.cells[sq as usize]));
        stuck
    }
}
