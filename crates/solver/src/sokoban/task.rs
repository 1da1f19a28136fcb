//! What every search is asked, and how its answer is handed in.

use super::board::{Maze, Position, Push, route};
use crate::search::budget::Meter;

#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub maze: &'a Maze,
    pub start: &'a Position,
}

impl Task<'_> {
    /// Says whether the pushes were spelled out in time, and are a win.
    pub fn offer(self, pushes: &[Push], meter: &mut Meter) -> bool {
        let keep_on = &mut |work| meter.may_finish(work);
        let Some(moves) = route::spell(self.maze, self.start, pushes, keep_on) else {
            return false;
        };
        let rank = meter.budget.options.metric.rank(pushes.len(), moves.len());
        !meter.budget.would_take(rank) || meter.offer(moves)
    }

    pub fn best_route(self, meter: &Meter) -> Option<Vec<Push>> {
        let moves = meter.budget.best_moves()?;
        Some(route::pushes_among(self.maze, self.start, &moves))
    }
}

/// Whether one of the optimiser's searches may take so much. Two run side by side, and their tables
/// double as they grow.
pub(super) fn has_room(meter: &Meter, bytes: usize) -> bool {
    bytes <= meter.memory / 4
}

/// Where a search has got to. Its caller hands in what it found, and tells the driver the `Stage`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Pause<T> {
    Found(T),
    /// Every position has been tried.
    Exhausted,
    /// Its share of steps is spent.
    Yielded,
    /// It cannot be resumed: it has no room, or was stopped where it cannot pause.
    Abandoned,
}
