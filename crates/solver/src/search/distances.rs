//! Shortest ways: breadth-first where every step costs the same, and Dijkstra's search elsewhere.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
};

use super::places::Place;

/// The distance where there is no way. It is a number so that a bound can add to it without a test.
pub(crate) const FAR: u32 = u32::MAX / 4;

/// The steps to each place of `map` from the nearest of `origins`.
pub(crate) fn distances<P: Place, T, Next: IntoIterator<Item = P>>(
    origins: impl IntoIterator<Item = P>,
    map: &P::Table<T>,
    neighbours: impl Fn(P) -> Next,
) -> P::Table<u32> {
    let mut distance = P::table_like(map, FAR);
    let mut queue = VecDeque::from_iter(origins);
    for &origin in &queue {
        distance[origin] = 0;
    }
    while let Some(place) = queue.pop_front() {
        for next in neighbours(place) {
            if distance[next] == FAR {
                distance[next] = distance[place] + 1;
                queue.push_back(next);
            }
        }
    }
    distance
}

/// The queue and the table of Dijkstra's search. The caller pops a place and relaxes its edges, and
/// may stop at any time. `Via` is what it wants to remember of the last edge to each place.
pub(crate) struct Dijkstra<P: Place, Cost, Via> {
    marks: P::Table<Mark<Cost, Via>>,
    queue: BinaryHeap<Reverse<(Cost, P)>>,
    /// Marks of earlier runs are ignored, so that a short run need not clear the table.
    run: u32,
    /// The entries that this run has taken from the queue, outdated ones included.
    pub pops: usize,
}

#[derive(Clone, Copy)]
struct Mark<Cost, Via> {
    run: u32,
    cost: Cost,
    via: Option<Via>,
}

impl<P: Place, Cost: Copy + Ord + Default, Via: Copy> Dijkstra<P, Cost, Via> {
    pub fn new<T>(map: &P::Table<T>) -> Self {
        let unreached = Mark {
            run: 0,
            cost: Cost::default(),
            via: None,
        };
        Self {
            marks: P::table_like(map, unreached),
            queue: BinaryHeap::new(),
            run: 0,
            pops: 0,
        }
    }

    pub fn start_at(&mut self, origin: P) {
        self.run += 1;
        self.pops = 0;
        self.queue.clear();
        self.queue_up(origin, Cost::default(), None);
    }

    /// The cheapest place that has not been popped yet, and its cost.
    #[inline]
    pub fn pop(&mut self) -> Option<(P, Cost)> {
        loop {
            let Reverse((cost, place)) = self.queue.pop()?;
            self.pops += 1;
            if cost == self.marks[place].cost {
                return Some((place, cost));
            }
        }
    }

    /// Takes this way to `place` if it is the cheapest so far.
    #[inline]
    pub fn relax(&mut self, place: P, cost: Cost, via: Via) {
        if self.cost(place).is_none_or(|known| cost < known) {
            self.queue_up(place, cost, Some(via));
        }
    }

    #[inline]
    fn queue_up(&mut self, place: P, cost: Cost, via: Option<Via>) {
        let run = self.run;
        self.marks[place] = Mark { run, cost, via };
        self.queue.push(Reverse((cost, place)));
    }

    /// None if this run has not reached `place`.
    #[inline]
    pub fn cost(&self, place: P) -> Option<Cost> {
        let mark = &self.marks[place];
        (mark.run == self.run).then_some(mark.cost)
    }

    /// None at the origin too.
    #[inline]
    pub fn via(&self, place: P) -> Option<Via> {
        let mark = &self.marks[place];
        if mark.run == self.run { mark.via } else { None }
    }
}
