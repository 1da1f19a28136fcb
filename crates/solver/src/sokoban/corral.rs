//! Corrals: areas that crates shut the worker out of. They give two kinds of pruning.
//!
//! **PI-corrals.** If an unfinished corral's crates can only be pushed inward, and all those pushes
//! can be made now, then one of them has to be made some time, and making it first loses nothing.
//! Other pushes need not be tried.
//!
//! **Corral deadlocks.** A small search tries to open or finish a corral with all other crates
//! taken away. Taking crates away only helps, so if it fails the real position is lost.

use super::{
    freeze::Freeze,
    maze::{Board, Maze, Region, Sq, every_push},
    store::{Store, Stored},
};
use crate::bits::{flip_bit, ones};

const CACHE_BYTES: usize = 16 << 20;
/// The positions that one attempt to open a corral may try.
const PATIENCE: usize = 100;
const MOST_CRATES: usize = 12;
/// Once a corral has grown by this many squares, the count of its pushes starts again.
const GROWTH_IN_A_PASS: usize = 300;

/// Of one position's corrals, only so many are looked at as fit in these. Leaving one out is safe.
const MOST_SQUARES: usize = 100_000;
const MOST_STEPS: usize = 5_000_000;

pub(super) struct Corrals {
    /// Corrals already looked at in this position.
    done: Region,
    corral: Region,
    /// A corral with the crates that fence it.
    group: Region,
    zone: Region,
    reach: Region,
    small: Board,
    tried: Store,
    verdicts: Store,
    dead: Vec<bool>,
    /// Set by [`Self::forced`]: the only crates worth pushing now.
    pub forced: Vec<Sq>,
    /// In bytes, for what it remembers.
    room: usize,
}

impl Corrals {
    pub fn new(maze: &Maze, room: usize) -> Self {
        Self {
            room,
            done: Region::new(maze),
            corral: Region::new(maze),
            group: Region::new(maze),
            zone: Region::new(maze),
            reach: Region::new(maze),
            small: Board::new(maze, [], 0),
            tried: Store::new(maze.words()),
            verdicts: Store::new(maze.words()),
            dead: Vec::new(),
            forced: Vec::new(),
        }
    }

    /// Moves on to the next corral at or after `from`, and returns its first square.
    fn next_corral(&mut self, maze: &Maze, board: &Board, reach: &Region, from: Sq) -> Option<Sq> {
        if from == 0 {
            self.done.clear();
        }
        let first = (from..maze.wall())
            .find(|&sq| board.is_free(sq) && !reach.has(sq) && !self.done.has(sq))?;
        self.corral.clear();
        self.corral.spread(maze, board, first);
        self.group.clear();
        for &sq in &self.corral.squares {
            self.done.add(sq);
            self.group.add(sq);
        }
        fence(maze, board, &mut self.group, 0);
        Some(first)
    }

    /// Looks for a corral that must be dealt with, and whose crates can only be pushed inward, all
    /// of them right now. Making one of those pushes first never costs a push, so nothing else need
    /// be tried. Returns whether it found one.
    pub fn forced(&mut self, maze: &Maze, board: &Board, reach: &Region) -> bool {
        let mut fewest = usize::MAX;
        let mut from = 0;
        let mut squares = 0;
        while squares < MOST_SQUARES
            && let Some(first) = self.next_corral(maze, board, reach, from)
        {
            from = first + 1;
            let pushes = inward_pushes(maze, board, reach, &mut self.group);
            squares += self.group.squares.len();
            let Some(pushes) = pushes else {
                continue;
            };
            if pushes < fewest
                && self
                    .group
                    .squares
                    .iter()
                    .any(|&sq| board.has_crate(sq) != maze.is_goal(sq))
            {
                fewest = pushes;
                self.forced.clear();
                self.forced
                    .extend(self.group.squares.iter().filter(|&&sq| board.has_crate(sq)));
            }
        }
        fewest != usize::MAX
    }

    /// Whether some corral can be neither opened nor finished, even with every crate away from it
    /// taken off the board.
    pub fn is_dead(
        &mut self,
        maze: &Maze,
        board: &Board,
        reach: &Region,
        freeze: &mut Freeze,
        work: &mut usize,
    ) -> bool {
        let mut from = 0;
        let player = reach.squares.iter().copied().min().unwrap_or(board.player);
        let until = *work + MOST_STEPS;
        while *work < until
            && let Some(first) = self.next_corral(maze, board, reach, from)
        {
            from = first + 1;
            let group = self.group.squares.iter().copied();
            let crates = group.filter(|&sq| board.has_crate(sq));
            if crates.clone().count() > MOST_CRATES {
                continue;
            }
            self.small.load(&maze.bits(crates), player);
            if self.stays_shut(maze, first, freeze, work) {
                return true;
            }
        }
        false
    }

    fn stays_shut(
        &mut self,
        maze: &Maze,
        inside: Sq,
        freeze: &mut Freeze,
        work: &mut usize,
    ) -> bool {
        if self.verdicts.bytes() > CACHE_BYTES.min(self.room) {
            self.verdicts.clear();
            self.dead.clear();
        }
        // Asking by the worker's own square first saves most floods, since it comes up again and
        // again.
        let key = |player: Sq| (u64::from(inside) << 32) | u64::from(player);
        let asked = self
            .verdicts
            .add(&self.small.crates, key(self.small.player));
        *work += 20;
        if asked.is_new {
            *work += maze.size();
            let area = self.reach.reach(maze, &self.small);
            let Stored { id, is_new } = self.verdicts.add(&self.small.crates, key(area));
            let is_dead = if is_new || id == asked.id {
                !self.may_open(maze, freeze, work)
            } else {
                self.dead[id as usize]
            };
            self.dead.resize(self.verdicts.count(), is_dead);
        }
        self.dead[asked.id as usize]
    }

    fn may_open(&mut self, maze: &Maze, freeze: &mut Freeze, work: &mut usize) -> bool {
        self.zone.clear();
        for &sq in &self.group.squares {
            self.zone.add_around(maze, sq, |_| true);
            self.zone.add(sq);
        }
        self.tried.clear();
        let mut stack = vec![(self.small.crates.clone(), self.small.player)];
        while let Some((crates, player)) = stack.pop() {
            self.small.load(&crates, player);
            let player = self.reach.reach(maze, &self.small);
            *work += maze.size();
            if !self.tried.add(&crates, player).is_new {
                continue;
            }
            let corral = &self.corral.squares;
            let finished = self.small.all_on_goals(maze)
                && corral
                    .iter()
                    .all(|&sq| !maze.is_goal(sq) || self.small.has_crate(sq));
            if finished
                || corral.iter().any(|&sq| self.reach.has(sq))
                || self.tried.count() > PATIENCE
            {
                return true;
            }
            let first = stack.len();
            for (sq, way) in every_push(ones(&crates)) {
                if !self.small.allows(maze, &self.reach, (sq, way)) {
                    continue;
                }
                let to = maze.next(sq, way);
                self.small.push(maze, (sq, way));
                if !freeze.kills(maze, &self.small, to) {
                    let mut next = self.small.crates.clone();
                    // A crate that gets clear of the corral no longer matters, and that push is the
                    // first to follow up.
                    if self.zone.has(to) {
                        stack.insert(first, (next, sq));
                    } else {
                        flip_bit(&mut next, to);
                        stack.push((next, sq));
                    }
                }
                self.small.unpush(maze, (sq, way));
            }
        }
        false
    }
}

/// Adds the crates that touch the free squares of `group` from index `from` on.
fn fence(maze: &Maze, board: &Board, group: &mut Region, from: usize) {
    for index in from..group.squares.len() {
        let sq = group.squares[index];
        if board.is_free(sq) {
            group.add_around(maze, sq, |next| board.has_crate(next));
        }
    }
}

/// Takes a crate, or a whole corral with its fence, into `group`.
fn absorb(maze: &Maze, board: &Board, group: &mut Region, sq: Sq) {
    let from = group.squares.len();
    if board.is_free(sq) {
        group.spread(maze, board, sq);
        fence(maze, board, group, from);
    } else {
        group.add(sq);
    }
}

/// Grows `group` until every push that could be the first of its crates' is inward and possible
/// now, and counts them.
fn inward_pushes(maze: &Maze, board: &Board, reach: &Region, group: &mut Region) -> Option<usize> {
    'again: loop {
        let mut pushes = 0;
        let size = group.squares.len();
        for (index, way) in (0..size).flat_map(|index| (0..4).map(move |way| (index, way))) {
            let sq = group.squares[index];
            let from = maze.behind(sq, way);
            let to = maze.next(sq, way);
            let is_blocked_by_group = group.has(from) || (group.has(to) && !board.is_free(to));
            if board.is_free(sq) || from == maze.wall() || !maze.is_live(to) || is_blocked_by_group
            {
                continue;
            }
            if !reach.has(from) {
                absorb(maze, board, group, from);
            } else if reach.has(to) {
                return None;
            } else if group.has(to) {
                pushes += 1;
            } else {
                absorb(maze, board, group, to);
            }
            if group.squares.len() > size + GROWTH_IN_A_PASS {
                continue 'again;
            }
        }
        if group.squares.len() == size {
            return Some(pushes);
        }
    }
}
