//! The backward guide: pull the crates off the goals, to learn an order in which they can be filled.
//! A crate that is pulled to a *sink* leaves the board.

use std::cmp::Reverse;

use super::guide::{Guide, Score, score};
use crate::{
    bits::{has_bit, zobrist},
    dice::Dice,
    sokoban::{
        board::{Distances, Maze, Motion, Position, Square},
        task::Task,
    },
};

/// Keeps the sum over all crates within a score.
const MOST_PUSHES_PER_CRATE: u16 = 200;

/// Which of the squares where crates start are sinks.
#[derive(Clone, Copy)]
pub(crate) enum Sinks {
    All,
    /// The half that is farthest from the goals.
    Far,
    /// One, drawn with this seed, which also shuffles the order in which crates leave.
    Drawn(u32),
}

pub(super) struct Unpacking {
    choice: Sinks,
    sinks: Vec<u64>,
    from_start: Distances,
    from_sinks: Distances,
    /// Of all crates, and of those that are not lifted.
    whole: Counts,
    rest: Counts,
}

#[derive(Clone, Copy, Default)]
struct Counts {
    crates: i32,
    on_goals: i32,
    /// From the sinks.
    distance: i32,
}

impl Unpacking {
    pub fn new(Task { maze, start }: Task, choice: Sinks) -> Self {
        let mut sinks: Vec<Square> = start.crates().filter(|&sq| !maze.is_goal(sq)).collect();
        match choice {
            Sinks::All => {}
            Sinks::Far => {
                let to_goals = Distances::to_goals(maze);
                sinks.sort_by_key(|&sq| Reverse(to_goals.or_far(sq)));
                sinks.truncate(sinks.len().div_ceil(2));
            }
            Sinks::Drawn(seed) => sinks = Vec::from_iter(Dice::new(seed.into()).pick(&sinks)),
        }
        Self {
            choice,
            from_start: Distances::from(maze, start.crates()),
            from_sinks: Distances::from(maze, sinks.iter().copied()),
            sinks: maze.bits(sinks),
            whole: Counts::default(),
            rest: Counts::default(),
        }
    }

    /// The counts with `more` crates on `sq`.
    fn with_crates(&self, maze: &Maze, counts: Counts, more: i32, sq: Square) -> Counts {
        /// A crate that can get to no sink is done with, which is better than any distance.
        const PARKED: i32 = -1;
        let capped = |pushes: u16| pushes.min(MOST_PUSHES_PER_CRATE).into();
        Counts {
            crates: counts.crates + more,
            on_goals: counts.on_goals + more * i32::from(maze.is_goal(sq)),
            distance: counts.distance + more * self.from_sinks.get(sq).map_or(PARKED, capped),
        }
    }

    /// Of the crates that could leave now, the one with the least goes first.
    fn leaving_order(&self) -> i32 {
        match self.choice {
            Sinks::Drawn(seed) => {
                let drawn = zobrist((seed << 16) | u32::from(self.rest.distance as u16));
                i32::from(drawn as i16)
            }
            // The nearest leaves first, so that the far end of a room is filled first.
            Sinks::All | Sinks::Far => -self.rest.distance,
        }
    }
}

impl Guide for Unpacking {
    const MOTION: Motion = Motion::Pull;

    fn allows(&self, _: &Maze, sq: Square) -> bool {
        self.from_start.reaches(sq)
    }

    fn is_sink(&self, sq: Square) -> bool {
        has_bit(&self.sinks, sq)
    }

    fn is_done(&self, _: &Maze, position: &Position) -> bool {
        !position.crates().any(|sq| self.from_sinks.reaches(sq))
    }

    fn survey(&mut self, maze: &Maze, position: &Position) {
        self.whole = Counts::default();
        for sq in position.crates() {
            self.whole = self.with_crates(maze, self.whole, 1, sq);
        }
    }

    fn lift(&mut self, maze: &Maze, _: &Position, from: Square) {
        self.rest = self.with_crates(maze, self.whole, -1, from);
    }

    fn rate(&self, maze: &Maze, _: &Position, sq: Square, areas: i32) -> Score {
        if self.is_sink(sq) {
            return score([
                self.rest.crates,
                areas,
                self.rest.on_goals,
                0,
                0,
                self.leaving_order(),
            ]);
        }
        let counts = self.with_crates(maze, self.rest, 1, sq);
        score([counts.crates, areas, counts.on_goals, 0, 0, counts.distance])
    }
}
