//! Takes the nearest crate to its nearest free goal, again and again, each time breadth first. It
//! looks only as far as it must, so an easy level costs about its size, however large. It never
//! takes a push back, and so proves nothing when it fails.

use rpg_extreme_engine::rules::Dir;

use crate::{
    search::budget::Meter,
    sokoban::{
        board::{ByDir, Link, Maze, Position, Push, Region, Square, every_push, route},
        deadlock::Freeze,
        task::Task,
    },
};

/// It gives up after the first, and the second for each square of the maze.
const PATIENCE: u64 = 20_000;
const PATIENCE_PER_SQUARE: u64 = 400;
const STEPS_PER_SQUARE: usize = 4;
const STEPS_PER_STOP: usize = 6;
/// The worker looks at this many squares for a way round a crate.
const DETOUR: usize = 200;

struct Greedy<'a> {
    maze: &'a Maze,
    position: Position,
    freeze: Freeze,
    /// The squares round the worker, in the search for a crate.
    near: Region,
    /// Those in the search for a way round it.
    walk: Region,
    /// The squares that the crate has been tried on, by the direction of its last push.
    tried: ByDir<Region>,
}

/// A place that a crate can be pushed to.
#[derive(Clone, Copy)]
struct Stop {
    sq: Square,
    worker: Square,
    link: Option<Link>,
}

pub(crate) fn solve(Task { maze, start }: Task, meter: &mut Meter) -> Option<Vec<Push>> {
    let until = meter.steps + PATIENCE + PATIENCE_PER_SQUARE * maze.size() as u64;
    let mut greedy = Greedy {
        maze,
        position: start.clone(),
        freeze: Freeze::new(maze),
        near: Region::new(maze),
        walk: Region::new(maze),
        tried: ByDir(Dir::ALL.map(|_| Region::new(maze))),
    };
    let mut pushes = Vec::new();
    for _ in 0..start.count_off_goals(maze) {
        for push in greedy.nearest_haul(until, meter)? {
            greedy.position.push(maze, push);
            pushes.push(push);
        }
    }
    // A level that starts solved is not won without a push.
    (!pushes.is_empty()).then_some(pushes)
}

impl Greedy<'_> {
    /// The pushes that take the nearest crate that can go there to a goal.
    fn nearest_haul(&mut self, until: u64, meter: &mut Meter) -> Option<Vec<Push>> {
        let maze = self.maze;
        self.near.set_to(self.position.worker);
        loop {
            let worker = self.near.grow(maze, |sq| self.position.is_free(sq))?;
            if !meter.spend(STEPS_PER_SQUARE) || meter.steps >= until {
                return None;
            }
            for sq in maze.around(worker) {
                if !self.position.has_crate(sq) || maze.is_goal(sq) {
                    continue;
                }
                self.position.toggle(sq);
                let haul = self.haul(sq, worker, meter);
                self.position.toggle(sq);
                if haul.is_some() {
                    return haul;
                }
            }
        }
    }

    /// Pushes that take the crate that was lifted off `sq` to a goal where it freezes no other.
    fn haul(&mut self, sq: Square, worker: Square, meter: &mut Meter) -> Option<Vec<Push>> {
        for tried in &mut self.tried.0 {
            tried.clear();
        }
        let link = None;
        let mut stops = vec![Stop { sq, worker, link }];
        let mut index = 0;
        loop {
            let sq = stops.get(index as usize)?.sq;
            self.position.toggle(sq);
            let is_home =
                self.maze.is_goal(sq) && !self.freeze.kills(self.maze, &self.position, sq);
            self.push_on(&mut stops, index);
            self.position.toggle(sq);
            let is_running = meter.spend(STEPS_PER_STOP + self.walk.grown);
            if is_home {
                return Some(route::trace(index, |index| stops[index as usize].link));
            }
            if !is_running {
                return None;
            }
            index += 1;
        }
    }

    /// Adds the stops that are one push on from `parent`.
    fn push_on(&mut self, stops: &mut Vec<Stop>, parent: u32) {
        let maze = self.maze;
        let stop = stops[parent as usize];
        self.walk.set_to(stop.worker);
        for push in every_push([stop.sq]) {
            let behind = maze.behind(push);
            let to = maze.ahead(push);
            let is_open = self.position.is_free(behind) && self.position.is_free_and_live(maze, to);
            if is_open && !self.tried[push.dir].has(to) && self.walks_to(behind) {
                self.tried[push.dir].add(to);
                stops.push(Stop {
                    sq: to,
                    worker: push.from,
                    link: Some(Link { parent, push }),
                });
            }
        }
    }

    fn walks_to(&mut self, goal: Square) -> bool {
        while !self.walk.has(goal) {
            let is_free = |sq| self.position.is_free(sq);
            if self.walk.grown >= DETOUR || self.walk.grow(self.maze, is_free).is_none() {
                return false;
            }
        }
        true
    }
}
