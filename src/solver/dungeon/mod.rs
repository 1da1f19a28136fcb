//! The dungeon solver. An exact search proves; a beam finds a first win where that is out of reach; annealing shortens it.

mod anneal;
mod beam;
mod exact;
mod hope;
mod map;
mod walk;

use anneal::Annealer;
use exact::Exact;
use map::Map;

use super::{
    Budget, Dice,
    budget::{Meter, Pause},
};
use crate::turn::Game;

/// Past this many monsters and boxes, a proof is unlikely and gets little of the time.
const PROVABLE_OBJECTS: usize = 45;
const FIRST_ROUND_STEPS: u64 = 1_000_000;

pub(super) fn search(game: &Game, budget: &Budget) {
    let Some(map) = Map::new(game) else { return };
    budget.share(usize::MAX, |thread, _, meter| work(&map, thread, meter));
}

fn work(map: &Map, thread: usize, meter: &mut Meter) {
    let mut exact = (thread == 0).then(|| Exact::new(map));
    let mut dice = Dice::new(thread as u64);
    let (mut route, mut annealer) = (None, None);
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
            (Some(annealer), Some(route)) => annealer.shorten(route, meter, &mut dice, steps),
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
