//! Corrals that can be neither opened nor finished.
//!
//! A short depth-first search tries to, with all other crates taken away. Taking crates away only
//! helps, so if it runs out of positions the real one is lost.

use super::{corrals::Corrals, freeze::Freeze};
use crate::{
    bits::{flip_bit, ones},
    sokoban::board::{Maze, Position, PositionTable, Region, Square},
};

const CACHE_BYTES: usize = 16 << 20;
/// The positions that one search may try.
const PATIENCE: usize = 100;
const MOST_CRATES: usize = 12;
/// For all the corrals of one position. Leaving one out is safe.
const MOST_STEPS: usize = 5_000_000;
const STEPS_PER_LOOKUP: usize = 20;

pub(crate) struct CorralDeadlocks<'a> {
    maze: &'a Maze,
    corrals: Corrals<'a>,
    /// Whether a corral stays shut, by its fence, its first square and the worker.
    verdicts: PositionTable<bool>,
    /// In bytes, for that table.
    room: usize,
    /// The game with the fence alone. A crate that leaves the zone round it is taken away.
    position: Position,
    zone: Region,
    tried: PositionTable<()>,
    reach: Region,
    freeze: Freeze,
}

impl<'a> CorralDeadlocks<'a> {
    pub fn new(maze: &'a Maze, room: usize) -> Self {
        Self {
            maze,
            corrals: Corrals::new(maze),
            verdicts: PositionTable::new(maze.words()),
            room: room.min(CACHE_BYTES),
            position: Position::empty(maze),
            zone: Region::new(maze),
            tried: PositionTable::new(maze.words()),
            reach: Region::new(maze),
            freeze: Freeze::new(maze),
        }
    }

    pub fn is_dead(&mut self, position: &Position, reach: &Region, work: &mut usize) -> bool {
        let until = *work + MOST_STEPS;
        let worker = reach.least();
        self.corrals.rewind();
        while *work < until
            && let Some(first) = self.corrals.next(position, reach)
        {
            let fence = self.corrals.fence(position);
            if fence.len() > MOST_CRATES {
                continue;
            }
            self.position.load(&self.maze.bits(fence), worker);
            if self.stays_shut(first, work) {
                return true;
            }
        }
        false
    }

    fn stays_shut(&mut self, first: Square, work: &mut usize) -> bool {
        if self.verdicts.bytes() > self.room {
            self.verdicts.clear();
        }
        let mut look_up = |worker: Square| {
            let both = first * self.maze.wall() + worker;
            self.verdicts.add(self.position.bits(), both, false)
        };
        // The worker's own square comes up again and again, so asking by it saves most floods.
        let by_square = look_up(self.position.worker);
        *work += STEPS_PER_LOOKUP;
        if by_square.is_new {
            let by_area = look_up(self.reach.set_to_reach(self.maze, &self.position));
            *work += self.maze.size();
            if by_area.is_new || by_area.id == by_square.id {
                self.verdicts[by_area.id] = !self.may_open(work);
            }
            self.verdicts[by_square.id] = self.verdicts[by_area.id];
        }
        self.verdicts[by_square.id]
    }

    fn may_open(&mut self, work: &mut usize) -> bool {
        let maze = self.maze;
        let mut corral = self.corrals.group.squares.clone();
        self.zone.clear();
        for &sq in &corral {
            self.zone.add_around(maze, sq, |_| true);
        }
        corral.retain(|&sq| self.position.is_free(sq));
        self.tried.clear();
        let mut stack = vec![(self.position.bits().to_vec(), self.position.worker)];
        while let Some((crates, worker)) = stack.pop() {
            self.position.load(&crates, worker);
            let worker = self.reach.set_to_reach(maze, &self.position);
            *work += maze.size();
            if !self.tried.add(&crates, worker, ()).is_new {
                continue;
            }
            let is_bare_goal = |&sq: &Square| maze.is_goal(sq) && self.position.is_free(sq);
            let is_finished = self.position.is_solved(maze) && !corral.iter().any(is_bare_goal);
            let is_open = corral.iter().any(|&sq| self.reach.has(sq));
            if is_finished || is_open || self.tried.count() > PATIENCE {
                return true;
            }
            let first_child = stack.len();
            for push in
                self.freeze
                    .safe_pushes(maze, &mut self.position, &self.reach, ones(&crates))
            {
                let mut child = crates.clone();
                flip_bit(&mut child, push.from);
                // A push that gets a crate clear of the corral is followed up first.
                if self.zone.has(maze.ahead(push)) {
                    flip_bit(&mut child, maze.ahead(push));
                    stack.insert(first_child, (child, push.from));
                } else {
                    stack.push((child, push.from));
                }
            }
        }
        false
    }
}
