//! The dungeon solver. An exact search proves; a beam finds a first win where that is out of reach; annealing shortens it.

mod anneal;
mod beam;
mod exact;
mod hope;
mod map;
mod walk;

use anneal::Annealer;
use exact::Exact;
use map::{Hop, Map};

use super::{
    Budget, Dice,
    budget::{Meter, Pause},
    happenings_of,
};
use crate::turn::Game;

/// Past this many monsters and boxes, a proof is unlikely and gets little of the time.
const PROVABLE_OBJECTS: usize = 45;
const FIRST_ROUND_STEPS: u64 = 1_000_000;

pub(super) fn search(game: &Game, budget: &Budget) {
    let Some(map) = Map::new(game) else { return };
    let given = budget.best_moves().map(|moves| map.hops_of(&happenings_of(game, &moves)));
    budget.share(usize::MAX, |thread, _, meter| work(&map, given.clone(), thread, meter));
}

fn work(map: &Map, mut route: Option<Vec<Hop>>, thread: usize, meter: &mut Meter) {
    let mut exact = (thread == 0).then(|| Exact::new(map));
    let mut dice = Dice::new(thread as u64);
    let mut annealer = None;
    let (mut steps, mut width) = (FIRST_ROUND_STEPS, 8);
    while meter.is_running() {
        let share = if map.objects <= PROVABLE_OBJECTS { steps } else { steps / 16 };
        match exact.as_mut().map(|exact| exact.run(meter, share)) {
            Some(Pause::Found(hops)) => {
                map.offer(meter, &hops);
                return meter.exhausted();
            }
            Some(Pause::Exhausted) => return meter.exhausted(),
            Some(Pause::OutOfMemory) => exact = None,
            Some(Pause::Yielded) | None => {}
        }
        if route.is_some() && annealer.is_none() {
            annealer = Annealer::new(map, meter);
        }
        match (&mut annealer, &mut route) {
            (Some(annealer), Some(hops)) => {
                // While a proof may come, no cooling takes all the time that is left.
                let may_stretch = exact.is_none() || map.objects > PROVABLE_OBJECTS;
                if !annealer.shorten(hops, meter, &mut dice, steps, may_stretch) {
                    route = None;
                }
            }
            _ if beam::fits(map, width, meter.memory / 2) => {
                route = beam::search(map, width, meter, &mut dice).or(route);
                route.iter().for_each(|hops| map.offer(meter, hops));
                width += width / 2;
                if route.is_some() {
                    continue;
                }
            }
            _ if exact.is_none() => return,
            _ => {}
        }
        steps = steps.saturating_mul(2);
    }
}
