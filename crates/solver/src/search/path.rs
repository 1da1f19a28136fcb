//! A shortest walk that reports its work, for spelling a route out in moves.

use rpg_extreme_engine::rules::{Cell, Dir, Grid};

/// A look at a cell goes through a hash map, and takes as long as so many steps.
const STEPS_PER_LOOK: usize = 3;

/// Is given the steps that were taken, and says whether to go on.
pub(crate) type KeepOn<'a> = &'a mut dyn FnMut(usize) -> bool;

/// From the first of `ends` to the second. None if there is no walk, or if `keep_on` says to stop.
pub(crate) fn shortest_walk<T: Clone>(
    grid: &Grid<T>,
    [from, to]: [Cell; 2],
    is_open: impl Fn(Cell) -> bool,
    keep_on: KeepOn,
) -> Option<Vec<Dir>> {
    let looks = std::cell::Cell::new(1);
    let walk = grid.path(from, to, |cell| {
        looks.update(|looks| looks + 1);
        is_open(cell)
    })?;
    keep_on(STEPS_PER_LOOK * looks.get()).then_some(walk)
}
