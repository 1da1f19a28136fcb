//! Tangles: a few crates that could not all reach goals even if they were alone. They are learned
//! while searching.
//!
//! The test plays an easier game, in which a crate leaves the board as soon as it has a clear way
//! to a goal. If that game is lost, so is every real position that holds those crates.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    freeze::Freeze,
    hauls::{Hauls, Way, grip},
    maze::{Board, Maze, Region, Sq, every_push},
    store::{Store, Stored},
};
use crate::{
    bits::{has_bit, ones},
    dice::Dice,
    search::path::KeepOn,
};

/// The positions that one game may try.
const PATIENCE: usize = 1000;
const MOST_CRATES: usize = 8;
/// On a larger board one study would take too long to be interrupted.
const MOST_SQUARES: usize = 1000;
const MOST_BRANCHES: usize = 200_000;
const BYTES_PER_BRANCH: usize = 100;
const CACHE_BYTES: usize = 8 << 20;

/// A node of a trie, whose path from the root is a set of crates in rising order.
#[derive(Default)]
struct Branch {
    children: Vec<(Sq, u32)>,
    /// The squares of the worker for which that set is a tangle. Empty if it is none.
    workers: Vec<u64>,
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Clears,
    Tangled,
    TooHard,
}

pub(super) struct Tangles {
    trie: Vec<Branch>,
    board: Board,
    reach: Region,
    after: Region,
    hauls: Hauls,
    /// Crates that are frozen on goals, and so are walls.
    fixed: Vec<u64>,
    tried: Store,
    asked: Store,
    outcomes: Vec<Outcome>,
    dice: Dice,
    pub work: usize,
    /// In bytes, for what it remembers.
    room: usize,
}

impl Tangles {
    pub fn new(maze: &Maze, room: usize) -> Self {
        Self {
            room,
            trie: vec![Branch::default()],
            board: Board::new(maze, [], 0),
            reach: Region::new(maze),
            after: Region::new(maze),
            hauls: Hauls::new(maze),
            fixed: Vec::new(),
            tried: Store::new(maze.words()),
            asked: Store::new(maze.words()),
            outcomes: Vec::new(),
            dice: Dice::new(0),
            work: 0,
        }
    }

    /// Whether the position holds a known tangle.
    pub fn holds(&self, board: &Board) -> bool {
        self.holds_below(0, board)
    }

    fn holds_below(&self, branch: u32, board: &Board) -> bool {
        let Branch { children, workers } = &self.trie[branch as usize];
        !workers.is_empty() && has_bit(workers, board.player)
            || children
                .iter()
                .any(|&(sq, child)| board.has_crate(sq) && self.holds_below(child, board))
    }

    /// Looks for a new tangle round one of the position's crates.
    pub fn study(&mut self, maze: &Maze, board: &Board, freeze: &mut Freeze, keep_on: KeepOn) {
        let most_branches = MOST_BRANCHES.min(self.room / BYTES_PER_BRANCH);
        if self.trie.len() > most_branches || maze.size() > MOST_SQUARES {
            return;
        }
        let frozen = freeze.among(maze, board, ones(&board.crates));
        if !frozen.iter().all(|&sq| maze.is_goal(sq)) {
            return;
        }
        self.fixed = maze.bits(frozen.iter().copied());
        self.board.load(&board.crates, board.player);
        self.shed(maze);
        let mut core = self.loose();
        let Some(centre) = self.dice.pick(&core).map(|sq| maze.cells[sq as usize]) else {
            return;
        };
        core.sort_by_cached_key(|&sq| {
            let cell = maze.cells[sq as usize];
            usize::from(cell.row.abs_diff(centre.row) + cell.col.abs_diff(centre.col))
                + self.dice.below(3)
        });
        let mut play =
            |this: &mut Self, crates: &[Sq]| this.play(maze, crates, board.player, freeze, keep_on);
        let sizes = 1..=core.len().min(MOST_CRATES);
        let first = sizes
            .map(|size| (size, play(self, &core[..size])))
            .find(|&(_, outcome)| outcome != Outcome::Clears);
        let Some((size, Outcome::Tangled)) = first else {
            return;
        };
        // A smaller tangle is found in more positions.
        core.truncate(size);
        for index in (0..size - 1).rev() {
            let without = [&core[..index], &core[index + 1..]].concat();
            if play(self, &without) == Outcome::Tangled {
                core = without;
            }
        }
        self.fixed.fill(0);
        play(self, &core);
    }

    fn loose(&self) -> Vec<Sq> {
        ones(&self.board.crates)
            .filter(|&sq| !has_bit(&self.fixed, sq))
            .collect()
    }

    /// Whether the crate that was lifted from `from` has a clear way to a goal.
    fn reaches_goal(&mut self, maze: &Maze, from: Sq, side: usize) -> bool {
        let is_live = |sq| maze.is_live(sq);
        self.work += self
            .hauls
            .find(maze, &self.board, from, side, Way::Push, is_live);
        let landings = &self.hauls.landings;
        landings.iter().any(|landing| maze.is_goal(landing.sq))
    }

    /// Takes off the board each crate with a clear way to a goal, until none has. Leaves `reach` up
    /// to date.
    fn shed(&mut self, maze: &Maze) {
        loop {
            self.reach.reach(maze, &self.board);
            self.work += maze.size();
            let mut has_shed = false;
            let mut is_surveyed = false;
            for sq in self.loose() {
                let side = grip(maze, &self.board, &self.reach, sq, Way::Push);
                if side.is_some() && !is_surveyed && !maze.is_goal(sq) {
                    self.hauls.survey(maze, &self.board);
                    self.work += 2 * maze.size();
                    is_surveyed = true;
                }
                self.board.toggle(sq);
                let mut leaves = maze.is_goal(sq);
                if !leaves && let Some(side) = side {
                    leaves = self.reaches_goal(maze, sq, side);
                }
                if leaves {
                    has_shed = true;
                    is_surveyed = false;
                } else {
                    self.board.toggle(sq);
                }
            }
            if !has_shed {
                return;
            }
        }
    }

    /// Plays the easier game with these crates and the fixed ones.
    fn play(
        &mut self,
        maze: &Maze,
        crates: &[Sq],
        player: Sq,
        freeze: &mut Freeze,
        keep_on: KeepOn,
    ) -> Outcome {
        if self.asked.bytes() > CACHE_BYTES.min(self.room) {
            self.asked.clear();
            self.outcomes.clear();
        }
        self.board.load(
            &maze.bits(crates.iter().copied().chain(ones(&self.fixed))),
            player,
        );
        self.work += maze.size();
        let Stored { id, is_new } = self
            .asked
            .add(&self.board.crates, self.reach.reach(maze, &self.board));
        if is_new {
            let outcome = self.search(maze, freeze, keep_on);
            self.outcomes.push(outcome);
        }
        self.outcomes[id as usize]
    }

    fn search(&mut self, maze: &Maze, freeze: &mut Freeze, keep_on: KeepOn) -> Outcome {
        self.tried.clear();
        self.tried
            .add(&self.board.crates, self.reach.reach(maze, &self.board));
        // The fewest crates first, then the most room for the worker.
        let mut open = BinaryHeap::from([(Reverse(0), 0, 0)]);
        let mut seen = Vec::new();
        while let Some((_, _, id)) = open.pop() {
            self.tried.load(id, &mut self.board);
            if self.holds(&self.board) {
                continue;
            }
            let before = self.board.crates.clone();
            self.shed(maze);
            let loose = self.loose();
            if loose.is_empty() {
                return Outcome::Clears;
            } else if seen.len() > PATIENCE || !keep_on(maze.size()) {
                return Outcome::TooHard;
            } else if before != self.board.crates
                && !self
                    .tried
                    .add(&self.board.crates, self.reach.reach(maze, &self.board))
                    .is_new
            {
                continue;
            }
            seen.push((
                self.board.crates.clone(),
                maze.bits(self.reach.squares.iter().copied()),
            ));
            for (sq, way) in every_push(loose.iter().copied()) {
                if !self.board.allows(maze, &self.reach, (sq, way)) {
                    continue;
                }
                self.board.push(maze, (sq, way));
                if !freeze.kills(maze, &self.board, maze.next(sq, way)) {
                    self.work += maze.size();
                    let next = self
                        .tried
                        .add(&self.board.crates, self.after.reach(maze, &self.board));
                    if next.is_new {
                        open.push((Reverse(loose.len()), self.after.squares.len(), next.id));
                    }
                }
                self.board.unpush(maze, (sq, way));
            }
        }
        for (crates, workers) in seen {
            self.record(&crates, &workers);
        }
        Outcome::Tangled
    }

    fn record(&mut self, crates: &[u64], workers: &[u64]) {
        let mut branch = 0;
        for sq in ones(crates) {
            let known = self.trie[branch]
                .children
                .iter()
                .find(|&&(other, _)| other == sq)
                .map(|&(_, child)| child as usize);
            branch = known.unwrap_or_else(|| {
                let child = self.trie.len();
                self.trie[branch].children.push((sq, child as u32));
                self.trie.push(Branch::default());
                child
            });
        }
        let known = &mut self.trie[branch].workers;
        known.resize(workers.len(), 0);
        for (known, new) in known.iter_mut().zip(workers) {
            *known |= new;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rpg_extreme_engine::{level::Collection, rules::Dir, turn::Game};

    #[test]
    fn tangles_learned_off_a_winning_line_are_never_found_on_it() {
        let levels = [
            include_str!("../../../../levels/6-warehouse/16-traffic-jam.ron"),
            include_str!("../../../../levels/6-warehouse/21-the-vault.ron"),
            include_str!("../../../../levels/6-warehouse/22-closing-time.ron"),
        ];
        for text in levels {
            let level = Collection::read(text.as_bytes()).level(0).unwrap().clone();
            let position = crate::sokoban::maze::Position::of;
            let mut game = Game::new(&level);
            let mut dice = Dice::new(1);
            let mut line = Vec::new();
            let maze = position(&game).maze;
            let mut tangles = Tangles::new(&maze, usize::MAX);
            let mut freeze = Freeze::new(&maze);
            for (turn, &dir) in level.moves().iter().enumerate() {
                line.push(position(&game).board);
                for _ in 0..30 {
                    tangles.study(&maze, &position(&game).board, &mut freeze, &mut |_| true);
                    game.play(Dir::ALL[dice.below(4)]);
                }
                game.rewind(turn);
                game.play(dir);
            }
            assert!(
                tangles.trie.len() > 1 && line.iter().all(|board| !tangles.holds(board)),
                "{}",
                level.title()
            );
        }
    }
}
