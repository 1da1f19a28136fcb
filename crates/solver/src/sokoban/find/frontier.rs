//! The positions that wait to be expanded at one end of the meeting search, and their order.
//!
//! They are classed by how many crates are off their targets. The classes take turns, so that one
//! local minimum does not hold the search. Within a class the nearest to the targets go first, and
//! the novel before the rest. A position is novel if it shows some square together with the crate
//! that moved for the first time at its distance.

use crate::sokoban::board::{BitMaze, BitPosition, Bits, Distances};

/// An area that the worker is shut out of counts as this many pushes.
const AREA_PENALTY: usize = 2;
/// Showing nothing new counts as this many.
const STALE_PENALTY: usize = 100;
/// Keeps the sum over all crates within 16 bits.
const MOST_PUSHES_PER_CRATE: u16 = 100;
/// Novelty is judged among positions with the same distance and areas, of which this many are told
/// apart.
const DISTANCES: usize = 256;
const AREA_COUNTS: usize = 4;

/// A bucket queue.
#[derive(Clone, Default)]
struct Class {
    by_rank: Vec<Vec<u32>>,
    /// The least rank that has a position.
    least: Option<usize>,
}

pub(super) struct Frontier<const N: usize> {
    /// Where the crates are bound.
    pub targets: Bits<N>,
    /// The pushes between each bit and its nearest target.
    pub distances: Vec<u16>,
    classes: Vec<Class>,
    /// The classes that have a position, and which of those had the last turn.
    waiting: Vec<usize>,
    turn: usize,
    pub count: usize,
    /// By distance, areas and the bit of the crate that moved: the squares seen with it so far.
    shown: Vec<BitPosition<N>>,
}

impl<const N: usize> Frontier<N> {
    /// The table of novelty can grow to this in one step.
    pub const MOST_NOVELTY_BYTES: usize =
        DISTANCES * AREA_COUNTS * Bits::<N>::CAPACITY * size_of::<BitPosition<N>>();

    pub fn new(maze: &BitMaze<N>, targets: Bits<N>, distances: &Distances) -> Self {
        let distance = |&sq: &_| distances.or_far(sq).min(MOST_PUSHES_PER_CRATE);
        Self {
            targets,
            distances: maze.squares.iter().map(distance).collect(),
            classes: Vec::new(),
            waiting: Vec::new(),
            turn: 0,
            count: 0,
            shown: Vec::new(),
        }
    }

    pub fn add_start(&mut self, id: u32) {
        self.enqueue(id, 0, 0);
    }

    #[inline(always)]
    pub fn add(
        &mut self,
        maze: &BitMaze<N>,
        id: u32,
        position: BitPosition<N>,
        distance: u16,
        moved: u32,
    ) {
        let distance = usize::from(distance);
        let areas = maze.estimate_areas(maze.floor & !position.crates & !position.reach);
        let group = distance.min(DISTANCES - 1) * AREA_COUNTS + areas.min(AREA_COUNTS - 1);
        let mut rank = distance + AREA_PENALTY * areas;
        if !self.show(group * Bits::<N>::CAPACITY + moved as usize, position) {
            rank += STALE_PENALTY;
        }
        self.enqueue(id, (position.crates & !self.targets).count(), rank);
    }

    /// Returns whether the position is novel.
    #[inline(always)]
    fn show(&mut self, index: usize, position: BitPosition<N>) -> bool {
        if index >= self.shown.len() {
            let nothing = BitPosition {
                crates: Bits::NONE,
                reach: Bits::NONE,
            };
            self.shown.resize(index + 1, nothing);
        }
        let shown = &mut self.shown[index];
        let new = (position.crates & !shown.crates) | (position.reach & !shown.reach);
        shown.crates |= position.crates;
        shown.reach |= position.reach;
        new.any()
    }

    #[inline]
    fn enqueue(&mut self, id: u32, off_targets: usize, rank: usize) {
        if off_targets >= self.classes.len() {
            self.classes.resize(off_targets + 1, Class::default());
        }
        let class = &mut self.classes[off_targets];
        if rank >= class.by_rank.len() {
            class.by_rank.resize(rank + 1, Vec::new());
        }
        if class.least.is_none() {
            self.waiting.push(off_targets);
        }
        class.least = Some(class.least.map_or(rank, |least| least.min(rank)));
        class.by_rank[rank].push(id);
        self.count += 1;
    }

    #[inline]
    pub fn pop(&mut self) -> Option<u32> {
        self.turn += 1;
        if self.turn >= self.waiting.len() {
            self.turn = 0;
        }
        let class = &mut self.classes[*self.waiting.get(self.turn)?];
        let least = class.least?;
        let id = class.by_rank[least].pop();
        class.least = (least..class.by_rank.len()).find(|&rank| !class.by_rank[rank].is_empty());
        if class.least.is_none() {
            self.waiting.swap_remove(self.turn);
        }
        self.count -= 1;
        id
    }

    pub fn bytes(&self) -> usize {
        // The buckets are half empty on average.
        2 * size_of::<u32>() * self.count + size_of_val(&self.shown[..])
    }
}
