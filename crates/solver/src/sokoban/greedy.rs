//! Takes the nearest crate to its nearest free goal, again and again. It looks only as far as it
//! must, so an easy level costs about its size, however large. It never takes a push back, and so
//! proves nothing when it fails.

use super::{
    freeze::Freeze,
    maze::{Board, Maze, Push, Region, Sq},
};
use crate::{bits::ones, search::budget::Meter};

/// The steps that it may take for each square, and at the least.
const STEPS_A_SQUARE: u64 = 400;
const LEAST_STEPS: u64 = 20_000;
/// The worker looks at this many squares for a way round a crate.
const DETOUR: usize = 200;

struct Greedy<'a> {
    maze: &'a Maze,
    board: Board,
    freeze: Freeze,
    /// The squares round the worker, in the search for a crate.
    near: Region,
    walk: Region,
    /// The squares that the crate has been tried on, for each way of pushing it there.
    tried: [Region; 4],
}

/// A square that a crate has been pushed to, in the search for its way.
#[derive(Clone, Copy)]
struct Stop {
    sq: Sq,
    way: usize,
    /// The index of the stop before.
    previous: usize,
}

pub(super) fn solve(maze: &Maze, start: &Board, meter: &mut Meter) -> Option<Vec<Push>> {
    let until = meter.steps + LEAST_STEPS + STEPS_A_SQUARE * maze.size() as u64;
    let mut greedy = Greedy {
        maze,
        board: start.clone(),
        freeze: Freeze::new(maze),
        near: Region::new(maze),
        walk: Region::new(maze),
        tried: std::array::from_fn(|_| Region::new(maze)),
    };
    let loose = ones(&start.crates).filter(|&sq| !maze.is_goal(sq)).count();
    let mut pushes = Vec::new();
    for _ in 0..loose {
        for push in greedy.nearest_haul(until, meter)? {
            greedy.board.push(maze, push);
            pushes.push(push);
        }
    }
    if pushes.is_empty() {
        None
    } else {
        Some(pushes)
    }
}

impl Greedy<'_> {
    /// The pushes that take the nearest crate that can go there to a goal.
    fn nearest_haul(&mut self, until: u64, meter: &mut Meter) -> Option<Vec<Push>> {
        let maze = self.maze;
        self.near.clear();
        self.near.add(self.board.player);
        let mut done = 0;
        while let Some(&at) = self.near.squares.get(done) {
            done += 1;
            if !meter.spend(4) || meter.steps >= until {
                return None;
            }
            for (way, next) in maze.around(at).into_iter().enumerate() {
                if self.board.is_free(next) {
                    self.near.add(next);
                } else if self.board.has_crate(next)
                    && !maze.is_goal(next)
                    && let Some(haul) = self.haul((next, way), meter)
                {
                    return Some(haul);
                }
            }
        }
        None
    }
    /// Pushes that take a crate, which the worker faces, to a goal where it freezes no other.
    fn haul(&mut self, (from, facing): Push, meter: &mut Meter) -> Option<Vec<Push>> {
        for tried in &mut self.tried {
            tried.clear();
        }
        self.board.toggle(from);
        let mut stops = vec![Stop {
            sq: from,
            way: facing,
            previous: 0,
        }];
        let mut done = 0;
        let mut found = None;
        while found.is_none()
            && let Some(&Stop { sq, .. }) = stops.get(done)
        {
            self.board.toggle(sq);
            if done > 0 && self.maze.is_goal(sq) && !self.freeze.kills(self.maze, &self.board, sq) {
                found = Some(done);
            }
            let walked = self.push_on(&mut stops, done);
            self.board.toggle(sq);
            if !meter.spend(6 + walked) {
                break;
            }
            done += 1;
        }
        self.board.toggle(from);
        Some(pushes_to(&stops, found?))
    }

    /// Adds the stops that are one push on from the one at `index`. Returns how many squares the
    /// worker walked.
    fn push_on(&mut self, stops: &mut Vec<Stop>, index: usize) -> usize {
        let maze = self.maze;
        let Stop { sq, way: came, .. } = stops[index];
        self.walk.clear();
        self.walk.add(maze.behind(sq, came));
        let mut walked = 0;
        for way in 0..4 {
            let behind = maze.behind(sq, way);
            let to = maze.next(sq, way);
            let is_open = self.board.is_free(behind) && self.board.is_free(to) && maze.is_live(to);
            if is_open && !self.tried[way].has(to) && self.reaches(behind, &mut walked) {
                self.tried[way].add(to);
                stops.push(Stop {
                    sq: to,
                    way,
                    previous: index,
                });
            }
        }
        walked
    }

    fn reaches(&mut self, goal: Sq, walked: &mut usize) -> bool {
        while !self.walk.has(goal)
            && *walked < DETOUR
            && let Some(&sq) = self.walk.squares.get(*walked)
        {
            *walked += 1;
            self.walk
                .add_around(self.maze, sq, |next| self.board.is_free(next));
        }
        self.walk.has(goal)
    }
}

fn pushes_to(stops: &[Stop], mut index: usize) -> Vec<Push> {
    let mut pushes = Vec::new();
    while index > 0 {
        let Stop { way, previous, .. } = stops[index];
        pushes.push((stops[previous].sq, way));
        index = previous;
    }
    pushes.reverse();
    pushes
}
