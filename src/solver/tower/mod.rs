//! The tower solver. Crates, gates and doors change the ways, so it walks cell by cell where the dungeon's folds
//! corridors. An exact search proves; a beam finds wins where that is out of reach; local search shortens them.

mod beam;
#[cfg(test)]
mod depth_tests;
mod drag;
mod exact;
mod hope;
mod map;
mod shorten;
mod tree;
mod walk;

pub(super) use drag::Drag;
use exact::Exact;
use map::Map;
use shorten::Shortener;

use super::{
    Budget, Dice,
    budget::{Meter, Pause},
    happenings_of,
};
use crate::{rules::Cell, turn::Game};

/// Past this many monsters, boxes and doors, a proof is unlikely and gets little of the time.
const PROVABLE_OBJECTS: usize = 45;
const FIRST_ROUND_STEPS: u64 = 500_000;

pub(super) fn search(game: &Game, budget: &Budget) {
    let map = Map::new(game);
    let given = budget.best_moves().map(|moves| walk::actions_of(game.position(), &happenings_of(game, &moves)));
    budget.share(usize::MAX, |thread, _, meter| work(&map, given.clone(), thread, meter));
}

/// Whether a crate that was pushed from one cell to the next could reach some plate before, and none now.
pub(super) fn is_stranded(before: &Game, from: Cell, to: Cell) -> bool {
    let map = Map::new(before);
    let has_way = |cell| map.crate_cell(map.spots[cell].crate_bit).to_plate.iter().any(|&pushes| pushes < map::FAR);
    has_way(from) && !has_way(to)
}

fn work(map: &Map, given: Option<Vec<walk::Action>>, thread: usize, meter: &mut Meter) {
    let mut exact = (thread == 0).then(|| Exact::new(map));
    let (mut dice, mut shortener) = (Dice::new(thread as u64), Shortener::new(map));
    let (mut steps, mut width) = (FIRST_ROUND_STEPS, 6);
    given.into_iter().for_each(|route| shortener.consider(route, meter));
    while meter.is_running() {
        let share = if map.objects <= PROVABLE_OBJECTS { 3 * steps } else { steps / 8 };
        match exact.as_mut().map(|exact| exact.run(meter, share)) {
            Some(Pause::Found(moves)) => {
                meter.offer(moves.len(), || Some(moves));
                return meter.exhausted();
            }
            Some(Pause::Exhausted) => return meter.exhausted(),
            Some(Pause::OutOfMemory) => exact = None,
            Some(Pause::Yielded) | None => {}
        }
        let before = meter.steps;
        // A longer route may shorten to a better one, so each is given its chance, and the best is come back to.
        let bound = meter.best().map_or(u32::MAX, |best| (best + best / 3) as u32);
        shortener.resume_best();
        match beam::search(map, width, bound, meter, &mut dice) {
            Pause::Found(route) if dice.below(4) > 0 || bound == u32::MAX => shortener.consider(route, meter),
            Pause::OutOfMemory if exact.is_none() && meter.best().is_none() => return,
            Pause::OutOfMemory => width /= 3,
            Pause::Found(_) | Pause::Exhausted | Pause::Yielded => {}
        }
        width = (width + width / if meter.best().is_some() { 5 } else { 2 } + 1).min(1 << 24);
        steps = (meter.steps - before).max(FIRST_ROUND_STEPS);
        shortener.run(meter, &mut dice, 2 * steps);
    }
}
