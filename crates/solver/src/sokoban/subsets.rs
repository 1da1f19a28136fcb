//! Deadlock patterns of a few crates, worked out for every placing of that many.
//!
//! A win stays a win when crates are taken off the board. So in a position on the way to one, any
//! three crates can be pushed there from three of the start's squares, and pulled there from three
//! goals. Placings that only pushes reach are lost for the search from the start. Those that only
//! pulls reach are lost for the search from the goals.

use super::{
    bitboard::{BitMaze, Bits, Placing, Step},
    hauls::Way,
    maze::opposite,
};

/// A trie of sets of squares, each in rising order.
#[derive(Clone)]
struct Patterns<const N: usize> {
    /// The squares that complete a set here.
    last: Bits<N>,
    /// The squares that have a child.
    onward: Bits<N>,
    children: Vec<Self>,
}

impl<const N: usize> Patterns<N> {
    const NONE: Self = Self {
        last: Bits::NONE,
        onward: Bits::NONE,
        children: Vec::new(),
    };

    fn insert(&mut self, set: Bits<N>) {
        let Some(first) = set.first() else {
            self.last = !Bits::NONE;
            return;
        };
        let rest = set ^ Bits::one(first);
        if !rest.any() {
            self.last = self.last | set;
            return;
        }
        let index = self.onward.count_below(first);
        if !self.onward.has(first) {
            self.onward = self.onward | Bits::one(first);
            self.children.insert(index, Self::NONE);
        }
        self.children[index].insert(rest);
    }

    fn has_one_in(&self, crates: Bits<N>) -> bool {
        if (self.last & crates).any() {
            return true;
        }
        let mut found = false;
        (self.onward & crates).each(|bit| {
            found = found || self.children[self.onward.count_below(bit)].has_one_in(crates);
        });
        found
    }
}

pub(super) struct Subsets<const N: usize> {
    /// How many crates the largest patterns have.
    size: usize,
    /// For each size and bit, what a crate there adds to the number of a placing.
    ranks: Vec<Vec<usize>>,
    /// For each placing of `size` crates, where the worker can be on the way to a win.
    alive: Vec<Bits<N>>,
    /// By the way of searching, the crate that moved and the worker's side of it: the other crates.
    patterns: [Vec<Patterns<N>>; 2],
    pattern_count: usize,
}

impl<const N: usize> Subsets<N> {
    pub fn new(maze: &BitMaze<N>) -> Self {
        Self {
            size: 0,
            ranks: Vec::new(),
            alive: vec![maze.floor],
            patterns: [0, 1].map(|_| vec![Patterns::NONE; 4 * 64 * N]),
            pattern_count: 0,
        }
    }

    /// Whether the crate that moved is part of a pattern.
    #[inline(always)]
    pub fn kills(&self, way: Way, step: Step<N>) -> bool {
        self.patterns[way as usize][4 * step.to as usize + step.side].has_one_in(step.crates)
    }

    /// How many placings one more crate would have. None if that would be all the crates.
    pub fn next_placings(&self, maze: &BitMaze<N>) -> Option<usize> {
        let size = self.size + 1;
        (size < maze.goals.count()).then(|| choose(maze.live.count(), size))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.alive[..]) + self.pattern_count * size_of::<Patterns<N>>()
    }

    /// Adds the patterns of one more crate. `spend` is told of the work, and can stop it.
    pub fn grow(
        &mut self,
        maze: &BitMaze<N>,
        start: Placing<N>,
        spend: &mut impl FnMut(usize) -> bool,
    ) -> Option<()> {
        let size = self.size + 1;
        let rank_of = |bit| choose(maze.live.count_below(bit), size);
        self.ranks.truncate(self.size);
        self.ranks.push((0..64 * N as u32).map(rank_of).collect());
        let solved = Placing {
            crates: maze.goals,
            reach: maze.floor,
        };
        let mut pushed = self.explore(maze, start, Way::Push, spend)?;
        let pulled = self.explore(maze, solved, Way::Pull, spend)?;
        let mut rank = 0;
        let is_whole = each_subset(maze.live, size, Bits::NONE, &mut |crates| {
            let either = pushed[rank] ^ pulled[rank];
            let mut work = 4;
            if either.any() {
                let new = either & self.alive_in_parts(crates);
                work += 10 * size;
                work += self.record(maze, Way::Push, crates, new & pushed[rank]);
                work += self.record(maze, Way::Pull, crates, new & pulled[rank]);
            }
            pushed[rank] = pushed[rank] & pulled[rank];
            rank += 1;
            spend(work)
        });
        if !is_whole {
            return None;
        }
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
        let mut workers = !Bits::NONE;
        crates.each(|bit| workers = workers & self.alive[self.rank(crates ^ Bits::one(bit))]);
        workers
    }

    /// Returns the work done.
    fn record(&mut self, maze: &BitMaze<N>, way: Way, crates: Bits<N>, workers: Bits<N>) -> usize {
        let before = self.pattern_count;
        for side in 0..4 {
            (crates & maze.moved(workers, opposite(side))).each(|bit| {
                self.patterns[way as usize][4 * bit as usize + side]
                    .insert(crates ^ Bits::one(bit));
                self.pattern_count += 1;
            });
        }
        20 * (self.pattern_count - before)
    }

    /// For each placing of one more crate, where the worker can be after any moves from any that
    /// many crates of `origin`.
    fn explore(
        &self,
        maze: &BitMaze<N>,
        origin: Placing<N>,
        way: Way,
        spend: &mut impl FnMut(usize) -> bool,
    ) -> Option<Vec<Bits<N>>> {
        let size = self.size + 1;
        let mut workers = vec![Bits::NONE; choose(maze.live.count(), size)];
        let mut open = Vec::new();
        let placing_work = 30 + 10 * N;
        let among = origin.crates & maze.live;
        let is_whole = each_subset(among, size, Bits::NONE, &mut |crates| {
            let reach = maze.flood(origin.reach & !crates, maze.floor & !crates);
            workers[self.rank(crates)] = reach;
            // Areas that are apart are expanded apart.
            maze.each_area(reach, |reach| open.push(Placing { crates, reach }));
            spend(placing_work)
        });
        if !is_whole {
            return None;
        }
        while let Some(placing) = open.pop() {
            if !spend(placing_work) {
                return None;
            }
            // What follows a lost placing is on the way to no win.
            if !(placing.reach & self.alive_in_parts(placing.crates)).any() {
                continue;
            }
            maze.each_move(placing, placing.crates, way, |step| {
                let known = &mut workers[self.rank(step.crates)];
                if !known.has(step.worker) {
                    let next = maze.after(placing, step);
                    *known = *known | next.reach;
                    open.push(next);
                }
            });
        }
        Some(workers)
    }
}

/// The binomial coefficient.
fn choose(count: usize, size: usize) -> usize {
    let mut ways: usize = 1;
    for taken in 0..size {
        ways = ways.saturating_mul(count.saturating_sub(taken)) / (taken + 1);
    }
    ways
}

/// Visits `chosen` with every `size` squares of `among`, in the order of their ranks, until a visit
/// returns false. Returns whether none did.
fn each_subset<const N: usize>(
    mut among: Bits<N>,
    size: usize,
    chosen: Bits<N>,
    visit: &mut impl FnMut(Bits<N>) -> bool,
) -> bool {
    if size == 0 {
        return visit(chosen);
    }
    let mut below = Bits::NONE;
    while let Some(next) = among.first().map(Bits::one) {
        if !each_subset(below, size - 1, chosen | next, visit) {
            return false;
        }
        below = below | next;
        among = among ^ next;
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{bits::ones, sokoban::maze::Position};
    use rpg_extreme_engine::{level::Collection, turn::Game};

    #[test]
    fn patterns_catch_moves_off_a_winning_line_and_none_on_it() {
        let levels = [
            include_str!("../../../../levels/6-warehouse/16-traffic-jam.ron"),
            include_str!("../../../../levels/6-warehouse/21-the-vault.ron"),
            include_str!("../../../../levels/6-warehouse/22-closing-time.ron"),
        ];
        for text in levels {
            let level = Collection::read(text.as_bytes()).level(0).unwrap().clone();
            let Position {
                maze: whole,
                mut board,
                ..
            } = Position::of(&Game::new(&level));
            let maze = BitMaze::<4>::new(&whole);
            let placing = |crates: &[u64], player| {
                let crates = maze.set(ones(crates));
                let reach = maze.flood(maze.set([player].into_iter()), maze.floor & !crates);
                Placing { crates, reach }
            };
            let mut line = vec![placing(&board.crates, board.player)];
            for push in whole.pushes(&board, level.moves()) {
                board.push(&whole, push);
                line.push(placing(&board.crates, board.player));
            }
            let mut subsets = Subsets::new(&maze);
            while subsets.size < 3 && subsets.next_placings(&maze).is_some() {
                subsets.grow(&maze, line[0], &mut |_| true).unwrap();
            }
            for way in [Way::Push, Way::Pull] {
                let mut on_the_line = 0;
                let mut caught = 0;
                for pair in line.windows(2) {
                    maze.each_move(pair[0], pair[0].crates, way, |step| {
                        let is_next = step.crates == pair[1].crates;
                        let is_caught = subsets.kills(way, step);
                        assert!(!(is_next && is_caught), "{}", level.title());
                        assert!(!is_next || maze.after(pair[0], step).reach == pair[1].reach);
                        on_the_line += usize::from(is_next);
                        caught += usize::from(is_caught);
                    });
                }
                assert_eq!(on_the_line, line.len() - 1);
                assert!(caught > 0, "{}", level.title());
                line.reverse();
            }
        }
    }
}
