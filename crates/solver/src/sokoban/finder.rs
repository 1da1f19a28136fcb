//! What the portfolio asks of a search.

use super::{features::Search, maze::Push, packing::Packing, pruner::Pruner};
use crate::search::budget::{Meter, Pause};

/// A search for any win, which can be resumed.
pub(super) trait Finder {
    fn run(&mut self, pruner: &mut Pruner, meter: &mut Meter, steps: u64) -> Pause<Vec<Push>>;

    fn bytes(&self) -> usize;

    /// The least that it has had left to pack, if it counts that.
    fn remaining(&self) -> Option<i16> {
        None
    }
}

impl Finder for Search<'_, Packing<'_>> {
    fn run(&mut self, pruner: &mut Pruner, meter: &mut Meter, steps: u64) -> Pause<Vec<Push>> {
        match self.advance(pruner, meter, steps) {
            Pause::Found(last) => self
                .pushes_to(last, meter)
                .map_or(Pause::Abandoned, Pause::Found),
            Pause::Exhausted => Pause::Exhausted,
            Pause::Yielded => Pause::Yielded,
            Pause::Abandoned => Pause::Abandoned,
        }
    }

    fn bytes(&self) -> usize {
        self.size()
    }

    fn remaining(&self) -> Option<i16> {
        let [left_to_pack, ..] = self.best_score();
        Some(left_to_pack)
    }
}
