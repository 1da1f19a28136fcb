//! Shortens a winning route by simulated annealing on its list of stops.
//!
//! The hero goes from stop to stop by the shortest way and meets whatever lies on it. The length of
//! a changed list therefore follows from a table, and only a change that is short enough has to be
//! played out. A change is kept only if it still wins. It proves nothing.

mod changes;
mod route;
mod ways;

use web_time::Instant;

use super::map::{Hop, Map, SiteId};
use crate::{dice::Dice, search::budget::Meter};
use changes::HOPELESS;
use route::{Route, Stop, Trial};
use ways::Ways;

const STEPS_PER_PROPOSAL: usize = 3;
const STEPS_PER_TRIAL: usize = 5;
const STEPS_PER_STOP: usize = 2;
/// The last cooling may be this many times its share, to use the time that is left.
const MOST_STRETCH: u64 = 6;
/// The share of the time left that the last cooling aims at.
const TIME_TO_USE: f64 = 0.9;
const SHORTEST_COOLING: u64 = 100_000;
/// A cooling starts at the mean of the turns between two stops, or at this.
const LEAST_FIRST_TEMPERATURE: f32 = 2.0;
/// The temperature at the end of a cooling, as a share of that at its start.
const COLD: f32 = 0.1;

pub(super) struct Annealer<'a> {
    map: &'a Map,
    ways: Ways,
    /// In the latest cooling.
    steps_per_second: f64,
}

impl<'a> Annealer<'a> {
    /// None if there is no room or no time for its tables.
    pub fn new(map: &'a Map, meter: &mut Meter) -> Option<Self> {
        Some(Self {
            map,
            ways: Ways::new(map, meter)?,
            steps_per_second: 0.0,
        })
    }

    /// A cooling that is cut off while hot is wasted, so the last one is squeezed or stretched to
    /// fit. It is not stretched while the time could go to a proof.
    pub fn fit_to_time(&self, steps: u64, may_prove: bool, meter: &Meter) -> u64 {
        let seconds_left = meter.seconds_left().unwrap_or(0.0);
        let steps_left = (seconds_left * self.steps_per_second * TIME_TO_USE) as u64;
        let longest = if may_prove {
            steps
        } else {
            MOST_STRETCH * steps
        };
        if 0 < steps_left && steps_left < longest {
            steps_left.max(SHORTEST_COOLING)
        } else {
            steps
        }
    }

    /// Cools once, and offers and returns the best route. None if it cannot follow `hops`.
    pub fn shorten(
        &mut self,
        hops: &[Hop],
        steps: u64,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Option<Vec<Hop>> {
        let sites: Vec<SiteId> = hops.iter().map(|hop| hop.to).collect();
        let route = Route::through(self.map, &self.ways, &sites)?;
        let started = Instant::now();
        let steps_before = meter.steps;
        let best = cool(route, steps, meter, dice);
        let steps_taken = meter.steps - steps_before;
        self.steps_per_second = steps_taken as f64 / started.elapsed().as_secs_f64();

        let leg = |pair: &[Stop]| self.ways.hops(pair[0].here, pair[1].site);
        let hops: Vec<Hop> = best.windows(2).flat_map(leg).collect();
        self.map.offer(meter, &hops);
        Some(hops)
    }
}

/// Returns the stops of the shortest route that it comes upon.
fn cool(mut route: Route, steps: u64, meter: &mut Meter, dice: &mut Dice) -> Vec<Stop> {
    let first_step = meter.steps;
    let hot = (route.turns() as f32 / route.stops.len() as f32).max(LEAST_FIRST_TEMPERATURE);
    let mut best = route.stops.clone();
    let mut fewest_turns = route.turns();
    let mut trial = Trial::new(route.map);
    let mut middle = Vec::new();
    while meter.steps - first_step < steps && meter.spend(STEPS_PER_PROPOSAL) {
        let cooled = (1.0 - COLD) * (meter.steps - first_step) as f32 / steps as f32;
        let temperature = hot * (1.0 - cooled);
        let Some(change) = changes::propose(&route, dice, &mut middle) else {
            continue;
        };
        if change.added_turns as f32 > HOPELESS as f32 * temperature {
            continue;
        }
        let slack = temperature * dice.exponential();
        if change.added_turns as f32 > slack {
            continue;
        }
        let most_turns = route.turns() + slack as u32;
        let has_won = trial.play(&route, change.keep, &middle, change.resume, most_turns);
        meter.spend(STEPS_PER_TRIAL + STEPS_PER_STOP * trial.stops.len());
        if has_won {
            route.adopt(&trial);
        }
        if route.turns() < fewest_turns {
            fewest_turns = route.turns();
            best.clone_from(&route.stops);
        }
    }
    best
}
