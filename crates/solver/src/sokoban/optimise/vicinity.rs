//! Vicinity search: the cheapest way through the positions that differ from a route's own by a
//! crate or two.
//!
//! The route's own positions are among them, so what it finds is never worse. It proves nothing.

use super::{
    cheapest::{Cheapest, hash_of, price_of},
    stretch::Stretch,
};
use crate::{
    bits::zobrist,
    search::{budget::Meter, options::Metric},
    sokoban::{
        board::{BySquare, Maze, Position, Push, Region, Square, route},
        task::{Pause, Task, has_room},
    },
};

/// A hash in the list, and what the search may spend on its position.
const BYTES_PER_POSITION: usize = 32;

/// How far crates may stray from a position of the route. A crate's track is every square that it
/// comes to during the stretch.
#[derive(Clone, Copy)]
pub(super) struct Vicinity {
    /// One crate may be anywhere on its track, or on this many squares near its own.
    pub near: usize,
    pub second: Second,
}

/// Where another crate may be meanwhile.
#[derive(Clone, Copy)]
pub(super) enum Second {
    Nowhere,
    /// On this many squares near its own, if it has just moved or is about to.
    Near(usize),
    /// Anywhere on its track, or on this many squares near its own.
    OnTrackOrNear(usize),
}

impl Vicinity {
    /// A cheaper way to do the stretch.
    pub fn search(self, stretch: Stretch, metric: Metric, meter: &mut Meter) -> Option<Vec<Push>> {
        let Stretch { maze, finish, .. } = stretch;
        let start = stretch.before;
        let filter = BloomFilter::of(self.hashes(stretch, meter)?);
        let after = stretch.after();
        let keep_on = &mut |work| meter.poll(work);
        let moves = route::spell(maze, start, stretch.pushes, keep_on)?;
        let last_walk = route::walk(maze, &after, finish.unwrap_or(after.worker), keep_on)?;
        let bound = price_of(metric.rank(stretch.pushes.len(), moves.len() + last_walk.len()));

        let mut search = Cheapest::to_position(Task { maze, start }, metric, after.bits(), finish);
        match search.run(meter, u64::MAX, bound, |_, _, hash| filter.has(hash)) {
            Pause::Found(better) => Some(better),
            Pause::Exhausted | Pause::Yielded | Pause::Abandoned => None,
        }
    }

    /// Of all positions in the vicinity. None if time or memory runs out.
    fn hashes(self, stretch: Stretch, meter: &mut Meter) -> Option<Vec<u64>> {
        let maze = stretch.maze;
        let mut position = stretch.before.clone();
        let mut crates = Tracked::all(stretch)?;
        let mut nearest = Nearest::new(maze, self.near);
        let mut hashes = Vec::new();
        let mut firsts = Vec::new();
        let mut seconds = Vec::new();
        for step in 0..=stretch.pushes.len() {
            let next_push = stretch.pushes.get(step);
            firsts.clear();
            seconds.clear();
            for tracked in &crates {
                let near = nearest.to(maze, tracked.sq);
                if !has_room(meter, BYTES_PER_POSITION * firsts.len()) || !meter.poll(near.len()) {
                    return None;
                }
                firsts.extend(tracked.strays(&position, near.iter().chain(&tracked.track)));
                let is_next = next_push.is_some_and(|push| push.from == tracked.sq);
                let is_busy = is_next || tracked.arrived_at == Some(step);
                let (count, track) = match self.second {
                    Second::Near(count) if is_busy => (count, &[][..]),
                    Second::OnTrackOrNear(count) if tracked.track.len() > 1 => {
                        (count, &tracked.track[..])
                    }
                    _ => continue,
                };
                seconds.extend(tracked.strays(&position, near.iter().take(count).chain(track)));
            }
            let count_before = hashes.len();
            let hash = hash_of(&position);
            hashes.push(hash);
            for first in &firsts {
                hashes.push(hash ^ first.change);
                let others = seconds.iter().filter(|second| second.from != first.from);
                hashes.extend(others.map(|second| hash ^ first.change ^ second.change));
                if !has_room(meter, BYTES_PER_POSITION * hashes.len()) || !meter.poll(seconds.len())
                {
                    return None;
                }
            }
            if !meter.spend(hashes.len() - count_before + crates.len()) {
                return None;
            }
            if let Some(&push) = next_push {
                position.push(maze, push);
                Tracked::follow(&mut crates, maze, push)?.arrived_at = Some(step + 1);
            }
        }
        Some(hashes)
    }
}

/// A crate during a stretch.
struct Tracked {
    sq: Square,
    track: Vec<Square>,
    /// After how many pushes of the stretch it came to `sq`, if it has moved.
    arrived_at: Option<usize>,
}

/// One crate off its square.
struct Stray {
    from: Square,
    /// What that does to the position's hash.
    change: u64,
}

impl Tracked {
    fn all(stretch: Stretch) -> Option<Vec<Self>> {
        let at_rest = |sq| Self {
            sq,
            track: vec![sq],
            arrived_at: None,
        };
        let mut crates: Vec<Self> = stretch.before.crates().map(at_rest).collect();
        for &push in stretch.pushes {
            let moved = Self::follow(&mut crates, stretch.maze, push)?;
            moved.track.push(moved.sq);
        }
        for tracked in &mut crates {
            tracked.sq = tracked.track[0];
            tracked.track.sort_unstable();
            tracked.track.dedup();
        }
        Some(crates)
    }

    /// Moves the crate that is pushed, and returns it.
    fn follow<'a>(crates: &'a mut [Self], maze: &Maze, push: Push) -> Option<&'a mut Self> {
        let moved = crates.iter_mut().find(|tracked| tracked.sq == push.from)?;
        moved.sq = maze.ahead(push);
        Some(moved)
    }

    fn strays<'a>(
        &self,
        position: &Position,
        squares: impl Iterator<Item = &'a Square>,
    ) -> impl Iterator<Item = Stray> {
        let free = squares.filter(|&&to| position.is_free(to));
        free.map(|&to| Stray {
            from: self.sq,
            change: zobrist(self.sq) ^ zobrist(to),
        })
    }
}

/// The live squares that are nearest to each square, found when first asked for.
struct Nearest {
    /// Each starts with the square itself.
    lists: BySquare<Vec<Square>>,
    region: Region,
    count: usize,
}

impl Nearest {
    fn new(maze: &Maze, count: usize) -> Self {
        Self {
            lists: maze.table(Vec::new()),
            region: Region::new(maze),
            count,
        }
    }

    fn to(&mut self, maze: &Maze, sq: Square) -> &[Square] {
        let list = &mut self.lists[sq];
        if list.is_empty() {
            self.region.set_to(sq);
            while self.region.squares.len() <= self.count {
                if self.region.grow(maze, |next| maze.is_live(next)).is_none() {
                    break;
                }
            }
            list.extend(self.region.squares.iter().take(self.count + 1));
        }
        &list[1..]
    }
}

/// The few other positions that it lets through are legal too, so they do no harm.
struct BloomFilter(Vec<u64>);

impl BloomFilter {
    fn of(hashes: Vec<u64>) -> Self {
        const MOST_HASHES_PER_WORD: usize = 3;
        let words = (hashes.len() / MOST_HASHES_PER_WORD).next_power_of_two();
        let mut filter = Self(vec![0; words]);
        for hash in hashes {
            let word = filter.word_of(hash);
            filter.0[word] |= Self::bits_of(hash);
        }
        filter
    }

    fn has(&self, hash: u64) -> bool {
        Self::bits_of(hash) & !self.0[self.word_of(hash)] == 0
    }

    /// The high half of a hash picks a word.
    fn word_of(&self, hash: u64) -> usize {
        (hash >> 32) as usize & (self.0.len() - 1)
    }

    /// Each of its four lowest groups of six bits picks a bit.
    fn bits_of(hash: u64) -> u64 {
        (0..4).fold(0, |bits, group| bits | (1 << ((hash >> (6 * group)) % 64)))
    }
}
