//! Deadlock patterns of a few crates, worked out for every placing of that many.
//!
//! A win stays a win when crates are taken off the board. So in a position on the way to one, any
//! three crates can be pushed there from three of the start's squares, and pulled there from three
//! goals. Placings that only pushes reach are lost for the search from the start. Those that only
//! pulls reach are lost for the search from the goals.

use rpg_extreme_engine::rules::Dir;

use crate::{
    search::path::KeepOn,
    sokoban::board::{BitMaze, BitMove, BitPosition, Bits, ByDir, ByMotion, Motion},
};

const STEPS_PER_PLACING: usize = 4;
/// For each crate of a placing that only pushes or only pulls reach.
const STEPS_PER_CRATE: usize = 10;
const STEPS_PER_PATTERN: usize = 20;
/// Expanding a position takes the first, and the second for each word of a bitboard.
const STEPS_PER_POSITION: usize = 30;
const STEPS_PER_WORD: usize = 10;

pub(crate) struct Patterns<const N: usize> {
    /// How many crates the largest patterns have.
    size: usize,
    /// Placings are numbered in the combinatorial number system. This is what a placing's first,
    /// second or later crate adds to its number, by its bit.
    ranks: Vec<Vec<usize>>,
    /// For each placing of `size` crates, where the worker can be on the way to a win.
    alive: Vec<Bits<N>>,
    /// By the bit of the crate that moved and the worker's side of it: the other crates.
    lost: ByMotion<Vec<ByDir<SetTrie<N>>>>,
    count: usize,
}

impl<const N: usize> Patterns<N> {
    pub fn new(maze: &BitMaze<N>) -> Self {
        let none = || vec![ByDir([SetTrie::EMPTY; 4]); Bits::<N>::CAPACITY];
        Self {
            size: 0,
            ranks: Vec::new(),
            alive: vec![maze.floor],
            lost: ByMotion {
                push: none(),
                pull: none(),
            },
            count: 0,
        }
    }

    /// Whether the crate that moved is part of a pattern.
    #[inline(always)]
    pub fn kills(&self, step: BitMove<N>, motion: Motion) -> bool {
        self.lost.get(motion)[step.to as usize][step.side].has_one_in(step.crates)
    }

    /// How many placings one more crate would have. None if that would be all the crates.
    pub fn next_placings(&self, maze: &BitMaze<N>) -> Option<usize> {
        let size = self.size + 1;
        (size < maze.goals.count()).then(|| binomial(maze.live.count(), size))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.alive[..]) + self.count * size_of::<SetTrie<N>>()
    }

    /// Adds the patterns of one more crate. None if it was stopped.
    pub fn grow(
        &mut self,
        maze: &BitMaze<N>,
        start: BitPosition<N>,
        keep_on: KeepOn,
    ) -> Option<()> {
        let size = self.size + 1;
        let rank_of = |bit| binomial(maze.live.count_below(bit as u32), size);
        self.ranks.truncate(self.size);
        self.ranks
            .push((0..Bits::<N>::CAPACITY).map(rank_of).collect());
        let solved = BitPosition {
            crates: maze.goals,
            reach: maze.floor,
        };
        let mut pushed = self.explore(maze, start, Motion::Push, keep_on)?;
        let pulled = self.explore(maze, solved, Motion::Pull, keep_on)?;
        let mut rank = 0;
        each_subset(maze.live, size, Bits::NONE, &mut |crates| {
            let one_way = pushed[rank] ^ pulled[rank];
            let mut work = STEPS_PER_PLACING;
            if one_way.any() {
                let new = one_way & self.alive_in_parts(crates);
                let count_before = self.count;
                self.record(maze, Motion::Push, crates, new & pushed[rank]);
                self.record(maze, Motion::Pull, crates, new & pulled[rank]);
                work += STEPS_PER_CRATE * size + STEPS_PER_PATTERN * (self.count - count_before);
            }
            pushed[rank] &= pulled[rank];
            rank += 1;
            keep_on(work).then_some(())
        })?;
        self.alive = pushed;
        self.size = size;
        Some(())
    }

    #[inline(always)]
    fn rank(&self, crates: Bits<N>) -> usize {
        let mut rank = 0;
        let mut index = 0;
        crates.each(|bit| {
            rank += self.ranks[index][bit as usize];
            index += 1;
        });
        rank
    }

    /// Where the worker is in no smaller pattern.
    fn alive_in_parts(&self, crates: Bits<N>) -> Bits<N> {
        let mut workers = Bits::ALL;
        crates.each(|bit| workers &= self.alive[self.rank(crates ^ Bits::one(bit))]);
        workers
    }

    fn record(&mut self, maze: &BitMaze<N>, motion: Motion, crates: Bits<N>, workers: Bits<N>) {
        for side in Dir::ALL {
            (crates & maze.facing(workers, side)).each(|bit| {
                self.lost.get_mut(motion)[bit as usize][side].insert(crates ^ Bits::one(bit));
                self.count += 1;
            });
        }
    }

    /// For each placing of one more crate, where the worker can be after any moves from any that
    /// many crates of `origin`.
    fn explore(
        &self,
        maze: &BitMaze<N>,
        origin: BitPosition<N>,
        motion: Motion,
        keep_on: KeepOn,
    ) -> Option<Vec<Bits<N>>> {
        let size = self.size + 1;
        let work = STEPS_PER_POSITION + STEPS_PER_WORD * N;
        let mut workers = vec![Bits::NONE; binomial(maze.live.count(), size)];
        let mut open = Vec::new();
        each_subset(origin.crates & maze.live, size, Bits::NONE, &mut |crates| {
            let reach = maze.flood(origin.reach & !crates, maze.floor & !crates);
            workers[self.rank(crates)] = reach;
            open.extend(maze.areas(reach).map(|reach| BitPosition { crates, reach }));
            keep_on(work).then_some(())
        })?;
        while let Some(position) = open.pop() {
            if !keep_on(work) {
                return None;
            }
            // What follows a lost position is on the way to no win.
            if !(position.reach & self.alive_in_parts(position.crates)).any() {
                continue;
            }
            maze.each_move(position, position.crates, motion, |step| {
                let known = &mut workers[self.rank(step.crates)];
                if !known.has(step.worker) {
                    let next = maze.after(position, step);
                    *known |= next.reach;
                    open.push(next);
                }
            });
        }
        Some(workers)
    }
}

/// A trie of sets of squares, each in rising order.
#[derive(Clone)]
struct SetTrie<const N: usize> {
    /// The squares that complete a set here.
    last: Bits<N>,
    /// The squares that have a child.
    onward: Bits<N>,
    children: Vec<Self>,
}

impl<const N: usize> SetTrie<N> {
    const EMPTY: Self = Self {
        last: Bits::NONE,
        onward: Bits::NONE,
        children: Vec::new(),
    };

    fn insert(&mut self, set: Bits<N>) {
        let Some(first) = set.first() else {
            // The empty set is in every other.
            self.last = Bits::ALL;
            return;
        };
        let rest = set ^ Bits::one(first);
        if !rest.any() {
            self.last |= set;
            return;
        }
        let index = self.onward.count_below(first);
        if !self.onward.has(first) {
            self.onward |= Bits::one(first);
            self.children.insert(index, Self::EMPTY);
        }
        self.children[index].insert(rest);
    }

    fn has_one_in(&self, crates: Bits<N>) -> bool {
        if (self.last & crates).any() {
            return true;
        }
        let mut is_found = false;
        (self.onward & crates).each(|bit| {
            is_found = is_found || self.children[self.onward.count_below(bit)].has_one_in(crates);
        });
        is_found
    }
}

fn binomial(count: usize, size: usize) -> usize {
    let mut ways: usize = 1;
    for taken in 0..size {
        ways = ways.saturating_mul(count.saturating_sub(taken)) / (taken + 1);
    }
    ways
}

/// Visits `chosen` with every `size` squares of `among`, in the order of their ranks, until a visit
/// returns None.
fn each_subset<const N: usize>(
    mut among: Bits<N>,
    size: usize,
    chosen: Bits<N>,
    visit: &mut impl FnMut(Bits<N>) -> Option<()>,
) -> Option<()> {
    if size == 0 {
        return visit(chosen);
    }
    let mut below = Bits::NONE;
    while let Some(highest) = among.first().map(Bits::one) {
        each_subset(below, size - 1, chosen | highest, visit)?;
        below |= highest;
        among ^= highest;
    }
    Some(())
}
