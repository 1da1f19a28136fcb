//! Vicinity search: the cheapest way through the positions that differ from a route's own by a
//! crate or two.
//!
//! The route's own positions are among them, so what it finds is never worse. It proves nothing.

use super::{
    cheapest::{Cheapest, hash_of, price},
    maze::{Board, Maze, Push, Region, Sq},
};
use crate::{
    bits::{ones, zobrist},
    search::{
        budget::{Meter, Pause},
        options::Metric,
    },
};

/// How far crates may stray from a position of the route.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    /// One crate may be anywhere on its own track, or on this many squares near its own.
    pub one: usize,
    /// Meanwhile another may be on this many near its own.
    pub two: usize,
    /// Whether that other one may be anywhere on its track too.
    pub two_on_track: bool,
}

/// A Bloom filter of hashes. The few other positions that it lets through are legal too, so they do
/// no harm.
struct Filter(Vec<u64>);

impl Filter {
    fn slot(&self, hash: u64) -> (usize, u64) {
        let bits = [0, 6, 12, 18]
            .into_iter()
            .fold(0, |bits, shift| bits | (1 << ((hash >> shift) & 63)));
        ((hash >> 32) as usize & (self.0.len() - 1), bits)
    }

    fn add(&mut self, hash: u64) {
        let (word, bits) = self.slot(hash);
        self.0[word] |= bits;
    }

    fn has(&self, hash: u64) -> bool {
        let (word, bits) = self.slot(hash);
        self.0[word] & bits == bits
    }
}

/// The live squares that are nearest to each square, found when first asked for.
struct Nearest {
    lists: Vec<Vec<Sq>>,
    region: Region,
    count: usize,
}

impl Nearest {
    fn to(&mut self, maze: &Maze, sq: Sq) -> &[Sq] {
        let list = &mut self.lists[sq as usize];
        if list.is_empty() {
            self.region.clear();
            self.region.add(sq);
            let mut done = 0;
            while self.region.squares.len() <= self.count
                && let Some(&at) = self.region.squares.get(done)
            {
                self.region.add_around(maze, at, |next| maze.is_live(next));
                done += 1;
            }
            list.extend(self.region.squares.iter().take(self.count + 1));
        }
        &list[1..]
    }
}

/// A part of a route.
#[derive(Clone, Copy)]
pub(super) struct Stretch<'a> {
    pub before: &'a Board,
    pub pushes: &'a [Push],
    /// The push after it, which the worker has to be ready for.
    pub next: Option<Push>,
}

/// Where the crates go during a stretch. Crates are numbered in the order of their first squares.
struct Tracks {
    /// For each crate, every square that it comes to.
    squares: Vec<Vec<Sq>>,
    /// For each push, its crate.
    movers: Vec<usize>,
}

impl Tracks {
    fn of(maze: &Maze, stretch: Stretch) -> Option<Self> {
        let mut crates: Vec<Sq> = ones(&stretch.before.crates).collect();
        let mut tracks = Self {
            squares: crates.iter().map(|&sq| vec![sq]).collect(),
            movers: Vec::new(),
        };
        for &(sq, way) in stretch.pushes {
            let mover = crates.iter().position(|&at| at == sq)?;
            crates[mover] = maze.next(sq, way);
            tracks.squares[mover].push(crates[mover]);
            tracks.movers.push(mover);
        }
        for track in &mut tracks.squares {
            track.sort_unstable();
            track.dedup();
        }
        Some(tracks)
    }

    /// Whether a crate makes the push at `step` or the one before.
    fn is_busy(&self, index: usize, step: usize) -> bool {
        self.movers[step.saturating_sub(1)..]
            .iter()
            .take(2)
            .any(|&mover| mover == index)
    }
}

/// A cheaper way to do the stretch.
pub(super) fn search(
    maze: &Maze,
    metric: Metric,
    stretch: Stretch,
    reach: Reach,
    meter: &mut Meter,
) -> Option<Vec<Push>> {
    let mut board = stretch.before.clone();
    let filter = walk_vicinity(maze, stretch, reach, &mut board, meter)?;
    let with_next: Vec<Push> = stretch.pushes.iter().copied().chain(stretch.next).collect();
    let walked = maze.moves(stretch.before, &with_next, &mut |work| meter.poll(work))?;
    let moves = walked.len() - usize::from(stretch.next.is_some());
    let bound = price(metric, stretch.pushes.len(), moves);
    let finish = stretch.next.map(|(sq, way)| maze.behind(sq, way));
    let mut search = Cheapest::new(maze, metric, stretch.before, &board.crates, finish);
    match search.run(meter, u64::MAX, bound, |_, _, hash| filter.has(hash)) {
        Pause::Found(better) => Some(better),
        _ => None,
    }
}

/// Plays the stretch on `board`, and gathers the positions near each on the way. None if time or
/// memory runs out.
fn walk_vicinity(
    maze: &Maze,
    stretch: Stretch,
    reach: Reach,
    board: &mut Board,
    meter: &mut Meter,
) -> Option<Filter> {
    /// A hash in the list, and what the search may spend on its position.
    const BYTES_PER_POSITION: usize = 32;
    let tracks = Tracks::of(maze, stretch)?;
    let mut nearest = Nearest {
        lists: vec![Vec::new(); maze.size()],
        region: Region::new(maze),
        count: reach.one,
    };
    let mut crates: Vec<Sq> = ones(&board.crates).collect();
    let most_positions = meter.memory / 4 / BYTES_PER_POSITION;
    let mut hashes = Vec::new();
    // Each is a crate, and how its straying changes the hash.
    let mut first_strays = Vec::new();
    let mut second_strays = Vec::new();
    for step in 0..=stretch.pushes.len() {
        first_strays.clear();
        second_strays.clear();
        for (index, (&sq, track)) in crates.iter().zip(&tracks.squares).enumerate() {
            let stray = |to: &Sq| {
                board
                    .is_free(*to)
                    .then(|| (index, zobrist(sq) ^ zobrist(*to)))
            };
            let near = nearest.to(maze, sq);
            if first_strays.len() > most_positions || !meter.poll(near.len()) {
                return None;
            }
            first_strays.extend(near.iter().chain(track).filter_map(stray));
            // Most crates are nowhere near what happens, so only those about to move or just moved
            // go second.
            if track.len() > 1 && (reach.two_on_track || tracks.is_busy(index, step)) {
                second_strays.extend(near.iter().take(reach.two).filter_map(stray));
                if reach.two_on_track {
                    second_strays.extend(track.iter().filter_map(stray));
                }
            }
        }
        let count_before = hashes.len();
        let hash = hash_of(board);
        hashes.push(hash);
        for &(index, first) in &first_strays {
            if hashes.len() >= most_positions || !meter.poll(second_strays.len()) {
                return None;
            }
            hashes.push(hash ^ first);
            let others = second_strays.iter().filter(|(other, _)| *other != index);
            hashes.extend(others.map(|(_, second)| hash ^ first ^ second));
        }
        let may_go_on = meter.spend(hashes.len() - count_before + crates.len());
        if !may_go_on || hashes.len() >= most_positions {
            return None;
        }
        if let Some(&(sq, way)) = stretch.pushes.get(step) {
            board.push(maze, (sq, way));
            crates[tracks.movers[step]] = maze.next(sq, way);
        }
    }
    let mut filter = Filter(vec![0; (hashes.len() / 3).next_power_of_two()]);
    for hash in hashes {
        filter.add(hash);
    }
    Some(filter)
}
