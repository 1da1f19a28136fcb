//! Tangles: a few crates that could not all reach goals even if they were alone. They are learned
//! while searching.
//!
//! The test is a best-first search of an easier game, in which a crate leaves the board as soon as
//! it has a clear way to a goal. If that game is lost, so is every real position with those crates.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{freeze::Freeze, tangle_trie::TangleTrie};
use crate::{
    bits::{has_bit, ones},
    dice::Dice,
    search::path::KeepOn,
    sokoban::board::{
        Added, Hauls, Maze, Motion, Position, PositionId, PositionTable, Region, Square,
    },
};

/// The positions that one game may try.
const PATIENCE: usize = 1000;
const MOST_CRATES: usize = 8;
/// On a larger board one study would take too long to be interrupted.
const MOST_SQUARES: usize = 1000;
const TRIE_BYTES: usize = 20_000_000;
const CACHE_BYTES: usize = 8 << 20;
/// A crate's distance from the centre of a study is blurred by less than this, so that studies vary.
const BLUR: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Clears,
    Tangled,
    TooHard,
}

/// The greatest is expanded next.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    crates: Reverse<usize>,
    reach: usize,
    id: PositionId,
}

pub(crate) struct Tangles<'a> {
    maze: &'a Maze,
    known: TangleTrie,
    outcomes: PositionTable<Outcome>,
    /// In bytes, for each of those two.
    room: usize,
    dice: Dice,
    /// The steps of all studies so far.
    pub work: usize,
    /// The easier game. Its fixed crates are frozen on goals, and so are walls.
    position: Position,
    fixed: Vec<u64>,
    tried: PositionTable<()>,
    reach: Region,
    child_reach: Region,
    hauls: Hauls,
    freeze: Freeze,
}

impl<'a> Tangles<'a> {
    pub fn new(maze: &'a Maze, room: usize) -> Self {
        Self {
            maze,
            known: TangleTrie::new(),
            outcomes: PositionTable::new(maze.words()),
            room,
            dice: Dice::new(0),
            work: 0,
            position: Position::empty(maze),
            fixed: Vec::new(),
            tried: PositionTable::new(maze.words()),
            reach: Region::new(maze),
            child_reach: Region::new(maze),
            hauls: Hauls::new(maze),
            freeze: Freeze::new(maze),
        }
    }

    pub fn is_dead(&self, position: &Position) -> bool {
        self.known.has_one_in(position)
    }

    /// Looks for a new tangle round one of the position's crates.
    pub fn study(&mut self, position: &Position, keep_on: KeepOn) {
        let maze = self.maze;
        if self.known.bytes() > TRIE_BYTES.min(self.room) || maze.size() > MOST_SQUARES {
            return;
        }
        let frozen = self.freeze.frozen(maze, position);
        if frozen.iter().any(|&sq| !maze.is_goal(sq)) {
            return;
        }
        self.fixed = maze.bits(frozen.iter().copied());
        self.position.load(position.bits(), position.worker);
        self.shed();
        let mut tangle = Vec::new();
        for sq in self.draw_suspects() {
            tangle.push(sq);
            match self.play(&tangle, position.worker, keep_on) {
                Outcome::Clears => {}
                Outcome::Tangled => return self.shrink(tangle, position.worker, keep_on),
                Outcome::TooHard => return,
            }
        }
    }

    /// The loose crates that are nearest to a drawn one, nearest first.
    fn draw_suspects(&mut self) -> Vec<Square> {
        let mut crates = self.loose_crates();
        if let Some(centre) = self.dice.pick(&crates) {
            let distance = |sq| self.maze.cell(sq).steps_to(self.maze.cell(centre)) as usize;
            crates.sort_by_cached_key(|&sq| distance(sq) + self.dice.below(BLUR));
        }
        crates.truncate(MOST_CRATES);
        crates
    }

    /// A smaller tangle is found in more positions. So this tries it without each crate but the
    /// last, which made it one, and then without the fixed crates.
    fn shrink(&mut self, mut tangle: Vec<Square>, worker: Square, keep_on: KeepOn) {
        for index in (0..tangle.len() - 1).rev() {
            let mut fewer = tangle.clone();
            fewer.remove(index);
            if self.play(&fewer, worker, keep_on) == Outcome::Tangled {
                tangle = fewer;
            }
        }
        self.fixed.fill(0);
        self.play(&tangle, worker, keep_on);
    }

    fn loose_crates(&self) -> Vec<Square> {
        let is_loose = |&sq: &Square| !has_bit(&self.fixed, sq);
        self.position.crates().filter(is_loose).collect()
    }

    /// Takes off the board each crate with a clear way to a goal, until none has, and brings the
    /// reach up to date. Returns whether it took any.
    fn shed(&mut self) -> bool {
        let mut has_shed = false;
        while self.shed_once() {
            has_shed = true;
        }
        has_shed
    }

    fn shed_once(&mut self) -> bool {
        let maze = self.maze;
        self.reach.set_to_reach(maze, &self.position);
        self.work += maze.size();
        let mut has_shed = false;
        let mut is_surveyed = false;
        for sq in self.loose_crates() {
            if maze.is_goal(sq) || self.has_way_to_goal(sq, &mut is_surveyed) {
                self.position.toggle(sq);
                has_shed = true;
                is_surveyed = false;
            }
        }
        has_shed
    }

    fn has_way_to_goal(&mut self, from: Square, is_surveyed: &mut bool) -> bool {
        let maze = self.maze;
        let Some(side) = self.reach.grip(maze, &self.position, from, Motion::Push) else {
            return false;
        };
        if !*is_surveyed {
            self.hauls.survey(maze, &self.position);
            self.work += Hauls::steps_to_survey(maze);
            *is_surveyed = true;
        }
        let is_live = |sq| maze.is_live(sq);
        self.position.toggle(from);
        self.work += self
            .hauls
            .find(maze, &self.position, from, side, Motion::Push, is_live);
        self.position.toggle(from);
        self.hauls.landings.iter().any(|at| maze.is_goal(at.sq))
    }

    /// Plays the easier game with these crates and the fixed ones.
    fn play(&mut self, crates: &[Square], worker: Square, keep_on: KeepOn) -> Outcome {
        let maze = self.maze;
        if self.outcomes.bytes() > CACHE_BYTES.min(self.room) {
            self.outcomes.clear();
        }
        let crates = maze.bits(crates.iter().copied().chain(ones(&self.fixed)));
        self.position.load(&crates, worker);
        let worker = self.reach.set_to_reach(maze, &self.position);
        self.work += maze.size();
        let Added { id, is_new } = self.outcomes.add(&crates, worker, Outcome::TooHard);
        if is_new {
            self.tried.clear();
            self.tried.add(&crates, worker, ());
            self.outcomes[id] = self.search(keep_on);
        }
        self.outcomes[id]
    }

    /// If the game is lost, every position of it is a tangle.
    fn search(&mut self, keep_on: KeepOn) -> Outcome {
        let maze = self.maze;
        let mut open = BinaryHeap::from([Waiting::default()]);
        let mut expanded = Vec::new();
        while let Some(next) = open.pop() {
            self.tried.load(next.id, &mut self.position);
            if self.is_dead(&self.position) {
                continue;
            }
            let has_shed = self.shed();
            let loose = self.loose_crates();
            if loose.is_empty() {
                return Outcome::Clears;
            }
            if expanded.len() > PATIENCE || !keep_on(maze.size()) {
                return Outcome::TooHard;
            }
            if has_shed && !self.add_tried().is_new {
                continue;
            }
            let workers = maze.bits(self.reach.squares.iter().copied());
            expanded.push((self.position.bits().to_vec(), workers));
            self.expand(loose, &mut open);
        }
        for (crates, workers) in expanded {
            self.known.insert(&crates, &workers);
        }
        Outcome::Tangled
    }

    fn expand(&mut self, loose: Vec<Square>, open: &mut BinaryHeap<Waiting>) {
        let maze = self.maze;
        let crates = Reverse(loose.len());
        for push in self
            .freeze
            .safe_pushes(maze, &mut self.position, &self.reach, loose)
        {
            self.work += maze.size();
            self.position.push(maze, push);
            let Added { id, is_new } = self.add_tried();
            self.position.unpush(maze, push);
            if is_new {
                let reach = self.child_reach.squares.len();
                open.push(Waiting { crates, reach, id });
            }
        }
    }

    fn add_tried(&mut self) -> Added {
        let worker = self.child_reach.set_to_reach(self.maze, &self.position);
        self.tried.add(self.position.bits(), worker, ())
    }
}
