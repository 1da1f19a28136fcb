//! The hope test: a flood fill by an [`Optimist`](super::optimist::Optimist), who walks for free.
//!
//! What stops the optimist is tried again after each gain. A flood that ends without a win proves
//! the position lost, since no real hero gets further. Running out of work counts as hope.

use crate::search::places::Place;

const STEPS_PER_PLACE: usize = 3;
/// A flood gives up after this much work, and so much more for each place of the map. A long row of
/// waiting monsters would otherwise take quadratic time.
const MOST_STEPS: usize = 1_000_000;
const MOST_STEPS_PER_PLACE: usize = 10;

/// What comes of trying to enter a place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entry {
    Passes,
    Waits,
    Wins,
}

impl Entry {
    pub fn passes_if(passes: bool) -> Self {
        if passes { Self::Passes } else { Self::Waits }
    }
}

/// An optimist on one kind of map.
pub(crate) trait Explorer<P> {
    /// All that could let them pass a place that is waiting.
    type Gains: PartialEq;

    fn gains(&self) -> Self::Gains;

    /// Takes what the place gives. Adds any unusual effort to `work`.
    fn enter(&mut self, place: P, work: &mut usize) -> Entry;

    fn onward(&self, place: P) -> impl Iterator<Item = P>;
}

pub(crate) struct Flood<P: Place> {
    pub is_seen: P::Table<bool>,
    /// In order, so that the flood can be taken back in part.
    seen: Vec<P>,
    frontier: Vec<P>,
    /// The places that have not let the explorer pass.
    pub waiting: Vec<P>,
    most_work: usize,
}

impl<P: Place> Flood<P> {
    pub fn new<T>(map: &P::Table<T>, places: usize) -> Self {
        Self {
            is_seen: P::table_like(map, false),
            seen: Vec::new(),
            frontier: Vec::new(),
            waiting: Vec::new(),
            most_work: MOST_STEPS + MOST_STEPS_PER_PLACE * places,
        }
    }

    #[inline]
    pub fn see(&mut self, place: P) {
        if !self.is_seen[place] {
            self.is_seen[place] = true;
            self.seen.push(place);
            self.frontier.push(place);
        }
    }

    pub fn seen_count(&self) -> usize {
        self.seen.len()
    }

    /// Forgets all but the first `kept` places that were seen, and all that is waiting.
    pub fn rewind(&mut self, kept: usize) {
        self.frontier.clear();
        self.waiting.clear();
        for place in self.seen.drain(kept..) {
            self.is_seen[place] = false;
        }
    }

    /// Goes as far as it can, and says whether there is hope. Adds what it did to `work`.
    pub fn spread(&mut self, explorer: &mut impl Explorer<P>, work: &mut usize) -> bool {
        let until = *work + self.most_work;
        loop {
            let gains_before = explorer.gains();
            while let Some(place) = self.frontier.pop() {
                *work += STEPS_PER_PLACE;
                if *work > until {
                    return true;
                }
                match explorer.enter(place, work) {
                    Entry::Wins => return true,
                    Entry::Waits => self.waiting.push(place),
                    Entry::Passes => {
                        for next in explorer.onward(place) {
                            self.see(next);
                        }
                    }
                }
            }
            if explorer.gains() == gains_before {
                return false;
            }
            self.frontier.append(&mut self.waiting);
        }
    }
}
