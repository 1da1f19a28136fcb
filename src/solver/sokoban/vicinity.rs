//! Vicinity search: the cheapest way through the positions that differ from a route's own by a crate or two.

use super::{
    cheapest::{Cheapest, hash_of, price},
    maze::{Board, Maze, Push, Region, Sq},
};
use crate::solver::{
    Metric,
    bits::{ones, zobrist},
    budget::{Meter, Pause},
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

/// A Bloom filter of hashes. The few other positions that it lets through are legal too, so they do no harm.
struct Filter(Vec<u64>);

impl Filter {
    fn slot(&self, hash: u64) -> (usize, u64) {
        let bits = [0, 6, 12, 18].into_iter().fold(0, |bits, shift| bits | 1 << (hash >> shift & 63));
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
        let (list, mut done) = (&mut self.lists[sq as usize], 0);
        if list.is_empty() {
            self.region.clear();
            self.region.add(sq);
            while let Some(&at) = self.region.squares.get(done).filter(|_| self.region.squares.len() <= self.count) {
                maze.around(at)
                    .into_iter()
                    .filter(|&next| maze.is_live(next))
                    .for_each(|next| _ = self.region.add(next));
                done += 1;
            }
            list.extend(self.region.squares.iter().take(self.count + 1));
        }
        &list[1..]
    }
}

/// A cheaper way to do `stretch` from `before`, which leaves the worker ready for the `next` push.
pub(super) fn search(
    maze: &Maze,
    metric: Metric,
    (before, stretch, next): (&Board, &[Push], Option<Push>),
    reach: Reach,
    meter: &mut Meter,
) -> Option<Vec<Push>> {
    // Each crate with every square that it comes to.
    let mut tracks: Vec<Vec<Sq>> = ones(&before.crates).map(|sq| vec![sq]).collect();
    let (mut crates, mut movers): (Vec<Sq>, _) = (ones(&before.crates).collect(), Vec::new());
    for &(sq, way) in stretch {
        let mover = crates.iter().position(|&at| at == sq)?;
        crates[mover] = maze.next(sq, way);
        tracks[mover].push(crates[mover]);
        movers.push(mover);
    }
    for track in &mut tracks {
        track.sort_unstable();
        track.dedup();
    }
    let mut nearest = Nearest { lists: vec![Vec::new(); maze.size()], region: Region::new(maze), count: reach.one };
    let (mut board, mut hashes) = (before.clone(), Vec::new());
    let (mut ones_away, mut twos_away) = (Vec::new(), Vec::new());
    crates = ones(&before.crates).collect();
    for step in 0..=stretch.len() {
        let (hash, first) = (hash_of(&board), hashes.len());
        ones_away.clear();
        twos_away.clear();
        for (index, (&sq, track)) in crates.iter().zip(&tracks).enumerate() {
            let change = |to: &Sq| board.is_free(*to).then(|| (index, zobrist(sq) ^ zobrist(*to)));
            let near = nearest.to(maze, sq);
            ones_away.extend(near.iter().chain(track).filter_map(change));
            // Most crates are nowhere near what happens, so only those about to move or just moved go second.
            if track.len() > 1
                && (reach.two_on_track || movers[step.saturating_sub(1)..].iter().take(2).any(|&it| it == index))
            {
                let track = track.iter().filter(|_| reach.two_on_track);
                twos_away.extend(near.iter().take(reach.two).chain(track).filter_map(change));
            }
        }
        hashes.push(hash);
        for &(index, change) in &ones_away {
            hashes.push(hash ^ change);
            hashes.extend(twos_away.iter().filter(|(other, _)| *other != index).map(|(_, more)| hash ^ change ^ more));
        }
        (meter.spend(hashes.len() - first + crates.len()) && 32 * hashes.len() < meter.memory / 4).then_some(())?;
        if let Some(&(sq, way)) = stretch.get(step) {
            board.push(maze, (sq, way));
            crates[movers[step]] = maze.next(sq, way);
        }
    }
    let mut filter = Filter(vec![0; (hashes.len() / 3).next_power_of_two()]);
    hashes.into_iter().for_each(|hash| filter.add(hash));

    let whole: Vec<Push> = stretch.iter().copied().chain(next).collect();
    let moves = maze.moves(before, &whole)?.len() - usize::from(next.is_some());
    let finish = next.map(|(sq, way)| maze.next(sq, way ^ 1));
    let mut search = Cheapest::new(maze, metric, before, &board.crates, finish);
    match search.run(meter, u64::MAX, price(metric, stretch.len(), moves), |_, _, hash| filter.has(hash)) {
        Pause::Found(better) => Some(better),
        _ => None,
    }
}
