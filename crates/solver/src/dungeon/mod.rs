//! The dungeon solver. An exact search proves; a beam finds a first win where that is out of reach;
//! annealing shortens it.

mod anneal;
mod beam;

mod hope;
mod map;
mod space;
mod walk;

use anneal::Annealer;
use map::{Hop, Map};
use space::Space;

use crate::{
    dice::Dice,
    search::{
        budget::{Budget, Meter},
        proof::{Proof, Stage},
    },
};

/// Past this many monsters and boxes, a proof is unlikely and gets little of the time.
const PROVABLE_OBJECTS: usize = 45;
const FIRST_ROUND_STEPS: u64 = 1_000_000;
const FIRST_BEAM_WIDTH: usize = 8;

pub(crate) fn search(budget: &Budget) {
    let Some(map) = Map::new(&budget.game()) else {
        return;
    };
    let given = budget.best_happenings().map(|turns| map.hops_of(&turns));
    budget.share(usize::MAX, |meter| work(&map, given.clone(), meter));
}

/// Takes turns between the proof and the beam or, once there is a route, the annealer. Only the
/// first thread proves.
fn work(map: &Map, mut route: Option<Vec<Hop>>, meter: &mut Meter) {
    let mut proof = (meter.thread == 0).then(|| Proof::new(Space::new(map)));
    let mut dice = Dice::new(meter.thread as u64);
    let mut annealer = None;
    let mut steps = FIRST_ROUND_STEPS;
    let mut width = FIRST_BEAM_WIDTH;
    let is_provable = map.objects <= PROVABLE_OBJECTS;
    while meter.is_running() {
        if let Some(search) = &mut proof {
            let share = if is_provable { steps } else { steps / 16 };
            match search.advance(meter, share) {
                Stage::Proven => return,
                Stage::Abandoned => proof = None,
                Stage::Unfinished => {}
            }
        }
        if route.is_some() && annealer.is_none() {
            annealer = Annealer::new(map, meter);
        }
        if let Some(annealer) = &mut annealer
            && let Some(hops) = &mut route
        {
            // While a proof may come, no cooling takes all the time that is left.
            let may_stretch = proof.is_none() || !is_provable;
            if !annealer.shorten(hops, meter, &mut dice, steps, may_stretch) {
                route = None;
            }
        } else if beam::fits(map, width, meter.memory / 2) {
            if let Some(hops) = beam::search(map, width, meter, &mut dice) {
                map.offer(meter, &hops);
                route = Some(hops);
            }
            width += width / 2;
            if route.is_some() {
                continue;
            }
        } else if proof.is_none() {
            return;
        }
        steps = steps.saturating_mul(2);
    }
}
