//! The guide for searching backward from the goals, by pulling.

use std::collections::VecDeque;

use super::{
    distances::{FAR, to_goals},
    features::{Guide, Score, score},
    hauls::Way,
    maze::{Board, Maze, Region, Sq},
};
use crate::{
    bits::{has_bit, ones, zobrist},
    dice::Dice,
};

pub(super) const UNREACHED: i16 = -1;

/// The solved board, once for each area in which the worker could have ended.
pub(super) fn solved_boards(maze: &Maze) -> Vec<Board> {
    let solved = Board::new(maze, maze.goals.iter().copied(), 0);
    Region::new(maze)
        .areas(maze, &solved)
        .map(|player| Board::new(maze, maze.goals.iter().copied(), player))
        .collect()
}

/// The fewest pushes from any of `sources` to each square, ignoring the worker's walks.
pub(super) fn pushes_from(maze: &Maze, sources: impl Iterator<Item = Sq>) -> Vec<i16> {
    /// Keeps the sum over all crates within a score.
    const MOST_COUNTED: i16 = 200;
    let mut pushes = vec![UNREACHED; maze.size() + 1];
    let mut queue = VecDeque::new();
    for sq in sources {
        pushes[sq as usize] = 0;
        queue.push_back(sq);
    }
    while let Some(sq) = queue.pop_front() {
        for way in 0..4 {
            let to = maze.next(sq, way);
            if maze.behind(sq, way) != maze.wall()
                && maze.is_live(to)
                && pushes[to as usize] == UNREACHED
            {
                pushes[to as usize] = (pushes[sq as usize] + 1).min(MOST_COUNTED);
                queue.push_back(to);
            }
        }
    }
    pushes
}

/// Which of the squares where crates start are sinks.
#[derive(Clone, Copy)]
pub(super) enum Sinks {
    All,
    /// The half that is farthest from the goals.
    Far,
    /// One, drawn with this seed, which also shuffles the crates that can leave.
    Drawn(u32),
}

/// Empties the goals to learn the order in which they can be filled. A crate pulled to a sink
/// leaves the board.
pub(super) struct Unpacking {
    sinks: Vec<u64>,
    from_start: Vec<i16>,
    from_sink: Vec<i16>,
    choice: Sinks,
    /// Of all crates, and of those that are not lifted.
    whole: Tally,
    rest: Tally,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    crates: i32,
    on_goals: i32,
    /// From the sinks.
    distance: i32,
}

impl Unpacking {
    pub fn new(maze: &Maze, start: &Board, choice: Sinks) -> Self {
        let mut sinks: Vec<Sq> = ones(&start.crates)
            .filter(|&sq| !maze.is_goal(sq))
            .collect();
        match choice {
            Sinks::All => {}
            Sinks::Far => {
                let to_goal = to_goals(maze);
                sinks.sort_by_key(|&sq| FAR - to_goal[sq as usize]);
                sinks.truncate(sinks.len().div_ceil(2));
            }
            Sinks::Drawn(seed) => sinks = Dice::new(seed.into()).pick(&sinks).into_iter().collect(),
        }
        let from_start = pushes_from(maze, ones(&start.crates));
        let from_sink = pushes_from(maze, sinks.iter().copied());
        Self {
            sinks: maze.bits(sinks),
            from_start,
            from_sink,
            choice,
            whole: Tally::default(),
            rest: Tally::default(),
        }
    }

    /// The tally with `count` more crates on `sq`.
    fn with_crates(&self, maze: &Maze, tally: Tally, count: i32, sq: Sq) -> Tally {
        Tally {
            crates: tally.crates + count,
            on_goals: tally.on_goals + count * i32::from(maze.is_goal(sq)),
            distance: tally.distance + count * i32::from(self.from_sink[sq as usize]),
        }
    }
}

impl Guide for Unpacking {
    const WAY: Way = Way::Pull;
    const ADVISORS: usize = 3;

    fn allows(&self, _: &Maze, sq: Sq) -> bool {
        self.from_start[sq as usize] != UNREACHED
    }

    fn swallows(&self, sq: Sq) -> bool {
        has_bit(&self.sinks, sq)
    }

    fn is_done(&self, _: &Maze, board: &Board, _: &Region) -> bool {
        ones(&board.crates).all(|sq| self.from_sink[sq as usize] == UNREACHED)
    }

    fn survey(&mut self, maze: &Maze, board: &Board) {
        self.whole = Tally::default();
        for sq in ones(&board.crates) {
            self.whole = self.with_crates(maze, self.whole, 1, sq);
        }
    }

    fn lift(&mut self, maze: &Maze, _: &Board, from: Sq) {
        self.rest = self.with_crates(maze, self.whole, -1, from);
    }

    fn rate(&self, maze: &Maze, _: &Board, sq: Sq, areas: i32) -> Score {
        if !self.swallows(sq) {
            let tally = self.with_crates(maze, self.rest, 1, sq);
            return score([tally.crates, areas, tally.on_goals, tally.distance, 0, 0]);
        }
        let tally = self.rest;
        let order = match self.choice {
            Sinks::Drawn(seed) => {
                let drawn = zobrist((seed << 16) | u32::from(tally.distance as u16));
                i32::from(drawn as i16)
            }
            // The nearest leaves first, so that the far end of a room is filled first.
            Sinks::All | Sinks::Far => -tally.distance,
        };
        score([tally.crates, areas, tally.on_goals, order, 0, 0])
    }
}
