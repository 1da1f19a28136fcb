//! Corrals: areas that crates shut the worker out of.

use super::{
    freeze::Freeze,
    maze::{Board, Maze, Region, Sq},
    store::Store,
};
use crate::solver::bits::ones;

const CACHE_BYTES: usize = 16 << 20;
/// The positions that one attempt to open a corral may try.
const PATIENCE: usize = 100;
const MOST_CRATES: usize = 12;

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
}

impl Corrals {
    pub fn new(maze: &Maze) -> Self {
        Self {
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
        let first = (from..maze.wall()).find(|&sq| board.is_free(sq) && !reach.has(sq) && !self.done.has(sq))?;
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

    /// Looks for a corral that must be dealt with, and whose crates can only be pushed inward, all of them right now.
    /// Making one of those pushes first never costs a push, so nothing else need be tried. Returns whether it found one.
    pub fn forced(&mut self, maze: &Maze, board: &Board, reach: &Region) -> bool {
        let (mut fewest, mut from) = (usize::MAX, 0);
        while let Some(first) = self.next_corral(maze, board, reach, from) {
            from = first + 1;
            let Some(pushes) = inward_pushes(maze, board, reach, &mut self.group) else { continue };
            if pushes < fewest && self.group.squares.iter().any(|&sq| board.has_crate(sq) != maze.is_goal(sq)) {
                fewest = pushes;
                self.forced.clear();
                self.forced.extend(self.group.squares.iter().filter(|&&sq| board.has_crate(sq)));
            }
        }
        fewest != usize::MAX
    }

    /// Whether some corral can be neither opened nor finished, even with every crate away from it taken off the board.
    pub fn is_dead(
        &mut self,
        maze: &Maze,
        board: &Board,
        reach: &Region,
        freeze: &mut Freeze,
        work: &mut usize,
    ) -> bool {
        let (mut from, player) = (0, reach.squares.iter().copied().min().unwrap_or(board.player));
        while let Some(first) = self.next_corral(maze, board, reach, from) {
            from = first + 1;
            // The fence alone, then with what lies behind and beside it.
            for _ in 0..3 {
                let crates = self.group.squares.iter().copied().filter(|&sq| board.has_crate(sq));
                if crates.clone().count() > MOST_CRATES {
                    break;
                }
                self.small.load(&maze.bits(crates), player);
                if self.stays_shut(maze, first, freeze, work) {
                    return true;
                }
                if !widen(maze, board, reach, &mut self.group) {
                    break;
                }
            }
        }
        false
    }

    fn stays_shut(&mut self, maze: &Maze, inside: Sq, freeze: &mut Freeze, work: &mut usize) -> bool {
        if self.verdicts.bytes() > CACHE_BYTES {
            self.verdicts.clear();
            self.dead.clear();
        }
        // Asking by the worker's own square first saves most floods, since it comes up again and again.
        let key = |player: Sq| u64::from(inside) << 32 | u64::from(player);
        let (asked, new) = self.verdicts.add(&self.small.crates, key(self.small.player));
        *work += 20;
        if new {
            *work += maze.size();
            let (id, new) = self.verdicts.add(&self.small.crates, key(self.reach.reach(maze, &self.small)));
            let dead = if new || id == asked { !self.may_open(maze, freeze, work) } else { self.dead[id as usize] };
            self.dead.resize(self.verdicts.count(), dead);
        }
        self.dead[asked as usize]
    }

    fn may_open(&mut self, maze: &Maze, freeze: &mut Freeze, work: &mut usize) -> bool {
        self.zone.clear();
        for &sq in &self.group.squares {
            maze.around(sq).into_iter().chain([sq]).for_each(|near| _ = self.zone.add(near));
        }
        self.tried.clear();
        let mut stack = vec![(self.small.crates.clone(), self.small.player)];
        while let Some((crates, player)) = stack.pop() {
            self.small.load(&crates, player);
            let player = self.reach.reach(maze, &self.small);
            *work += maze.size();
            if !self.tried.add(&crates, player).1 {
                continue;
            }
            let corral = &self.corral.squares;
            let finished =
                self.small.all_on_goals(maze) && corral.iter().all(|&sq| !maze.is_goal(sq) || self.small.has_crate(sq));
            if finished || corral.iter().any(|&sq| self.reach.has(sq)) || self.tried.count() > PATIENCE {
                return true;
            }
            let first = stack.len();
            for (sq, way) in ones(&crates).flat_map(|sq| (0..4).map(move |way| (sq, way))) {
                let to = maze.next(sq, way);
                if !self.reach.has(maze.next(sq, way ^ 1)) || !self.small.is_free(to) || !maze.is_live(to) {
                    continue;
                }
                self.small.push(maze, (sq, way));
                if !freeze.kills(maze, &self.small, to) {
                    let mut next = self.small.crates.clone();
                    // A crate that gets clear of the corral no longer matters, and that push is the first to follow up.
                    if self.zone.has(to) {
                        stack.insert(first, (next, sq));
                    } else {
                        crate::solver::bits::flip_bit(&mut next, to);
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
        maze.around(sq)
            .into_iter()
            .filter(|&next| board.is_free(sq) && board.has_crate(next))
            .for_each(|next| _ = group.add(next));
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

/// Takes in the crates and corrals that touch the crates of `group`. Returns whether there were any.
fn widen(maze: &Maze, board: &Board, reach: &Region, group: &mut Region) -> bool {
    let before = group.squares.len();
    for index in 0..before {
        for next in maze.around(group.squares[index]) {
            if next != maze.wall() && !reach.has(next) && !group.has(next) {
                absorb(maze, board, group, next);
            }
        }
    }
    group.squares.len() > before
}

/// Grows `group` until every push that could be the first of its crates' is inward and possible now, and counts them.
fn inward_pushes(maze: &Maze, board: &Board, reach: &Region, group: &mut Region) -> Option<usize> {
    'again: loop {
        let (mut pushes, size) = (0, group.squares.len());
        for (index, way) in (0..size).flat_map(|index| (0..4).map(move |way| (index, way))) {
            let sq = group.squares[index];
            let (from, to) = (maze.next(sq, way ^ 1), maze.next(sq, way));
            if board.is_free(sq)
                || from == maze.wall()
                || group.has(from)
                || !maze.is_live(to)
                || group.has(to) && !board.is_free(to)
            {
                continue;
            }
            match (reach.has(from), reach.has(to)) {
                (true, true) => return None,
                (true, false) if group.has(to) => pushes += 1,
                (true, false) => absorb(maze, board, group, to),
                (false, _) => absorb(maze, board, group, from),
            }
            if group.squares.len() > 300 + size {
                continue 'again;
            }
        }
        if group.squares.len() == size {
            return Some(pushes);
        }
    }
}
