//! What the portfolio asks of a search.

use crate::{
    search::budget::Meter,
    sokoban::{board::Push, deadlock::Pruner, task::Pause},
};

/// A search for any win, which can be resumed.
pub(crate) trait Finder {
    fn run(&mut self, pruner: &mut Pruner, meter: &mut Meter, steps: u64) -> Pause<Vec<Push>>;

    fn bytes(&self) -> usize;

    /// The least that it has had left to pack, if it counts that.
    fn least_left(&self) -> Option<i16> {
        None
    }
}
