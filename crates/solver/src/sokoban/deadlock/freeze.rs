//! Crates that can never move again.
//!
//! A crate is frozen if, along both axes, it has a wall or a frozen crate on one side or dead
//! squares on both. None of a set of such crates can be the first to move, so if one of them is off
//! its goal the position is lost.

use crate::sokoban::board::{Axis, BySquare, Maze, Position, Push, Region, Square, every_push};

pub(crate) struct Freeze {
    /// Whether each square's crate is still thought frozen.
    is_held: BySquare<bool>,
    held: Vec<Square>,
    pending: Vec<Square>,
}

impl Freeze {
    pub fn new(maze: &Maze) -> Self {
        Self {
            is_held: maze.table(false),
            held: Vec::new(),
            pending: Vec::new(),
        }
    }

    /// Whether the crate just put on `sq` froze any crate off a goal.
    #[inline]
    pub fn kills(&mut self, maze: &Maze, position: &Position, sq: Square) -> bool {
        if !is_stuck(maze, sq, |next| !position.is_free(next)) {
            return false;
        }
        self.pending.push(sq);
        self.settle(maze, position)
            .iter()
            .any(|&sq| !maze.is_goal(sq))
    }

    /// The pushes of `crates` that can be made now and do not lose at once.
    pub fn safe_pushes(
        &mut self,
        maze: &Maze,
        position: &mut Position,
        reach: &Region,
        crates: impl IntoIterator<Item = Square>,
    ) -> Vec<Push> {
        let mut pushes = Vec::new();
        for push in every_push(crates) {
            if !reach.allows(maze, position, push) {
                continue;
            }
            position.push(maze, push);
            if !self.kills(maze, position, maze.ahead(push)) {
                pushes.push(push);
            }
            position.unpush(maze, push);
        }
        pushes
    }

    pub fn frozen(&mut self, maze: &Maze, position: &Position) -> &[Square] {
        self.pending.extend(position.crates());
        self.settle(maze, position)
    }

    /// The frozen ones among the pending crates and those that they lean on. All that are stuck now
    /// are held at first. One that could move if only the held ones stayed is let go, until none can.
    fn settle(&mut self, maze: &Maze, position: &Position) -> &[Square] {
        for sq in self.held.drain(..) {
            self.is_held[sq] = false;
        }
        while let Some(sq) = self.pending.pop() {
            if !self.is_held[sq] && is_stuck(maze, sq, |next| !position.is_free(next)) {
                self.is_held[sq] = true;
                self.held.push(sq);
                let around = maze.around(sq).into_iter();
                self.pending
                    .extend(around.filter(|&next| position.has_crate(next)));
            }
        }
        self.pending.extend(&self.held);
        while let Some(sq) = self.pending.pop() {
            let stays = |next| next == maze.wall() || self.is_held[next];
            if self.is_held[sq] && !is_stuck(maze, sq, stays) {
                self.is_held[sq] = false;
                self.pending.extend(maze.around(sq));
            }
        }
        self.held.retain(|&sq| self.is_held[sq]);
        &self.held
    }
}

#[inline]
fn is_stuck(maze: &Maze, sq: Square, blocks: impl Fn(Square) -> bool) -> bool {
    let is_stuck_along = |axis: Axis| {
        let [one, other] = axis.dirs().map(|dir| maze.next(sq, dir));
        blocks(one) || blocks(other) || (!maze.is_live(one) && !maze.is_live(other))
    };
    is_stuck_along(Axis::Horizontal) && is_stuck_along(Axis::Vertical)
}
