//! The guide for searching backward from the goals, by pulling.

use super::{
    distances::{Distances, FAR},
    features::{Guide, Score},
    hauls::Way,
    maze::{Board, Maze, Region, Sq},
};
use crate::solver::{
    bits::{has_bit, ones, zobrist},
    dice::Dice,
};

/// The solved board, once for each area in which the worker could have ended.
pub(super) fn solved_boards(maze: &Maze) -> Vec<Board> {
    let solved = Board::new(maze, maze.goals.iter().copied(), 0);
    Region::new(maze).areas(maze, &solved).map(|player| Board::new(maze, maze.goals.iter().copied(), player)).collect()
}

/// The fewest pushes from any of `sources` to each square, ignoring the worker's walks.
pub(super) fn pushes_from(maze: &Maze, sources: impl Iterator<Item = Sq>) -> Vec<i16> {
    let mut pushes = vec![-1; maze.size() + 1];
    let mut queue: std::collections::VecDeque<Sq> = sources.inspect(|&sq| pushes[sq as usize] = 0).collect();
    while let Some(sq) = queue.pop_front() {
        for way in (0..4).filter(|&way| maze.next(sq, way ^ 1) != maze.wall() && maze.is_live(maze.next(sq, way))) {
            let to = maze.next(sq, way);
            if pushes[to as usize] < 0 {
                pushes[to as usize] = (pushes[sq as usize] + 1).min(200);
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

/// Empties the goals to learn the order in which they can be filled. A crate pulled to a sink leaves the board.
pub(super) struct Unpacking {
    sinks: Vec<u64>,
    from_start: Vec<i16>,
    from_sink: Vec<i16>,
    choice: Sinks,
    /// Of the crates that are not lifted: how many, how many on goals, and their distance from the sinks.
    rest: [i16; 3],
}

impl Unpacking {
    pub fn new(maze: &Maze, start: &Board, choice: Sinks) -> Self {
        let mut sinks: Vec<Sq> = ones(&start.crates).filter(|&sq| !maze.is_goal(sq)).collect();
        match choice {
            Sinks::All => {}
            Sinks::Far => {
                let to_goal = Distances::new(maze, &Board::new(maze, [], 0)).to(maze.goals.iter().copied());
                sinks.sort_by_key(|&sq| FAR - to_goal[sq as usize]);
                sinks.truncate(sinks.len().div_ceil(2));
            }
            Sinks::Drawn(seed) => sinks = Dice::new(seed.into()).pick(&sinks).into_iter().collect(),
        }
        let (from_start, from_sink) =
            (pushes_from(maze, ones(&start.crates)), pushes_from(maze, sinks.iter().copied()));
        Self { sinks: maze.bits(sinks), from_start, from_sink, choice, rest: [0; 3] }
    }

    fn tally(&self, maze: &Maze, [count, on_goals, distance]: [i16; 3], sq: Sq) -> [i16; 3] {
        [
            count.saturating_add(1),
            on_goals.saturating_add(maze.is_goal(sq).into()),
            distance.saturating_add(self.from_sink[sq as usize]),
        ]
    }
}

impl Guide for Unpacking {
    const WAY: Way = Way::Pull;
    const ADVISORS: usize = 4;

    fn cell_features(&self) -> usize {
        3
    }

    fn explores(&self) -> bool {
        true
    }

    fn allows(&self, _: &Maze, sq: Sq) -> bool {
        self.from_start[sq as usize] >= 0
    }

    fn swallows(&self, sq: Sq) -> bool {
        has_bit(&self.sinks, sq)
    }

    fn is_done(&self, _: &Maze, board: &Board, _: &Region) -> bool {
        ones(&board.crates).all(|sq| self.from_sink[sq as usize] < 0)
    }

    fn lift(&mut self, maze: &Maze, board: &Board) {
        self.rest = ones(&board.crates).fold([0; 3], |sum, sq| self.tally(maze, sum, sq));
    }

    fn rate(&mut self, maze: &Maze, _: &Board, sq: Sq, areas: i16, reach: i16) -> Score {
        let [count, on_goals, distance] = if self.swallows(sq) { self.rest } else { self.tally(maze, self.rest, sq) };
        let (room, order) = match self.choice {
            _ if !self.swallows(sq) => (-reach, distance),
            Sinks::Drawn(seed) => (0, zobrist(seed << 16 | u32::from(distance as u16)) as i16),
            // The nearest leaves first, so that the far end of a room is filled first.
            Sinks::All | Sinks::Far => (0, -distance),
        };
        [count, areas, on_goals, room, order, 0, 0]
    }
}
