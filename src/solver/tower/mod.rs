//! The tower solver. Crates, gates and doors change the ways, so it walks cell by cell where the
//! dungeon's folds corridors. An exact search proves; a beam finds wins where that is out of reach;
//! local search shortens them.

mod beam;
mod crate_distance;
#[cfg(test)]
mod depth_tests;
mod drag;

mod hope;
mod map;
mod shorten;
mod space;
mod tree;
mod walk;

pub(super) use drag::Drag;
use map::Map;
use shorten::Shortener;
use space::Space;
use walk::Action;

use super::{
    budget::{Budget, Meter, Pause},
    dice::Dice,
    proof::{Proof, Stage},
};
use crate::{rules::Cell, turn::Game};

/// Past this many monsters, boxes and doors, a proof is unlikely and gets little of the time.
const PROVABLE_OBJECTS: usize = 45;
const FIRST_ROUND_STEPS: u64 = 500_000;
const FIRST_BEAM_WIDTH: usize = 6;
const WIDEST_BEAM: usize = 1 << 24;

pub(super) fn search(budget: &Budget) {
    let map = Map::new(&budget.game());
    let given = budget
        .best_happenings()
        .map(|turns| walk::actions_of(map.here, &turns));
    budget.share(usize::MAX, |meter| work(&map, given.clone(), meter));
}

/// Whether a crate that was pushed from one cell to the next could reach some plate before, and
/// none now.
pub(super) fn is_stranded(before: &Game, from: Cell, to: Cell) -> bool {
    let map = Map::new(before);
    let has_way = |cell| {
        map.crate_cell(map.spots[cell].crate_bit)
            .to_plate
            .iter()
            .any(|&pushes| pushes < map::FAR)
    };
    has_way(from) && !has_way(to)
}

/// Gives the proof, the beam and the shortener a share each, round after round. Only the first
/// thread proves.
fn work(map: &Map, given: Option<Vec<Action>>, meter: &mut Meter) {
    let mut proof = (meter.thread == 0).then(|| Proof::new(Space::new(map)));
    let mut dice = Dice::new(meter.thread as u64);
    let mut shortener = Shortener::new(map);
    let mut steps = FIRST_ROUND_STEPS;
    let mut width = FIRST_BEAM_WIDTH;
    if let Some(route) = given {
        shortener.consider(route, meter);
    }
    while meter.is_running() {
        if let Some(search) = &mut proof {
            let share = if map.objects <= PROVABLE_OBJECTS {
                3 * steps
            } else {
                steps / 8
            };
            match search.advance(meter, share) {
                Stage::Proven => return,
                Stage::Abandoned => proof = None,
                Stage::Unfinished => {}
            }
        }
        let steps_before = meter.steps;
        // A longer route may shorten to a better one, so each is given its chance, and the best is
        // come back to.
        let bound = meter
            .best()
            .map_or(u32::MAX, |best| (best + best / 3) as u32);
        shortener.resume_best();
        match beam::search(map, width, bound, meter, &mut dice) {
            Pause::Found(route) if dice.below(4) > 0 || bound == u32::MAX => {
                shortener.consider(route, meter);
            }
            Pause::OutOfMemory if proof.is_none() && meter.best().is_none() => return,
            Pause::OutOfMemory => width /= 3,
            Pause::Found(_) | Pause::Exhausted | Pause::Yielded => {}
        }
        let growth = if meter.best().is_some() {
            width / 5
        } else {
            width / 2
        };
        width = (width + growth + 1).min(WIDEST_BEAM);
        steps = (meter.steps - steps_before).max(FIRST_ROUND_STEPS);
        shortener.run(meter, &mut dice, 2 * steps);
    }
}
